//! Packed text: LZ77 against a session's own last 4096 bytes, in printable ASCII, and simple enough for an 8088.

use std::collections::VecDeque;

use super::frame::{digit, digits};

const HISTORY: usize = 4096;
/// The characters that start a token. The first 14 start a copy of 4 to 17 bytes.
const LEADS: &[u8; 16] = b"\"#$&;<=@[\\]^_|}!";
const SHORTEST: usize = 4;
/// Starts a copy whose length is in the next character.
const LONG: usize = 14;
const LONGEST: usize = SHORTEST + LONG + (b'}' - b' ') as usize;
/// Starts a control code, a lead that stands for itself, or `FORGET`.
const QUOTE: usize = 15;
const FORGET: u8 = b'.';
/// The most packed bytes that one byte of text can become.
pub(super) const EXPANSION: usize = 2;

fn lead(byte: u8) -> Option<usize> {
    LEADS.iter().position(|&lead| lead == byte)
}

/// What follows the quote for a byte that cannot stand for itself.
fn quoted(byte: u8) -> Option<u8> {
    match byte {
        b'\r' | b'\n' => None,
        ..b' ' => Some(b'@' + byte),
        _ => lead(byte).map(|index| b'a' + index as u8),
    }
}

/// The host's end.
#[derive(Debug, Default)]
pub struct Packer {
    history: Vec<u8>,
}

impl Packer {
    /// The shortest packed form of the next piece of text.
    pub fn pack(&mut self, text: &[u8]) -> Vec<u8> {
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        let start = self.history.len();
        self.history.extend(text);
        let matches = longest_matches(&self.history, start);

        // From each place to the end: the least cost, and the length of the token that starts it.
        let mut best = vec![(0, 0); text.len() + 1];
        for place in (0..text.len()).rev() {
            let literal = (
                1 + usize::from(quoted(text[place]).is_some()) + best[place + 1].0,
                1,
            );
            let copy = |length: usize| {
                (
                    3 + usize::from(length >= SHORTEST + LONG) + best[place + length].0,
                    length,
                )
            };
            best[place] = (SHORTEST..=matches[place].0)
                .map(copy)
                .fold(literal, Ord::min);
        }

        let (mut packed, mut place) = (Vec::new(), 0);
        while let Some(&byte) = text.get(place) {
            let length = best[place].1;
            match length.checked_sub(SHORTEST) {
                None => match quoted(byte) {
                    Some(code) => packed.extend([LEADS[QUOTE], code]),
                    None => packed.push(byte),
                },
                Some(extra) => {
                    packed.push(LEADS[extra.min(LONG)]);
                    packed.extend(extra.checked_sub(LONG).map(|more| b' ' + more as u8));
                    packed.extend(digits::<2>(matches[place].1 as u32 - 1));
                }
            }
            place += length;
        }
        packed
    }

    /// Forgets all the text so far, and returns the token that has the terminal do the same.
    pub fn forget(&mut self) -> [u8; 2] {
        self.history.clear();
        [LEADS[QUOTE], FORGET]
    }
}

/// For each place in `text` from `start`: the length of the longest earlier match, and how far back it is.
fn longest_matches(text: &[u8], start: usize) -> Vec<(usize, usize)> {
    /// The most earlier places that are tried for each.
    const TRIES: usize = 200;
    let mut matches = vec![(0, 0); text.len() - start];
    if matches.len() < SHORTEST {
        return matches;
    }
    let (mut latest, mut earlier) = (vec![None; HISTORY], Vec::with_capacity(text.len()));
    for (place, word) in text.windows(SHORTEST).enumerate() {
        let hash = word
            .iter()
            .fold(0, |hash, &byte| (hash * 67 + usize::from(byte)) % HISTORY);
        earlier.push(latest[hash].replace(place));
        if place >= start {
            let candidates =
                std::iter::successors(earlier[place], |&other| earlier[other]).take(TRIES);
            let length = |other: usize| {
                text[place..]
                    .iter()
                    .zip(&text[other..])
                    .take(LONGEST)
                    .take_while(|(a, b)| a == b)
                    .count()
            };
            let found = candidates
                .take_while(|other| place - other <= HISTORY)
                .map(|other| (length(other), place - other));
            matches[place - start] = found.max().unwrap_or_default();
        }
    }
    matches
}

/// A terminal's end. Any bytes at all unpack to something.
#[derive(Debug)]
pub struct Unpacker {
    /// The last `HISTORY` bytes, oldest first.
    history: VecDeque<u8>,
    /// The start of a token whose end has yet to come.
    token: Vec<u8>,
    /// The bytes left of the copy in progress, and how far back it reads.
    copy: (usize, usize),
}

impl Default for Unpacker {
    fn default() -> Self {
        Self {
            history: vec![0; HISTORY].into(),
            token: Vec::new(),
            copy: (0, 1),
        }
    }
}

impl Unpacker {
    /// The next byte of text. It takes from `packed` only what that needs.
    pub fn next(&mut self, packed: &mut VecDeque<u8>) -> Option<u8> {
        let byte = loop {
            if let (left @ 1.., back) = &mut self.copy {
                *left -= 1;
                break self.history[HISTORY - *back];
            }
            self.token.push(packed.pop_front()?);
            let back = |high: u8, low: u8| {
                1 + [high, low].iter().fold(0, |sum, byte| {
                    sum * 64 + usize::from(byte.wrapping_sub(digit(0)) % 64)
                })
            };
            let literal = match (lead(self.token[0]), &self.token[1..]) {
                (None, _) => Some(self.token[0]),
                (Some(QUOTE), [FORGET]) => {
                    *self = Self::default();
                    None
                }
                (Some(QUOTE), &[code @ b'a'..=u8::MAX]) => {
                    Some(LEADS[usize::from(code - b'a') % LEADS.len()])
                }
                (Some(QUOTE), &[code]) => Some(code % 32),
                (Some(LONG), &[more, high, low]) => {
                    self.copy = (
                        SHORTEST + LONG + usize::from(more.saturating_sub(b' ')),
                        back(high, low),
                    );
                    None
                }
                (Some(extra @ ..LONG), &[high, low]) => {
                    self.copy = (SHORTEST + extra, back(high, low));
                    None
                }
                _ => continue,
            };
            self.token.clear();
            if let Some(byte) = literal {
                break byte;
            }
        };
        self.history.pop_front();
        self.history.push_back(byte);
        Some(byte)
    }
}
