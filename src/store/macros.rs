//! `.BCM` files: a header, then one macro a line, as MACLIST prints them.

use std::collections::BTreeMap;
use std::fs;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::format::Format;
use super::{cause, disk, plain_name};
use crate::common::files;
use crate::common::text;
use crate::contract::MAX_LINE;

const FORMAT: Format = Format {
    kind: "MACROS",
    version: 1,
};

/// Far more than ten full lines.
const MAX_BYTES: u64 = 64 * 1024;

fn file_name(officer: &str, file: u8) -> String {
    format!("{}-{file}.BCM", plain_name(officer))
}

/// Writes one of an officer's macro files, and returns the reply.
pub fn save(
    folder: &Path,
    officer: &str,
    file: u8,
    macros: &BTreeMap<u8, String>,
) -> Result<String> {
    let name = file_name(officer, file);
    let path = folder.join(&name);
    if path.exists() {
        read(&path, &name)?;
    }
    let lines = macros
        .iter()
        .map(|(number, text)| format!("{number} {text}\n"));
    let text = format!("{}\n{}", FORMAT.header(), lines.collect::<String>());
    let aside =
        disk::make_folder(folder).and_then(|()| disk::replace_keeping_old(&path, text.as_bytes()));
    let aside = aside.map_err(|error| cause(error.into()));
    Ok(
        match aside.with_context(|| format!("Cannot write {name} in the data folder"))? {
            Some(_) => {
                format!("Macros saved in {name}. MACGET {file} OLD fetches those that it held.")
            }
            None => format!("Macros saved in {name}."),
        },
    )
}

/// Reads a macro file. A non-zero `age` reads the copy from that many replacements ago.
pub fn get(folder: &Path, officer: &str, file: u8, age: u32) -> Result<BTreeMap<u8, String>> {
    let mut path = folder.join(file_name(officer, file));
    ensure!(
        path.exists(),
        "{officer} has no macro file {file}. MACSAVE {file} makes one; ME must give the same name"
    );
    if age > 0 {
        let copies = (1..)
            .take_while(|&copy| disk::old_copy(&path, copy).exists())
            .count() as u32;
        ensure!(copies > 0, "Macro file {file} has never been replaced");
        ensure!(
            age <= copies,
            "The oldest macros of file {file} are OLD {copies}"
        );
        path = disk::old_copy(&path, copies + 1 - age);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let text = read(&path, &name)?;
    let lines = (1..).zip(text.lines()).skip(1);
    lines
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| parse(line).with_context(|| format!("{name}, line {number}")))
        .collect()
}

/// The file's text, if it is in a format that this version knows.
fn read(path: &Path, name: &str) -> Result<String> {
    let file = fs::File::open(path).with_context(|| format!("Cannot open {name}"))?;
    let text = files::read_from(name, file, MAX_BYTES)?;
    FORMAT.check(name, text.lines().next().unwrap_or_default())?;
    Ok(text)
}

fn parse(line: &str) -> Result<(u8, String)> {
    let line = text::printable(line).to_ascii_uppercase();
    let (number, text) = line.trim().split_once(' ').unwrap_or_default();
    let Ok(number @ 0..=9) = number.parse() else {
        bail!("expected a digit, a space and a command");
    };
    ensure!(text.len() <= MAX_LINE, "longer than {MAX_LINE} characters");
    Ok((number, text.trim().to_owned()))
}
