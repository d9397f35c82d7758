//! XON and XOFF from a far end that is a program.

use std::time::{Duration, Instant};

/// Lets a sender that was stopped by [`XOFF`] go on.
pub const XON: u8 = 0x11;

/// Asks a sender to stop.
pub const XOFF: u8 = 0x13;

/// XOFF state with a timeout: noise can look like XOFF, and a program presses no key to clear it.
#[derive(Clone, Copy)]
pub(super) struct Xoff {
    limit: Duration,
    held: bool,
    /// Set once output is waiting.
    ends_at: Option<Instant>,
}

impl Xoff {
    pub(super) fn new(limit: Duration) -> Self {
        Self {
            limit,
            held: false,
            ends_at: None,
        }
    }

    /// Applies XON and XOFF, removes them from `bytes` in place, and returns the remaining length.
    pub(super) fn sift(&mut self, bytes: &mut [u8]) -> usize {
        let mut kept = 0;
        for index in 0..bytes.len() {
            match bytes[index] {
                XON => self.release(),
                XOFF => self.held = true,
                byte => {
                    bytes[kept] = byte;
                    kept += 1;
                }
            }
        }
        kept
    }

    /// Whether pending output must wait. The timeout starts at the first call that returns true.
    pub(super) fn holds(&mut self, now: Instant) -> bool {
        if self.held {
            self.ends_at.get_or_insert(now + self.limit);
        }
        self.held
    }

    pub(super) fn ends_at(self) -> Option<Instant> {
        self.ends_at
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if self.ends_at.is_some_and(|end| end <= now) {
            self.release();
        }
    }

    pub(super) fn release(&mut self) {
        *self = Self::new(self.limit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(2);

    #[test]
    fn the_last_of_xon_and_xoff_decides_and_neither_is_data() {
        let (mut xoff, now) = (Xoff::new(LIMIT), Instant::now());
        let mut bytes = *b"a\x11b\x13c";
        let count = xoff.sift(&mut bytes);
        assert_eq!(&bytes[..count], b"abc");
        assert!(xoff.holds(now));
        assert_eq!(xoff.sift(&mut [XOFF, XON]), 0);
        assert!(!xoff.holds(now));
    }

    #[test]
    fn the_limit_runs_from_when_output_first_waits() {
        let (mut xoff, start) = (Xoff::new(LIMIT), Instant::now());
        xoff.sift(&mut [XOFF]);
        let mut holds_at = |seconds| {
            let now = start + Duration::from_secs(seconds);
            xoff.tick(now);
            xoff.holds(now)
        };
        assert_eq!([10, 11, 12].map(&mut holds_at), [true, true, false]);
    }
}
