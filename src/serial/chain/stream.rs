//! One direction of a session: a sliding window of numbered bytes, resent until they are acknowledged.

use std::collections::VecDeque;

/// The numbers that differ between a session's two directions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// Positions count modulo this.
    modulus: usize,
    /// The most bytes that may be sent and not yet acknowledged.
    pub window: usize,
}

/// The host's text. The window is three full frames.
pub(super) const TEXT: Shape = Shape {
    modulus: 4096,
    window: 240,
};

/// A terminal's keys.
pub(super) const KEYS: Shape = Shape {
    modulus: 64,
    window: 32,
};

impl Shape {
    fn advance(self, position: u16, count: usize) -> u16 {
        ((usize::from(position) + count) % self.modulus) as u16
    }

    fn distance(self, from: u16, to: u16) -> usize {
        (usize::from(to) + self.modulus - usize::from(from)) % self.modulus
    }
}

#[derive(Debug)]
pub(super) struct Sender {
    shape: Shape,
    /// Everything not yet acknowledged.
    queue: VecDeque<u8>,
    /// The position of the queue's first byte.
    base: u16,
    /// How many of the queue's bytes have been sent and not yet acknowledged.
    in_flight: usize,
}

impl Sender {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            shape,
            queue: VecDeque::new(),
            base: 0,
            in_flight: 0,
        }
    }

    pub(super) fn write(&mut self, bytes: &[u8]) {
        self.queue.extend(bytes);
    }

    /// How many bytes are not yet acknowledged, sent or not.
    pub(super) fn held(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn in_flight(&self) -> usize {
        self.in_flight
    }

    /// The position that the next byte written will have.
    pub(super) fn end(&self) -> u16 {
        self.shape.advance(self.base, self.queue.len())
    }

    /// The bytes that the window allows to be sent now.
    pub(super) fn sendable(&self) -> impl ExactSizeIterator<Item = u8> {
        let end = self.queue.len().min(self.shape.window);
        self.queue.range(self.in_flight..end).copied()
    }

    /// Sends up to `count` bytes: their position, and the bytes.
    pub(super) fn send(&mut self, count: usize) -> (u16, Vec<u8>) {
        let position = self.shape.advance(self.base, self.in_flight);
        let bytes: Vec<u8> = self.sendable().take(count).collect();
        self.in_flight += bytes.len();
        (position, bytes)
    }

    /// The oldest `count` bytes again: their position, and the bytes.
    pub(super) fn repeat(&self, count: usize) -> (u16, Vec<u8>) {
        (self.base, self.queue.iter().copied().take(count).collect())
    }

    /// Drops the bytes before position `wanted`, and returns how many there were.
    pub(super) fn acknowledge(&mut self, wanted: u16) -> usize {
        let count = self.shape.distance(self.base, wanted);
        if count > self.queue.len().min(self.shape.window) {
            return 0;
        }
        self.queue.drain(..count);
        self.base = wanted;
        self.in_flight = self.in_flight.saturating_sub(count);
        count
    }

    /// Gives up on what is in flight, so that it is sent again.
    pub(super) fn rewind(&mut self) {
        self.in_flight = 0;
    }
}

#[derive(Debug)]
pub(super) struct Receiver {
    shape: Shape,
    wanted: u16,
}

impl Receiver {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, wanted: 0 }
    }

    /// The position of the next byte.
    pub(super) fn wanted(&self) -> u16 {
        self.wanted
    }

    /// Skips ahead to `position` if need be, and returns how many bytes have arrived from there on.
    pub(super) fn skip_to(&mut self, position: u16) -> usize {
        if self.shape.distance(self.wanted, position) <= self.shape.window {
            self.wanted = position;
        }
        self.shape.distance(position, self.wanted)
    }

    /// The new, in-order part of `bytes`. It is empty for a duplicate, or for bytes that follow a gap.
    pub(super) fn accept<'a>(&mut self, position: u16, bytes: &'a [u8]) -> &'a [u8] {
        let known = self.shape.distance(position, self.wanted);
        let new = bytes.get(known..).unwrap_or_default();
        self.wanted = self.shape.advance(self.wanted, new.len());
        new
    }
}
