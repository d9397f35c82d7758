//! Tracks which autosaves led to the current game, and which are on branches abandoned by a rewind.

use serde::{Deserialize, Serialize};

const UNDO_DEPTH: usize = 20;

/// One autosave's ancestry. Autosaves are numbered in the order they were made, across all branches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trail {
    /// For a campaign, the name of the folder that holds its autosaves. It is 0 until there is one.
    #[serde(default)]
    pub series: u32,
    /// Its own number.
    pub number: u64,
    /// The number of the first autosave since the last jump (REWIND, RESTORE, SCENARIO or UNDO).
    since: u64,
    /// The first and last numbers of each earlier run of ancestors.
    earlier: Vec<(u64, u64)>,
    /// The autosaves made just before each jump that can be undone, latest last.
    pub undo: Vec<u64>,
}

impl Trail {
    /// Whether autosave `number` is this one or an ancestor of it.
    pub(super) fn includes(&self, number: u64) -> bool {
        let within = |&(first, last): &(u64, u64)| (first..=last).contains(&number);
        within(&(self.since, self.number)) || self.earlier.iter().any(within)
    }

    /// Starts a new branch after a jump to this autosave. Its numbers start after `used`.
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

    /// Records `left` as the autosave that UNDO returns to.
    pub(super) fn leaving(mut self, left: &Self) -> Self {
        let oldest = (left.undo.len() + 1).saturating_sub(UNDO_DEPTH);
        self.series = left.series;
        self.undo = [&left.undo[oldest..], &[left.number]].concat();
        self
    }

    /// Whether thinning must keep autosave `number`.
    pub(super) fn needs(&self, number: u64) -> bool {
        number == self.since || self.undo.contains(&number)
    }
}
