//! The keeper's work on the disk. All of it runs in jobs, never on the sim thread.

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::{Moment, Plan};
use crate::game::{FileName, Saveable};
use crate::store::games::Claim;
use crate::store::history::History;
use crate::store::recording::Recorder;
use crate::store::trail::Trail;
use crate::store::{Store, cause, describe, named, save};

/// The save in which UNDO keeps the game that it leaves.
const UNDONE: &str = "undone";

/// A game that is ready to take the place of the one being played.
pub(super) struct Arrival<G> {
    pub game: G,
    pub trail: Trail,
    /// What everyone is told.
    pub news: String,
    /// What the GM is told besides.
    pub advice: String,
}

/// One game's files. Each is made when it is first needed, and again later if that fails.
pub(super) struct Journal {
    pub store: Store,
    plan: Plan,
    claim: Option<Claim>,
    history: Option<History>,
    /// Where a script keeps its autosaves.
    scratch: Option<TempDir>,
    recorder: Option<Recorder>,
}

impl Journal {
    pub fn new(store: Store, plan: Plan, claim: Option<Claim>) -> Self {
        Self {
            store,
            plan,
            claim,
            history: None,
            scratch: None,
            recorder: None,
        }
    }

    pub fn autosave<G: Saveable>(&mut self, moment: &Moment<G>) -> Result<()> {
        if !self.plan.autosaves() {
            return Ok(());
        }
        self.history()?.add(&*moment.game(), &moment.trail)
    }

    pub fn record<G: Saveable>(&mut self, moment: &Moment<G>) -> Result<()> {
        if !self.plan.records() {
            return Ok(());
        }
        let path = self.claim()?.folder.recording();
        let recorder = self.recorder.get_or_insert_with(|| Recorder::new(path));
        recorder.add(G::clone(&moment.game()).frame())
    }

    /// A game with no past in this one.
    pub fn enter<G: Saveable>(
        &mut self,
        now: &Moment<G>,
        game: G,
        how: &str,
    ) -> Result<Arrival<G>> {
        let news = format!("The GM has {how}: {}.", describe(&game.progress()));
        self.jump(now, game, Trail::default(), news)
    }

    pub fn rewind<G: Saveable>(&mut self, now: &Moment<G>, turns: u64) -> Result<Arrival<G>> {
        let turn = now.game().progress().turn;
        let goal = turn.saturating_sub(turns);
        let past = self.history()?.all();
        let past = past.filter(|old| old.turn < turn && now.trail.includes(old.number));
        let (early, late): (Vec<_>, Vec<_>) = past.partition(|old| old.turn <= goal);
        // The goal if it has been kept, or else the nearest before it, or else after it.
        let mut nearest = early.into_iter().rev().chain(late);
        let Some((label, game)) = nearest.find_map(|old| save::read::<G>(&old.path).ok()) else {
            bail!("Nothing before turn {turn} has been kept, so there is nowhere to rewind to");
        };
        let reached = label.progress.turn;
        let news = format!("The GM has rewound the game from turn {turn} to turn {reached}.");
        let mut arrival = self.jump(now, game, label.trail, news)?;
        if turn.checked_sub(turns) != Some(reached) {
            arrival
                .advice
                .insert_str(0, "That is the nearest turn that has been kept. ");
        }
        Ok(arrival)
    }

    pub fn undo<G: Saveable>(&mut self, now: &Moment<G>) -> Result<Arrival<G>> {
        let number = now.trail.undo.last();
        let number = *number.context("There is no REWIND, RESTORE or SCENARIO to undo")?;
        let before = self.history()?.all().find(|old| old.number == number);
        let before = before.context("The autosave that UNDO needs is no longer there")?;
        let (label, game) = save::read(&before.path)?;
        named::write(
            &self.store,
            &FileName::Bare(UNDONE.to_owned()),
            &*now.game(),
        )?;
        Ok(Arrival {
            game,
            trail: label.trail,
            news: format!("The GM has gone back to {}.", describe(&label.progress)),
            advice: format!("RESTORE {UNDONE} returns to the game that you have just left."),
        })
    }

    /// No jump is made until the way back is on the disk.
    fn jump<G: Saveable>(
        &mut self,
        now: &Moment<G>,
        game: G,
        trail: Trail,
        news: String,
    ) -> Result<Arrival<G>> {
        let kept = self
            .history()
            .and_then(|history| history.add(&*now.game(), &now.trail));
        (kept.map_err(cause))
            .context("Nothing was changed, as the game could not be saved first")?;
        let (trail, advice) = (trail.leaving(&now.trail), "UNDO takes it back.".to_owned());
        Ok(Arrival {
            game,
            trail,
            news,
            advice,
        })
    }

    fn claim(&mut self) -> Result<&Claim> {
        let claim = self
            .claim
            .take()
            .map_or_else(|| self.store.new_game(), Ok)?;
        Ok(self.claim.insert(claim))
    }

    fn history(&mut self) -> Result<&mut History> {
        let history = match self.history.take() {
            Some(history) => history,
            None if self.plan == Plan::Host => History::open(self.claim()?.folder.autosaves()),
            None => History::open(self.scratch.insert(TempDir::new()?).path().to_owned()),
        };
        Ok(self.history.insert(history))
    }
}
