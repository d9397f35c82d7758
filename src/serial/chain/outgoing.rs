//! The frame that the host is in the middle of sending. A frame has no length field, so it can be ended early.

use super::frame::{Direction, Frame, OPENING};

#[derive(Debug)]
pub(super) struct Outgoing {
    pub frame: Frame,
    /// The fewest bytes of text that it may be cut to.
    least: usize,
    wire: Vec<u8>,
    sent: usize,
}

impl Outgoing {
    pub(super) fn new(frame: Frame, least: usize) -> Self {
        Self {
            wire: frame.encode(),
            frame,
            least,
            sent: 0,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.sent == self.wire.len()
    }

    /// Up to `room` more of its characters.
    pub(super) fn take(&mut self, room: usize) -> &[u8] {
        let start = self.sent;
        self.sent += room.min(self.wire.len() - start);
        &self.wire[start..self.sent]
    }

    /// Drops what it can of the text that has not been sent, and says whether there was any.
    pub(super) fn cut(&mut self) -> bool {
        let mut column = OPENING;
        let has_begun = |&&byte: &&u8| {
            let start = column;
            column += Direction::Down.width(byte);
            start < self.sent
        };
        let length = self
            .frame
            .text
            .iter()
            .take_while(has_begun)
            .count()
            .max(self.least);
        let is_cut = length < self.frame.text.len();
        if is_cut {
            self.frame.text.truncate(length);
            self.wire = self.frame.encode();
        }
        is_cut
    }
}
