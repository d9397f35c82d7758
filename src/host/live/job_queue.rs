//! Slow work, done in order on a thread of its own.

use std::time::Duration;

use anyhow::{Result, bail};
use crossbeam_channel::{Sender, bounded};

use super::channels::{self, Event};
use crate::contract::{Answer, Job};
use crate::host::requests::Asker;
use crate::store::Store;

/// The timeout for the final save at shutdown.
const PATIENCE: Duration = Duration::from_secs(30);

/// How many jobs may wait. Any more are refused.
const QUEUE: usize = 256;

pub(super) struct JobQueue(Sender<(Asker, Job)>);

impl JobQueue {
    pub(super) fn spawn(name: &str, store: Store, events: Sender<Event>) -> Result<Self> {
        let (sender, jobs) = bounded::<(Asker, Job)>(QUEUE);
        channels::spawn(name, move || {
            for input in jobs
                .iter()
                .filter_map(|(asker, job)| asker.input(job.run(store.folder())))
            {
                let _ = events.send(Event::Input(input));
            }
        })?;
        Ok(Self(sender))
    }

    /// Queues a job. If the queue is full, returns an event that reports the failure.
    pub(super) fn start(&self, asker: Asker, job: Job) -> Option<Event> {
        self.0.try_send((asker, job)).err()?;
        let refusal = "The disk is not keeping up, so nothing was read or written. Try again.";
        asker
            .input(Answer::Failed(refusal.to_owned()))
            .map(Event::Input)
    }

    /// Waits for the queued jobs, then runs `last`. Returns the first failure among `last`.
    pub(super) fn finish(self, last: Vec<Job>) -> Result<()> {
        let (done, outcome) = bounded(1);
        let job = Job::new(move |data| {
            let mut answers = last.iter().map(|job| job.run(data));
            let _ = done.send(answers.find(|answer| matches!(answer, Answer::Failed(_))));
            Answer::Done(String::new())
        });
        let _ = self.0.send_timeout((Asker::Nobody, job), PATIENCE);
        match outcome.recv_timeout(PATIENCE) {
            Ok(Some(Answer::Failed(why))) => bail!(why),
            Ok(_) => Ok(()),
            Err(_) => bail!("the disk is not answering, so the last of the game may not be saved"),
        }
    }
}
