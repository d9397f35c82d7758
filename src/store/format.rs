//! The first line of every stored file.

use anyhow::{Result, bail};

/// A kind of stored file, at the version that this program writes.
pub(super) struct Format {
    pub kind: &'static str,
    pub version: u32,
}

impl Format {
    /// The first line, without its ending.
    pub fn header(&self) -> String {
        format!("BRIDGECREW {} {}", self.kind, self.version)
    }

    /// Checks the first line of the file called `name`.
    pub fn check(&self, name: &str, line: &str) -> Result<()> {
        let line = line.trim_start_matches('\u{feff}').trim().to_uppercase();
        let version = line.strip_prefix(&format!("BRIDGECREW {} ", self.kind));
        match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(version) if version <= self.version => Ok(()),
            Some(_) => bail!("{name} was written by a newer Bridge Crew: upgrade to use it"),
            None => bail!(
                "{name} does not start with the line {}: ask the GM to move it out of the data \
                 folder",
                self.header()
            ),
        }
    }
}
