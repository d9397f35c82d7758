//! `.replay` files: an append-only record of what the consoles showed.
//!
//! After the header come records, each holding one frame. A "reel" is up to [`REEL`] consecutive frames
//! that share a deflate stream, so a frame costs little more than what has changed. Each record has a
//! start mark and a checksum, so damage or an interrupted write loses at most the rest of one reel.

mod game;
mod reader;
mod writer;

pub use game::GameRecording;
pub use reader::Recording;
pub(super) use writer::Recorder;

use super::encoding::Migration;
use super::format::Format;

pub(super) const EXTENSION: &str = "replay";

/// To change what a frame holds, add a step here that brings the old shape up to date.
const MIGRATIONS: &[Migration] = &[None];

const FORMAT: Format = Format {
    kind: "RECORDING",
    version: 1 + MIGRATIONS.len() as u32,
};

/// The most frames in one deflate stream. Seeking to a frame unpacks all those before it in the stream.
const REEL: u8 = 32;

const MARK: [u8; 8] = *b"\xF7FRAME\x00\xFE";

struct Record<'a> {
    /// The version that wrote it: a game may be resumed after an upgrade.
    version: u32,
    /// Its index within its reel.
    place: u8,
    turn: u64,
    /// Its part of the reel's deflate stream.
    packed: &'a [u8],
}

impl<'a> Record<'a> {
    /// How many bytes lie between the mark and `packed`.
    const HEAD: usize = 4 + 4 + 4 + 1 + 8;

    fn to_bytes(&self) -> Vec<u8> {
        let (version, turn) = (self.version.to_le_bytes(), self.turn.to_le_bytes());
        let body = [&version[..], &[self.place], &turn, self.packed].concat();
        let length = (body.len() as u32).to_le_bytes();
        let checksum = crc32fast::hash(&body).to_le_bytes();
        [&MARK[..], &length, &checksum, &body].concat()
    }

    /// Parses the bytes that follow a mark. `None` if the record is truncated or fails its checksum.
    fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (&length, rest) = bytes.split_first_chunk()?;
        let (&checksum, rest) = rest.split_first_chunk()?;
        let body = rest.get(..u32::from_le_bytes(length) as usize)?;
        let (&version, rest) = body.split_first_chunk()?;
        let (&place, rest) = rest.split_first()?;
        let (&turn, packed) = rest.split_first_chunk()?;
        (crc32fast::hash(body) == u32::from_le_bytes(checksum)).then_some(Self {
            version: u32::from_le_bytes(version),
            place,
            turn: u64::from_le_bytes(turn),
            packed,
        })
    }
}
