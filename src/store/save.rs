//! `.save` files: a header, and then a gzip stream of a [`Label`] and the game.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::encoding::{Migration, decode, encode};
use super::fault::contain;
use super::format::Format;
use super::trail::Trail;
use crate::game::{Progress, Saveable};

/// How a save's name ends.
pub const EXTENSION: &str = "save";

/// To change what a game holds, add a step here that brings the old shape up to date.
const MIGRATIONS: &[Migration] = &[];

const FORMAT: Format = Format {
    kind: "SAVE",
    version: 1 + MIGRATIONS.len() as u32,
};

/// The most that a save may unpack to: four times what the largest scenario takes.
const MAX_BYTES: u64 = 128 * 1024 * 1024;

/// What can be learned of a save without reading all of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Label {
    pub written: SystemTime,
    pub progress: Progress,
    pub trail: Trail,
}

/// Writes the game to a new file beside `path`. Persisting that puts it in place at a stroke.
pub(super) fn draft<G: Saveable>(path: &Path, game: &G, trail: &Trail) -> Result<NamedTempFile> {
    let folder = path.parent().context("that is not a file's name")?;
    let mut draft = NamedTempFile::new_in(Path::new(".").join(folder))?;
    let label = Label {
        written: SystemTime::now(),
        progress: game.progress(),
        trail: trail.clone(),
    };
    let mut body = Vec::new();
    encode(&label, &mut body)?;
    encode(&game.clone().pack(), &mut body)?;
    let header = FORMAT.header() + "\n";
    let mut packer = GzEncoder::new(header.into_bytes(), Compression::new(2));
    packer.write_all(&body)?;

    draft.as_file_mut().write_all(&packer.finish()?)?;
    Ok(draft)
}

/// The label alone, unchecked.
pub(super) fn label(path: &Path) -> Result<Label> {
    let (_, body) = open(path)?;
    Ok(ciborium::from_reader(body)?)
}

/// The whole save, checked.
pub(super) fn read<G: Saveable>(path: &Path) -> Result<(Label, G)> {
    let (version, mut stream) = open(path)?;
    let mut unpack = || {
        let mut body = Vec::new();
        // The stream ends with a checksum, so nothing is believed before the end.
        stream.read_to_end(&mut body)?;
        ensure!(
            body.len() < MAX_BYTES as usize,
            "it unpacks to over {} MB",
            MAX_BYTES >> 20
        );
        let mut body = &body[..];
        let label: Label = ciborium::from_reader(&mut body)?;
        let packed = decode(body, version, MIGRATIONS)?;
        Ok((label, contain(|| G::unpack(packed))??))
    };
    // What went wrong may quote the file, at any length.
    unpack().or_else(|error| bail!("{} is damaged ({:.100})", path.display(), error.to_string()))
}

/// Refuses a file that this version must not replace.
pub(super) fn ensure_ours(path: &Path) -> Result<()> {
    open(path).map(drop)
}

fn open(path: &Path) -> Result<(u32, io::Take<impl BufRead + use<>>)> {
    let name = path.display().to_string();
    let failure = || format!("Cannot open {name}");
    // Opening a pipe or a device could wait for ever.
    let is_file = fs::metadata(path).with_context(failure)?.is_file();
    ensure!(is_file, "{name} is not a file");
    let mut file = BufReader::new(File::open(path).with_context(failure)?);
    let version = FORMAT.read_version(&name, &mut file)?;
    let version = version.with_context(|| format!("{name} is damaged, or is not a save"))?;
    Ok((
        version,
        BufReader::new(GzDecoder::new(file)).take(MAX_BYTES),
    ))
}
