//! The `campaign` folder: the war as it stands in `current.war`, and its earlier copies.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::format::Newer;
use super::history::{self, History};
use super::jump::{Arrival, Jump};
use super::lock::{Lock, LockState};
use super::trail::Trail;
use super::{Store, cause, disk, envelope, files_in, named};
use crate::contract::{FileName, SaveRequest};
use crate::store::Stored;

const CURRENT: &str = "current.war";

/// A data folder's one campaign. It holds a lock that keeps other hosts out.
pub struct CampaignFile<G> {
    store: Store,
    folder: PathBuf,
    lock: Lock,
    /// The trail of what is in `current.war`.
    trail: Trail,
    history: Option<History<G>>,
    /// Whether `current.war` is damaged, and must be set aside before it is replaced.
    is_damaged: bool,
}

impl Store {
    /// Locks the folder's campaign, whether or not one has been started.
    pub fn campaign<G: Stored>(&self) -> Result<CampaignFile<G>> {
        let folder = self.folder.join("campaign");
        let lock = lock(&folder)?;
        disk::remove_drafts(&folder);
        Ok(CampaignFile {
            store: self.clone(),
            folder,
            lock,
            trail: Trail::default(),
            history: None,
            is_damaged: false,
        })
    }
}

fn lock(folder: &Path) -> Result<Lock> {
    let place = folder.display();
    let lock = Lock::take(folder).with_context(|| format!("cannot write in {place}"))?;
    lock.with_context(|| {
        format!("another host is playing the campaign in {place}: quit that one first")
    })
}

impl<G: Stored> CampaignFile<G> {
    /// The path of `current.war`.
    pub fn path(&self) -> PathBuf {
        self.folder.join(CURRENT)
    }

    /// Reads the campaign, if there is one. If it had to use an earlier copy, the text says why.
    pub fn read(&mut self) -> Result<Option<(G, Option<String>)>> {
        if !self.path().exists() {
            return Ok(None);
        }
        let (trail, game, damage) = match envelope::read(&self.path()) {
            Ok((trail, game)) => (trail, game, None),
            Err(error) => match self.newest_copy() {
                // A damaged header can look like a newer version, so trust a copy of the same size.
                Some((trail, game, is_twin)) if is_twin || !error.is::<Newer>() => {
                    let damage = format!("{} is damaged", self.path().display());
                    (trail, game, Some(damage))
                }
                _ if error.is::<Newer>() => return Err(error),
                _ => anyhow::bail!(
                    "{error:#}, and no earlier copy can be read: --new sets it aside and starts again"
                ),
            },
        };
        (self.trail, self.is_damaged) = (trail, damage.is_some());
        let used = self.history().last_number().max(self.trail.number);
        self.trail.branch(used);
        Ok(Some((game, damage)))
    }

    /// The last campaign's newest readable autosave, and whether its size matches that of `current.war`.
    fn newest_copy(&self) -> Option<(Trail, G, bool)> {
        let newest = files_in(&self.folder.join("autosaves")).filter_map(|series| {
            let file = fs::metadata(history::list::<G>(&series).pop()?.path).ok()?;
            Some((file.modified().ok()?, file.len(), series))
        });
        let (_, length, series) = newest.max()?;
        let (trail, game, _) = history::newest_whole(&series).ok()?;
        Some((trail, game, fs::metadata(self.path()).ok()?.len() == length))
    }

    /// Replaces the campaign atomically, once the new file is fully on the disk.
    pub fn write(&mut self, game: &G) -> Result<()> {
        self.history();
        self.write_as(game, self.trail.next()).map_err(cause)
    }

    /// Writes the campaign again if its file or its folder has been removed.
    pub fn tend(&mut self, game: &G) -> Result<()> {
        match self.lock.state() == LockState::Held && self.path().exists() {
            true => Ok(()),
            false => self.write(game),
        }
    }

    /// Writes a named save, and returns the reply for the GM.
    pub fn save(&self, name: &FileName, game: &G) -> Result<String> {
        named::write(&self.store, name, game)
    }

    /// The latest named saves, one a line.
    pub fn list(&self) -> String {
        named::list::<G>(&self.store)
    }

    /// Saves the campaign in the system's temporary folder, and returns a message about the outcome.
    pub fn rescue(&self, game: &G) -> String {
        named::rescue(game)
    }

    /// Does a REWIND, RESTORE or UNDO. `adapt` may change the loaded game before it is written.
    pub fn jump(
        &mut self,
        request: &SaveRequest,
        now: &G,
        adapt: impl FnOnce(&mut G),
    ) -> Result<Arrival<G>> {
        let kept = self.write(now);
        let (store, trail) = (self.store.clone(), self.trail.clone());
        let mut arrival =
            Jump::new(now, &trail, kept.map(|()| self.history()))?.serve(request, &store)?;
        adapt(&mut arrival.game);
        arrival.trail.branch(trail.number);
        let written = self.write_as(&arrival.game, arrival.trail.next());
        written.map_err(cause).context("Nothing was changed")?;
        Ok(arrival)
    }

    /// Renames any existing campaign to make way for a new one, and returns its new path. Its autosaves
    /// are kept, and are used again if the file is renamed back.
    pub fn set_aside(&self) -> Result<Option<PathBuf>> {
        let aside = self.path().exists().then(|| self.rename("old"));
        aside
            .transpose()
            .context("cannot set the old campaign aside")
    }

    fn rename(&self, stem: &str) -> std::io::Result<PathBuf> {
        disk::set_aside(&self.path(), |number| {
            self.folder.join(format!("{stem}-{number}.war"))
        })
    }

    fn write_as(&mut self, game: &G, trail: Trail) -> Result<()> {
        self.relock()?;
        let bytes = envelope::seal(game, &trail)?;
        if self.is_damaged && self.path().exists() {
            self.rename("damaged")?;
        }
        self.is_damaged = false;
        disk::replace(&self.path(), &bytes)?;
        self.trail = trail.clone();
        // `current.war` has been replaced, so report success even if this backup copy fails.
        let _ = self
            .history()
            .add_sealed(&bytes, game.progress().turn, &trail);
        Ok(())
    }

    /// Makes the folder and its lock again if they have been removed.
    fn relock(&mut self) -> Result<()> {
        let state = self.lock.state();
        if state != LockState::Held {
            (self.lock, self.history) = (lock(&self.folder)?, None);
        }
        if state == LockState::Replaced {
            self.set_aside()?;
        }
        Ok(())
    }

    /// Each campaign has its own folder of autosaves, with a random name chosen on first use.
    fn history(&mut self) -> &mut History<G> {
        if self.trail.series == 0 {
            self.trail.series = rand::random_range(1..=u32::MAX);
        }
        let folder = (self.folder.join("autosaves")).join(format!("{:08x}", self.trail.series));
        self.history.get_or_insert_with(|| History::open(folder))
    }
}
