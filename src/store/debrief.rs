//! Debriefs: one text file for each finished mission, numbered in order.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::disk;
use super::format::Format;

const FORMAT: Format = Format {
    kind: "DEBRIEF",
    version: 1,
};

/// Writes a debrief in the data folder, and returns a message that names the file.
pub fn keep(folder: &Path, text: &str) -> Result<String> {
    let folder = folder.join("debriefs");
    let write = || -> io::Result<String> {
        disk::make_folder(&folder)?;
        let mut number = fs::read_dir(&folder)?.count();
        loop {
            number += 1;
            let name = format!("debrief-{number:04}.txt");
            match File::create_new(folder.join(&name)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => {
                    write!(file?, "{}\n{text}", FORMAT.header())?;
                    return disk::flush(&folder.join(&name)).map(|()| name);
                }
            }
        }
    };
    let name = write().context("Cannot write the debrief in the data folder")?;
    Ok(format!("The debrief is in {name}."))
}
