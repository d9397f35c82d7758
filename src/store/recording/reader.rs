//! Finds any frame of a recording, unpacking only the reel that holds it.

use std::fs::File;
use std::io::{BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::bufread::DeflateDecoder;

use super::{FORMAT, MARK, MIGRATIONS, REEL, Record};
use crate::contract::scene::Frame;
use crate::store::encoding::decode;

const MAX_BYTES: u64 = 2048 * 1024 * 1024;

/// The most that one reel may unpack to: twice what the largest scenario takes.
const MAX_REEL_BYTES: u64 = 256 * 1024 * 1024;

/// A recording, with at least one frame.
pub struct Recording {
    /// Each frame's turn, reel, and place in that reel.
    index: Vec<(u64, usize, usize)>,
    reels: Vec<Reel>,
    /// The reel in use: its number, the frames unpacked so far, and the rest of its stream.
    open: Option<(usize, Vec<Frame>, Box<dyn Read>)>,
    /// Whether damage has lost any frames, other than a last one cut short.
    pub has_gaps: bool,
}

struct Reel {
    version: u32,
    packed: Vec<u8>,
}

impl Recording {
    /// Reads a recording, skipping any damaged records.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let failure = || format!("cannot read {name}");
        let file = std::fs::metadata(path).with_context(failure)?;
        ensure!(file.is_file(), "{name} is not a file");
        ensure!(
            file.len() <= MAX_BYTES,
            "{name} is over {} MB",
            MAX_BYTES >> 20
        );
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|mut file| file.read_to_end(&mut bytes));
        read.with_context(failure)?;
        let version = FORMAT.read_version(&name, &bytes[..])?;
        let mut recording = Self {
            index: Vec::new(),
            reels: Vec::new(),
            open: None,
            has_gaps: false,
        };
        let mut next_place = 0;
        for record in between_marks(&bytes).filter_map(Record::from_bytes) {
            FORMAT.admit(&name, record.version)?;
            recording.add(&record, &mut next_place);
        }
        ensure!(
            version.is_some() || !recording.index.is_empty(),
            "{name} is not a Bridge Crew recording"
        );
        ensure!(!recording.index.is_empty(), "{name} is empty or damaged");
        Ok(recording)
    }

    fn add(&mut self, record: &Record, next_place: &mut u8) {
        if record.place == 0 {
            let (version, packed) = (record.version, Vec::new());
            self.reels.push(Reel { version, packed });
        } else if record.place != *next_place || record.place >= REEL {
            (self.has_gaps, *next_place) = (true, 0);
            return;
        }
        let reel = self.reels.len() - 1;
        self.reels[reel].packed.extend(record.packed);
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
                let stream = DeflateDecoder::new(Cursor::new(reel.packed.clone()));
                let stream: Box<dyn Read> = Box::new(BufReader::new(stream.take(MAX_REEL_BYTES)));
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
fn between_marks(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_mark = |&at: &usize| bytes[at] == MARK[0] && bytes[at..].starts_with(&MARK);
    let mut marks = (0..bytes.len())
        .filter(is_mark)
        .collect::<Vec<_>>()
        .into_iter()
        .peekable();
    std::iter::from_fn(move || {
        let start = marks.next()? + MARK.len();
        Some(&bytes[start..*marks.peek().unwrap_or(&bytes.len())])
    })
}
