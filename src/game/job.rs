//! Work on the disk that the host does without knowing what it is.

use std::fmt;
use std::sync::Arc;

use super::Answer;

/// Work that may block. Jobs run one at a time, in the order that they were given out.
#[derive(Clone)]
pub struct Job(Arc<dyn Fn() -> Answer + Send + Sync>);

impl Job {
    /// A job that does `work`.
    pub fn new(work: impl Fn() -> Answer + Send + Sync + 'static) -> Self {
        Self(Arc::new(work))
    }

    /// Does the work.
    pub fn run(self) -> Answer {
        (self.0)()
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
