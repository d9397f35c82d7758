//! A game's autosaves: every recent turn, and fewer and fewer of the older ones.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;
use crossbeam_channel::{Sender, bounded};

use super::save::{self, EXTENSION};
use super::trail::Trail;
use crate::game::Saveable;

/// How much of the disk one game's autosaves may take.
const MAX_BYTES: u64 = 16_000_000;

/// A disk gives files room in blocks of this size.
const BLOCK: u64 = 4096;

/// However large they are, so many are kept.
const FEWEST: usize = 8;

/// However small they are, no more are kept.
const MOST: usize = 1000;

/// One autosave.
#[derive(Clone, Debug)]
pub(super) struct Autosave {
    pub number: u64,
    pub turn: u64,
    pub path: PathBuf,
}

/// The autosaves in a folder, oldest first.
pub(super) fn list(folder: &Path) -> Vec<Autosave> {
    let autosave = |path: PathBuf| {
        let stem = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?;
        let (number, turn) = stem.strip_suffix('.')?.split_once("-turn-")?;
        let (number, turn) = (number.parse().ok()?, turn.parse().ok()?);
        Some(Autosave { number, turn, path })
    };
    let mut all: Vec<_> = super::files_in(folder).filter_map(autosave).collect();
    all.sort_by_key(|autosave| autosave.number);
    all
}

/// The folder of autosaves of the game being played.
pub(super) struct History {
    folder: PathBuf,
    /// Each by its number, with the room that it takes.
    kept: BTreeMap<u64, (Autosave, u64)>,
    flusher: Sender<File>,
}

impl History {
    pub fn open(folder: PathBuf) -> Self {
        let is_draft = |path: &PathBuf| {
            (path.file_name()).is_some_and(|name| name.as_encoded_bytes().starts_with(b".tmp"))
        };
        for draft in super::files_in(&folder).filter(is_draft) {
            let _ = fs::remove_file(draft);
        }
        // Flushing guards against a power cut. A slow disk skips some, and holds up no save.
        let (flusher, files) = bounded::<File>(1);
        thread::spawn(move || files.iter().for_each(|file| drop(file.sync_all())));
        let mut history = Self {
            folder,
            kept: BTreeMap::new(),
            flusher,
        };
        (list(&history.folder).into_iter()).for_each(|autosave| history.note(autosave));
        history
    }

    /// Every autosave, oldest first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Autosave> {
        self.kept.values().map(|(autosave, _)| autosave)
    }

    /// Writes an autosave, unless that has been done.
    pub fn add(&mut self, game: &impl Saveable, trail: &Trail) -> Result<()> {
        let (number, turn) = (trail.number, game.progress().turn);
        if self.kept.contains_key(&number) {
            return Ok(());
        }
        let path = (self.folder).join(format!("{number:06}-turn-{turn}.{EXTENSION}"));
        fs::create_dir_all(&self.folder)?;
        let draft = save::draft(&path, game, trail)?;
        let file = draft.persist(&path).map_err(|failure| failure.error)?;
        let _ = self.flusher.try_send(file);
        self.note(Autosave { number, turn, path });
        self.thin(trail);
        Ok(())
    }

    fn note(&mut self, autosave: Autosave) {
        let bytes = fs::metadata(&autosave.path).map_or(0, |file| file.len());
        (self.kept).insert(autosave.number, (autosave, bytes.next_multiple_of(BLOCK)));
    }

    fn thin(&mut self, trail: &Trail) {
        while self.is_too_large()
            && let Some(number) = least_missed(self.kept.keys().copied().collect(), trail)
            && let Some((autosave, _)) = self.kept.remove(&number)
        {
            let _ = fs::remove_file(autosave.path);
        }
    }

    fn is_too_large(&self) -> bool {
        let bytes: u64 = self.kept.values().map(|&(_, bytes)| bytes).sum();
        self.kept.len() > MOST || (self.kept.len() > FEWEST && bytes > MAX_BYTES)
    }
}

/// The autosave that leaves the smallest gap for its age. The first and the last stay.
fn least_missed(numbers: Vec<u64>, trail: &Trail) -> Option<u64> {
    let newest = *numbers.last()?;
    let loss = |run: &[u64]| (run[2] - run[0]) as f64 / (newest - run[1]) as f64;
    let spare = numbers.windows(3).filter(|run| !trail.needs(run[1]));
    Some(spare.min_by(|a, b| loss(a).total_cmp(&loss(b)))?[1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_start_recent_turns_and_what_undo_needs() {
        let mut trail = Trail::default();
        trail.undo.push(1234);
        let mut kept = Vec::new();
        for number in 0..=5400 {
            kept.push(number);
            if kept.len() > 200 {
                let spare = least_missed(kept.clone(), &trail).unwrap();
                kept.retain(|&number| number != spare);
            }
        }
        assert!(kept.contains(&0) && kept.contains(&1234));
        assert!((5380..=5400).all(|number| kept.contains(&number)));
        // No rewind overshoots by more than a tenth.
        assert!(
            kept.windows(2)
                .all(|w| w[1] - w[0] <= 1 + (5400 - w[1]) / 10)
        );
    }
}
