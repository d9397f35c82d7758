//! Slow work, done in order on a thread of its own.

use std::time::Duration;

use anyhow::{Result, bail};
use crossbeam_channel::{Sender, bounded};

use super::channels::{self, Event};
use crate::contract::scene::Scene;
use crate::contract::{Answer, FileName, FileRequest, Job, SeatId};
use crate::media::display;
use crate::store::Store;

/// How long a host that is ending waits for its last save.
const PATIENCE: Duration = Duration::from_secs(30);

/// How many tasks may wait. Any more are refused.
const QUEUE: usize = 256;

pub(super) enum Task {
    File(FileRequest),
    Snap(Box<Scene>, FileName, (u32, u32)),
    Job(Job),
}

pub(super) struct TaskQueue(Sender<(Option<SeatId>, Task)>);

impl TaskQueue {
    /// Starts the thread.
    pub fn spawn(name: &str, store: Store, events: Sender<Event>) -> Result<Self> {
        let (sender, tasks) = bounded(QUEUE);
        channels::spawn(name, move || {
            for (asker, task) in tasks {
                if let Some(event) = outcome(asker, run(&store, task)) {
                    let _ = events.send(event);
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Queues a task, or gives the event that says why not.
    pub fn start(&self, asker: Option<SeatId>, task: Task) -> Option<Event> {
        self.0.try_send((asker, task)).err()?;
        let refusal = "The disk is not keeping up, so nothing was read or written. Try again.";
        outcome(asker, Answer::Failed(refusal.to_owned()))
    }

    /// Waits for the tasks that are queued and then for `last`, whose first failure is the error.
    pub fn finish(self, last: Vec<Job>) -> Result<()> {
        let (done, outcome) = bounded(1);
        let job = Job::new(move || {
            let mut answers = last.iter().cloned().map(Job::run);
            let _ = done.send(answers.find(|answer| matches!(answer, Answer::Failed(_))));
            Answer::Done(String::new())
        });
        let _ = self.0.send_timeout((None, Task::Job(job)), PATIENCE);
        match outcome.recv_timeout(PATIENCE) {
            Ok(Some(Answer::Failed(why))) => bail!(why),
            Ok(_) => Ok(()),
            Err(_) => bail!("the disk is not answering, so the last of the game may not be saved"),
        }
    }
}

fn run(store: &Store, task: Task) -> Answer {
    match task {
        Task::File(request) => store.serve(request),
        Task::Job(job) => job.run(),
        Task::Snap(scene, file, size) => {
            match display::snapshot(&scene, size).and_then(|png| store.picture(&file, &png)) {
                Ok((path, note)) => Answer::Done(format!("Wrote {}.{note}", path.display())),
                Err(error) => Answer::Failed(format!("{error:#}")),
            }
        }
    }
}

/// When no seat is waiting, only a failure is worth telling.
fn outcome(asker: Option<SeatId>, answer: Answer) -> Option<Event> {
    match (asker, answer) {
        (Some(seat), answer) => Some(Event::Answer(seat, answer)),
        (None, Answer::Failed(why)) => Some(Event::Trouble(why)),
        (None, _) => None,
    }
}
