//! `.BCM` files: a header, then one macro a line, as MACLIST prints them.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::format::Format;
use super::plain_name;
use crate::game::MAX_LINE;
use crate::{files, text};

const FORMAT: Format = Format {
    kind: "MACROS",
    version: 1,
};

/// Far more than ten full lines.
const MAX_BYTES: u64 = 64 * 1024;

fn file_name(officer: &str, file: u8) -> String {
    format!("{}-{file}.BCM", plain_name(officer))
}

pub(super) fn save(
    folder: &Path,
    officer: &str,
    file: u8,
    macros: &[(u8, String)],
) -> Result<String> {
    let name = file_name(officer, file);
    let path = folder.join(&name);
    if path.exists() {
        read(&path, &name)?;
    }
    let write = || -> std::io::Result<()> {
        fs::create_dir_all(folder)?;
        // Written beside the old file and renamed over it, so that a crash leaves one or the other.
        let mut draft = NamedTempFile::new_in(folder)?;
        writeln!(draft, "{}", FORMAT.header())?;
        for (number, text) in macros {
            writeln!(draft, "{number} {text}")?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&path).map(drop).map_err(|error| error.error)
    };
    write().with_context(|| format!("Cannot write {name} in the data folder"))?;
    Ok(format!("Macros saved in {name}."))
}

pub(super) fn get(folder: &Path, officer: &str, file: u8) -> Result<Vec<(u8, String)>> {
    let name = file_name(officer, file);
    let path = folder.join(&name);
    ensure!(
        path.exists(),
        "{officer} has no macro file {file}. MACSAVE {file} makes one; ME must give the same name"
    );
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
