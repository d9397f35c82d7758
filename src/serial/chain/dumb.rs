//! A dumb terminal on a relay's downstream port, for which the relay keeps a session.

use std::time::{Duration, Instant};

use super::frame::Frame;
use super::session::{Session, Status};
use super::{Greeting, Hold, Screen, XOFF, XON};
use crate::serial::link::DAMAGED;

/// How long to listen for a relay on the port before sending it plain text. An idle relay sends a frame
/// once a second.
const LISTEN: Duration = Duration::from_millis(1500);

/// Text goes out in pieces this small, so that XOFF takes effect soon.
const PIECE: usize = 8;

/// Sent in place of a line that overflowed. The Ctrl-U erases it at a host that ignores [`DAMAGED`].
const OVERFLOW: &[u8] = &[0x15, DAMAGED, b'\r'];

#[derive(Debug)]
pub(super) struct DumbTerminal {
    session: Session,
    /// When the session may start sending open frames.
    starts: Instant,
    hold: Hold<Instant>,
    /// Whether the rest of a line that overflowed is being dropped.
    dropping: bool,
    /// Whether the terminal has been shown the host's reason for denying it.
    told: bool,
}

impl DumbTerminal {
    pub(super) fn new(now: Instant, number: u8, packs: bool) -> Self {
        Self {
            session: Session::new(
                now,
                Greeting {
                    packs,
                    ..Screen::Dumb.into()
                },
                number,
            ),
            starts: now + LISTEN,
            hold: Hold::Free,
            dropping: false,
            told: false,
        }
    }

    pub(super) fn key(&mut self, now: Instant, byte: u8) {
        match byte {
            XON => self.hold = Hold::Free,
            XOFF => self.hold = Hold::Held,
            _ => {
                self.hold.note_key(now);
                self.queue(byte);
            }
        }
    }

    /// Takes a frame from the host. If the session restarts, any XOFF is cleared.
    pub(super) fn receive(&mut self, now: Instant, frame: &Frame) {
        let number = self.session.number();
        self.session.receive(now, frame);
        if self.session.number() != number {
            self.hold = Hold::Free;
        }
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.session.tick(now);
        self.hold.tick(now);
    }

    pub(super) fn transmit(&mut self, now: Instant) -> Option<Frame> {
        self.session.set_held(self.hold.is_held());
        (self.starts <= now).then(|| self.session.transmit(now, 1))?
    }

    /// The next bytes for its screen.
    pub(super) fn print(&mut self) -> Vec<u8> {
        match self.session.status() {
            _ if self.hold.is_held() => Vec::new(),
            Status::Denied(reason) if !self.told => {
                self.told = true;
                format!("? {reason}\r\n").into_bytes()
            }
            _ => self.session.read(PIECE),
        }
    }

    /// Queues a key. On overflow, marks the line as damaged and drops the rest, so none of it runs.
    fn queue(&mut self, byte: u8) {
        if !self.dropping && self.session.room() > OVERFLOW.len() {
            return self.session.write(&[byte]);
        }
        if !self.dropping && self.session.room() == OVERFLOW.len() {
            self.session.write(OVERFLOW);
        }
        self.dropping = !matches!(byte, b'\r' | b'\n');
    }
}
