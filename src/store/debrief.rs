//! Debriefs: one text file for each finished mission, numbered in order. And a tour's service records.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::disk;
use super::format::Format;
use crate::contract::FileName;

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

/// Writes a tour's service records, with a form feed between pages, and returns a message that names the file.
pub fn keep_records(folder: &Path, tour: &str, pages: &[String]) -> Result<String> {
    const RECORDS: Format = Format {
        kind: "SERVICE",
        version: 1,
    };
    let name = FileName::bare(tour, "txt").map_err(anyhow::Error::msg)?;
    let text = format!("{}\n{}", RECORDS.header(), pages.join("\u{c}"));
    let (_, note) = super::write_named(
        &folder.join("records"),
        &name,
        ("txt", "file"),
        text.as_bytes(),
    )?;
    Ok(format!(
        "The service records are in the data folder's records/{name}.txt, ready to print.{note}"
    ))
}
