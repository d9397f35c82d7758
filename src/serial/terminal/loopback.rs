//! Detects the host's own output coming back as input, which would otherwise loop for ever.
//!
//! An officer may well type a line that HELP has just shown, so one match proves nothing. But
//! nobody types a whole notice or refusal, or two long lines of a report in a row.

use std::collections::VecDeque;
use std::time::Duration;

use crate::common::text::COLUMNS;

const MEMORY: usize = 256;

/// A line shorter than this might be a command.
const LONG_LINE: usize = 24;

/// The evidence score at which the port counts as looped.
const PROOF: u8 = 2;

/// Input that comes this long after our output is not its echo.
const ROUND_TRIP: Duration = Duration::from_secs(1);

const CTRL_U: u8 = 0x15;

#[derive(Default)]
pub(super) struct Loopback {
    sent: VecDeque<String>,
    /// The line arriving, untouched by editing.
    arriving: String,
    evidence: u8,
    /// The time of the output that an arriving byte could be an echo of. It is updated by the first
    /// output after each input.
    spoke_at: Duration,
    heard_since: bool,
}

impl Loopback {
    pub(super) fn is_looped(&self) -> bool {
        self.evidence >= PROOF
    }

    pub(super) fn remember(&mut self, line: &str) {
        if self.sent.len() == MEMORY {
            self.sent.pop_front();
        }
        self.sent.push_back(line.trim().to_owned());
    }

    pub(super) fn note_output(&mut self, now: Duration) {
        if std::mem::take(&mut self.heard_since) {
            self.spoke_at = now;
        }
    }

    /// Takes an arriving byte. A loop is over once a byte comes that can't be an echo.
    pub(super) fn observe(&mut self, byte: u8, now: Duration) {
        if self.is_looped() && now >= self.spoke_at + ROUND_TRIP {
            self.evidence = 0;
            self.arriving.clear();
        }
        self.heard_since = true;
        // The host never sends Ctrl-U, so the text before it was typed and is no evidence of a loop.
        if byte == CTRL_U {
            self.arriving.clear();
        }
        if !self.is_looped() && matches!(byte, b' '..=b'~') && self.arriving.len() < 4 * COLUMNS {
            self.arriving.push(byte.into());
        }
    }

    /// Scores the line that has just ended against the lines recently sent.
    pub(super) fn end_line(&mut self, prompt: &str) {
        let arrived = std::mem::take(&mut self.arriving);
        // A cooked tty echoes CR as ^M, and BEL as ^G.
        let last_row = arrived.trim_end_matches("^M").rsplit("^M").next();
        let line = last_row
            .unwrap_or_default()
            .trim_start_matches(prompt)
            .trim_start_matches("^G")
            .trim();
        if line.is_empty() {
            return;
        }
        if !self.sent.iter().any(|sent| sent == line) {
            self.evidence = 0;
            return;
        }
        self.evidence += match line.as_bytes() {
            [b'*' | b'?', b' ', ..] => PROOF,
            text => u8::from(text.len() >= LONG_LINE),
        };
    }

    pub(super) fn reset(&mut self) {
        self.evidence = 0;
        self.arriving.clear();
    }
}
