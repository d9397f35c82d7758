//! A three-wire cable with a serial driver at each end, stepped one character time at a time.

use std::collections::VecDeque;
use std::time::Instant;

use bridgecrew::serial::chain::{XOFF, XOFF_LIMIT, XON};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// One end of a cable.
#[derive(Default)]
pub struct Port {
    /// Whether the driver swallows XON and XOFF, and acts on them.
    pub obeys_xoff: bool,
    /// Whether XOFF has stopped it.
    pub held: bool,
    waiting_since: Option<Instant>,
    queue: VecDeque<u8>,
}

impl Port {
    /// Queues bytes to be sent.
    pub fn write(&mut self, bytes: &[u8]) {
        self.queue.extend(bytes);
    }

    /// Asks `source` for more when the line is about to fall idle, as a link does.
    pub fn pull(&mut self, source: impl FnOnce() -> Vec<u8>) {
        if self.queue.len() <= 1 {
            self.queue.extend(source());
        }
    }

    /// Keeps between half of `lead` and all of it queued, as the host's pacer does.
    pub fn pace(&mut self, lead: usize, mut source: impl FnMut(usize) -> Vec<u8>) {
        while self.queue.len() <= lead / 2
            && let bytes @ [_, ..] = &*source(lead - self.queue.len())
        {
            self.queue.extend(bytes);
        }
    }

    /// Drops an XOFF that has held output for too long, as a link does.
    pub fn tick(&mut self, now: Instant) {
        if self.held && !self.queue.is_empty() {
            self.held = now - *self.waiting_since.get_or_insert(now) < XOFF_LIMIT;
        } else {
            self.waiting_since = None;
        }
    }

    /// What a power cut does.
    pub fn clear(&mut self) {
        self.queue.clear();
        self.held = false;
    }

    fn send(&mut self) -> Option<u8> {
        (!self.held).then(|| self.queue.pop_front())?
    }

    fn receive(&mut self, byte: u8) -> Option<u8> {
        if self.obeys_xoff && matches!(byte, XON | XOFF) {
            self.held = byte == XOFF;
            return None;
        }
        Some(byte)
    }
}

/// A cable.
pub struct Cable {
    /// The end nearer the host.
    pub near: Port,
    /// The other end.
    pub far: Port,
    /// Whether bytes get through at all.
    pub plugged: bool,
    /// The chance that a byte is lost or changed.
    pub noise: f64,
    rng: Pcg32,
}

impl Cable {
    /// A clean cable, plugged in.
    pub fn new(seed: u64, obeys_xoff: bool) -> Self {
        let port = || Port {
            obeys_xoff,
            ..Port::default()
        };
        Self {
            near: port(),
            far: port(),
            plugged: true,
            noise: 0.0,
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    /// Carries a byte each way: what comes out at the near end, and at the far end.
    pub fn step(&mut self) -> (Option<u8>, Option<u8>) {
        let up = self.far.send().and_then(|byte| self.carry(byte));
        let down = self.near.send().and_then(|byte| self.carry(byte));
        (
            up.and_then(|byte| self.near.receive(byte)),
            down.and_then(|byte| self.far.receive(byte)),
        )
    }

    /// What becomes of a byte. The most harmful changes come up far more often than by chance.
    pub fn carry(&mut self, byte: u8) -> Option<u8> {
        if self.noise == 0.0 || !self.rng.random_bool(self.noise) {
            return self.plugged.then_some(byte);
        }
        let changed = match self.rng.random_range(0..10) {
            0..4 => None,
            4 => Some(XOFF),
            5..8 => Some(byte ^ (1 << self.rng.random_range(0..8))),
            _ => Some(self.rng.random()),
        };
        changed.filter(|_| self.plugged)
    }
}
