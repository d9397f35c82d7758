//! From a byte on the wire to keys: parity, then the type's own keys and letters, then the common keys.

use std::time::Duration;

use super::Terminal;
use super::input::PAUSE;
use super::keys::{Key, LETTER_WAIT};
use super::own_keys::Match;
use crate::serial::link::DAMAGED;
use crate::serial::types::DUMB;

impl Terminal {
    /// A terminal server may have dealt with the parity already, so it is checked only once it is seen.
    pub(super) fn strip_parity(&mut self, byte: u8) -> u8 {
        let Some(parity) = self.screen.setup.parity else {
            return byte;
        };
        self.sends_parity |= !byte.is_ascii() && parity.fits(byte);
        match parity.fits(byte) || byte == 0 || (byte.is_ascii() && !self.sends_parity) {
            true => byte & 0x7f,
            false => DAMAGED,
        }
    }

    /// The keys that a byte completes.
    pub(super) fn decode(&mut self, byte: u8, gap: Duration) -> Vec<Key> {
        let kind = self.screen.setup.kind.clone();
        let stale = if gap > LETTER_WAIT {
            self.own_keys.abandon()
        } else {
            Vec::new()
        };
        let mut keys = Vec::from_iter(
            stale
                .into_iter()
                .filter_map(|byte| self.keys.feed(byte, Duration::ZERO)),
        );

        let ends_return = byte == b'\n' && self.keys.is_after_return() && gap < PAUSE;
        let bytes = match ends_return {
            true => vec![byte],
            false => match self.own_keys.feed(byte, &kind.keys) {
                Match::Key(key) => {
                    self.keys.reset();
                    keys.push(key);
                    return keys;
                }
                Match::Other(bytes) => bytes,
            },
        };
        for byte in bytes.into_iter().map(|byte| kind.letters.decode(byte)) {
            self.diagnosis.observe(byte);
            let was_after_return = self.keys.is_after_return();
            keys.extend(
                self.keys
                    .feed(byte, gap)
                    .map(|key| self.tell_line_feed(key, gap)),
            );
            self.ends_lines_with_return |= byte == b'\r';
            self.ends_lines_with_return &= !(was_after_return && byte == b'\n');
        }
        keys
    }

    /// A line feed is Enter, unless it is a key of its own on a terminal whose Enter is Return.
    fn tell_line_feed(&self, key: Key, gap: Duration) -> Key {
        let is_down =
            self.ends_lines_with_return && gap >= PAUSE && self.screen.setup.kind.name == DUMB;
        match key {
            Key::LineFeed if !is_down || self.editor.line.text().is_empty() => Key::Enter,
            key => key,
        }
    }
}
