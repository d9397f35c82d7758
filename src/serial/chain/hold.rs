//! A dumb terminal's XOFF, which may never be followed by an XON.

use std::ops::Add;
use std::time::Duration;

/// An XOFF expires this long after a key is typed: it was noise, or the terminal has been switched off
/// and on. A terminal that only needed to catch up has sent XON by then.
pub const XOFF_GRACE: Duration = Duration::from_secs(2);

/// A terminal's XOFF state. `Time` is the owner's time type: `Instant` or `Duration`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold<Time> {
    /// Text may be sent.
    Free,
    /// The terminal has sent XOFF.
    Held,
    /// The terminal has sent XOFF and then a key, so the hold expires at this time.
    Until(Time),
}

impl<Time: Copy + Ord + Add<Duration, Output = Time>> Hold<Time> {
    /// Whether text must wait.
    pub fn is_held(self) -> bool {
        self != Self::Free
    }

    /// When the hold expires, if it has a timeout.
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

    /// Ends the hold if its timeout has expired.
    pub fn tick(&mut self, now: Time) {
        if self.ends_at().is_some_and(|end| end <= now) {
            *self = Self::Free;
        }
    }
}
