//! The lines that a seat has typed and the game has not yet run.

use std::collections::VecDeque;

use crate::common::text;
use crate::contract::MAX_LINE;

const MAX_WAITING: usize = 64;

/// Lines in printable ASCII, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct TypeAhead(VecDeque<String>);

impl TypeAhead {
    /// Queues a line and returns its printable form. Fails if it is too long or the queue is full.
    pub(crate) fn push(&mut self, typed: &str) -> Result<String, String> {
        let line = text::printable(typed);
        if line.len() > MAX_LINE {
            return Err(format!(
                "That line is over {MAX_LINE} characters, so it was not run. Shorten it."
            ));
        } else if self.0.len() >= MAX_WAITING {
            return Err(format!(
                "{MAX_WAITING} lines are already waiting, so that one was not run. Ctrl-C clears them."
            ));
        }
        self.0.push_back(line.clone());
        Ok(line)
    }

    pub(crate) fn peek(&self) -> Option<&str> {
        self.0.front().map(String::as_str)
    }

    pub(crate) fn pop(&mut self) -> Option<String> {
        self.0.pop_front()
    }

    /// Puts a line back at the front, because it cannot run yet.
    pub(crate) fn put_back(&mut self, line: String) {
        self.0.push_front(line);
    }

    /// Drops every line, and says how many there were.
    pub(crate) fn clear(&mut self) -> usize {
        std::mem::take(&mut self.0).len()
    }

    /// Obeys Ctrl-C, and gives the reply if any line was dropped.
    pub(crate) fn interrupt(&mut self) -> Option<String> {
        match self.clear() {
            0 => None,
            1 => Some("1 waiting line was cleared.".to_owned()),
            count => Some(format!("{count} waiting lines were cleared.")),
        }
    }
}
