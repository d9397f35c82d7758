//! The `games` folder: a numbered folder for each game, with its autosaves and its recording.

use std::fmt;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail};

use super::format::Newer;
use super::lock::Lock;
use super::trail::Trail;
use super::{Store, disk, envelope, history, recording};
use crate::store::{Progress, Stored};

/// One game's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFolder {
    /// The game's number. They count up from 1.
    pub number: u32,
    path: PathBuf,
}

/// A game that has autosaves.
#[derive(Clone, Debug)]
pub struct HostedGame {
    /// Where it is.
    pub folder: GameFolder,
    /// How far it got, if any of its autosaves can be read.
    progress: Option<Progress>,
    saved: SystemTime,
}

/// A game loaded from its autosaves, with its folder locked against other hosts.
pub struct Resumed<G> {
    /// The game as it was last saved.
    pub game: G,
    /// The error from each newer autosave that could not be read.
    pub passed_over: Vec<String>,
    pub(super) trail: Trail,
    pub(super) claim: Claim,
}

/// A game's folder, locked.
pub(super) struct Claim {
    pub folder: GameFolder,
    pub lock: Lock,
}

impl Store {
    /// Every game, highest number first.
    pub fn games(&self) -> Vec<GameFolder> {
        let game = |path: PathBuf| {
            let number = path.file_name()?.to_str()?.parse().ok()?;
            Some(GameFolder { number, path })
        };
        let folders = super::files_in(&self.folder.join("games"));
        let mut games: Vec<_> = folders.filter_map(game).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.number));
        games
    }

    /// Creates a new game's folder. Creating it reserves the number atomically, so no two games share one.
    pub(super) fn new_game(&self) -> Result<Claim> {
        let games = self.folder.join("games");
        disk::make_folder(&games)?;
        let last = self.games().first().map_or(0, |game| game.number);
        for number in last.saturating_add(1)..u32::MAX {
            let path = games.join(format!("{number:04}"));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                made => made?,
            }
            disk::flush_name(&path);
            // A full disk may fit the folder but not its lock. Remove it, or each turn's retry adds one.
            let claim = GameFolder {
                number,
                path: path.clone(),
            }
            .claim();
            return claim.inspect_err(|_| drop(fs::remove_dir(path)));
        }
        bail!("no game numbers are left")
    }
}

impl GameFolder {
    /// The path of its recording, which may not exist.
    pub fn recording(&self) -> PathBuf {
        recording_in(&self.path)
    }

    pub(super) fn autosaves(&self) -> PathBuf {
        self.path.join("autosaves")
    }

    /// A summary of the game, or `None` if it has no autosaves, as with a script's game.
    pub fn hosted<G: Stored>(self) -> Option<HostedGame> {
        let autosaves = history::list::<G>(&self.autosaves());
        let newest = &autosaves.last()?.path;
        let label = (autosaves.iter().rev()).find_map(|autosave| {
            match envelope::label::<G>(&autosave.path) {
                Err(error) if !error.is::<Newer>() => None,
                label => Some(label.ok()),
            }
        });
        let (saved, progress) = match label.flatten() {
            Some(label) => (label.written, Some(label.progress)),
            None => (modified(newest).ok()?, None),
        };
        Some(HostedGame {
            folder: self,
            progress,
            saved,
        })
    }

    /// Locks the folder, and loads the newest readable autosave.
    pub fn resume<G: Stored>(self) -> Result<Resumed<G>> {
        let (number, autosaves) = (self.number, self.autosaves());
        let claim = self.claim()?;
        let (mut trail, game, passed_over) = history::newest_whole(&autosaves)
            .with_context(|| format!("cannot resume game {number}"))?;
        trail.branch((history::list::<G>(&autosaves).last()).map_or(0, |last| last.number));
        Ok(Resumed {
            game,
            passed_over,
            trail,
            claim,
        })
    }

    /// Whether a host is playing it now.
    pub fn is_being_played(&self) -> bool {
        Lock::is_taken(&self.path)
    }

    pub(super) fn claim(self) -> Result<Claim> {
        let lock = Lock::take(&self.path);
        let lock = lock.with_context(|| format!("cannot write in {}", self.path.display()))?;
        let number = self.number;
        let lock = lock.with_context(|| {
            format!("another host is playing game {number}: quit that one first")
        })?;
        Ok(Claim { folder: self, lock })
    }
}

/// The recording in a game's folder.
pub fn recording_in(folder: &Path) -> PathBuf {
    folder.join(format!("recording.{}", recording::EXTENSION))
}

fn modified(path: &Path) -> io::Result<SystemTime> {
    fs::metadata(path)?.modified()
}

impl HostedGame {
    /// When it was last saved.
    pub fn saved(&self) -> SystemTime {
        self.saved
    }

    /// The name of the tour that it holds.
    pub fn tour(&self) -> Option<&str> {
        self.progress.as_ref()?.tour.as_deref()
    }

    /// Whether it can be resumed: no host is playing it, and its mission is not known to have ended.
    pub fn is_unfinished(&self) -> bool {
        !self.progress.as_ref().is_some_and(|game| game.finished) && !self.folder.is_being_played()
    }
}

/// Such as `game 3 (First Contact, turn 120)`.
impl fmt::Display for HostedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.folder.number)?;
        match &self.progress {
            Some(progress) => write!(f, " ({})", super::describe(progress)),
            None => f.write_str(" (unreadable)"),
        }
    }
}
