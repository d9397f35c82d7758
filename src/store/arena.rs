//! The arena's files: a recording and ships' logs in a game's folder, and each tournament's results.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::lock::Lock;
use super::recording::GameRecording;
use super::{Store, cause, disk};
use crate::common::files;
use crate::contract::scene::Frame;

const LOG: Format = Format {
    kind: "SHIPLOG",
    version: 1,
};
const RESULTS: Format = Format {
    kind: "TOURNAMENT",
    version: 1,
};
const MAX_RESULTS_BYTES: u64 = 8 << 20;

/// What an arena leaves in the data folder. Nothing is written until there is something to keep.
pub struct ArenaFiles {
    store: Store,
    recording: GameRecording,
}

/// Lines for one ship's log of one match.
pub struct LogLines {
    /// The match's number.
    pub bout: u32,
    /// The ship's.
    pub ship: u16,
    /// Whole lines.
    pub text: String,
}

impl ArenaFiles {
    /// Files that will go in a new game's folder.
    pub fn new(store: Store) -> Self {
        Self {
            store,
            recording: GameRecording::default(),
        }
    }

    /// Adds to the recording and the logs. If that has started a game's folder, it returns its number.
    pub fn add(&mut self, frames: Vec<Frame>, logs: &[LogLines]) -> Result<Option<u32>> {
        let is_new = self.recording.folder().is_none();
        let game = self.recording.add(&self.store, frames)?;
        let write = || {
            for lines in logs {
                let folder = game
                    .recording()
                    .with_file_name(format!("match-{:04}", lines.bout));
                std::fs::create_dir_all(&folder)?;
                let mut file = File::options()
                    .append(true)
                    .create(true)
                    .open(folder.join(format!("ship-{}.log", lines.ship)))?;
                let header = if file.metadata()?.len() == 0 {
                    LOG.header() + "\n"
                } else {
                    String::new()
                };
                file.write_all((header + &lines.text).as_bytes())?;
            }
            Ok(())
        };
        write().map_err(cause)?;
        Ok(is_new.then_some(game.number))
    }
}

/// A tournament's `results.toml`, from which it also goes on after a restart. It holds a lock that keeps other hosts out.
pub struct ResultsFile {
    path: PathBuf,
    _lock: Lock,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

impl Store {
    /// Locks the results of the tournament with this bare name, whether or not it has begun.
    pub fn tournament(&self, name: &str) -> Result<ResultsFile> {
        let folder = self.folder.join("tournaments").join(name);
        let lock =
            Lock::take(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
        let lock = lock.with_context(|| {
            format!("another host is running the tournament {name}: quit that one first")
        })?;
        Ok(ResultsFile {
            path: folder.join("results.toml"),
            _lock: lock,
        })
    }
}

impl ResultsFile {
    /// Where it is.
    pub fn path(&self) -> &std::path::Path {
        &self.path
    }

    /// What it holds, if it exists.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        if !self.path.exists() {
            return Ok(None);
        }
        let (name, text) = (
            self.path.display().to_string(),
            files::read_text(&self.path, MAX_RESULTS_BYTES)?,
        );
        let version = RESULTS.admit(&name, files::parse_toml::<Version>(&name, &text)?.version)?;
        ensure!(version > 0, "{name} is damaged");
        files::parse_toml(&name, &text).map(Some)
    }

    /// Replaces it, with `summary` as a comment at the top.
    pub fn write(&self, summary: &str, results: &impl Serialize) -> Result<()> {
        let comment: String = summary.lines().map(|line| format!("# {line}\n")).collect();
        let text = format!(
            "{comment}\nversion = {}\n{}",
            RESULTS.version,
            toml::to_string(results)?
        );
        disk::replace(&self.path, text.as_bytes()).map_err(|error| cause(error.into()))
    }
}
