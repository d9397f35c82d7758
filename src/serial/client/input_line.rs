//! The line being typed, and those that went before it.

use crate::contract::MAX_LINE;
use crate::serial::history::History;

const HISTORY: usize = 100;

/// The input buffer's size. It exceeds [`MAX_LINE`], so a truncated paste is refused as too long.
const CAPACITY: usize = 4 * MAX_LINE;

/// Refuses a line that the host would refuse for its length.
pub(super) fn check_length(line: &str) -> Result<(), String> {
    match line.len() {
        ..=MAX_LINE => Ok(()),
        _ => Err(format!(
            "A line holds {MAX_LINE} characters. Shorten this one."
        )),
    }
}

/// It holds only printable ASCII, so a byte is a column.
#[derive(Default)]
pub(super) struct InputLine {
    text: String,
    cursor: usize,
    history: History<String, HISTORY>,
}

impl InputLine {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn move_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.text.len());
    }

    pub(super) fn insert(&mut self, key: char) {
        if self.text.len() < CAPACITY {
            let ascii = crate::common::text::printable(&key.to_string());
            self.text.insert_str(self.cursor, &ascii);
            self.cursor += ascii.len();
        }
    }

    pub(super) fn delete(&mut self) {
        if self.cursor < self.text.len() {
            self.text.remove(self.cursor);
        }
    }

    pub(super) fn backspace(&mut self) {
        self.erase_back_to(self.cursor.saturating_sub(1));
    }

    pub(super) fn erase_word(&mut self) {
        let space = self.text[..self.cursor].trim_end().rfind(' ');
        self.erase_back_to(space.map_or(0, |index| index + 1));
    }

    /// Starts a new line with this text.
    pub(super) fn start(&mut self, text: &str) {
        self.history.start_line();
        self.show(text.to_owned());
    }

    /// Adds the line to the history, and starts an empty one.
    pub(super) fn finish(&mut self) {
        if !self.text.is_empty() {
            self.history.remember(&self.text);
        }
        self.start("");
    }

    /// Forgets the history, and the line too if it was fetched from there.
    pub(super) fn forget(&mut self) {
        self.history.forget(&mut self.text);
        self.move_to(self.cursor);
    }

    pub(super) fn recall_older(&mut self) {
        if let Some(older) = self.history.older(&self.text) {
            self.show(older);
        }
    }

    pub(super) fn recall_newer(&mut self) {
        if let Some(newer) = self.history.newer() {
            self.show(newer);
        }
    }

    fn show(&mut self, text: String) {
        self.cursor = text.len();
        self.text = text;
    }

    fn erase_back_to(&mut self, start: usize) {
        self.text.drain(start..self.cursor);
        self.cursor = start;
    }
}
