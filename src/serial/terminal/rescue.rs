//! Spots `TERM TYPE` and `TERM PARITY` from a terminal whose Return or parity is not yet understood.

use crate::contract::Parity;
use crate::serial::types::{Bytes, Types};

/// Longer than either command.
const MEMORY: usize = 40;
/// Backspace and Delete, and the erasing keys of Commodore and Atari.
const ERASERS: [u8; 4] = [0x08, 0x7f, 0x14, 0x7e];

/// A command that has been made out, and the parity that it came in.
pub(super) type Rescued = (String, Option<Parity>);

/// The bytes since the last thing that could have been a Return, on any type of terminal.
#[derive(Default)]
pub(super) struct Rescue(Vec<u8>);

impl Rescue {
    pub(super) fn observe(&mut self, byte: u8, types: &Types) -> Option<Rescued> {
        if ERASERS.contains(&(byte & 0x7f)) {
            self.0.pop();
            return None;
        }
        if self.0.len() == MEMORY {
            self.0.remove(0);
        }
        self.0.push(byte);

        let ending = self.ending(types)?;
        let mut typed = std::mem::take(&mut self.0);
        typed.truncate(typed.len() - ending);
        let text = String::from_iter(typed.iter().map(|byte| char::from(byte & 0x7f)))
            .to_ascii_uppercase();
        let start = text.rfind("TERM ")?;
        match text[start..].split_ascii_whitespace().collect::<Vec<_>>()[..] {
            [_, what @ ("TYPE" | "PARITY"), name] if crate::common::text::is_name(name) => {
                Some((format!("TERM {what} {name}"), Parity::of(&typed[start..])))
            }
            _ => None,
        }
    }

    /// The length of the Return that the bytes end in, with or without parity.
    fn ending(&self, types: &Types) -> Option<usize> {
        let ends_in = |key: &&Bytes| {
            let tail = &self.0[self.0.len().saturating_sub(key.len())..];
            key.is_start_of(tail)
                || key.is_start_of(&Vec::from_iter(tail.iter().map(|byte| byte & 0x7f)))
        };
        match self.0.last()? & 0x7f {
            b'\r' | b'\n' => Some(1),
            _ => types
                .all()
                .flat_map(|kind| &kind.keys.enter)
                .find(ends_in)
                .map(Bytes::len),
        }
    }
}
