//! Parity, as it looks on an eight-bit line.

use serde::{Deserialize, Serialize};

/// What a seven-bit terminal puts in the eighth bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parity {
    /// Whatever makes the count of ones even.
    Even,
    /// Whatever makes it odd.
    Odd,
    /// Always a one, which is also how a second stop bit looks.
    Mark,
}

impl Parity {
    /// The parity that explains the top bits of `bytes`, if their low seven bits are all plausible typing.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let typed = |byte: &u8| matches!(byte & 0x7f, 0x08 | b'\n' | b'\r' | b' '..);
        if bytes.is_ascii() || !bytes.iter().all(typed) {
            return None;
        }
        let mut kinds = [Self::Even, Self::Odd, Self::Mark].into_iter();
        kinds.find(|parity| bytes.iter().all(|&byte| parity.fits(byte)))
    }

    /// Its name, as TERM PARITY takes it.
    pub fn name(self) -> &'static str {
        ["EVEN", "ODD", "MARK"][self as usize]
    }

    /// The framing to set the port to for this parity.
    pub fn framing(self) -> &'static str {
        match self {
            Self::Even => "7E1",
            Self::Odd => "7O1",
            Self::Mark => "7M1",
        }
    }

    /// An ASCII character with this parity in its top bit.
    pub fn on(self, ascii: u8) -> u8 {
        if self.fits(ascii) {
            ascii
        } else {
            ascii | 0x80
        }
    }

    /// Whether a byte has this parity.
    pub fn fits(self, byte: u8) -> bool {
        match self {
            Self::Even => byte.count_ones().is_multiple_of(2),
            Self::Odd => !byte.count_ones().is_multiple_of(2),
            Self::Mark => !byte.is_ascii(),
        }
    }
}
