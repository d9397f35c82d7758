//! The data folder: games with their autosaves and recordings, named saves, officers' macro files
//! and the ship's log. `docs/saves.md` describes it.
//!
//! Each file starts with a line that names its format and version. A file from a newer version
//! is refused and left untouched.

mod arena;
mod autosaver;
mod campaign;
pub mod debrief;
mod disk;
mod encoding;
mod envelope;
mod format;
mod games;
mod history;
mod jump;
mod lock;
pub mod macros;
mod named;
mod recording;

mod saveable;
pub mod ships_log;
pub mod terminals;
mod trail;

pub use arena::{ArenaFiles, LogLines, ResultsFile};
pub use autosaver::{Autosaver, Missions, Plan};
pub use campaign::CampaignFile;
pub use encoding::field;
pub use envelope::{Embedded, Envelope};
pub use games::{GameFolder, HostedGame, Resumed, recording_in};
pub use jump::Arrival;
pub use recording::{GameRecording, Recording};
pub use saveable::{Progress, Saveable, Stored};

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};
use directories::ProjectDirs;

use crate::common::text;
use crate::contract::FileName;

/// A data folder. It is created when something is first written to it.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// Where this user's data lives when `--data` is not given.
pub fn default_folder() -> Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "bridgecrew")
        .context("this user has no home folder: give a data folder with --data")?;
    Ok(folders.data_dir().to_owned())
}

impl Store {
    /// The store in `folder`.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Where it is.
    pub fn folder(&self) -> &Path {
        &self.folder
    }
}

/// Writes a PNG file. Returns its path, and a note naming the backup of any picture that it replaced.
pub fn picture(data: &Path, file: &FileName, png: &[u8]) -> Result<(PathBuf, String)> {
    write_named(data, file, ("png", "picture"), png)
}

/// Writes a scenario file, as [`picture`] does a picture.
pub fn scenario(data: &Path, file: &FileName, text: &str) -> Result<(PathBuf, String)> {
    write_named(
        &data.join("scenarios"),
        file,
        ("toml", "file"),
        text.as_bytes(),
    )
}

fn write_named(
    folder: &Path,
    file: &FileName,
    (extension, kind): (&str, &str),
    bytes: &[u8],
) -> Result<(PathBuf, String)> {
    if let FileName::Bare(_) = file {
        disk::make_folder(folder).context("Cannot make the data folder")?;
    }
    let path = file.within(folder, extension);
    let aside = disk::replace_keeping_old(&path, bytes).map_err(|error| cause(error.into()));
    let aside = aside.with_context(|| format!("Cannot write {}", path.display()))?;
    let name = aside.as_deref().and_then(Path::file_name);
    let note = name.map(|name| format!(" The older {kind} is now {}.", name.display()));
    Ok((path, note.unwrap_or_default()))
}

/// Encodes a name, ignoring letter case, for use in a file name. Anything but letters and digits becomes
/// hexadecimal, so a name is never a path and two names never share a file.
fn plain_name(name: &str) -> String {
    let encode = |byte: u8| match byte.to_ascii_uppercase() {
        plain @ (b'A'..=b'Z' | b'0'..=b'9') => char::from(plain).to_string(),
        other => format!("_{other:02X}"),
    };
    name.bytes().map(encode).collect()
}

/// A game's title and turn, safe to print.
pub fn describe(progress: &Progress) -> String {
    format!(
        "{:.60}, turn {}",
        text::printable(&progress.title),
        progress.turn
    )
}

/// Resolves a name to a path. A bare name matches a file in `folder` regardless of spaces and case.
pub fn find(name: &FileName, folder: &Path, extension: &str) -> PathBuf {
    let is_it = |path: &PathBuf| {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case(extension))
            && FileName::bare(&file, extension).as_ref() == Ok(name)
    };
    let exact = name.within(folder, extension);
    let other = (!exact.exists()).then(|| files_in(folder).find(is_it));
    other.flatten().unwrap_or(exact)
}

/// The entries of a folder, or none if it cannot be read.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// Rewords a write error for the user, leaving out the temporary file's name.
fn cause(error: Error) -> Error {
    match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => anyhow!("the disk is full"),
        Some(ErrorKind::NotFound) => anyhow!("there is no such folder"),
        Some(kind) if error.to_string().contains(".tmp") => anyhow!("{kind}"),
        _ => error,
    }
}
