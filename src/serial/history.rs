//! The lines that the Up and Down keys recall, for the host's editor and for `term`.

use std::collections::VecDeque;

/// The last `LIMIT` lines, each of type `L`.
#[derive(Default)]
pub(super) struct History<L, const LIMIT: usize> {
    /// Newest first.
    lines: VecDeque<L>,
    /// How many lines back the keys have gone.
    depth: usize,
    /// The line that was being typed before Up was first pressed.
    draft: L,
}

impl<L: Clone + Default + PartialEq, const LIMIT: usize> History<L, LIMIT> {
    /// Adds a line, unless it repeats the last.
    pub(super) fn remember(&mut self, line: &L) {
        if self.lines.front() != Some(line) {
            self.lines.push_front(line.clone());
            self.lines.truncate(LIMIT);
        }
    }

    /// Notes that a new line has been started.
    pub(super) fn start_line(&mut self) {
        self.depth = 0;
    }

    /// Forgets every line, and empties `line` too if it was recalled.
    pub(super) fn forget(&mut self, line: &mut L) {
        if std::mem::take(self).depth > 0 {
            *line = L::default();
        }
    }

    /// The line that Up puts in place of `line`, if there is one.
    pub(super) fn older(&mut self, line: &L) -> Option<L> {
        let older = self.lines.get(self.depth)?.clone();
        if self.depth == 0 {
            self.draft = line.clone();
        }
        self.depth += 1;
        Some(older)
    }

    /// The line that Down brings back, if there is one.
    pub(super) fn newer(&mut self) -> Option<L> {
        self.depth = self.depth.checked_sub(1)?;
        Some(
            self.depth
                .checked_sub(1)
                .map_or(&self.draft, |depth| &self.lines[depth])
                .clone(),
        )
    }
}
