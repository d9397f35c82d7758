//! The settings that officers have typed at their terminals, kept for `--resume`.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{cause, disk};
use crate::common::files;
use crate::contract::{SeatId, TermSettings};

const FORMAT: Format = Format {
    kind: "TERMINALS",
    version: 1,
};
const NAME: &str = "terminals.dat";
const MAX_BYTES: u64 = 1024 * 1024;

/// What the last host knew of its terminals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terminals {
    /// Whether the GM has forbidden panels.
    pub forbids_panels: bool,
    /// Each terminal at which something was set.
    pub all: Vec<Remembered>,
}

/// One terminal's settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remembered {
    /// Its seat.
    pub seat: SeatId,
    /// Its serial device or network address. If there is none, the seat is enough to know it by.
    pub device: Option<String>,
    /// What was set.
    pub settings: TermSettings,
}

/// Reads them. With no file, nothing was set.
pub fn read(data: &Path) -> Result<Terminals> {
    let path = data.join(NAME);
    if !path.exists() {
        return Ok(Terminals::default());
    }
    let file = File::open(path).with_context(|| format!("Cannot open {NAME}"))?;
    let text = files::read_from(NAME, file, MAX_BYTES)?;
    let (header, body) = text.split_once('\n').unwrap_or_default();
    FORMAT.check(NAME, header)?;
    serde_json::from_str(body).with_context(|| format!("{NAME} is damaged"))
}

/// Writes them, unless a newer version wrote the file.
pub fn write(data: &Path, terminals: &Terminals) -> Result<()> {
    match read(data) {
        Ok(old) if old == *terminals => return Ok(()),
        Err(error) if error.is::<super::format::Newer>() => return Err(error),
        _ => {}
    }
    let text = format!(
        "{}\n{}\n",
        FORMAT.header(),
        serde_json::to_string(terminals)?
    );
    let written =
        disk::make_folder(data).and_then(|()| disk::replace(&data.join(NAME), text.as_bytes()));
    written
        .map_err(|error| cause(error.into()))
        .context("Cannot keep the terminals' settings")
}
