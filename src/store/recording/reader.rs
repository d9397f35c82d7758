//! Finds any frame of a recording, unpacking only the reel that holds it.

use std::fs;
use std::io::{BufReader, Cursor, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use flate2::bufread::DeflateDecoder;
use memchr::memmem;

use super::{FORMAT, MARK, MIGRATIONS, REEL, Record};
use crate::contract::scene::Frame;
use crate::store::encoding::decode;

const MAX_BYTES: u64 = 2048 * 1024 * 1024;

/// The most that one reel may unpack to: twice what the largest scenario takes.
const MAX_REEL_BYTES: u64 = 256 * 1024 * 1024;

/// A recording, with at least one frame.
pub struct Recording {
    bytes: Arc<Vec<u8>>,
    /// Each frame's turn, reel, and place in that reel.
    index: Vec<(u64, usize, usize)>,
    reels: Vec<Reel>,
    /// The reel in use: its number, the frames unpacked so far, and the rest of its stream.
    open: Option<(usize, Vec<Frame>, Box<dyn Read + Send>)>,
    /// Whether damage has lost any frames, other than a last one cut short.
    pub has_gaps: bool,
}

#[derive(Clone)]
struct Reel {
    version: u32,
    /// Where the pieces of its deflate stream lie in the file.
    pieces: Vec<Range<usize>>,
}

/// A copy shares the file's bytes, and seeks by itself.
impl Clone for Recording {
    fn clone(&self) -> Self {
        Self {
            bytes: Arc::clone(&self.bytes),
            index: self.index.clone(),
            reels: self.reels.clone(),
            open: None,
            has_gaps: self.has_gaps,
        }
    }
}

impl Recording {
    /// Reads a recording, skipping any damaged records.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let failure = || format!("cannot read {name}");
        let file = fs::metadata(path).with_context(failure)?;
        ensure!(file.is_file(), "{name} is not a file");
        ensure!(
            file.len() <= MAX_BYTES,
            "{name} is over {} MB",
            MAX_BYTES >> 20
        );
        let bytes = Arc::new(fs::read(path).with_context(failure)?);
        let version = FORMAT.read_version(&name, &bytes[..])?;
        let mut recording = Self {
            bytes: Arc::clone(&bytes),
            index: Vec::new(),
            reels: Vec::new(),
            open: None,
            has_gaps: false,
        };
        let mut next_place = 0;
        for span in between_marks(&bytes) {
            if let Some(record) = Record::from_bytes(&bytes[span.clone()]) {
                FORMAT.admit(&name, record.version)?;
                recording.add(&record, span.start + Record::HEAD, &mut next_place);
            }
        }
        ensure!(
            version.is_some() || !recording.index.is_empty(),
            "{name} is not a Bridge Crew recording"
        );
        ensure!(!recording.index.is_empty(), "{name} is empty or damaged");
        Ok(recording)
    }

    fn add(&mut self, record: &Record, start: usize, next_place: &mut u8) {
        if record.place == 0 {
            let (version, pieces) = (record.version, Vec::new());
            self.reels.push(Reel { version, pieces });
        } else if record.place != *next_place || record.place >= REEL {
            (self.has_gaps, *next_place) = (true, 0);
            return;
        }
        let reel = self.reels.len() - 1;
        self.reels[reel]
            .pieces
            .push(start..start + record.packed.len());
        self.index.push((record.turn, reel, record.place.into()));
        *next_place = record.place + 1;
    }

    /// Each frame's turn. The numbers jump back where the GM rewound or restored.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
        self.index.iter().map(|&(turn, ..)| turn)
    }

    /// A frame, by its index in [`Recording::turns`].
    pub fn frame(&mut self, number: usize) -> Result<&Frame> {
        let (turn, wanted, place) = self.index[number];
        let reel = &self.reels[wanted];
        let (_, mut frames, mut stream) = match self.open.take() {
            Some(open) if open.0 == wanted => open,
            _ => {
                let pieces =
                    Vec::from_iter(reel.pieces.iter().map(|piece| &self.bytes[piece.clone()]));
                let stream = DeflateDecoder::new(Cursor::new(pieces.concat()));
                let stream: Box<dyn Read + Send> =
                    Box::new(BufReader::new(stream.take(MAX_REEL_BYTES)));
                (wanted, Vec::new(), stream)
            }
        };
        while frames.len() <= place {
            let frame = decode(&mut stream, reel.version, MIGRATIONS).ok();
            frames.push(frame.with_context(|| format!("the recording is damaged at turn {turn}"))?);
        }
        Ok(&self.open.insert((wanted, frames, stream)).1[place])
    }
}

/// What follows each mark, as far as the next.
fn between_marks(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut marks = memmem::find_iter(bytes, &MARK).peekable();
    std::iter::from_fn(move || {
        Some(marks.next()? + MARK.len()..*marks.peek().unwrap_or(&bytes.len()))
    })
}
