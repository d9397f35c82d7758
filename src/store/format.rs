//! The first line of every stored file.

use std::fmt;
use std::io::BufRead;

use anyhow::{Result, bail};

/// Longer than any valid header line.
const MAX_HEADER: u64 = 64;

/// A kind of stored file, at the version that this program writes.
pub(super) struct Format {
    pub kind: &'static str,
    pub version: u32,
}

/// The error for a file written by a newer version of the program. It holds the file's name.
#[derive(Debug)]
pub(super) struct Newer(String);

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.0;
        write!(
            f,
            "{name} was written by a newer Bridge Crew: upgrade to use it"
        )
    }
}

impl std::error::Error for Newer {}

impl Format {
    /// The first line, without its ending.
    pub(super) fn header(&self) -> String {
        format!("BRIDGECREW {} {}", self.kind, self.version)
    }

    /// Checks the first line of the text file called `name`.
    pub(super) fn check(&self, name: &str, line: &str) -> Result<()> {
        if self.version_in(name, line)?.is_none() {
            bail!(
                "{name} does not start with the line {}: ask the GM to move it out of the data \
                 folder",
                self.header()
            );
        }
        Ok(())
    }

    /// Reads the first line of a binary file, and gives its version if it is of this kind.
    pub(super) fn read_version(&self, name: &str, file: impl BufRead) -> Result<Option<u32>> {
        let mut line = Vec::new();
        file.take(MAX_HEADER).read_until(b'\n', &mut line)?;
        Ok(self.version_in(name, &String::from_utf8_lossy(&line))?)
    }

    fn version_in(&self, name: &str, line: &str) -> Result<Option<u32>, Newer> {
        let line = line.trim_start_matches('\u{feff}').trim().to_uppercase();
        let version = line.strip_prefix(&format!("BRIDGECREW {} ", self.kind));
        let version = version.and_then(|version| version.parse().ok());
        version.map(|version| self.admit(name, version)).transpose()
    }

    /// Refuses a version that is newer than this program's.
    pub(super) fn admit(&self, name: &str, version: u32) -> Result<u32, Newer> {
        (version <= self.version)
            .then_some(version)
            .ok_or_else(|| Newer(name.to_owned()))
    }
}
