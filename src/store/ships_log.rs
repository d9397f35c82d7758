//! `BCREWLOG.DAT`: a header, then one entry a line. The file is append-only.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::format::Format;
use super::{disk, plain_name};

const FORMAT: Format = Format {
    kind: "LOG",
    version: 1,
};

/// How many entries LOG shows.
const SHOWN: usize = 10;

/// How many bytes are read from each end of the file, so that a very long log is still quick to read.
const WINDOW: u64 = 64 * 1024;

fn file_name(owner: Option<&str>) -> String {
    match owner {
        None => "BCREWLOG.DAT".to_owned(),
        Some(id) => format!("BCREWLOG-{}.DAT", plain_name(id)),
    }
}

/// Adds a line to the log. Opposing crews each pass an `owner`, which gives each its own file.
pub fn append(folder: &Path, owner: Option<&str>, entry: &str) -> Result<()> {
    let name = &file_name(owner);
    let failure = || format!("Cannot write {name} in the data folder");
    disk::make_folder(folder).with_context(failure)?;
    let mut options = OpenOptions::new();
    let options = options.read(true).append(true).create(true);
    let mut file = options.open(folder.join(name)).with_context(failure)?;
    let before = match tail(&mut file, name)? {
        tail if tail.is_empty() => {
            disk::flush_name(&folder.join(name));
            FORMAT.header() + "\n"
        }
        // A crash may have left half a line, so start this entry on a new one.
        tail if !tail.ends_with('\n') => "\n".to_owned(),
        _ => String::new(),
    };
    let written = file.write_all(format!("{before}{entry}\n").as_bytes());
    written
        .and_then(|()| file.sync_data())
        .with_context(failure)
}

/// The log's last entries, oldest first.
pub fn latest(folder: &Path, owner: Option<&str>) -> Result<Vec<String>> {
    let name = &file_name(owner);
    let mut file = match File::open(folder.join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened.with_context(|| format!("Cannot open {name}"))?,
    };
    let tail = tail(&mut file, name)?;
    // The first line is the header, or else the part of an entry that the window cut.
    let entries: Vec<_> = tail.lines().skip(1).filter(|l| !l.is_empty()).collect();
    let shown = &entries[entries.len().saturating_sub(SHOWN)..];
    Ok(shown.iter().map(|&entry| entry.to_owned()).collect())
}

/// The end of the file, once its header has been checked.
fn tail(file: &mut File, name: &str) -> Result<String> {
    let failure = || format!("Cannot read {name}");
    let size = file.metadata().with_context(failure)?.len();
    if let Some(header) = window(file, 0).with_context(failure)?.lines().next() {
        FORMAT.check(name, header)?;
    }
    window(file, size.saturating_sub(WINDOW)).with_context(failure)
}

fn window(file: &mut File, start: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(WINDOW).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
