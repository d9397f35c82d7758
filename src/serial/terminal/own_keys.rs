//! The keys that are particular to a type of terminal. They are matched ahead of the common ones.

use super::keys::Key;
use crate::serial::types::KeyMap;

/// What each of [`KeyMap::lists`] means.
const MEANINGS: [Key; 8] = [
    Key::Enter,
    Key::Erase,
    Key::EraseLine,
    Key::Up,
    Key::Down,
    Key::NextPage,
    Key::Redraw,
    Key::Ignored,
];

/// What some bytes have turned out to be.
pub(super) enum Match {
    Key(Key),
    /// They are none of the type's keys.
    Other(Vec<u8>),
}

/// The start of a sequence that may become a key.
#[derive(Default)]
pub(super) struct OwnKeys(Vec<u8>);

impl OwnKeys {
    pub(super) fn feed(&mut self, byte: u8, map: &KeyMap) -> Match {
        self.0.push(byte);
        let sequences = map.lists().into_iter().zip(MEANINGS);
        let sequences =
            sequences.flat_map(|(list, key)| list.iter().map(move |sequence| (sequence, key)));
        let mut candidates = sequences.filter(|(sequence, _)| {
            sequence.len() >= self.0.len() && sequence.agrees_with(&self.0)
        });
        match candidates.next() {
            Some((sequence, _)) if sequence.len() > self.0.len() => Match::Other(Vec::new()),
            Some((_, key)) => {
                self.0.clear();
                Match::Key(key)
            }
            None => Match::Other(self.abandon()),
        }
    }

    /// Gives up the bytes that were waiting for the rest of a sequence.
    pub(super) fn abandon(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }
}
