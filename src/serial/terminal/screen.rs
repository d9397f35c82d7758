//! Turns what should be on the terminal into the fewest bytes that put it there.
//!
//! Only the bottom row ever changes. `Screen` remembers what that row shows, so echoing, erasing and
//! redrawing after a notice are all done by comparing the old row with the new.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::Profile;
use crate::common::text::COLUMNS;
use crate::contract::TermSettings;

const ANSI_ERASE: &str = "\x1b[D\x1b[K";
const BACKSPACE_ERASE: &str = "\x08 \x08";
/// Paper can't be rubbed out, so each erased character is marked instead.
const PAPER_ERASE: &str = "\\";

/// Clears an ANSI screen, and its emulator's scroll-back.
pub const ANSI_CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

/// This many empty lines scroll everything off even a tall window.
const TALL_WINDOW: usize = 100;

/// Overprinted, these hide a password on paper.
const BLOTS: [&str; 3] = ["#", "M", "X"];

/// Breaks a line that is wider than `columns` between words, and indents what runs over.
pub(super) fn rows(line: &str, columns: usize) -> Vec<Cow<'_, str>> {
    if line.len() <= columns {
        return vec![line.into()];
    }
    let options = textwrap::Options::new(columns)
        .subsequent_indent("  ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options)
}

pub(super) struct Screen {
    /// The most characters that a row has.
    pub columns: usize,
    pub term: TermSettings,
    profile: Profile,
    /// The prompt and typing on show, which may have wrapped on to several rows.
    shown: String,
    /// Where the cursor is, on the last of those rows.
    column: usize,
    /// Output bytes not yet taken.
    pub wire: VecDeque<u8>,
}

impl Screen {
    pub(super) fn new(profile: Profile) -> Self {
        Self {
            columns: profile
                .columns
                .map_or(COLUMNS, |most| most.clamp(1, COLUMNS)),
            term: TermSettings::default(),
            profile,
            shown: String::new(),
            column: 0,
            wire: VecDeque::new(),
        }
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
            1 if self.profile.printer => {
                self.type_out(PAPER_ERASE);
                kept
            }
            _ if self.can_overwrite() && surplus <= self.column => {
                self.erase(surplus);
                kept
            }
            _ if self.can_overwrite() => {
                // The cursor can't go up, so the row that changed is drawn again here.
                self.vacate();
                kept - kept % self.columns
            }
            _ => {
                self.vacate();
                0
            }
        };
        self.type_out(&input[start..]);
        input.clone_into(&mut self.shown);
    }

    /// Prints a line of text in place of the input row, and returns it as it was sent.
    pub(super) fn print(&mut self, line: &str) -> String {
        let mut covered = 0;
        if self.column > 0 && self.can_overwrite() {
            covered = self.column;
            self.emit("\r");
        } else {
            self.vacate();
        }
        let line = self.fold(line);
        self.emit(&format!("{line:covered$}"));
        self.new_line();
        line
    }

    /// Rings the bell, ahead of a line of text. If that takes a new row, the bell goes on the new row, so
    /// that a looped cable does not bring it back as a command.
    pub(super) fn ring(&mut self) {
        if !self.can_overwrite() {
            self.vacate();
        }
        self.emit("\x07");
    }

    /// Leaves the input row as it stands, and starts the next.
    pub(super) fn new_line(&mut self) {
        self.emit("\r\n");
        self.shown.clear();
        self.column = 0;
    }

    /// Leaves the cursor at the start of an empty row.
    pub(super) fn vacate(&mut self) {
        match self.column {
            0 => {}
            width if self.can_overwrite() => self.emit(&format!("\r{:width$}\r", "")),
            _ => self.new_line(),
        }
        self.shown.clear();
        self.column = 0;
    }

    /// Drops the bytes that have not been taken.
    pub(super) fn cancel(&mut self) {
        if !self.wire.is_empty() {
            self.wire.clear();
            // The cursor's position is unknown.
            self.new_line();
        }
    }

    /// Leaves nothing on show. `is_ansi` is whether the terminal is known to take ANSI sequences.
    pub(super) fn clear(&mut self, is_ansi: bool) {
        if self.profile.printer {
            return self.vacate();
        }
        self.new_line();
        self.emit(&"\n".repeat(TALL_WINDOW));
        if is_ansi || !self.term.backspace {
            self.emit(ANSI_CLEAR);
        }
    }

    /// Hides a row of `width` characters that the terminal echoed locally, and starts the next row.
    pub(super) fn conceal(&mut self, width: usize, is_ansi: bool) {
        if !self.profile.printer {
            return self.clear(is_ansi);
        }
        for blot in BLOTS {
            self.emit("\r");
            self.emit(&blot.repeat(width.min(self.columns)));
        }
        self.new_line();
    }

    /// With echo off, the row holds locally echoed typing of unknown length, so it cannot be overwritten.
    fn can_overwrite(&self) -> bool {
        !self.profile.printer && self.term.echo
    }

    fn erase(&mut self, count: usize) {
        let erase = if self.term.backspace {
            BACKSPACE_ERASE
        } else {
            ANSI_ERASE
        };
        self.emit(&erase.repeat(count));
        self.column -= count;
    }

    fn type_out(&mut self, text: &str) {
        for byte in self.fold(text).bytes() {
            if self.column == self.columns {
                self.emit("\r\n");
                self.column = 0;
            }
            self.wire.push_back(byte);
            self.column += 1;
        }
    }

    /// The text in the characters that this terminal has.
    pub(super) fn fold(&self, text: &str) -> String {
        let fold = |c: char| match c {
            _ if !self.profile.upper_case => c,
            '{' => '(',
            '}' => ')',
            '|' => '!',
            '~' => '-',
            '`' => '\'',
            _ => c.to_ascii_uppercase(),
        };
        text.chars().map(fold).collect()
    }

    fn emit(&mut self, bytes: &str) {
        self.wire.extend(bytes.bytes());
    }
}
