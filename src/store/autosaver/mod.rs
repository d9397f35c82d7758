//! Wraps a game to autosave it, record it, and carry out SAVE, RESTORE and the like.
//!
//! An [`Autosaver`] is itself a [`Game`], so neither the live host nor script mode has to know about
//! saving. The sim thread only clones the game; the writing is done in [`Job`](crate::contract::Job)s.

mod jobs;
mod journal;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Error, Result};

use super::games::Claim;
use super::trail::Trail;
use super::{Resumed, Store};
use crate::common::fault::contain;
use crate::contract::panel::Panel;
use crate::contract::scene::Overview;
use crate::contract::scene::Scene;
use crate::contract::{
    Answer, CrewScene, Game, Input, JobId, MissionRequest, Output, PortStatus, Request, SeatId,
};
use crate::store::Saveable;
use jobs::Jobs;
use journal::Journal;

/// Makes the game for SCENARIO, with any notes for the GM.
pub type Missions<G> = Box<dyn Fn(&MissionRequest, &Store) -> Result<(G, String)> + Send + Sync>;

/// The id of the job that saves and records the queued snapshots.
const WRITING: JobId = JobId(u32::MAX);

/// What is written to the disk automatically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Autosaves and a recording, in the game's own folder, from which it can be resumed.
    Host,
    /// Only what the script needs, because writing every turn takes far longer than playing it.
    Script {
        /// Whether to keep autosaves until the script ends.
        rewinds: bool,
        /// Whether to leave a recording.
        recorded: bool,
    },
}

impl Plan {
    fn autosaves(self) -> bool {
        !matches!(self, Self::Script { rewinds: false, .. })
    }

    fn writes(self) -> bool {
        self.autosaves() || self.records()
    }

    fn records(self) -> bool {
        matches!(self, Self::Host | Self::Script { recorded: true, .. })
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A snapshot of the game, for the store's thread to save and record.
struct Moment<G> {
    game: G,
    trail: Trail,
}

impl<G: Clone> Moment<G> {
    fn of(game: &G, trail: Trail) -> Arc<Self> {
        let game = game.clone();
        Arc::new(Self { game, trail })
    }
}

/// A game that is saved and recorded as it is played.
pub struct Autosaver<G> {
    game: G,
    plan: Plan,
    last: Arc<Moment<G>>,
    /// Whether the game may have changed since the last snapshot was queued.
    changed: bool,
    /// Whether the GM has quit. If saving failed, the GM has confirmed the loss with a second QUIT.
    has_quit: bool,
    /// Whether a `WRITING` job is in progress. Only one is submitted at a time.
    is_writing: bool,
    /// Whether a snapshot of the GM's changes has been put off, so that a paste of commands costs few.
    is_owed: bool,
    jobs: Arc<Jobs<G>>,
}

impl<G: Saveable> Autosaver<G> {
    /// Wraps a new game. Nothing is written until it is played.
    pub fn new(game: G, store: Store, plan: Plan, missions: Missions<G>) -> Self {
        Self::start(game, Trail::default(), None, (store, plan, missions))
    }

    /// Wraps a resumed game, which goes on being saved in the folder that it came from.
    pub fn resume(resumed: Resumed<G>, store: Store, missions: Missions<G>) -> Self {
        let Resumed {
            game, trail, claim, ..
        } = resumed;
        Self::start(game, trail, Some(claim), (store, Plan::Host, missions))
    }

    fn start(
        game: G,
        trail: Trail,
        claim: Option<Claim>,
        (store, plan, missions): (Store, Plan, Missions<G>),
    ) -> Self {
        Self {
            last: Moment::of(&game, trail),
            game,
            plan,
            changed: true,
            has_quit: false,
            is_writing: false,
            is_owed: false,
            jobs: Jobs::new(Journal::new(store, plan, claim), missions),
        }
    }

    /// The game itself.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Takes a snapshot, and gives it the next autosave number.
    fn mark(&mut self) -> Arc<Moment<G>> {
        let trail = self.last.trail.next();
        self.last = Moment::of(&self.game, trail);
        Arc::clone(&self.last)
    }

    /// Queues a snapshot if the game has changed, or else checks that the last autosave still exists.
    fn keep(&mut self) -> Option<Output> {
        if !self.plan.writes() {
            return None;
        }
        self.queue();
        self.next_job(self.plan == Plan::Host)
    }

    fn queue(&mut self) {
        self.is_owed = false;
        if std::mem::take(&mut self.changed) || self.jobs.is_failing() {
            let moment = self.mark();
            self.jobs.keep(moment);
        }
    }

    fn queue_if_owed(&mut self) {
        if self.is_owed && self.plan.writes() {
            self.queue();
        }
    }

    /// A job to write the queue or, if that is empty and `tends` is set, to check the last autosave.
    /// `None` while a job is in progress.
    fn next_job(&mut self, tends: bool) -> Option<Output> {
        if self.is_writing {
            return None;
        }
        let tend = || tends.then(|| self.jobs.tend(Arc::clone(&self.last)));
        let job = self.jobs.write().or_else(tend)?;
        self.is_writing = true;
        Some(Output::Ask(WRITING, job))
    }

    /// Passes on any failure or recovery to the game, and submits the next job.
    fn finish_writing(&mut self, answer: Answer) -> Vec<Output> {
        self.is_writing = false;
        self.queue_if_owed();
        let mut outputs = match answer {
            Answer::Failed(text) | Answer::News(text) => self.game.handle(Input::Trouble(text)),
            _ => Vec::new(),
        };
        outputs.extend(self.next_job(false));
        outputs
    }

    /// Switches to the game that a job has loaded for `seat`, if there is one.
    fn arrive(&mut self, seat: SeatId) -> Vec<Output> {
        let Some(mut arrival) = self.jobs.take_arrival(seat) else {
            return Vec::new();
        };
        self.queue_if_owed();
        let mut outputs = self.game.give_way(arrival.game, &arrival.news);
        arrival.trail.branch(self.last.trail.number);
        self.last = Moment::of(&self.game, arrival.trail);
        self.changed = true;
        outputs.extend(self.keep());
        outputs
    }

    fn play(&mut self, input: Input) -> Vec<Output> {
        let mut said = match input {
            Input::Finished(WRITING, answer) => return self.finish_writing(answer),
            Input::Answer(seat, _) => self.arrive(seat),
            _ => Vec::new(),
        };
        // Save the GM's changes at once, so that rewinding to this turn does not undo them.
        let is_gms = matches!(
            input,
            Input::Line(SeatId::Gm(_), _) | Input::Attached(SeatId::CONSOLE)
        );
        let (is_turn, turn) = (input == Input::Turn, self.game.progress().turn);
        if is_turn {
            self.queue_if_owed();
        }
        said.extend(self.game.handle(input));
        self.changed |= !is_turn || !said.is_empty() || self.game.progress().turn != turn;
        let mut outputs = Vec::new();
        for output in said {
            outputs.push(match output {
                Output::Request(seat, Request::Saves(request)) => {
                    self.queue_if_owed();
                    let now = self.mark();
                    Output::Request(seat, Request::Job(self.jobs.serve(seat, request, now)))
                }
                other => other,
            });
        }
        self.has_quit |= outputs.contains(&Output::Quit);
        // A script's disk is never busy, but nothing can read its snapshots before the next turn or request.
        if is_gms && (self.is_writing || self.plan != Plan::Host) {
            self.is_owed = true;
        } else if is_gms || is_turn {
            outputs.extend(self.keep());
        }
        outputs
    }

    /// Restores the last snapshot after a panic, which may have left the game half updated.
    fn recover(&mut self, fault: &Error) -> Vec<Output> {
        let last = self.last.game.clone();
        let turn = last.progress().turn;
        let news = format!(
            "The game has met {fault}, and has gone back to turn {turn}. If that happens again, \
             the GM can REWIND, RESTORE or UNDO."
        );
        log::info!("{news}");
        // The panic may have lost a job before it reached the host, so do not wait for its answer.
        (self.changed, self.is_writing) = (true, false);
        let prompts = self.game.prompt_all();
        [self.game.give_way(last, &news), prompts].concat()
    }
}

impl<G: Saveable> Game for Autosaver<G> {
    fn handle(&mut self, input: Input) -> Vec<Output> {
        contain(|| self.play(input)).unwrap_or_else(|fault| self.recover(&fault))
    }

    fn scenes(&self) -> Vec<Scene> {
        contain(|| self.game.scenes()).unwrap_or_else(|_| vec![Scene::default()])
    }

    fn overview(&self) -> Option<Overview> {
        contain(|| self.game.overview()).unwrap_or_default()
    }

    fn crews(&self) -> Vec<CrewScene> {
        contain(|| self.game.crews()).unwrap_or_default()
    }

    fn has_panels(&self) -> bool {
        self.game.has_panels()
    }

    fn panel(&self, seat: SeatId, columns: usize, page: usize) -> Option<Panel> {
        contain(|| self.game.panel(seat, columns, page)).unwrap_or_default()
    }

    fn remembered_ports(&self) -> Vec<PortStatus> {
        self.game.remembered_ports()
    }

    fn is_guest(&self, seat: SeatId) -> bool {
        self.game.is_guest(seat)
    }

    fn can_hurry(&self) -> bool {
        self.jobs.has_room_for(&self.game)
    }

    fn close(&mut self) -> Vec<Output> {
        // The job that `keep` returns can be dropped, because the final job writes the whole queue.
        self.keep();
        let job = self.jobs.close(Arc::clone(&self.last), self.has_quit);
        vec![Output::Job(job)]
    }
}
