//! The host's end of one terminal's session.

use std::time::{Duration, Instant};

use super::SILENCE;
use super::frame::{Direction, Frame, Kind};
use super::stream::{KEYS, Receiver, Sender, TEXT};

/// Characters of text in a full frame. Much smaller frames would spend over 15% of the line on framing;
/// larger ones would delay an echo by over 150 ms at 9600 baud.
const FULL: usize = 80;

/// Frames shrink towards this on a noisy chain, where long ones seldom arrive.
const SMALLEST: usize = 20;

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
}

impl Lane {
    pub(super) fn new(now: Instant, session: u8) -> Self {
        Self {
            session,
            text: Sender::new(TEXT),
            keys: Receiver::new(KEYS),
            heard: now,
            owes_answer: false,
            waiting: None,
            timer: now,
            misses: 0,
            slack: 0,
            probe: None,
            cancel: Cancel::default(),
            frame_size: FULL,
        }
    }

    /// How much more text is worth queueing here.
    pub(super) fn room(&self) -> usize {
        TEXT.window.saturating_sub(self.text.held())
    }

    pub(super) fn write(&mut self, text: &[u8]) {
        self.text.write(text);
    }

    /// Cancels the text written so far. It is still sent, for nodes that do not support cancel frames.
    pub(super) fn cancel(&mut self) {
        self.cancel = Cancel {
            before: self.text.end(),
            tries_left: CANCELS,
            is_due: true,
        };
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
    pub(super) fn receive<'a>(&mut self, now: Instant, frame: &'a Frame) -> &'a [u8] {
        self.heard = now;
        self.cancel.is_due = self.cancel.tries_left > 0;
        self.waiting = (frame.kind == Kind::Wait).then(|| self.waiting.unwrap_or(now));
        let arrived = self.text.acknowledge(frame.text_at);
        let progress = arrived > 0;
        if progress {
            self.timer = now;
            self.misses = 0;
            self.frame_size = (self.frame_size + 2).min(FULL);
            if let Some(probe) = self.probe.take() {
                self.judge_probe(probe.length == arrived);
            }
        }
        // A frame with no keys and no new acknowledgement is a keepalive, which needs an answer.
        self.owes_answer |= !frame.text.is_empty() || !progress;
        self.keys.accept(frame.keys_at, &frame.text)
    }

    /// Schedules a probe if text has gone unacknowledged for `patience`, lengthened by the backoff.
    pub(super) fn retry(&mut self, now: Instant, patience: Duration) {
        let doublings = self.slack + self.misses.saturating_sub(1).min(MAX_BACKOFF);
        let patience = patience * (1 << doublings.min(MAX_BACKOFF));
        if self.text.in_flight() > 0 && now - self.timer >= patience {
            self.probe = Some(Probe {
                length: self.text.in_flight().min(PROBE),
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
            _ if self.text.held() - self.text.in_flight() <= BRIEF => Some(Need::Brief),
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
        self.owes_answer = false;
        let length = self.next_length();
        let (text_at, text) = match &mut self.probe {
            Some(probe) if length > 0 => {
                probe.is_due = false;
                self.text.repeat(length)
            }
            _ => self.text.send(length),
        };
        Frame {
            text_at,
            keys_at: self.keys.wanted(),
            text,
            ..Frame::empty(hop, Kind::Text, self.session)
        }
    }

    /// If only the probe was acknowledged, the other text in flight was lost. Otherwise it was slow.
    fn judge_probe(&mut self, arrived_alone: bool) {
        if arrived_alone {
            self.text.rewind();
            self.frame_size = (self.frame_size / 2).max(SMALLEST);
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
        let mut width = 0;
        let fits = |&byte: &u8| {
            width += if Direction::Down.is_bare(byte) { 1 } else { 3 };
            width <= self.frame_size
        };
        self.text.sendable().take_while(fits).count()
    }
}
