//! One direction of a session: a sliding window of numbered bytes, resent until they are acknowledged.

use std::collections::VecDeque;
use std::ops::Range;

/// The numbers that differ between a session's two directions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// Positions count modulo this.
    modulus: usize,
    /// The most bytes that may be sent and not yet acknowledged.
    pub window: usize,
    /// Whether the receiver keeps bytes that follow a gap.
    keeps_gaps: bool,
}

/// The host's text.
pub(super) const TEXT: Shape = Shape {
    modulus: 4096,
    window: 240,
    keeps_gaps: false,
};

/// The host's text to a terminal that takes it packed. The window lets later frames go on while a lost one is repeated.
pub(super) const PACKED_TEXT: Shape = Shape {
    modulus: 4096,
    window: 720,
    keeps_gaps: true,
};

/// A terminal's keys.
pub(super) const KEYS: Shape = Shape {
    modulus: 64,
    window: 32,
    keeps_gaps: false,
};

impl Shape {
    pub(super) fn advance(self, position: u16, count: usize) -> u16 {
        ((usize::from(position) + count) % self.modulus) as u16
    }

    fn distance(self, from: u16, to: u16) -> usize {
        (usize::from(to) + self.modulus - usize::from(from)) % self.modulus
    }
}

/// What has become of a byte that is not yet acknowledged.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Unsent,
    /// It went in the frame with this serial number.
    Flying(u64),
    Lost,
    /// It has arrived, after a gap.
    Kept,
}

#[derive(Debug)]
pub(super) struct Sender {
    pub shape: Shape,
    /// Everything not yet acknowledged.
    queue: VecDeque<(u8, Fate)>,
    /// The position of the queue's first byte.
    base: u16,
    frames: u64,
}

impl Sender {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            shape,
            queue: VecDeque::new(),
            base: 0,
            frames: 0,
        }
    }

    pub(super) fn write(&mut self, bytes: &[u8]) {
        self.queue
            .extend(bytes.iter().map(|&byte| (byte, Fate::Unsent)));
    }

    /// How many bytes are not yet acknowledged, sent or not.
    pub(super) fn held(&self) -> usize {
        self.queue.len()
    }

    fn fates(&self) -> impl Iterator<Item = Fate> {
        self.queue
            .iter()
            .take(self.shape.window)
            .map(|&(_, fate)| fate)
    }

    /// How many bytes are on their way, as far as is known.
    pub(super) fn in_flight(&self) -> usize {
        self.fates()
            .filter(|fate| matches!(fate, Fate::Flying(_)))
            .count()
    }

    /// How many of the oldest bytes have been sent, and are not known to have arrived.
    pub(super) fn oldest_sent(&self) -> usize {
        self.fates()
            .take_while(|fate| matches!(fate, Fate::Flying(_) | Fate::Lost))
            .count()
    }

    /// How many bytes have never been sent.
    pub(super) fn unsent(&self) -> usize {
        self.queue
            .iter()
            .rev()
            .take_while(|(_, fate)| *fate == Fate::Unsent)
            .count()
    }

    /// The position that the next byte written will have.
    pub(super) fn end(&self) -> u16 {
        self.shape.advance(self.base, self.queue.len())
    }

    /// The places in the queue of the first run of bytes that should be sent, and that the window allows.
    fn due(&self) -> Range<usize> {
        let is_due = |fate: &Fate| matches!(fate, Fate::Unsent | Fate::Lost);
        let start = self.fates().take_while(|fate| !is_due(fate)).count();
        start..start + self.fates().skip(start).take_while(is_due).count()
    }

    /// The bytes that could go in the next frame.
    pub(super) fn sendable(&self) -> impl ExactSizeIterator<Item = u8> {
        self.queue.range(self.due()).map(|&(byte, _)| byte)
    }

    /// Sends up to `count` bytes: their position, and the bytes.
    pub(super) fn send(&mut self, count: usize) -> (u16, Vec<u8>) {
        let due = self.due();
        self.frames += 1;
        let position = self.shape.advance(self.base, due.start);
        let launch = |(byte, fate): &mut (u8, Fate)| {
            *fate = Fate::Flying(self.frames);
            *byte
        };
        (
            position,
            self.queue.range_mut(due).take(count).map(launch).collect(),
        )
    }

    /// Takes back the end of the latest frame, from a position on.
    pub(super) fn unsend(&mut self, from: u16) {
        let (start, latest) = (
            self.shape.distance(self.base, from),
            Fate::Flying(self.frames),
        );
        let is_last = self
            .fates()
            .skip(start)
            .all(|fate| fate == latest || fate == Fate::Unsent);
        for (_, fate) in self
            .queue
            .iter_mut()
            .skip(start)
            .filter(|(_, fate)| *fate == latest)
        {
            *fate = if is_last { Fate::Unsent } else { Fate::Lost };
        }
    }

    /// The oldest `count` bytes again: their position, and the bytes.
    pub(super) fn repeat(&self, count: usize) -> (u16, Vec<u8>) {
        (
            self.base,
            self.queue
                .iter()
                .take(count)
                .map(|&(byte, _)| byte)
                .collect(),
        )
    }

    /// Drops the bytes before position `wanted`, and returns how many there were.
    pub(super) fn acknowledge(&mut self, wanted: u16) -> usize {
        let count = self.shape.distance(self.base, wanted);
        if count > self.queue.len().min(self.shape.window) {
            return 0;
        }
        let latest = self.latest_frame(0..count);
        self.queue.drain(..count);
        self.base = wanted;
        self.lose_before(latest);
        count
    }

    /// Notes that the bytes between two positions have arrived after a gap.
    pub(super) fn note_kept(&mut self, from: u16, to: u16) {
        let places = self.shape.distance(self.base, from)..self.shape.distance(self.base, to);
        if self.shape.keeps_gaps
            && 0 < places.start
            && places.start < places.end
            && places.end <= self.queue.len().min(self.shape.window)
        {
            let latest = self.latest_frame(places.clone());
            self.queue
                .range_mut(places)
                .for_each(|(_, fate)| *fate = Fate::Kept);
            self.lose_before(latest);
        }
    }

    fn latest_frame(&self, places: Range<usize>) -> u64 {
        let serial = |&(_, fate): &(u8, Fate)| {
            if let Fate::Flying(serial) = fate {
                serial
            } else {
                0
            }
        };
        self.queue.range(places).map(serial).max().unwrap_or(0)
    }

    /// A chain keeps frames in order, so when one arrives, any earlier one that has not is lost.
    fn lose_before(&mut self, frame: u64) {
        for (_, fate) in self.queue.iter_mut().take(self.shape.window) {
            if matches!(*fate, Fate::Flying(serial) if serial < frame) {
                *fate = Fate::Lost;
            }
        }
    }

    /// How many bytes are waiting to be sent again.
    pub(super) fn lost(&self) -> usize {
        self.fates().filter(|&fate| fate == Fate::Lost).count()
    }

    /// Gives up on what is in flight, so that it is sent again.
    pub(super) fn rewind(&mut self) {
        self.lose_before(u64::MAX);
    }
}

#[derive(Debug)]
pub(super) struct Receiver {
    pub shape: Shape,
    wanted: u16,
    /// The bytes from `wanted` on that have come after a gap.
    early: VecDeque<Option<u8>>,
}

impl Receiver {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            shape,
            wanted: 0,
            early: VecDeque::new(),
        }
    }

    /// The position of the next byte.
    pub(super) fn wanted(&self) -> u16 {
        self.wanted
    }

    /// Skips ahead to `position` if need be, and returns how many bytes have been handed on from there.
    pub(super) fn skip_to(&mut self, position: u16) -> usize {
        let ahead = self.shape.distance(self.wanted, position);
        if ahead <= self.shape.window {
            self.wanted = position;
            self.early.drain(..ahead.min(self.early.len()));
        }
        self.shape.distance(position, self.wanted)
    }

    /// Whether so many bytes at a position follow a gap, and would be kept.
    pub(super) fn is_early(&self, position: u16, count: usize) -> bool {
        let ahead = self.shape.distance(self.wanted, position);
        self.shape.keeps_gaps && ahead > 0 && count > 0 && ahead + count <= self.shape.window
    }

    /// Takes bytes, and returns all that are now new and in order.
    pub(super) fn accept(&mut self, position: u16, bytes: &[u8]) -> Vec<u8> {
        let (ahead, new) = match self.is_early(position, bytes.len()) {
            true => (self.shape.distance(self.wanted, position), bytes),
            false => (
                0,
                bytes
                    .get(self.shape.distance(position, self.wanted)..)
                    .unwrap_or_default(),
            ),
        };
        self.early
            .resize(self.early.len().max(ahead + new.len()), None);
        self.early
            .range_mut(ahead..)
            .zip(new)
            .for_each(|(slot, &byte)| *slot = Some(byte));
        let whole = Vec::from_iter(self.early.iter().map_while(|&slot| slot));
        self.early.drain(..whole.len());
        self.wanted = self.shape.advance(self.wanted, whole.len());
        whole
    }
}
