//! The jobs that the autosaver gives out, and what it shares with them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};

use super::journal::Journal;
use super::{Missions, Moment, lock};
use crate::common::fault::contain;
use crate::contract::{Answer, Job, SaveRequest, SeatId};
use crate::store::Saveable;
use crate::store::jump::{Arrival, Jump};
use crate::store::{cause, named};

/// The most snapshots that may be queued for the disk; past this the oldest is dropped. STEP and SKIP
/// slow down at half this number, so only a disk that has hung fills the queue.
const MAX_WAITING: usize = 1024;

/// The most memory, in bytes, that the queued snapshots may use in total.
const MAX_WAITING_BYTES: usize = 100 << 20;

/// A snapshot this far behind the newest would soon be thinned out of the autosaves anyway, so only one
/// in [`SPARSE`] of those is saved. All are still added to the recording.
const FAR_BEHIND: u64 = 128;
const SPARSE: u64 = 16;

/// How many snapshots one job writes, so that other disk jobs can run in between.
const BATCH: usize = 16;

/// Only jobs may lock `journal`. The other locks are held briefly, so the sim thread may take them too.
pub(super) struct Jobs<G> {
    journal: Mutex<Journal<G>>,
    missions: Missions<G>,
    /// Snapshots waiting to be written, oldest first.
    waiting: Mutex<VecDeque<Arc<Moment<G>>>>,
    /// Games that a job has loaded, keyed by the seat whose request is about to be answered.
    arrivals: Mutex<BTreeMap<SeatId, Arrival<G>>>,
    failing: AtomicBool,
}

impl<G: Saveable> Jobs<G> {
    pub(super) fn new(journal: Journal<G>, missions: Missions<G>) -> Arc<Self> {
        Arc::new(Self {
            journal: Mutex::new(journal),
            missions,
            waiting: Mutex::new(VecDeque::new()),

            arrivals: Mutex::new(BTreeMap::new()),
            failing: AtomicBool::new(false),
        })
    }

    /// Whether the last autosave or frame could not be written.
    pub(super) fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub(super) fn take_arrival(&self, seat: SeatId) -> Option<Arrival<G>> {
        lock(&self.arrivals).remove(&seat)
    }

    /// Whether the queue is under half full, so that turns may run faster than the clock.
    pub(super) fn has_room_for(&self, game: &G) -> bool {
        lock(&self.waiting).len() < room_for(game) / 2
    }

    pub(super) fn keep(&self, moment: Arc<Moment<G>>) {
        let room = room_for(&moment.game);
        let mut waiting = lock(&self.waiting);
        if waiting.len() >= room {
            waiting.pop_front();
        }
        waiting.push_back(moment);
    }

    /// A job that writes a batch of the queued snapshots, if there are any.
    pub(super) fn write(self: &Arc<Self>) -> Option<Job> {
        let is_due = !lock(&self.waiting).is_empty();
        is_due.then(|| self.job(|jobs| jobs.write_waiting(BATCH)))
    }

    /// A job that saves a snapshot again if its file, or the whole data folder, has been deleted.
    pub(super) fn tend(self: &Arc<Self>, moment: Arc<Moment<G>>) -> Job {
        self.job(move |jobs| lock(&jobs.journal).autosave(&moment).map(|()| false))
    }

    /// The final save. If it fails, the game goes to a temporary file, unless the GM agreed to lose it.
    pub(super) fn close(self: &Arc<Self>, last: Arc<Moment<G>>, may_lose: bool) -> Job {
        let jobs = Arc::clone(self);
        Job::new(move |_| {
            let flushed = contain(|| jobs.flush(&last)).flatten();
            let _ = contain(|| jobs.write_waiting(MAX_WAITING));
            match flushed {
                Err(why) if !may_lose => {
                    Answer::Failed(format!("{why}. {}", named::rescue(&last.game)))
                }
                _ => Answer::Done(String::new()),
            }
        })
    }

    /// Wraps `work`, which returns whether it wrote anything, in a job that reports failures.
    fn job(self: &Arc<Self>, work: impl Fn(&Self) -> Result<bool> + Send + Sync + 'static) -> Job {
        let jobs = Arc::clone(self);
        Job::new(move |_| jobs.report(contain(|| work(&jobs)).flatten()))
    }

    /// Writes the newest snapshot and the `count` oldest, and returns whether any were queued.
    fn write_waiting(&self, count: usize) -> Result<bool> {
        let mut journal = lock(&self.journal);
        let Some(newest) = lock(&self.waiting).back().cloned() else {
            return Ok(false);
        };

        let mut written = journal.autosave(&newest);
        for oldest in std::iter::from_fn(|| lock(&self.waiting).pop_front()).take(count) {
            let number = oldest.trail.number;
            if number + FAR_BEHIND > newest.trail.number || number.is_multiple_of(SPARSE) {
                written = written.and(journal.autosave(&oldest));
            }
            written = written.and(journal.record(&oldest));
        }
        written.map(|()| true)
    }

    /// Blocks until a snapshot is on the disk. The error says which turns are unsaved, and why.
    fn flush(&self, now: &Moment<G>) -> Result<()> {
        let mut journal = lock(&self.journal);
        journal.flush(now).map_err(|error| {
            let turn = now.game.progress().turn;
            let unsaved = match journal.saved_turn {
                Some(saved) => {
                    format!("The last autosave is of turn {saved}, and this is turn {turn}")
                }
                None => format!("This host has no autosave of it, and this is turn {turn}"),
            };
            let folder = journal.store.folder().display();
            anyhow!(
                "The game is not saved in {folder}: {}. {unsaved}",
                cause(error)
            )
        })
    }

    /// Tells the GM once when writing starts to fail, and once when it works again.
    fn report(&self, wrote: Result<bool>) -> Answer {
        match wrote {
            Err(error) if !self.failing.swap(true, Ordering::Relaxed) => Answer::Failed(format!(
                "The game cannot be saved or recorded in {}: {}. Play goes on, and it is tried \
                 again every turn.",
                lock(&self.journal).store.folder().display(),
                cause(error)
            )),
            Ok(true) if self.failing.swap(false, Ordering::Relaxed) => {
                Answer::News("The game is being saved again.".to_owned())
            }
            _ => Answer::Done(String::new()),
        }
    }

    /// A job that carries out the request from `seat`. `now` is the game as it was when the GM asked.
    pub(super) fn serve(
        self: &Arc<Self>,
        seat: SeatId,
        request: SaveRequest,
        now: Arc<Moment<G>>,
    ) -> Job {
        let jobs = Arc::clone(self);
        Job::replying(move |_| contain(|| jobs.answer(seat, &request, &now)).flatten())
    }

    fn answer(&self, seat: SeatId, request: &SaveRequest, now: &Moment<G>) -> Result<String> {
        let (store, game) = (lock(&self.journal).store.clone(), &now.game);
        match request {
            SaveRequest::Save(name) => {
                // The answer must not overtake the newest autosave, whose own job reports any failure.
                let _ = self.write_waiting(0);
                return named::write(&store, name, game);
            }
            SaveRequest::List => return Ok(named::list::<G>(&store)),
            SaveRequest::Flush => return self.flush(now).map(|()| String::new()),
            _ => {}
        }
        // The jump's target may still be queued. Errors can be ignored: the jump reports a failing disk.
        let _ = self.write_waiting(MAX_WAITING);
        let mut journal = lock(&self.journal);
        let jump = Jump::new(game, &now.trail, journal.history())?;
        let arrival = match request {
            SaveRequest::Scenario(mission) => {
                let (game, notes) = (self.missions)(mission, &store)?;
                let mut arrival = jump.enter(game, "started another mission")?;
                arrival.advice.insert_str(0, &notes);
                arrival
            }
            _ => jump.serve(request, &store)?,
        };
        let advice = arrival.advice.clone();
        lock(&self.arrivals).insert(seat, arrival);
        Ok(advice)
    }
}

fn room_for(game: &impl Saveable) -> usize {
    (MAX_WAITING_BYTES / game.footprint().max(1)).clamp(2, MAX_WAITING)
}
