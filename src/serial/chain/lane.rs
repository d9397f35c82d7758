//! The host's end of one terminal's session.

use std::time::{Duration, Instant};

use super::frame::{self, Direction, FRAMING, Frame, Kind, MAX_TEXT};
use super::packing::{EXPANSION, Packer};
use super::stream::{KEYS, Receiver, Sender};
use super::{Greeting, SILENCE};

/// Frames shrink towards this on a noisy chain, where long ones seldom arrive.
const SMALLEST: usize = 24;
/// No frame starts with this much in flight, so that a slow cable further on is not swamped.
const MOST_IN_FLIGHT: usize = 200;
/// The most text that a panel may have waiting, since typing has to wait behind it.
const PANEL_BACKLOG: usize = 80;
/// Text is packed in pieces of at least this many bytes, since no copy spans two.
const LEAST_PIECE: usize = 100;
/// The most that the echo of one key can be.
const ECHO: usize = 6;
/// Text this short, such as an echo, may go ahead of other terminals' reports.
const BRIEF: usize = 16;

/// Bytes resent after a timeout. Few frames have this length, so its acknowledgement is recognisable.
const PROBE: usize = 19;

/// The acknowledgement timeout doubles at most this many times.
const MAX_BACKOFF: u32 = 2;

/// How many times a cancel is sent. It has no acknowledgement, because a node may not support it.
const CANCELS: u8 = 4;

/// What a lane has to send, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// A key's echo, for which another frame is cut short.
    Echo,
    /// A little text.
    Brief,
    /// Only an acknowledgement.
    Answer,
    /// A lot of text.
    Bulk,
}

/// A retransmission of only the oldest few bytes. Text may be delayed rather than lost, as when a fast
/// cable feeds a slow one, and resending all of it would then congest the chain.
#[derive(Clone, Copy, Debug)]
struct Probe {
    length: usize,
    is_due: bool,
}

/// A pending cancel frame. It is resent each time the terminal sends a frame, until the tries run out.
#[derive(Clone, Copy, Debug, Default)]
struct Cancel {
    before: u16,
    tries_left: u8,
    is_due: bool,
}

#[derive(Debug)]
pub(super) struct Lane {
    pub session: u8,
    text: Sender,
    keys: Receiver,
    heard: Instant,
    owes_answer: bool,
    /// When the terminal started sending wait frames, if its latest frame was one.
    waiting: Option<Instant>,
    /// When the acknowledgement timeout started.
    timer: Instant,
    /// Consecutive acknowledgement timeouts.
    misses: u32,
    /// Extra doublings of the timeout, because recent text was delayed rather than lost.
    slack: u32,
    probe: Option<Probe>,
    cancel: Cancel,
    frame_size: usize,
    /// `None` unless the terminal takes its text packed.
    packer: Option<Packer>,
    /// Whether keys have come since the last frame went.
    has_typed: bool,
    /// The characters that its new text has taken. Repeats are free, so that a noisy lane keeps its share.
    pub served: usize,
}

impl Lane {
    pub(super) fn new(now: Instant, session: u8, greeting: Greeting) -> Self {
        Self {
            session,
            text: Sender::new(greeting.text()),
            keys: Receiver::new(KEYS),
            heard: now,
            owes_answer: false,
            waiting: None,
            timer: now,
            misses: 0,
            slack: 0,
            probe: None,
            cancel: Cancel::default(),
            frame_size: MAX_TEXT,
            packer: greeting.packs.then(Packer::default),
            has_typed: false,
            served: 0,
        }
    }

    /// How much more text is worth queueing here.
    pub(super) fn room(&self) -> usize {
        let free = self.text.shape.window.saturating_sub(self.text.held());
        match self.packer {
            None => free,
            Some(_) if self.text.unsent() >= MAX_TEXT || free < LEAST_PIECE * EXPANSION => 0,
            Some(_) => free / EXPANSION,
        }
    }

    pub(super) fn panel_room(&self) -> usize {
        PANEL_BACKLOG.saturating_sub(self.text.held())
    }

    pub(super) fn write(&mut self, text: &[u8]) {
        match &mut self.packer {
            Some(packer) => self.text.write(&packer.pack(text)),
            None => self.text.write(text),
        }
    }

    /// Has both ends forget the text so far, which later text would otherwise be packed against.
    pub(super) fn forget(&mut self) {
        if let Some(packer) = &mut self.packer {
            self.text.write(&packer.forget());
        }
    }

    /// Cancels the text written so far. It is still sent, for nodes that do not support cancel frames.
    pub(super) fn cancel(&mut self) {
        self.cancel = Cancel {
            before: self.text.end(),
            tries_left: CANCELS,
            is_due: true,
        };
        self.forget();
    }

    pub(super) fn is_drained(&self) -> bool {
        self.text.held() == 0
    }

    pub(super) fn waiting_since(&self) -> Option<Instant> {
        self.waiting
    }

    pub(super) fn has_lapsed(&self, now: Instant) -> bool {
        now - self.heard >= SILENCE
    }

    /// Takes a frame of this session, and returns the keys in it that are new.
    pub(super) fn receive(&mut self, now: Instant, frame: &Frame) -> Vec<u8> {
        self.heard = now;
        self.cancel.is_due = self.cancel.tries_left > 0;
        self.waiting = (frame.kind == Kind::Wait).then(|| self.waiting.unwrap_or(now));
        let (flying, lost) = (self.text.in_flight(), self.text.lost());
        let arrived = self.text.acknowledge(frame.text_at);
        let span = frame
            .text
            .split_at_checked(2)
            .filter(|_| frame.kind == Kind::Gap);
        if let Some((from, to)) =
            span.and_then(|(from, to)| Some((frame::number(from)?, frame::number(to.get(..2)?)?)))
        {
            self.text.note_kept(from as u16, to as u16);
        }
        if let Some(probe) = self.probe.take_if(|_| arrived > 0) {
            self.judge_probe(probe.length == arrived);
        }
        let progress = arrived > 0 || self.text.in_flight() < flying;
        if progress {
            (self.timer, self.misses) = (now, 0);
            self.probe = None;
            self.frame_size = match self.text.lost() > lost {
                true => (self.frame_size * 7 / 8).max(SMALLEST),
                false => (self.frame_size + 3).min(MAX_TEXT),
            };
        }
        if frame.kind == Kind::Gap {
            return Vec::new();
        }
        // A frame with no keys and no new acknowledgement is a keepalive, which needs an answer.
        self.owes_answer |= !frame.text.is_empty() || !progress;
        self.has_typed |= !frame.text.is_empty();
        self.keys.accept(frame.keys_at, &frame.text)
    }

    /// Schedules a probe if text has gone unacknowledged for `patience`, lengthened by the backoff.
    pub(super) fn retry(&mut self, now: Instant, patience: Duration) {
        let doublings = self.slack + self.misses.saturating_sub(1).min(MAX_BACKOFF);
        let patience = patience * (1 << doublings.min(MAX_BACKOFF));
        if self.text.in_flight() > 0 && self.text.oldest_sent() > 0 && now - self.timer >= patience
        {
            self.probe = Some(Probe {
                length: self.text.oldest_sent().min(PROBE),
                is_due: true,
            });
            self.timer = now;
            self.misses = self.misses.saturating_add(1);
        }
    }

    pub(super) fn need(&self) -> Option<Need> {
        match self.next_length() {
            _ if self.cancel.is_due => Some(Need::Brief),
            0 => self.owes_answer.then_some(Need::Answer),
            _ if self.probe.is_some() => Some(Need::Brief),
            _ if self.has_typed && self.text.unsent() + self.text.lost() <= ECHO => {
                Some(Need::Echo)
            }
            _ if self.text.unsent() + self.text.lost() <= BRIEF => Some(Need::Brief),
            _ => Some(Need::Bulk),
        }
    }

    /// The next frame for the terminal at `hop`.
    pub(super) fn frame(&mut self, now: Instant, hop: u8) -> Frame {
        if std::mem::take(&mut self.cancel.is_due) {
            self.cancel.tries_left -= 1;
            return Frame {
                text_at: self.cancel.before,
                ..Frame::empty(hop, Kind::Cancel, self.session)
            };
        }
        if self.text.in_flight() == 0 {
            self.timer = now;
        }
        (self.owes_answer, self.has_typed) = (false, false);
        let (length, unsent) = (self.next_length(), self.text.unsent());
        let (text_at, text) = match &mut self.probe {
            Some(probe) if length > 0 => {
                probe.is_due = false;
                self.text.repeat(length)
            }
            _ => self.text.send(length),
        };
        if let new @ 1.. = unsent - self.text.unsent() {
            self.served += new + FRAMING;
        }
        Frame {
            text_at,
            keys_at: self.keys.wanted(),
            text,
            ..Frame::empty(hop, Kind::Text, self.session)
        }
    }

    /// Takes back the text that was cut from the end of the latest frame, which is now this.
    pub(super) fn unsend(&mut self, frame: &Frame) {
        let unsent = self.text.unsent();
        self.text
            .unsend(self.text.shape.advance(frame.text_at, frame.text.len()));
        self.served = self.served.saturating_sub(self.text.unsent() - unsent);
    }

    /// If only the probe was acknowledged, the other text in flight was lost. Otherwise it was slow.
    fn judge_probe(&mut self, arrived_alone: bool) {
        if arrived_alone {
            self.text.rewind();
            // Without gap frames a loss costs much more.
            if self.packer.is_none() {
                self.frame_size = (self.frame_size * 2 / 3).max(SMALLEST);
            }
            self.slack = 0;
        } else {
            self.slack = (self.slack + 1).min(MAX_BACKOFF);
        }
    }

    /// How many bytes of text the next frame would carry.
    fn next_length(&self) -> usize {
        if self.waiting.is_some() {
            return 0;
        }
        if let Some(probe) = self.probe {
            return if probe.is_due { probe.length } else { 0 };
        }
        if self.text.in_flight() >= MOST_IN_FLIGHT {
            return 0;
        }
        let mut width = 0;
        let fits = |&byte: &u8| {
            width += Direction::Down.width(byte);
            width <= self.frame_size
        };
        self.text.sendable().take_while(fits).count()
    }
}
