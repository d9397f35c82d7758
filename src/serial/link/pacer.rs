//! Limits output to the line's speed, so that the backlog stays in the host rather than in the driver.

use std::time::{Duration, Instant};

/// How far writing may run ahead of the wire. It covers a late wake-up without idling the line.
const LEAD: Duration = Duration::from_millis(16);

/// The most that is written at once.
const MAX_PIECE: usize = 4096;

/// How fast a link may be written to. The default has no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// The least time from one character to the next.
    pub char_time: Duration,
    /// A pause after each line feed, for a carriage to return or a screen to scroll.
    pub line_pause: Duration,
    /// The byte that the pause follows, if that is not a line feed.
    pub line_end: Option<u8>,
}

pub(super) struct Pacer {
    pub pace: Pace,
    /// When all that has been written will have left.
    idle_at: Instant,
}

impl Pacer {
    pub(super) fn new(pace: Pace, now: Instant) -> Self {
        Self { pace, idle_at: now }
    }

    /// The most that [`Self::allowance`] ever gives.
    pub(super) fn burst(&self) -> usize {
        self.fitting(LEAD)
    }

    /// How many bytes may be written now.
    pub(super) fn allowance(&self, now: Instant) -> usize {
        if now < self.ready_at() {
            return 0;
        }
        self.fitting(LEAD.saturating_sub(self.idle_at.saturating_duration_since(now)))
    }

    fn is_line_end(&self, byte: &u8) -> bool {
        *byte == self.pace.line_end.unwrap_or(b'\n')
    }

    fn fitting(&self, time: Duration) -> usize {
        let count = time.as_nanos().checked_div(self.pace.char_time.as_nanos());
        count.map_or(MAX_PIECE, |n| (n as usize).clamp(1, MAX_PIECE))
    }

    /// The start of `bytes` that may be written now.
    pub(super) fn piece<'a>(&self, bytes: &'a [u8], now: Instant) -> &'a [u8] {
        let piece = &bytes[..bytes.len().min(self.allowance(now))];
        match piece.iter().position(|byte| self.is_line_end(byte)) {
            Some(end) if !self.pace.line_pause.is_zero() => &piece[..=end],
            _ => piece,
        }
    }

    /// Accounts for bytes that were written.
    pub(super) fn spend(&mut self, written: &[u8], now: Instant) {
        self.idle_at = self.idle_at.max(now) + self.pace.char_time * written.len() as u32;
        if written.last().is_some_and(|byte| self.is_line_end(byte))
            && !self.pace.line_pause.is_zero()
        {
            self.rest(self.pace.line_pause, now);
        }
    }

    /// Allows nothing until the line has been idle for `time`.
    pub(super) fn rest(&mut self, time: Duration, now: Instant) {
        self.idle_at = self.idle_at.max(now) + time + LEAD / 2;
    }

    /// When there will next be an allowance.
    pub(super) fn ready_at(&self) -> Instant {
        self.idle_at.checked_sub(LEAD / 2).unwrap_or(self.idle_at)
    }

    pub(super) fn idle_at(&self) -> Instant {
        self.idle_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When each byte of `text` is written, by a writer that wakes `late` each time.
    fn times(pace: Pace, text: &[u8], late: Duration) -> Vec<Duration> {
        let start = Instant::now();
        let mut pacer = Pacer::new(pace, start);
        let (mut now, mut times) = (start, Vec::new());
        while times.len() < text.len() {
            let piece = pacer.piece(&text[times.len()..], now);
            assert!(!piece.is_empty(), "woken with no allowance");
            pacer.spend(piece, now);
            times.extend(piece.iter().map(|_| now - start));
            now = now.max(pacer.ready_at() + late);
        }
        times
    }

    fn at_cps(cps: u32) -> Pace {
        Pace {
            char_time: Duration::from_secs(1) / cps,
            ..Pace::default()
        }
    }

    #[test]
    fn ten_seconds_of_text_take_ten_seconds_at_every_speed() {
        for cps in [10, 30, 960, 11_520] {
            let text = vec![b'x'; cps as usize * 10 + 1];
            let last = times(at_cps(cps), &text, Duration::from_millis(3))[text.len() - 1];
            assert!(last.abs_diff(Duration::from_secs(10)) <= LEAD, "{cps}");
        }
    }

    #[test]
    fn a_line_feed_is_followed_by_the_whole_pause() {
        let line_pause = Duration::from_millis(200);
        let pace = Pace {
            line_pause,
            ..at_cps(1000)
        };
        let times = times(pace, b"ab\r\ncd", Duration::ZERO);
        assert_eq!(times[3], Duration::ZERO);
        assert_eq!(times[4], line_pause + pace.char_time * 4);
    }

    #[test]
    fn with_no_pace_nothing_waits() {
        let times = times(Pace::default(), &[b'\n'; 10_000], Duration::ZERO);
        assert_eq!(times.last(), Some(&Duration::ZERO));
    }
}
