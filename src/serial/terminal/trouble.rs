//! Recognises a terminal that is set wrongly, from the bytes that it sends.

use std::collections::VecDeque;
use std::time::Duration;

use crate::serial::link::{XOFF, XON};

/// How many recent bytes are judged.
const SAMPLE: usize = 24;

/// How many bytes that no keyboard sends make a wrong speed likely.
const NOISE_FOR_HINT: usize = 4;

/// The GM hears of the same trouble on one terminal no more often than this.
const REPEAT: Duration = Duration::from_secs(60);

/// Something wrong with a terminal or its cable, for the GM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It sends bytes that are not text.
    WrongSpeed,
    /// It sends text with a parity bit on top.
    WrongParity(Parity),
    /// The host's own output comes back.
    Looped,
    /// It has accepted no text for a long time.
    Held,
}

impl Trouble {
    /// The cause and the cure, to follow the port's name.
    pub fn advice(self) -> String {
        match self {
            Self::WrongSpeed => "is sending noise. The terminal's speed (baud) or parity may \
                not match the port's; `bridgecrew ports --probe` finds them."
                .to_owned(),
            Self::WrongParity(parity) => format!(
                "seems to be sending with parity. Set the terminal to 8N1, or the port to {}.",
                parity.framing()
            ),
            Self::Looped => "hears its own output: the cable is looped back, or the far end \
                echoes (socat needs raw,echo=0). It is ignored until that stops."
                .to_owned(),
            Self::Held => "has stopped taking text. It may have sent XOFF (Ctrl-S, or NO SCROLL): \
                press Ctrl-Q or Enter there. If that fails, type PORT, its number and RESET."
                .to_owned(),
        }
    }
}

/// What a seven-bit terminal puts in the eighth bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    fn fits(self, byte: u8) -> bool {
        match self {
            Self::Even => byte.count_ones().is_multiple_of(2),
            Self::Odd => !byte.count_ones().is_multiple_of(2),
            Self::Mark => !byte.is_ascii(),
        }
    }
}

/// Gathers evidence from the first doubtful byte until the next good line.
#[derive(Default)]
pub(super) struct Diagnosis {
    sample: VecDeque<u8>,
    noise: usize,
    told: Vec<(Trouble, Duration)>,
}

impl Diagnosis {
    pub(super) fn observe(&mut self, byte: u8) {
        if !matches!(byte, 0 | XON | XOFF) && (!byte.is_ascii() || !self.sample.is_empty()) {
            if self.sample.len() == SAMPLE {
                self.sample.pop_front();
            }
            self.sample.push_back(byte);
        }
    }

    pub(super) fn count_noise(&mut self) {
        self.noise = self.noise.saturating_add(1);
    }

    pub(super) fn forget(&mut self) {
        self.sample.clear();
        self.noise = 0;
    }

    /// What the evidence points to, if there is enough.
    pub(super) fn verdict(&mut self) -> Option<Trouble> {
        let sample = self.sample.make_contiguous();
        let top_bits = sample.iter().filter(|byte| !byte.is_ascii()).count();
        // A wrong speed can give one repeated byte that fits a parity, so require a capital or an Enter.
        let varied = sample
            .iter()
            .any(|byte| matches!(byte & 0x7f, b'\r' | b'A'..=b'Z'));
        match Parity::of(sample) {
            Some(parity) if varied && self.noise > 0 && top_bits >= 2 && sample.len() >= 4 => {
                Some(Trouble::WrongParity(parity))
            }
            _ => (self.noise >= NOISE_FOR_HINT).then_some(Trouble::WrongSpeed),
        }
    }

    /// Whether the GM should be told of `trouble` now. If so, it counts as told.
    pub(super) fn is_news(&mut self, trouble: Trouble, now: Duration) -> bool {
        self.told.retain(|&(_, at)| now < at + REPEAT);
        let news = self.told.iter().all(|&(told, _)| told != trouble);
        if news {
            self.told.push((trouble, now));
        }
        news
    }
}
