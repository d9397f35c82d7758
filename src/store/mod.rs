//! The data folder: officers' macro files and the ship's log.
//!
//! Each file starts with a line that names its format and version. A file from a newer version
//! is refused and left untouched.

mod debrief;
mod format;
mod macros;
mod ships_log;

use std::path::PathBuf;

use anyhow::{Context, Result};
use directories::ProjectDirs;

use crate::game::{Answer, FileRequest};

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

    /// Does the work, blocking on the disk.
    pub fn serve(&self, request: FileRequest) -> Answer {
        let folder = &self.folder;
        let outcome = match request {
            FileRequest::SaveMacros {
                officer,
                file,
                macros,
            } => macros::save(folder, &officer, file, &macros).map(Answer::Done),
            FileRequest::GetMacros { officer, file } => {
                macros::get(folder, &officer, file).map(Answer::Macros)
            }
            FileRequest::AppendLog(entry) => {
                ships_log::append(folder, &entry).map(|()| Answer::Done("Logged.".to_owned()))
            }
            FileRequest::KeepDebrief(text) => debrief::keep(folder, &text).map(Answer::Done),
            FileRequest::ReadLog(book) => ships_log::latest(folder, &book).map(Answer::Log),
        };
        outcome.unwrap_or_else(|error| Answer::Failed(format!("{error:#}.")))
    }
}

/// A name, in any letter case, as part of a file's name. All but letters and digits are written
/// in hexadecimal, so a name is never a path and two names never share a file.
fn plain_name(name: &str) -> String {
    let encode = |byte: u8| match byte.to_ascii_uppercase() {
        plain @ (b'A'..=b'Z' | b'0'..=b'9') => char::from(plain).to_string(),
        other => format!("_{other:02X}"),
    };
    name.bytes().map(encode).collect()
}
