//! When a plain terminal's bell may ring.

use std::time::Duration;

/// A little under a turn, so that a salvo rings once and the next turn's rings again.
const REST: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub(super) struct Bell {
    /// Set for output that goes to a file or a pipe.
    pub is_missing: bool,
    quiet_until: Duration,
}

impl Bell {
    /// Whether to ring now. If so, the bell then rests.
    pub(super) fn strike(&mut self, now: Duration) -> bool {
        let rings = !self.is_missing && now >= self.quiet_until;
        if rings {
            self.quiet_until = now + REST;
        }
        rings
    }
}
