//! Slow work, done in order on a thread of its own.

use std::time::Duration;

use anyhow::{Result, bail};
use crossbeam_channel::{Sender, bounded};

use super::channels::{self, Event};
use crate::display;
use crate::game::{Answer, FileName, FileRequest, Job, SeatId};
use crate::scene::Scene;
use crate::store::Store;

/// How long a host that is ending waits for its last save.
const PATIENCE: Duration = Duration::from_secs(30);

/// How many errands may wait. Any more are refused.
const QUEUE: usize = 256;

pub(super) enum Errand {
    File(FileRequest),
    Snap(Box<Scene>, FileName, (u32, u32)),
    Job(Job),
}

pub(super) struct Errands(Sender<(Option<SeatId>, Errand)>);

impl Errands {
    /// Starts the thread.
    pub fn spawn(name: &str, store: Store, events: Sender<Event>) -> Result<Self> {
        let (sender, errands) = bounded(QUEUE);
        channels::spawn(name, move || {
            for (asker, errand) in errands {
                if let Some(event) = outcome(asker, run(&store, errand)) {
                    let _ = events.send(event);
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Queues an errand, or gives the event that says why not.
    pub fn start(&self, asker: Option<SeatId>, errand: Errand) -> Option<Event> {
        self.0.try_send((asker, errand)).err()?;
        let refusal = "The disk is not keeping up, so nothing was read or written. Try again.";
        outcome(asker, Answer::Failed(refusal.to_owned()))
    }

    /// Waits for the errands that are queued and then for `last`, whose first failure is the error.
    pub fn finish(self, last: Vec<Job>) -> Result<()> {
        let (done, outcome) = bounded(1);
        let job = Job::new(move || {
            let mut answers = last.iter().cloned().map(Job::run);
            let _ = done.send(answers.find(|answer| matches!(answer, Answer::Failed(_))));
            Answer::Done(String::new())
        });
        let _ = self.0.send_timeout((None, Errand::Job(job)), PATIENCE);
        match outcome.recv_timeout(PATIENCE) {
            Ok(Some(Answer::Failed(why))) => bail!(why),
            Ok(_) => Ok(()),
            Err(_) => bail!("the disk is not answering, so the last of the game may not be saved"),
        }
    }
}

fn run(store: &Store, errand: Errand) -> Answer {
    match errand {
        Errand::File(request) => store.serve(request),
        Errand::Job(job) => job.run(),
        Errand::Snap(scene, file, size) => {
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
