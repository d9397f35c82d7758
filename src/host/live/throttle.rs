//! Limits how fast one link is read, so that a flood slows only its sender.

use std::time::{Duration, Instant};

/// A megabyte a second, nearly a hundred times the fastest serial line.
const BYTE_COST: Duration = Duration::from_micros(1);

/// A thousand lines a second.
const LINE_COST: Duration = Duration::from_millis(1);

/// The burst allowed after a quiet period: more than enough to fill the type-ahead queue.
const CREDIT: Duration = Duration::from_millis(100);

/// Throttling loses no input: unread bytes wait in the system's buffer.
pub(super) struct Throttle {
    paid_until: Instant,
}

impl Throttle {
    pub(super) fn new(now: Instant) -> Self {
        Self { paid_until: now }
    }

    pub(super) fn charge(&mut self, bytes: usize, lines: usize, now: Instant) {
        let cost = BYTE_COST * bytes as u32 + LINE_COST * lines as u32;
        self.paid_until = self.paid_until.max(now) + cost;
    }

    /// When reading may resume, or `None` if it is allowed now.
    pub(super) fn shut_until(&self, now: Instant) -> Option<Instant> {
        (self.paid_until > now + CREDIT).then(|| self.paid_until - CREDIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_passes_at_once_and_a_flood_at_a_thousand_lines_a_second() {
        let start = Instant::now();
        let mut throttle = Throttle::new(start);
        throttle.charge(64 * 240, 64, start);
        assert_eq!(throttle.shut_until(start), None);

        let mut now = start;
        for _ in 0..1000 {
            throttle.charge(40, 10, now);
            now = throttle.shut_until(now).unwrap_or(now);
        }
        assert_eq!((now - start).as_secs(), 10);
    }
}
