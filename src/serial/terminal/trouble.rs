//! Recognises a terminal that is set wrongly, from the bytes that it sends.

use std::collections::VecDeque;
use std::time::Duration;

use crate::contract::Parity;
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
                "seems to be sending with parity. Type TERM PARITY {} there, or set the terminal to 8N1, or the port to {}.",
                parity.name(),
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
