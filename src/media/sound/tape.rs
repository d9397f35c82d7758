//! A script's sound, as a WAV file.
//!
//! Only the passages are kept while the script plays. So one that is too long is refused before
//! anything is written, and the samples go straight to the disk afterwards.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use tempfile::NamedTempFile;

use super::{Ear, Mixer, Passage, RATE, to_16_bits};
use crate::contract::scene::Scene;

const TURN_SECONDS: u32 = 2;

/// Three hours, which is nearly a gigabyte.
const MOST_TURNS: u32 = 5400;

const BLOCKS_A_SECOND: u32 = 10;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// Records a game at two seconds a turn.
pub struct Tape {
    path: PathBuf,
    ear: Ear,
    turns: u32,
    /// Each with the number of turns that come before it.
    passages: Vec<(u32, Passage)>,
}

impl Tape {
    /// A blank tape, if `path` can be written. Any file there is left alone until [`Tape::write`] succeeds.
    pub fn new(path: &Path) -> Result<Self> {
        let tape = Self {
            // A link is followed rather than replaced.
            path: fs::canonicalize(path).unwrap_or(path.to_owned()),
            ear: Ear::new(Duration::from_secs(TURN_SECONDS.into()), false),
            turns: 0,
            passages: Vec::new(),
        };
        tape.draft().with_context(|| tape.failure())?;
        Ok(tape)
    }

    /// Records whatever is new in these scenes, at the present moment.
    pub fn hear(&mut self, scenes: &[Scene]) {
        self.passages.push((self.turns, self.ear.hear(scenes)));
    }

    /// Lets a turn pass, unless the tape is full.
    pub fn pass_turn(&mut self) -> Result<()> {
        ensure!(
            self.turns < MOST_TURNS,
            "--sound takes at most {MOST_TURNS} turns, which is three hours: shorten the script"
        );
        self.turns += 1;
        Ok(())
    }

    /// Writes the file. It runs on past the last turn until the last sound has died away.
    pub fn write(self) -> Result<()> {
        let write = || -> Result<()> {
            let draft = self.draft()?;
            self.render(draft.as_file())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map_err(|failure| failure.error)?;
            Ok(())
        };
        write().with_context(|| self.failure())
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }

    fn draft(&self) -> Result<NamedTempFile> {
        let is_file = fs::metadata(&self.path).map_or(true, |old| old.is_file());
        ensure!(is_file, "that is not a file");
        let folder = Path::new(".").join(self.path.parent().unwrap_or(Path::new("")));
        // This gives it the usual permissions, not a temporary file's.
        Ok(tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?)
    }

    fn render(&self, file: &File) -> Result<()> {
        let mut wav = WavWriter::new(BufWriter::new(file), FORMAT)?;
        let mut block = [0.0; (RATE / BLOCKS_A_SECOND) as usize];
        let mut write_block = |mixer: &mut Mixer| {
            mixer.fill(&mut block);
            let mut out = wav.get_i16_writer(block.len() as u32);
            (block.iter()).for_each(|&sample| out.write_sample(to_16_bits(sample)));
            out.flush()
        };
        let (mut mixer, mut written) = (Mixer::new(RATE), 0);
        let last = Passage {
            volume: self
                .passages
                .last()
                .map(|(_, last)| last.volume)
                .unwrap_or_default(),
            ..Passage::default()
        };
        for (turns, passage) in self.passages.iter().chain([&(self.turns, last)]) {
            for _ in 0..(turns - written) * TURN_SECONDS * BLOCKS_A_SECOND {
                write_block(&mut mixer)?;
            }
            written = *turns;
            mixer.play(passage);
        }
        while !mixer.is_silent() {
            write_block(&mut mixer)?;
        }
        Ok(wav.finalize()?)
    }
}
