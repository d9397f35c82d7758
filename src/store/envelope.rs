//! The file that holds a mission or a campaign: a header, then a gzip stream of a [`Label`] and the game.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use ciborium::Value;
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::encoding::{Migration, decode, encode, migrate};
use super::format::{Format, Newer};
use super::trail::Trail;
use super::{Progress, Stored};
use crate::common::fault::contain;

/// The largest uncompressed size allowed: eight times what the largest scenario needs.
const MAX_BYTES: usize = 256 << 20;

/// How one kind of game is stored.
pub struct Envelope {
    /// The format's name: in lower case for messages, and in upper case for the file's header.
    pub names: (&'static str, &'static str),
    /// The file extension, without the dot.
    pub extension: &'static str,
    /// One step for each version after the first. To change what a game holds, add one.
    pub migrations: &'static [Migration],
    /// The first format version whose files have a label.
    pub labelled_from: u32,
    /// Whether one turn has many autosaves, as in the campaign. REWIND then goes to the turn's first.
    pub has_long_turns: bool,
}

/// One game stored inside another. It has its own version, and goes through its own migrations.
#[derive(Debug, Serialize, Deserialize)]
pub struct Embedded {
    version: u32,
    packed: Value,
}

impl Embedded {
    /// Packs a game in the same form as its own save file uses.
    pub fn of<G: Stored>(game: G) -> Self {
        let packed = Value::serialized(&game.pack()).expect("every game is plain data");
        Self {
            version: G::ENVELOPE.format().version,
            packed,
        }
    }

    /// Unpacks the game, with the same migrations and checks as for its own save file.
    pub fn open<G: Stored>(&self) -> Result<G> {
        G::ENVELOPE.format().admit("part of it", self.version)?;
        G::unpack(migrate(
            self.packed.clone(),
            self.version,
            G::ENVELOPE.migrations,
        )?)
    }
}

/// A summary at the start of a file, which can be read without unpacking the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Label {
    pub written: SystemTime,
    pub progress: Progress,
    pub trail: Trail,
}

impl Envelope {
    fn format(&self) -> Format {
        Format {
            kind: self.names.1,
            version: 1 + self.migrations.len() as u32,
        }
    }

    fn open(&self, path: &Path) -> Result<(u32, io::Take<impl BufRead + use<>>)> {
        let name = path.display().to_string();
        let failure = || format!("Cannot open {name}");
        // Opening a pipe or a device could block for ever.
        let is_file = fs::metadata(path).with_context(failure)?.is_file();
        ensure!(is_file, "{name} is not a file");
        let mut file = BufReader::new(File::open(path).with_context(failure)?);
        let version = (self.format().read_version(&name, &mut file)?)
            .with_context(|| format!("{name} is damaged, or is not a {}", self.names.0))?;
        let stream = BufReader::new(GzDecoder::new(file));
        Ok((version, stream.take(MAX_BYTES as u64)))
    }
}

/// Encodes a game as a complete file. Fails if the file would be too large to read back.
pub(super) fn seal<G: Stored>(game: &G, trail: &Trail) -> Result<Vec<u8>> {
    let label = Label {
        written: SystemTime::now(),
        progress: game.progress(),
        trail: trail.clone(),
    };
    let mut body = Vec::new();
    encode(&label, &mut body)?;
    encode(&game.clone().pack(), &mut body)?;
    check_size(&body)?;
    let header = G::ENVELOPE.format().header() + "\n";
    let mut packer = GzEncoder::new(header.into_bytes(), Compression::new(2));
    packer.write_all(&body)?;
    Ok(packer.finish()?)
}

/// Reads only the label, without verifying the checksum.
pub(super) fn label<G: Stored>(path: &Path) -> Result<Label> {
    let (_, body) = G::ENVELOPE.open(path)?;
    Ok(ciborium::from_reader(body)?)
}

/// Reads and validates the whole file.
pub(super) fn read<G: Stored>(path: &Path) -> Result<(Trail, G)> {
    let envelope = G::ENVELOPE;
    let (version, mut stream) = envelope.open(path)?;
    let mut unpack = || {
        let mut body = Vec::new();
        // The gzip checksum comes last, so read everything before parsing any of it.
        stream.read_to_end(&mut body)?;
        check_size(&body)?;
        let mut body = &body[..];
        let trail = match version >= envelope.labelled_from {
            true => ciborium::from_reader::<Label, _>(&mut body)?.trail,
            false => Trail::default(),
        };
        let packed = decode(body, version, envelope.migrations)?;
        anyhow::Ok((trail, contain(|| G::unpack(packed))??))
    };
    // The error may quote any amount of the file, so truncate it.
    unpack().or_else(|error| match error.is::<Newer>() {
        true => Err(error.context(format!("Cannot open {}", path.display()))),
        false => bail!("{} is damaged ({:.100})", path.display(), error.to_string()),
    })
}

/// Fails if the file is of another kind or a newer version, and so must not be replaced.
pub(super) fn ensure_ours<G: Stored>(path: &Path) -> Result<()> {
    G::ENVELOPE.open(path).map(drop)
}

fn check_size(body: &[u8]) -> Result<()> {
    let limit = MAX_BYTES >> 20;
    ensure!(body.len() < MAX_BYTES, "it unpacks to over {limit} MB");
    Ok(())
}
