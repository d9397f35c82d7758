//! Finding out whether a relay is at the far end of a cable. The host and relays do it alike.

use std::time::{Duration, Instant};

use super::frame::{Direction, Frame, FrameReader};
use super::{SILENCE, XON};

/// Sends XON four times a second, to undo any false XOFF caused by noise.
#[derive(Debug, Default)]
pub(super) struct XonTimer {
    next: Option<Instant>,
}

impl XonTimer {
    const PERIOD: Duration = Duration::from_millis(250);

    fn is_due(&self, now: Instant) -> bool {
        self.next.is_none_or(|next| next <= now)
    }

    pub(super) fn poll(&mut self, now: Instant) -> Option<u8> {
        self.is_due(now).then(|| {
            self.next = Some(now + Self::PERIOD);
            XON
        })
    }
}

/// Whatever is plugged into a port that faces away from the host.
#[derive(Debug)]
pub(super) struct Neighbour {
    reader: FrameReader,
    /// When its last good frame arrived. `None` if it is not currently treated as a relay.
    heard: Option<Instant>,
    xon: XonTimer,
}

impl Neighbour {
    pub(super) fn new() -> Self {
        Self {
            reader: FrameReader::new(Direction::Up),
            heard: None,
            xon: XonTimer::default(),
        }
    }

    pub(super) fn is_relay(&self) -> bool {
        self.heard.is_some()
    }

    /// Takes one byte. A good frame proves that the neighbour is a relay.
    pub(super) fn hear(&mut self, now: Instant, byte: u8) -> Option<Frame> {
        let frame = self.reader.push(byte)?;
        self.heard = Some(now);
        Some(frame)
    }

    /// Whether it is a relay that has been silent for too long.
    pub(super) fn has_lapsed(&self, now: Instant) -> bool {
        self.heard.is_some_and(|heard| now - heard >= SILENCE)
    }

    /// Goes back to treating it as a dumb terminal.
    pub(super) fn forget(&mut self) {
        self.heard = None;
    }

    pub(super) fn is_owed_xon(&self, now: Instant) -> bool {
        self.is_relay() && self.xon.is_due(now)
    }

    /// An XON, if it is a relay and is due one.
    pub(super) fn xon(&mut self, now: Instant) -> Option<u8> {
        self.heard.and_then(|_| self.xon.poll(now))
    }
}
