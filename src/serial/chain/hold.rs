//! A dumb terminal's XOFF, which may never be followed by an XON.

use std::ops::Add;
use std::time::Duration;

/// An XOFF that is still held this long after a key is dropped: it was noise, or the terminal has
/// been switched off since. A terminal that only wants to catch up has sent XON by then.
pub const XOFF_GRACE: Duration = Duration::from_secs(2);

/// Whether text may go to a terminal. `Time` is whatever its owner measures time in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold<Time> {
    /// It may.
    Free,
    /// The terminal has sent XOFF.
    Held,
    /// It has sent XOFF and then a key, so the hold ends by itself.
    Until(Time),
}

impl<Time: Copy + Ord + Add<Duration, Output = Time>> Hold<Time> {
    /// Whether text must wait.
    pub fn is_held(self) -> bool {
        self != Self::Free
    }

    /// When it will end by itself.
    pub fn ends_at(self) -> Option<Time> {
        match self {
            Self::Until(end) => Some(end),
            _ => None,
        }
    }

    /// Notes a byte that is neither XON nor XOFF.
    pub fn note_key(&mut self, now: Time) {
        if *self == Self::Held {
            *self = Self::Until(now + XOFF_GRACE);
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Time) {
        if self.ends_at().is_some_and(|end| end <= now) {
            *self = Self::Free;
        }
    }
}
