//! The autosaver's work on the disk. All of it runs in jobs, never on the sim thread.

use anyhow::Result;
use tempfile::TempDir;

use super::{Moment, Plan};
use crate::store::Saveable;
use crate::store::Store;
use crate::store::games::Claim;
use crate::store::history::History;
use crate::store::lock::LockState;
use crate::store::recording::Recorder;

/// One game's files. Each is created on first use, and again after a failure or if it is deleted.
pub(super) struct Journal<G> {
    pub store: Store,
    /// The turn of the newest autosave that this host has written.
    pub saved_turn: Option<u64>,
    plan: Plan,
    claim: Option<Claim>,
    history: Option<History<G>>,
    /// Where a script keeps its autosaves.
    scratch: Option<TempDir>,
    recorder: Option<Recorder>,
}

impl<G: Saveable> Journal<G> {
    pub(super) fn new(store: Store, plan: Plan, claim: Option<Claim>) -> Self {
        Self {
            store,
            saved_turn: None,
            plan,
            claim,
            history: None,
            scratch: None,
            recorder: None,
        }
    }

    pub(super) fn autosave(&mut self, moment: &Moment<G>) -> Result<()> {
        if !self.plan.autosaves() {
            return Ok(());
        }
        let history = self.history()?;
        history.add(&moment.game, &moment.trail)?;
        self.saved_turn = history.all().last().map(|newest| newest.turn);
        Ok(())
    }

    /// Blocks until this snapshot is on the disk. Does nothing for a script, which cannot be resumed.
    pub(super) fn flush(&mut self, moment: &Moment<G>) -> Result<()> {
        match self.plan {
            Plan::Host => self.history()?.add_and_flush(&moment.game, &moment.trail),
            Plan::Script { .. } => Ok(()),
        }
    }

    pub(super) fn record(&mut self, moment: &Moment<G>) -> Result<()> {
        if !self.plan.records() {
            return Ok(());
        }
        let path = self.claim()?.folder.recording();
        let recorder = self.recorder.get_or_insert_with(|| Recorder::new(path));
        recorder.add(moment.game.clone().frame())
    }

    pub(super) fn history(&mut self) -> Result<&mut History<G>> {
        let folder = match (self.plan, &self.scratch) {
            (Plan::Host, _) => self.claim()?.folder.autosaves(),
            (_, Some(scratch)) => scratch.path().to_owned(),
            (_, None) => self.scratch.insert(TempDir::new()?).path().to_owned(),
        };
        Ok(self.history.get_or_insert_with(|| History::open(folder)))
    }

    fn claim(&mut self) -> Result<&Claim> {
        let state = self.claim.as_ref().map(|claim| claim.lock.state());
        if state.is_some_and(|state| state != LockState::Held) {
            (self.history, self.recorder, self.saved_turn) = (None, None, None);
        }
        let claim = match self.claim.take().zip(state) {
            Some((claim, LockState::Held)) => claim,
            Some((claim, LockState::Removed)) => claim.folder.claim()?,
            Some((_, LockState::Replaced)) | None => self.store.new_game()?,
        };
        Ok(self.claim.insert(claim))
    }
}
