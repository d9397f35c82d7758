//! Slow work that the host does without knowing what it is.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::Answer;

/// Work that may block. Jobs run one at a time, in the order that they were given out.
#[derive(Clone)]
pub struct Job(Arc<dyn Fn() -> Answer + Send + Sync>);

impl Job {
    /// A job that does `work`.
    pub fn new(work: impl Fn() -> Answer + Send + Sync + 'static) -> Self {
        Self(Arc::new(work))
    }

    /// A job whose work gives a value, which is in the receipt by the time that the job is answered.
    /// The text of an error is its [`Answer::Failed`].
    pub fn returning<T: Send + 'static>(
        work: impl Fn() -> Result<T, String> + Send + Sync + 'static,
    ) -> (Self, Receipt<T>) {
        let slot = Arc::new(Mutex::new(None));
        let receipt = Receipt(Arc::clone(&slot));
        let job = Self::new(move || match work() {
            Ok(value) => {
                if let Ok(mut slot) = slot.lock() {
                    *slot = Some(value);
                }
                Answer::Done(String::new())
            }
            Err(why) => Answer::Failed(why),
        });
        (job, receipt)
    }

    /// Does the work.
    pub fn run(self) -> Answer {
        (self.0)()
    }
}

/// A game's own name for a job, by which it knows the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub u32);

/// Where a job leaves its value.
pub struct Receipt<T>(Arc<Mutex<Option<T>>>);

impl<T> Receipt<T> {
    /// The value, once its job has succeeded.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Job")
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Job {}
