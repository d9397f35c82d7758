//! The `games` folder: a numbered folder for each game, with its autosaves and its recording.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail};

use super::format::Newer;
use super::save::{self, Label};
use super::trail::Trail;
use super::{Store, history, recording};
use crate::game::{Progress, Saveable};
use crate::text;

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

/// A game read back, and held against other hosts.
pub struct Resumed<G> {
    /// The game as it was last saved.
    pub game: G,
    /// What is wrong with each newer autosave that was passed over.
    pub passed_over: Vec<String>,
    pub(super) trail: Trail,
    pub(super) claim: Claim,
}

/// A game's folder, locked. The system lets go when the process ends, however it ends.
pub(super) struct Claim {
    pub folder: GameFolder,
    _lock: File,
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

    /// Makes the folder for a new game. Making it is what claims its number, so none is reused.
    pub(super) fn new_game(&self) -> Result<Claim> {
        let games = self.folder.join("games");
        fs::create_dir_all(&games)?;
        let last = self.games().first().map_or(0, |game| game.number);
        for number in last.saturating_add(1)..u32::MAX {
            let path = games.join(format!("{number:04}"));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                made => made?,
            }
            // On a full disk there may be room for the folder alone, and this is tried every turn.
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
    /// Its recording, which it may not have.
    pub fn recording(&self) -> PathBuf {
        recording_in(&self.path)
    }

    pub(super) fn autosaves(&self) -> PathBuf {
        self.path.join("autosaves")
    }

    /// How far it got, unless it has no autosaves, as a script's game has not.
    pub fn hosted(self) -> Option<HostedGame> {
        let autosaves = history::list(&self.autosaves());
        let newest = &autosaves.last()?.path;
        let label =
            (autosaves.iter().rev()).find_map(|autosave| match save::label(&autosave.path) {
                Err(error) if !error.is::<Newer>() => None,
                label => Some(label.ok()),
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

    /// Reads the newest autosave that is whole.
    pub fn resume<G: Saveable>(self) -> Result<Resumed<G>> {
        let (number, autosaves) = (self.number, self.autosaves());
        let claim = self.claim()?;
        let autosaves = history::list(&autosaves);
        let used = autosaves.last().map_or(0, |autosave| autosave.number);
        let mut passed_over = Vec::new();
        for autosave in autosaves.iter().rev() {
            match save::read(&autosave.path) {
                Ok((Label { mut trail, .. }, game)) => {
                    trail.branch(used);
                    return Ok(Resumed {
                        game,
                        passed_over,
                        trail,
                        claim,
                    });
                }
                Err(error) if error.is::<Newer>() => return Err(error),
                Err(error) => passed_over.push(text::printable(&format!("{error:#}"))),
            }
        }
        let why = passed_over.first().map_or("", String::as_str);
        bail!("no autosave of game {number} can be read. The newest: {why}")
    }

    fn claim(self) -> Result<Claim> {
        let path = self.path.join("lock");
        let lock = File::create(&path);
        let lock = lock.with_context(|| format!("cannot open {}", path.display()))?;
        // Any other failure means a file system without locks, where play must go on.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "another host is playing game {}: quit that one first",
                self.number
            );
        }
        Ok(Claim {
            folder: self,
            _lock: lock,
        })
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

    /// Whether its mission has yet to end, as far as anyone can tell.
    pub fn is_unfinished(&self) -> bool {
        !self.progress.as_ref().is_some_and(|game| game.finished)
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
