//! The jobs that the keeper gives out, and what it shares with them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::journal::{Arrival, Journal};
use super::{Missions, Moment, lock};
use crate::game::{Answer, Job, SaveRequest, Saveable, SeatId};
use crate::store::fault::contain;
use crate::store::{cause, named};

/// How many moments may wait for the disk, as they do in a STEP. Past that, the oldest is dropped.
const MAX_WAITING: usize = 1024;

/// How many ships those moments may hold between them, at about two kilobytes each.
const MAX_WAITING_SHIPS: usize = 50_000;

/// How many jobs may share that work. The host's queue must have room for others' too.
const MAX_JOBS: usize = 64;

/// Only jobs hold the journal. The other locks are held for an instant, so the sim thread may too.
pub(super) struct Jobs<G> {
    journal: Mutex<Journal>,
    missions: Missions<G>,
    /// Moments for the disk, oldest first.
    waiting: Mutex<VecDeque<Arc<Moment<G>>>>,
    /// Each job for them holds a share of this, until it is done or the host turns it down.
    ticket: Arc<()>,
    /// A moment for the next job to drop, which takes half as long as making it did.
    spent: Mutex<Option<Arc<Moment<G>>>>,
    /// Games that have been read, each for the seat that is about to be answered.
    arrivals: Mutex<BTreeMap<SeatId, Arrival<G>>>,
    failing: AtomicBool,
}

impl<G: Saveable> Jobs<G> {
    pub fn new(journal: Journal, missions: Missions<G>) -> Arc<Self> {
        Arc::new(Self {
            journal: Mutex::new(journal),
            missions,
            waiting: Mutex::new(VecDeque::new()),
            ticket: Arc::new(()),
            spent: Mutex::new(None),
            arrivals: Mutex::new(BTreeMap::new()),
            failing: AtomicBool::new(false),
        })
    }

    /// How many jobs are out for the moments that are waiting.
    fn backlog(&self) -> usize {
        Arc::strong_count(&self.ticket) - 1
    }

    /// Whether the last autosave or frame could not be written.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub fn discard(&self, moment: Arc<Moment<G>>) {
        let _older = lock(&self.spent).replace(moment);
    }

    pub fn take_arrival(&self, seat: SeatId) -> Option<Arrival<G>> {
        lock(&self.arrivals).remove(&seat)
    }

    /// Queues a moment to be saved and recorded, and gives a job for it unless enough are out.
    pub fn keep(self: &Arc<Self>, moment: Arc<Moment<G>>) -> Option<Job> {
        let room = MAX_WAITING_SHIPS / moment.game().progress().ships.max(1);
        let mut waiting = lock(&self.waiting);
        if waiting.len() >= room.clamp(2, MAX_WAITING) {
            waiting.pop_front();
        }
        waiting.push_back(moment);
        let ticket = (self.backlog() < MAX_JOBS).then(|| Arc::clone(&self.ticket))?;
        let jobs = Arc::clone(self);
        Some(Job::new(move || {
            let _held = &ticket;
            jobs.report(contain(|| jobs.write_share()).flatten())
        }))
    }

    /// Writes this job's share of what is waiting. The newest moment never waits its turn.
    fn write_share(&self) -> Result<bool> {
        let mut journal = lock(&self.journal);
        let _spent = lock(&self.spent).take();
        let share = lock(&self.waiting).len().div_ceil(self.backlog());
        for _ in 0..share {
            let newest = lock(&self.waiting).back().cloned();
            let oldest = lock(&self.waiting).pop_front();
            if let Some((newest, oldest)) = newest.zip(oldest) {
                newest.detach();
                let saved = journal.autosave(&newest).and(journal.autosave(&oldest));
                saved.and(journal.record(&oldest))?;
            }
        }
        Ok(share > 0)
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
                Answer::Failed("The game is being saved again.".to_owned())
            }
            _ => Answer::Done(String::new()),
        }
    }

    /// Does what the GM at `seat` asked at the moment `now`.
    pub fn serve(self: &Arc<Self>, seat: SeatId, request: SaveRequest, now: Arc<Moment<G>>) -> Job {
        let jobs = Arc::clone(self);
        Job::new(
            move || match contain(|| jobs.answer(seat, &request, &now)) {
                Ok(Ok(reply)) => Answer::Done(reply),
                Ok(Err(error)) | Err(error) => Answer::Failed(sentence(&format!("{error:#}"))),
            },
        )
    }

    fn answer(&self, seat: SeatId, request: &SaveRequest, now: &Moment<G>) -> Result<String> {
        let mut journal = lock(&self.journal);
        let store = journal.store.clone();
        let arrival = match request {
            SaveRequest::Save(name) => return named::write(&store, name, &*now.game()),
            SaveRequest::List => return Ok(named::list(&store)),
            SaveRequest::Rewind(turns) => journal.rewind(now, *turns)?,
            SaveRequest::Undo => journal.undo(now)?,
            SaveRequest::Restore(name) => {
                journal.enter(now, named::read(&store, name)?, "restored a save")?
            }
            SaveRequest::Scenario(name, seed) => {
                let (game, notes) = (self.missions)(name, &store, *seed)?;
                let mut arrival = journal.enter(now, game, "started another mission")?;
                arrival.advice.insert_str(0, &notes);
                arrival
            }
        };
        let advice = arrival.advice.clone();
        lock(&self.arrivals).insert(seat, arrival);
        Ok(advice)
    }
}

/// An error with a full stop, unless it ends by quoting a line of a file.
fn sentence(error: &str) -> String {
    let stop = if error.contains('\n') { "" } else { "." };
    format!("{error}{stop}")
}
