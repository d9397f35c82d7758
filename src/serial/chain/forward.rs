//! Passing other terminals' frames on, byte by byte, with only the hop changed.

use std::collections::VecDeque;

use super::frame::{self, Direction, END, MAX_BODY, MAX_HOP};
use super::{XOFF, XON};

/// With this many bytes queued, further frames are dropped whole. Their senders retransmit them.
const MAX_QUEUE: usize = 1024;

#[derive(Clone, Copy, Debug)]
enum State {
    /// Between frames, or in one that goes no farther.
    Skipping,
    /// Just after a start byte.
    AtHop,
    /// In a frame that may run for this many more bytes.
    Passing(usize),
}

/// The frames on their way through a relay in one direction.
#[derive(Debug)]
pub(super) struct Forwarder {
    direction: Direction,
    state: State,
    queue: VecDeque<u8>,
}

impl Forwarder {
    pub(super) fn new(direction: Direction) -> Self {
        Self {
            direction,
            state: State::Skipping,
            queue: VecDeque::new(),
        }
    }

    pub(super) fn push(&mut self, byte: u8) {
        self.state = match (byte, self.state) {
            (XON | XOFF, state) => state,
            _ if byte == self.direction.start() && self.queue.len() >= MAX_QUEUE => State::Skipping,
            // Not waiting for the hop saves a character's time at each relay. A start byte alone is harmless.
            _ if byte == self.direction.start() => {
                self.queue.push_back(byte);
                State::AtHop
            }
            (_, State::AtHop) => self.begin(byte),
            (_, State::Skipping | State::Passing(0)) => State::Skipping,
            (_, State::Passing(left)) => {
                self.queue.push_back(byte);
                State::Passing(if byte == END { 0 } else { left - 1 })
            }
        };
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes the bytes that have arrived so far of the first frame in the queue.
    pub(super) fn take(&mut self) -> Vec<u8> {
        let mut rest = self.queue.iter().skip(1);
        let next_frame = rest.position(|&byte| byte == self.direction.start());
        let count = next_frame.map_or(self.queue.len(), |index| index + 1);
        self.queue.drain(..count).collect()
    }

    /// Whether what has been taken so far stops in the middle of a frame.
    pub(super) fn is_mid_frame(&self) -> bool {
        match self.queue.front() {
            Some(&byte) => byte != self.direction.start(),
            None => matches!(self.state, State::AtHop | State::Passing(1..)),
        }
    }

    /// Stops waiting for the rest of the frame that is coming in.
    pub(super) fn abandon(&mut self) {
        self.state = State::Skipping;
    }

    fn begin(&mut self, hop: u8) -> State {
        let onward = frame::hop_of(hop).and_then(|hop| match self.direction {
            Direction::Up => (hop < MAX_HOP).then_some(hop + 1),
            Direction::Down => hop.checked_sub(1),
        });
        match onward {
            Some(hop) => {
                self.queue.push_back(frame::digit(hop));
                State::Passing(MAX_BODY)
            }
            None => State::Skipping,
        }
    }
}
