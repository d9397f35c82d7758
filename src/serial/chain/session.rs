//! A terminal's end of its session with the host.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::frame::{Frame, Kind, digits};
use super::packing::Unpacker;
use super::stream::{KEYS, Receiver, Sender};
use super::{Greeting, SILENCE};

/// The timeout before an unanswered frame is sent again.
const RETRY: Duration = Duration::from_millis(330);

/// After this long with no frame from the host, the terminal sends keepalives.
const IDLE: Duration = Duration::from_secs(1);

/// With more unread text than this, the terminal asks the host to wait.
const HIGH_WATER: usize = 256;

/// The most keys that wait to go to the host.
const MAX_KEYS: usize = 4096;

/// Whether a terminal has a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is asking the host for a session.
    Calling,
    /// The host has refused, for this reason. The terminal keeps asking.
    Denied(String),
    /// The session is open.
    Open,
}

#[derive(Debug)]
pub(super) struct Session {
    pub greeting: Greeting,
    number: u8,
    status: Status,
    keys: Sender,
    text: Receiver,
    /// As it came, so it may be packed.
    unread: VecDeque<u8>,
    unpacker: Unpacker,
    /// The start and end of text that has come after a gap, until the host is told.
    early: Option<[u16; 2]>,
    heard: Instant,
    /// When the retry timeout started.
    timer: Instant,
    /// Whether a frame must go even if there are no keys for it.
    owes_frame: bool,
    /// Whether its screen is held by XOFF.
    held: bool,
    /// Whether the last frame asked the host to wait.
    said_wait: bool,
    /// Whether a session has ended with keys that the host had not acknowledged.
    lost_keys: bool,
}

impl Session {
    pub(super) fn new(now: Instant, greeting: Greeting, number: u8) -> Self {
        Self {
            greeting,
            number: number % 64,
            status: Status::Calling,
            keys: Sender::new(KEYS),
            text: Receiver::new(greeting.text()),
            unread: VecDeque::new(),
            unpacker: Unpacker::default(),
            early: None,
            heard: now,
            timer: now,
            owes_frame: true,
            held: false,
            said_wait: false,
            lost_keys: false,
        }
    }

    /// Changes whenever the session starts afresh.
    pub(super) fn number(&self) -> u8 {
        self.number
    }

    pub(super) fn status(&self) -> &Status {
        &self.status
    }

    pub(super) fn room(&self) -> usize {
        MAX_KEYS.saturating_sub(self.keys.held())
    }

    pub(super) fn write(&mut self, keys: &[u8]) {
        self.keys.write(keys);
    }

    /// Up to `count` bytes of the host's text.
    pub(super) fn read(&mut self, count: usize) -> Vec<u8> {
        let next = || {
            if self.greeting.packs {
                self.unpacker.next(&mut self.unread)
            } else {
                self.unread.pop_front()
            }
        };
        std::iter::from_fn(next).take(count).collect()
    }

    /// While XOFF holds the screen, the session sends wait frames, so that the host can tell the GM.
    pub(super) fn set_held(&mut self, held: bool) {
        self.held = held;
    }

    pub(super) fn take_lost_keys(&mut self) -> bool {
        std::mem::take(&mut self.lost_keys)
    }

    /// Takes a frame that was addressed to this terminal's hop.
    pub(super) fn receive(&mut self, now: Instant, frame: &Frame) {
        if frame.session != self.number {
            return;
        }
        match (frame.kind, self.status == Status::Open) {
            (Kind::Text, true) => self.take_text(now, frame),
            (Kind::Cancel, true) => self.cancel_before(frame.text_at),
            (Kind::Reset, true) => self.restart(now),
            (Kind::Reset, false) => {
                self.number = (self.number + 1) % 64;
                self.owes_frame = true;
            }
            (Kind::Accept, false) => {
                self.status = Status::Open;
                self.heard = now;
                self.owes_frame = true;
            }
            (Kind::Deny, false) => {
                self.status = Status::Denied(super::line::printable(&frame.text));
                self.heard = now;
            }
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if now - self.heard >= SILENCE {
            return self.restart(now);
        }
        let wants_answer =
            self.status == Status::Calling || self.keys.in_flight() > 0 || now - self.heard >= IDLE;
        if wants_answer && now - self.timer >= RETRY {
            self.keys.rewind();
            self.timer = now;
            self.owes_frame = true;
        }
    }

    pub(super) fn transmit(&mut self, now: Instant, hop: u8) -> Option<Frame> {
        let owes_frame = std::mem::take(&mut self.owes_frame);
        if self.status != Status::Open {
            return owes_frame.then(|| Frame {
                text: self.greeting.encode(),
                ..Frame::empty(hop, Kind::Open, self.number)
            });
        }
        let wait = self.held || self.unread.len() > HIGH_WATER;
        let has_keys = self.keys.sendable().len() > 0;
        if let Some(span) = self.early.take().filter(|_| !wait) {
            self.said_wait = false;
            let text = span
                .iter()
                .flat_map(|&position| digits::<2>(position.into()))
                .collect();
            return Some(Frame {
                text_at: self.text.wanted(),
                text,
                ..Frame::empty(hop, Kind::Gap, self.number)
            });
        }
        if !owes_frame && !has_keys && wait == self.said_wait {
            return None;
        }
        if has_keys && self.keys.in_flight() == 0 {
            self.timer = now;
        }
        self.said_wait = wait;
        let kind = if wait { Kind::Wait } else { Kind::Keys };
        let (keys_at, text) = self.keys.send(KEYS.window);
        Some(Frame {
            text_at: self.text.wanted(),
            keys_at,
            text,
            ..Frame::empty(hop, kind, self.number)
        })
    }

    fn take_text(&mut self, now: Instant, frame: &Frame) {
        self.heard = now;
        if self.keys.acknowledge(frame.keys_at) > 0 {
            self.timer = now;
        }
        self.owes_frame |= !frame.text.is_empty();
        // A host that obeys wait frames never exceeds this limit.
        if self.unread.len() + frame.text.len() <= HIGH_WATER + self.text.shape.window {
            if self.text.is_early(frame.text_at, frame.text.len()) {
                self.early = Some([
                    frame.text_at,
                    self.text.shape.advance(frame.text_at, frame.text.len()),
                ]);
            }
            self.unread
                .extend(self.text.accept(frame.text_at, &frame.text));
        }
    }

    fn cancel_before(&mut self, position: u16) {
        // A repeated cancel may come after later text has been read, and must then leave it alone.
        if let Some(stale) = self.unread.len().checked_sub(self.text.skip_to(position)) {
            self.unread.drain(..stale);
            self.unpacker = Unpacker::default();
        }
        self.unread
            .extend(self.text.accept(self.text.wanted(), &[]));
        self.owes_frame = true;
    }

    /// Keys are dropped rather than sent again: the host may already have run them.
    fn restart(&mut self, now: Instant) {
        *self = Self {
            lost_keys: self.lost_keys || self.keys.held() > 0,
            ..Self::new(now, self.greeting, self.number + 1)
        };
    }
}
