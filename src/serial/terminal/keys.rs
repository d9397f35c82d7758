//! Bytes to keys: line endings, UTF-8 and the escape sequences of the VT52, VT100 and VT220.

use std::time::Duration;

use crate::serial::link::{DAMAGED, XOFF, XON};

const ESC: u8 = 0x1b;

/// How long after ESC a letter may still be a VT52 key, rather than the start of a command.
pub(super) const LETTER_WAIT: Duration = Duration::from_millis(250);

/// How long the rest of any other sequence may take.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

/// Enough of an answer to tell one type from another.
const SEQUENCE_KEPT: usize = 16;

/// What a byte, or the last byte of several, means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Enter,
    /// A line feed with no Return before it: Enter on some terminals, and Down on others.
    LineFeed,
    Tab,
    NextPage,
    Redraw,
    /// The end of an answer to the question of what the terminal is.
    Answer,
    /// A function key.
    Ignored,
    Erase,
    EraseWord,
    EraseLine,
    Retype,
    Interrupt,
    Up,
    Down,
    Xon,
    Xoff,
    /// A control code that means nothing here.
    Stray,
    /// A byte that no keyboard sends.
    Noise,
    /// A byte from 0xFC up, typical of a spike on an idle line. It is never a damaged first letter.
    Spike,
    /// A character that the port reported as damaged.
    Damaged,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Ground,
    AfterReturn,
    Escape,
    /// After `ESC [`: parameters, then a final byte.
    Control,
    /// After `ESC O` and the like: one final byte.
    Shifted,
    Utf8 {
        bytes: [u8; 4],
        count: usize,
    },
}

#[derive(Default)]
pub(super) struct Keys {
    state: State,
    /// Whether the terminal is known to speak ANSI, as one that has sent `ESC [` does.
    pub is_ansi: bool,
    /// The start of the latest escape sequence.
    pub sequence: Vec<u8>,
}

impl Keys {
    /// Abandons a partial UTF-8 character if `next` does not continue it, and returns whether it did.
    /// Flow control may fall within a character, but not after a pause.
    pub(super) fn cut_short_by(&mut self, next: u8, paused: bool) -> bool {
        let continues = matches!(next, 0x80..=0xbf) || (matches!(next, 0 | XON | XOFF) && !paused);
        let cut = matches!(self.state, State::Utf8 { .. }) && !continues;
        if cut {
            self.state = State::Ground;
        }
        cut
    }

    /// Whether the last byte was a Return, so that a line feed now would be part of it.
    pub(super) fn is_after_return(&self) -> bool {
        matches!(self.state, State::AfterReturn)
    }

    /// Forgets any sequence in progress.
    pub(super) fn reset(&mut self) {
        self.state = State::Ground;
    }

    /// Takes a byte that came after `gap` of silence.
    pub(super) fn feed(&mut self, byte: u8, gap: Duration) -> Option<Key> {
        if gap > SEQUENCE_WAIT
            && matches!(self.state, State::Escape | State::Control | State::Shifted)
        {
            self.reset();
        }
        // These come from the terminal itself, and may fall in the middle of anything.
        match byte {
            0 => return None,
            XON => return Some(Key::Xon),
            XOFF => return Some(Key::Xoff),
            _ => {}
        }
        if byte == ESC {
            self.sequence.clear();
        }
        if self.sequence.len() < SEQUENCE_KEPT {
            self.sequence.push(byte);
        }
        let is_answer = self.sequence.starts_with(b"\x1b/")
            || (self.sequence.starts_with(b"\x1b[?") && byte == b'c');

        match (std::mem::take(&mut self.state), byte) {
            (State::AfterReturn, b'\n') => None,
            (State::Escape, b'[') => {
                self.is_ansi |= gap <= LETTER_WAIT;
                self.enter(State::Control)
            }
            (State::Control, 0x20..=0x3f) => self.enter(State::Control),
            // `?` starts a VT52's keypad key, `/` its answer to ESC Z, and a second `[` a
            // function key on the Linux console.
            (State::Escape, b'?' | b'/') | (State::Control, b'[') => self.enter(State::Shifted),
            (State::Escape, b'O') if gap <= LETTER_WAIT => self.enter(State::Shifted),
            (State::Escape, b'A'..=b'D' | b'P'..=b'S') if gap <= LETTER_WAIT => arrow(byte),
            (State::Control | State::Shifted, 0x20..=0x7e) if is_answer => Some(Key::Answer),
            (State::Control | State::Shifted, 0x20..=0x7e) => arrow(byte),
            (State::Utf8 { bytes, count }, 0x80..=0xbf) => self.utf8(bytes, count, byte),
            _ => self.ground(byte),
        }
    }

    fn ground(&mut self, byte: u8) -> Option<Key> {
        Some(match byte {
            b'\r' => {
                self.state = State::AfterReturn;
                Key::Enter
            }
            b'\n' => Key::LineFeed,
            b'\t' => Key::Tab,
            0x08 | 0x7f => Key::Erase,
            0x03 => Key::Interrupt,
            0x0c => Key::Redraw,
            0x12 => Key::Retype,
            0x15 | 0x18 => Key::EraseLine,
            0x17 => Key::EraseWord,
            ESC => return self.enter(State::Escape),
            0x20..=0x7e => Key::Char(byte.into()),
            // A VT220 in eight-bit mode sends these for `ESC [` and `ESC O`.
            0x9b => return self.enter(State::Control),
            0x8f => return self.enter(State::Shifted),
            DAMAGED => Key::Damaged,
            0xfc.. => Key::Spike,
            0x80.. => return self.utf8([0; 4], 0, byte),
            _ => Key::Stray,
        })
    }

    fn utf8(&mut self, mut bytes: [u8; 4], count: usize, byte: u8) -> Option<Key> {
        bytes[count] = byte;
        let count = count + 1;
        match str::from_utf8(&bytes[..count]) {
            Ok(text) => text.chars().next().map(Key::Char),
            Err(error) if error.error_len().is_none() => self.enter(State::Utf8 { bytes, count }),
            Err(_) => Some(Key::Noise),
        }
    }

    fn enter(&mut self, state: State) -> Option<Key> {
        self.state = state;
        None
    }
}

/// The key that a sequence's final byte stands for, if it is one that we use.
fn arrow(last: u8) -> Option<Key> {
    match last {
        b'A' => Some(Key::Up),
        b'B' => Some(Key::Down),
        _ => None,
    }
}
