//! Work that waits on the disk, done in order on a thread of its own.

use anyhow::Result;
use crossbeam_channel::{Sender, bounded};

use super::Running;
use super::channels::{self, Event};
use crate::display;
use crate::game::{Answer, FileName, FileRequest, Job, SeatId};
use crate::scene::Scene;
use crate::store::Store;

/// How many errands may wait. Any more are refused.
const QUEUE: usize = 256;

pub(super) enum Errand {
    File(FileRequest),
    Snap(Box<Scene>, FileName, (u32, u32)),
    Job(Job),
}

pub(super) struct Errands(Sender<(Option<SeatId>, Errand)>);

impl Errands {
    /// Starts the thread. It finishes what is waiting once this is dropped.
    pub fn spawn(store: Store, events: Sender<Event>, running: Running) -> Result<Self> {
        let (sender, errands) = bounded(QUEUE);
        channels::spawn("store", move || {
            for (asker, errand) in errands {
                if let Some(event) = outcome(asker, run(&store, errand)) {
                    let _ = events.send(event);
                }
            }
            drop(running);
        })?;
        Ok(Self(sender))
    }

    /// Queues an errand, or gives the event that says why not.
    pub fn start(&self, asker: Option<SeatId>, errand: Errand) -> Option<Event> {
        self.0.try_send((asker, errand)).err()?;
        let refusal = "The disk is not keeping up, so nothing was read or written. Try again.";
        outcome(asker, Answer::Failed(refusal.to_owned()))
    }
}

fn run(store: &Store, errand: Errand) -> Answer {
    match errand {
        Errand::File(request) => store.serve(request),
        Errand::Job(job) => job.run(),
        Errand::Snap(scene, file, size) => {
            match store.picture(&file, |path| display::snapshot(&scene, path, size)) {
                Ok(path) => Answer::Done(format!("Wrote {}.", path.display())),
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
