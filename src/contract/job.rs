//! Slow work that a game hands to the host, which runs it without knowing what it does.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::Answer;

/// Work that may block. It is passed the data folder's path. The jobs in each of the host's queues (disk
/// and compute) run one at a time, in the order they were submitted.
#[derive(Clone)]
pub struct Job(Arc<dyn Fn(&Path) -> Answer + Send + Sync>);

impl Job {
    /// A job that does `work`.
    pub fn new(work: impl Fn(&Path) -> Answer + Send + Sync + 'static) -> Self {
        Self(Arc::new(work))
    }

    /// A job whose work gives a reply, or an error that becomes the refusal.
    pub fn replying(work: impl Fn(&Path) -> Result<String> + Send + Sync + 'static) -> Self {
        Self::new(move |data| match work(data) {
            Ok(reply) => Answer::Done(reply),
            Err(error) => {
                // A multi-line error ends with a line quoted from a file, so add no full stop.
                let text = format!("{error:#}");
                let stop = if text.contains('\n') { "" } else { "." };
                Answer::Failed(text + stop)
            }
        })
    }

    /// A job that produces a value. The value is in the receipt before the job's answer is delivered.
    pub fn returning<T: Send + 'static>(
        work: impl Fn(&Path) -> Result<T> + Send + Sync + 'static,
    ) -> (Self, Receipt<T>) {
        let slot = Arc::new(Mutex::new(None));
        let receipt = Receipt(Arc::clone(&slot));
        let job = Self::replying(move |data| {
            let value = work(data)?;
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(value);
            }
            Ok(String::new())
        });
        (job, receipt)
    }

    /// Does the work.
    pub fn run(&self, data: &Path) -> Answer {
        (self.0)(data)
    }
}

/// An id that a game gives a job, so that it can match the answer to the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub u32);

/// Where a job leaves its value.
#[derive(Clone, Debug)]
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
