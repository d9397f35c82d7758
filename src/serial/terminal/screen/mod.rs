//! Turns what should be on the terminal into the fewest bytes that put it there.
//!
//! Of the text, only the bottom row ever changes. `Screen` remembers what that row shows, so echoing,
//! erasing and redrawing after a notice are all done by comparing the old row with the new.

mod split;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::{Profile, Setup};
use crate::contract::panel::Panel;
use crate::serial::types::{Code, Codes, Letters};
use split::Split;

const ANSI_ERASE: &str = "\x1b[D\x1b[K";
/// Paper can't be rubbed out, so each erased character is marked instead.
const PAPER_ERASE: &str = "\\";
/// Clears an ANSI screen, and its emulator's scroll-back.
pub const ANSI_CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";
/// This many empty lines scroll everything off even a tall window.
const TALL_WINDOW: usize = 100;
/// Overprinted, these hide a password on paper.
const BLOTS: [&str; 3] = ["#", "M", "X"];

pub(super) struct Screen {
    pub setup: Setup,
    profile: Profile,
    /// The prompt and typing on show, which may have wrapped on to several rows.
    shown: String,
    /// The cursor's row, as far as the cursor.
    row: String,
    /// The rows above that, for drawing the screen again.
    above: VecDeque<String>,
    /// The newest panel, if there should be one.
    panel: Option<Arc<Panel>>,
    /// Set while the screen is divided between a panel and the text.
    split: Option<Split>,
    /// Output bytes not yet taken.
    pub wire: VecDeque<u8>,
}

impl Screen {
    pub(super) fn new(profile: Profile) -> Self {
        Self {
            setup: Setup::default(),
            profile,
            shown: String::new(),
            row: String::new(),
            above: VecDeque::new(),
            panel: None,
            split: None,
            wire: VecDeque::new(),
        }
    }

    /// Takes new settings, and prepares the terminal if they change its type.
    pub(super) fn set_up(&mut self, setup: Setup) {
        let is_new_type = setup.kind != self.setup.kind;
        if is_new_type || (setup.columns, setup.rows) != (self.setup.columns, self.setup.rows) {
            self.join();
            self.vacate();
            self.above
                .iter_mut()
                .for_each(|row| row.truncate(setup.columns));
        }
        self.setup = setup;
        if is_new_type {
            self.send(|codes| &codes.start);
        }
    }

    /// Starts afresh on a terminal that may have been switched off and on.
    pub(super) fn restart(&mut self) {
        self.send(|codes| &codes.start);
        self.resume();
    }

    pub(super) fn shows(&self, input: &str) -> bool {
        self.shown == input
    }

    /// Makes the input row show `input`.
    pub(super) fn show(&mut self, input: &str) {
        let pairs = self.shown.bytes().zip(input.bytes());
        let kept = pairs.take_while(|(old, new)| old == new).count();
        let surplus = self.shown.len() - kept;

        let start = match surplus {
            0 => kept,
            1 if self.is_paper() => {
                self.type_out(PAPER_ERASE);
                kept
            }
            _ if self.can_overwrite() && surplus <= self.row.len() => {
                self.erase(surplus);
                kept
            }
            _ if self.can_overwrite() => {
                // The cursor can't go up, so the row that changed is drawn again here.
                self.vacate();
                kept - kept % self.setup.columns
            }
            _ => {
                self.vacate();
                0
            }
        };
        self.type_out(&input[start..]);
        input.clone_into(&mut self.shown);
    }

    /// Prints a line of text in place of the input row.
    pub(super) fn print(&mut self, line: &str) {
        let mut covered = 0;
        if !self.row.is_empty() && self.can_overwrite() && self.can_return() {
            covered = self.row.len();
            self.go_back();
        } else {
            self.vacate();
        }
        self.put(&format!("{line:covered$}"));
        self.new_line();
    }

    /// Rings the bell, ahead of a line of text. If that takes a new row, the bell goes on the new row, so
    /// that a looped cable does not bring it back as a command.
    pub(super) fn ring(&mut self) {
        if !self.can_overwrite() {
            self.vacate();
        }
        self.send(|codes| &codes.bell);
    }

    /// Leaves the input row as it stands, and starts the next.
    pub(super) fn new_line(&mut self) {
        self.next_row();
        self.shown.clear();
    }

    /// Leaves the cursor at the start of an empty row.
    pub(super) fn vacate(&mut self) {
        match self.row.len() {
            0 => self.leave_panel(),
            _ if !self.can_overwrite() => self.next_row(),
            width if self.can_return() => {
                self.go_back();
                self.put(&" ".repeat(width));
                self.go_back();
            }
            width => self.erase(width),
        }
        self.shown.clear();
    }

    /// Drops the panel, and the bytes that have not been taken.
    pub(super) fn cancel(&mut self) {
        (self.panel, self.split) = (None, None);
        if !self.wire.is_empty() {
            self.wire.clear();
            self.resume();
        }
    }

    /// Leaves no text on show. `is_ansi` is whether the terminal is known to take ANSI sequences.
    pub(super) fn clear(&mut self, is_ansi: bool) {
        if self.is_paper() {
            self.vacate();
        } else if self.codes().clear.is_empty() {
            self.new_line();
            self.emit("\n".repeat(TALL_WINDOW).as_bytes());
        } else {
            self.reset();
            (self.shown, self.row) = Default::default();
        }
        let clears_as_ansi = self
            .codes()
            .clear
            .fill(&[], Duration::ZERO)
            .starts_with(b"\x1b[");
        if !self.is_paper() && (is_ansi || clears_as_ansi || !self.setup.backspace) {
            self.emit(ANSI_CLEAR.as_bytes());
        }
        self.above.clear();
    }

    /// Hides a row of `width` characters that the terminal echoed locally, and starts the next row.
    pub(super) fn conceal(&mut self, width: usize, is_ansi: bool) {
        if !self.is_paper() {
            return self.clear(is_ansi);
        }
        for blot in BLOTS {
            self.go_back();
            self.put(&blot.repeat(width.min(self.setup.columns)));
        }
        self.new_line();
    }

    /// The bytes that show some printable ASCII.
    pub(super) fn encode(&self, text: &str) -> Vec<u8> {
        text.bytes().map(|ascii| self.encode_one(ascii)).collect()
    }

    fn encode_one(&self, ascii: u8) -> u8 {
        match self.profile.upper_case {
            true => self.setup.encode(Letters::Capitals.encode(ascii)),
            false => self.setup.encode(ascii),
        }
    }

    /// Sends bytes from the text's cursor.
    pub(super) fn emit(&mut self, bytes: &[u8]) {
        self.leave_panel();
        self.wire.extend(bytes);
    }

    /// Goes on after some bytes were dropped, which leaves the cursor's place unknown.
    fn resume(&mut self) {
        self.split = None;
        self.new_line();
    }

    /// With echo off, the row holds locally echoed typing of unknown length, so it cannot be overwritten.
    fn can_overwrite(&self) -> bool {
        !self.is_paper() && self.setup.echo
    }

    fn can_return(&self) -> bool {
        !self.codes().r#return.is_empty()
    }

    fn is_paper(&self) -> bool {
        self.profile.printer || self.setup.kind.paper
    }

    fn erase(&mut self, count: usize) {
        for _ in 0..count {
            match self.setup.backspace {
                true => self.send(|codes| &codes.rub_out),
                false => self.emit(ANSI_ERASE.as_bytes()),
            }
            self.row.pop();
        }
    }

    fn type_out(&mut self, text: &str) {
        for at in 0..text.len() {
            if self.row.len() >= self.setup.columns {
                self.next_row();
            }
            self.put(&text[at..=at]);
        }
    }

    fn put(&mut self, text: &str) {
        self.emit(&self.encode(text));
        self.row += text;
    }

    fn go_back(&mut self) {
        self.send(|codes| &codes.r#return);
        self.row.clear();
    }

    fn next_row(&mut self) {
        self.leave_panel();
        if self.above.len() >= self.setup.rows {
            self.above.pop_front();
        }
        self.above
            .push_back(std::mem::take(&mut self.row).trim_end().to_owned());
        if !self.scroll_under_panel() {
            self.send(|codes| &codes.new_line);
        }
    }

    fn send(&mut self, code: fn(&Codes) -> &Code) {
        self.emit(&code(self.codes()).fill(&[], self.pad_time()));
    }

    fn codes(&self) -> &Codes {
        &self.setup.kind.codes
    }

    /// A terminal that can say XOFF needs no padding.
    fn pad_time(&self) -> Duration {
        match self.profile.xon_xoff && self.setup.kind.xon_xoff {
            true => Duration::ZERO,
            false => self.profile.char_time.max(self.setup.char_time()),
        }
    }
}
