//! Adds frames to a recording.

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::PathBuf;

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;

use super::{FORMAT, REEL, Record};
use crate::contract::scene::Frame;
use crate::store::encoding::encode;

/// The recording of the game being played.
pub(in crate::store) struct Recorder {
    path: PathBuf,
    reel: Option<Reel>,
    latest: Option<Frame>,
}

struct Reel {
    file: File,
    packer: DeflateEncoder<Vec<u8>>,
    frames: u8,
}

impl Recorder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self {
            path,
            reel: None,
            latest: None,
        }
    }

    /// Adds a frame, unless it is the same as the last. After a failure, a new reel starts.
    pub(crate) fn add(&mut self, frame: Frame) -> Result<()> {
        if self.latest.as_ref() == Some(&frame) {
            return Ok(());
        }
        let mut reel = match self.reel.take() {
            Some(reel) if reel.frames < REEL => reel,
            _ => self.start_reel()?,
        };
        let mut bytes = Vec::new();
        encode(&frame, &mut bytes)?;
        reel.packer.write_all(&bytes)?;
        reel.packer.flush()?;
        let record = Record {
            version: FORMAT.version,
            place: reel.frames,
            turn: frame.truth.turn,
            packed: &std::mem::take(reel.packer.get_mut()),
        };
        reel.file.write_all(&record.to_bytes())?;
        reel.frames += 1;
        (self.reel, self.latest) = (Some(reel), Some(frame));
        Ok(())
    }

    fn start_reel(&self) -> Result<Reel> {
        let mut file = (File::options().read(true).append(true).create(true)).open(&self.path)?;
        FORMAT.read_version(&self.path.display().to_string(), BufReader::new(&file))?;
        if file.metadata()?.len() == 0 {
            file.write_all((FORMAT.header() + "\n").as_bytes())?;
        }
        let packer = DeflateEncoder::new(Vec::new(), Compression::default());
        Ok(Reel {
            file,
            packer,
            frames: 0,
        })
    }
}
