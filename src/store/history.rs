//! A game's autosaves: every recent turn, and fewer and fewer of the older ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, bail};
use crossbeam_channel::{Sender, unbounded};

use super::disk;
use super::envelope;
use super::format::Newer;
use super::trail::Trail;
use crate::common::text;
use crate::store::Stored;

/// How much of the disk one game's autosaves may take.
const MAX_BYTES: u64 = 16_000_000;

/// File sizes are rounded up to this block size, to match the disk space that they use.
const BLOCK: u64 = 4096;

/// Thinning keeps at least this many autosaves, however large they are.
const FEWEST: usize = 8;

/// Thinning keeps at most this many autosaves, however small they are.
const MOST: usize = 1000;

#[derive(Clone, Debug)]
pub(super) struct Autosave {
    pub number: u64,
    pub turn: u64,
    pub path: PathBuf,
}

/// The autosaves in a folder, oldest first.
pub(super) fn list<G: Stored>(folder: &Path) -> Vec<Autosave> {
    let autosave = |path: PathBuf| {
        let stem = path
            .file_name()?
            .to_str()?
            .strip_suffix(G::ENVELOPE.extension)?;
        let (number, turn) = stem.strip_suffix('.')?.split_once("-turn-")?;
        let (number, turn) = (number.parse().ok()?, turn.parse().ok()?);
        Some(Autosave { number, turn, path })
    };
    let mut all: Vec<_> = super::files_in(folder).filter_map(autosave).collect();
    all.sort_by_key(|autosave| autosave.number);
    all
}

/// The newest readable autosave in a folder, and the error from each newer one.
pub(super) fn newest_whole<G: Stored>(folder: &Path) -> Result<(Trail, G, Vec<String>)> {
    let mut passed_over = Vec::new();
    for autosave in list::<G>(folder).iter().rev() {
        match envelope::read(&autosave.path) {
            Ok((trail, game)) => return Ok((trail, game, passed_over)),
            Err(error) if error.is::<Newer>() => return Err(error),
            Err(error) => passed_over.push(text::printable(&format!("{error:#}"))),
        }
    }
    match passed_over.first() {
        Some(why) => bail!("no autosave can be read. The newest: {why}"),
        None => bail!("there is no autosave"),
    }
}

/// The folder of autosaves of the game being played.
pub(super) struct History<G> {
    folder: PathBuf,
    /// Each autosave and its size on disk, keyed by its number.
    kept: BTreeMap<u64, (Autosave, u64)>,
    flusher: Sender<PathBuf>,
    kind: PhantomData<fn(G)>,
}

impl<G: Stored> History<G> {
    pub(super) fn open(folder: PathBuf) -> Self {
        disk::remove_drafts(&folder);
        // Sync in the background against power cuts. If the disk is slow, only the newest file is synced.
        let (flusher, paths) = unbounded::<PathBuf>();
        thread::spawn(move || {
            for path in &paths {
                let _ = disk::flush(&paths.try_iter().last().unwrap_or(path));
            }
        });
        let mut history = Self {
            folder,
            kept: BTreeMap::new(),
            flusher,
            kind: PhantomData,
        };
        (list::<G>(&history.folder).into_iter()).for_each(|autosave| history.note(autosave));
        history
    }

    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = &Autosave> {
        self.kept.values().map(|(autosave, _)| autosave)
    }

    pub(super) fn last_number(&self) -> u64 {
        self.kept.keys().last().copied().unwrap_or_default()
    }

    /// The autosaves that REWIND can go to, oldest first. A campaign goes only to the start of a turn.
    pub(super) fn past(&self, trail: &Trail) -> Vec<&Autosave> {
        let mut past: Vec<_> = self
            .all()
            .filter(|old| trail.includes(old.number))
            .collect();
        if G::ENVELOPE.has_long_turns {
            past.dedup_by_key(|old| old.turn);
        }
        past
    }

    /// Writes an autosave unless it is there already, and gives its path.
    pub(super) fn add(&mut self, game: &G, trail: &Trail) -> Result<PathBuf> {
        match self.kept.get(&trail.number) {
            Some((autosave, _)) if autosave.path.exists() => Ok(autosave.path.clone()),
            _ => self.add_sealed(&envelope::seal(game, trail)?, game.progress().turn, trail),
        }
    }

    /// Like `add`, and blocks until the file is on the disk.
    pub(super) fn add_and_flush(&mut self, game: &G, trail: &Trail) -> Result<()> {
        Ok(disk::flush(&self.add(game, trail)?)?)
    }

    /// Writes an autosave that has already been encoded.
    pub(super) fn add_sealed(&mut self, bytes: &[u8], turn: u64, trail: &Trail) -> Result<PathBuf> {
        let (number, extension) = (trail.number, G::ENVELOPE.extension);
        let path = (self.folder).join(format!("{number:06}-turn-{turn}.{extension}"));
        disk::make_folder(&self.folder)?;
        let draft = disk::draft(&path, bytes)?;
        draft.persist(&path).map_err(|failure| failure.error)?;
        if number >= self.last_number() {
            let _ = self.flusher.send(path.clone());
        }
        self.note(Autosave {
            number,
            turn,
            path: path.clone(),
        });
        self.thin(trail);
        Ok(path)
    }

    fn note(&mut self, autosave: Autosave) {
        let bytes = fs::metadata(&autosave.path).map_or(0, |file| file.len());
        (self.kept).insert(autosave.number, (autosave, bytes.next_multiple_of(BLOCK)));
    }

    fn thin(&mut self, trail: &Trail) {
        let turn_starts: BTreeSet<_> = match G::ENVELOPE.has_long_turns {
            true => self.past(trail).iter().map(|old| old.number).collect(),
            false => BTreeSet::new(),
        };
        let is_needed = |number| trail.needs(number) || turn_starts.contains(&number);
        while self.is_too_large()
            && let Some(number) = least_missed(self.kept.keys().copied().collect(), is_needed)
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

/// The autosave to delete: the one that leaves the smallest gap for its age. Never the first or last.
fn least_missed(numbers: Vec<u64>, is_needed: impl Fn(u64) -> bool) -> Option<u64> {
    let newest = *numbers.last()?;
    let loss = |run: &[u64]| (run[2] - run[0]) as f64 / (newest - run[1]) as f64;
    let spare = numbers.windows(3).filter(|run| !is_needed(run[1]));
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
                let spare = least_missed(kept.clone(), |number| trail.needs(number)).unwrap();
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
