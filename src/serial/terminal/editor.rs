//! The line being typed, and the lines typed before it.

use crate::contract::MAX_LINE;
use crate::serial::history::History;

const HISTORY: usize = 20;

/// Shows the officer where a character was lost.
const DAMAGE_MARK: &str = "?";

/// A line in printable ASCII.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Line {
    text: String,
    /// Characters typed past [`MAX_LINE`]. They are counted, but neither kept nor shown.
    excess: usize,
    /// A character was lost. It may have been a Backspace, so only erasing the whole line clears this.
    damaged: bool,
}

impl Line {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.excess > 0
    }

    pub(super) fn is_damaged(&self) -> bool {
        self.damaged
    }

    /// Notes that a character was lost here.
    pub(super) fn damage(&mut self) {
        if !(self.damaged && self.text.ends_with(DAMAGE_MARK)) {
            self.push(DAMAGE_MARK);
        }
        self.damaged = true;
    }

    pub(super) fn push(&mut self, ascii: &str) {
        let (kept, excess) = ascii.split_at(ascii.len().min(MAX_LINE - self.text.len()));
        self.text.push_str(kept);
        self.excess = self.excess.saturating_add(excess.len());
    }

    pub(super) fn erase(&mut self) {
        if self.is_too_long() {
            self.excess -= 1;
        } else {
            self.text.pop();
        }
        self.damaged &= !self.text.is_empty();
    }

    pub(super) fn erase_word(&mut self) {
        let start = self.text.trim_end().rfind(' ').map_or(0, |space| space + 1);
        self.text.truncate(start);
        self.excess = 0;
        self.damaged &= !self.text.is_empty();
    }
}

#[derive(Default)]
pub(super) struct Editor {
    pub line: Line,
    history: History<Line, HISTORY>,
}

impl Editor {
    /// Takes the line, leaving an empty one.
    pub(super) fn take(&mut self) -> Line {
        self.history.start_line();
        std::mem::take(&mut self.line)
    }

    /// Forgets the history, and the line too if it was fetched from there.
    pub(super) fn forget(&mut self) {
        self.history.forget(&mut self.line);
    }

    pub(super) fn remember(&mut self, line: &Line) {
        if !line.text.trim().is_empty() {
            self.history.remember(line);
        }
    }

    pub(super) fn recall_older(&mut self) {
        if let Some(older) = self.history.older(&self.line) {
            self.line = older;
        }
    }

    pub(super) fn recall_newer(&mut self) {
        if let Some(newer) = self.history.newer() {
            self.line = newer;
        }
    }
}
