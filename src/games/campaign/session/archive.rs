//! Saving a campaign. Everything here runs in a host job, off the game's thread, and may block.

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use crate::contract::SaveRequest;
use crate::games::campaign::State;
use crate::store::CampaignFile;

/// A campaign's place on the disk.
pub trait Archive: Send + Sync {
    /// Saves the campaign, all or nothing.
    fn keep(&self, state: &State) -> Result<()>;

    /// Saves it again if its file has been removed.
    fn tend(&self, state: &State) -> Result<()>;

    /// Carries out the GM's request. `now` is the campaign's current state.
    fn serve(&self, request: &SaveRequest, now: &State) -> Result<Served>;

    /// Saves it anywhere possible, when the host must exit and cannot save normally. Returns a report.
    fn rescue(&self, state: &State) -> String;
}

/// The result of the GM's request.
#[derive(Default)]
pub struct Served {
    /// What the GM is told.
    pub reply: String,
    /// After RESTORE, REWIND or UNDO: the state that replaces the current one, and a notice for all.
    pub arrival: Option<(State, String)>,
}

type File = Mutex<CampaignFile<State>>;

fn lock(file: &File) -> MutexGuard<'_, CampaignFile<State>> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Archive for File {
    fn keep(&self, state: &State) -> Result<()> {
        lock(self).write(state)
    }

    fn tend(&self, state: &State) -> Result<()> {
        lock(self).tend(state)
    }

    fn serve(&self, request: &SaveRequest, now: &State) -> Result<Served> {
        let mut file = lock(self);
        let mut served = Served::default();
        match request {
            SaveRequest::Save(name) => served.reply = file.save(name, now)?,
            SaveRequest::List => served.reply = file.list(),
            SaveRequest::Flush => file.write(now)?,
            _ => {
                let arrival = file.jump(request, now, |state| state.keep_passwords_of(now))?;
                served.reply = arrival.advice;
                served.arrival = Some((arrival.game, arrival.news));
            }
        }
        Ok(served)
    }

    fn rescue(&self, state: &State) -> String {
        lock(self).rescue(state)
    }
}
