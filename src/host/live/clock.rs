//! The turn clock.

use std::time::{Duration, Instant};

/// Turns missed by more than this, as when a laptop sleeps, are skipped rather than rushed.
const CATCH_UP: Duration = Duration::from_secs(1);

/// Ticks at whole multiples of a period from its start, so late ticks cause no drift.
pub(super) struct Clock {
    period: Duration,
    next: Instant,
}

impl Clock {
    pub(super) fn new(period: Duration, now: Instant) -> Self {
        let next = now + period;
        Self { period, next }
    }

    pub(super) fn next(&self) -> Instant {
        self.next
    }

    /// Whether a turn is due. If so, it counts as taken.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
        let Some(late) = now.checked_duration_since(self.next) else {
            return false;
        };
        if late > CATCH_UP {
            let into_turn = late.as_nanos() % self.period.as_nanos();
            self.next = now - Duration::from_nanos(into_turn as u64);
        }
        self.next += self.period;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURN: Duration = Duration::from_secs(2);

    #[test]
    fn late_ticks_do_not_drift() {
        let start = Instant::now();
        let mut clock = Clock::new(TURN, start);
        for _ in 0..5000 {
            let late = clock.next() + Duration::from_millis(37);
            assert!(clock.tick(late) && !clock.tick(late));
        }
        assert_eq!(clock.next(), start + TURN * 5001);
    }

    #[test]
    fn an_hour_asleep_costs_one_turn_and_keeps_the_beat() {
        let start = Instant::now();
        let mut clock = Clock::new(TURN, start);
        let woken = start + Duration::from_millis(3_600_500);
        assert!(clock.tick(woken) && !clock.tick(woken));
        assert_eq!(clock.next(), start + Duration::from_secs(3602));
    }
}
