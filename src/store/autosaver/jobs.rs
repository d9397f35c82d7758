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

/// How many moments may wait for the disk. STEP and SKIP slow down at half as many, so only a disk
/// that has stopped lets it get this far. Then the oldest is dropped.
const MAX_WAITING: usize = 1024;

/// How many bytes of memory those moments may hold between them.
const MAX_WAITING_BYTES: usize = 100 << 20;

/// A moment with so many newer ones waiting would soon be thinned out of the autosaves, so only
/// one in [`SPARSE`] is saved. All are recorded.
const FAR_BEHIND: u64 = 128;
const SPARSE: u64 = 16;

/// How many moments one job writes, so that other work on the disk gets its turn.
const BATCH: usize = 16;

/// Only jobs hold the journal. The other locks are held for an instant, so the sim thread may too.
pub(super) struct Jobs<G> {
    journal: Mutex<Journal<G>>,
    missions: Missions<G>,
    /// Moments for the disk, oldest first.
    waiting: Mutex<VecDeque<Arc<Moment<G>>>>,
    /// Games that have been read, each for the seat that is about to be answered.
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

    /// Whether the disk is keeping up well enough for a game like this to be hurried.
    pub(super) fn has_room_for(&self, game: &G) -> bool {
        lock(&self.waiting).len() < room_for(game) / 2
    }

    /// Queues a moment to be saved and recorded.
    pub(super) fn keep(&self, moment: Arc<Moment<G>>) {
        let room = room_for(&moment.game);
        let mut waiting = lock(&self.waiting);
        if waiting.len() >= room {
            waiting.pop_front();
        }
        waiting.push_back(moment);
    }

    /// A job that writes some of the moments that are waiting, if any are.
    pub(super) fn write(self: &Arc<Self>) -> Option<Job> {
        let is_due = !lock(&self.waiting).is_empty();
        is_due.then(|| self.job(|jobs| jobs.write_waiting(BATCH)))
    }

    /// A job that saves a moment again if its file, or the whole data folder, has been removed.
    pub(super) fn tend(self: &Arc<Self>, moment: Arc<Moment<G>>) -> Job {
        self.job(move |jobs| lock(&jobs.journal).autosave(&moment).map(|()| false))
    }

    /// The last job. If the game cannot be saved, and nobody has agreed to lose it, it is rescued.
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

    /// `work` says whether it wrote anything.
    fn job(self: &Arc<Self>, work: impl Fn(&Self) -> Result<bool> + Send + Sync + 'static) -> Job {
        let jobs = Arc::clone(self);
        Job::new(move |_| jobs.report(contain(|| work(&jobs)).flatten()))
    }

    /// Writes the newest moment and so many of the oldest, and says whether there were any.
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

    /// Waits until a moment is on the disk, or says what is not saved and why.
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

    /// The GM hears when writing starts to fail, and when it works again.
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

    /// Does what the GM at `seat` asked at the moment `now`.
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
            SaveRequest::Save(name) => return named::write(&store, name, game),
            SaveRequest::List => return Ok(named::list::<G>(&store)),
            SaveRequest::Flush => return self.flush(now).map(|()| String::new()),
            _ => {}
        }
        // A jump may lead to a moment that is still waiting. If the disk is failing, the jump says so.
        let _ = self.write_waiting(MAX_WAITING);
        let mut journal = lock(&self.journal);
        let jump = Jump::new(game, &now.trail, journal.history())?;
        let arrival = match request {
            SaveRequest::Scenario(name, seed) => {
                let (game, notes) = (self.missions)(name, &store, *seed)?;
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

/// How many copies of a game may wait for the disk.
fn room_for(game: &impl Saveable) -> usize {
    (MAX_WAITING_BYTES / game.footprint().max(1)).clamp(2, MAX_WAITING)
}
