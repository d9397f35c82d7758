//! The lines that work a smart terminal's lamps. They overtake waiting text, so that a flash is on time.

use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct LampLines {
    /// The lamps that should be lit, a bit each.
    pub wanted: u8,
    sent: u8,
    /// How many waiting bytes must go first, because they hold a wipe or the last of these lines.
    fence: usize,
}

impl LampLines {
    /// If the lamps have changed, puts a line that says so behind the first line on `wire`.
    pub(super) fn cut_in(&mut self, wire: &mut VecDeque<u8>) {
        if self.wanted == self.sent || self.fence > 0 {
            return;
        }
        self.sent = self.wanted;
        let line = [b'L', b'0' + self.sent % 16, b'0' + self.sent / 16, b'\n'];
        let line_end = wire.iter().position(|&byte| byte == b'\n');
        let mut rest = wire.split_off(line_end.map_or(0, |at| at + 1));
        wire.extend(line);
        self.fence = wire.len();
        wire.append(&mut rest);
    }

    pub(super) fn note_taken(&mut self, count: usize) {
        self.fence = self.fence.saturating_sub(count);
    }

    /// Notes a wipe, which puts the lamps out. Its line starts `at` bytes along the wire.
    pub(super) fn wipe(&mut self, at: usize) {
        *self = Self {
            fence: at + b"W\n".len(),
            ..Self::default()
        };
    }
}
