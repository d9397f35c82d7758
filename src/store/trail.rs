//! Which of a game's autosaves are its past, once rewinds have left others on abandoned branches.

use serde::{Deserialize, Serialize};

/// How many jumps can be undone.
const UNDO_DEPTH: usize = 20;

/// Where one autosave stands among the others, which are numbered in the order they were made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trail {
    /// For a campaign, the name of the folder that holds its autosaves. It is 0 until there is one.
    #[serde(default)]
    pub series: u32,
    /// Its own number.
    pub number: u64,
    /// The first number since the last jump.
    since: u64,
    /// The first and last numbers of each earlier stretch of its past.
    earlier: Vec<(u64, u64)>,
    /// The autosaves made just before each jump that can be undone, latest last.
    pub undo: Vec<u64>,
}

impl Trail {
    /// Whether an autosave is this one, or led to it.
    pub(super) fn includes(&self, number: u64) -> bool {
        let within = |&(first, last): &(u64, u64)| (first..=last).contains(&number);
        within(&(self.since, self.number)) || self.earlier.iter().any(within)
    }

    /// Moves on to the next autosave, once the game has jumped here. Numbers up to `used` are taken.
    pub(super) fn branch(&mut self, used: u64) {
        self.earlier.push((self.since, self.number));
        self.number = used;
        self.since = used.saturating_add(1);
    }

    /// The trail of the next autosave.
    pub(super) fn next(&self) -> Self {
        Self {
            number: self.number.wrapping_add(1),
            ..self.clone()
        }
    }

    /// Makes undoing lead to where `left` was.
    pub(super) fn leaving(mut self, left: &Self) -> Self {
        let oldest = (left.undo.len() + 1).saturating_sub(UNDO_DEPTH);
        self.series = left.series;
        self.undo = [&left.undo[oldest..], &[left.number]].concat();
        self
    }

    /// Whether thinning must spare an autosave.
    pub(super) fn needs(&self, number: u64) -> bool {
        number == self.since || self.undo.contains(&number)
    }
}
