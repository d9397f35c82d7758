//! A null-modem cable between two programs, which can be pulled out or made noisy.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::chain::sim;
use crate::support::Cable;

/// A cable with a pty at each end.
pub struct Wire {
    ends: [Cable; 2],
    /// The way from the host, and the way back.
    coppers: [Arc<Mutex<sim::Cable>>; 2],
}

impl Default for Wire {
    fn default() -> Self {
        Self::new()
    }
}

impl Wire {
    /// A clean cable, plugged in.
    pub fn new() -> Self {
        let ((near, near_pins), (far, far_pins)) = (Cable::plugged(), Cable::plugged());
        let coppers = [1995, 1996].map(|seed| Arc::new(Mutex::new(sim::Cable::new(seed, false))));
        let ways = [(&near_pins, &far_pins), (&far_pins, &near_pins)];
        for ((from, to), copper) in ways.into_iter().zip(&coppers) {
            let (from, to, copper) = (from.keyboard(), to.keyboard(), copper.clone());
            thread::spawn(move || conduct(from, to, &copper));
        }
        let ends = [near, far];
        Self { ends, coppers }
    }

    /// The device at the end nearer the host.
    pub fn near(&self) -> String {
        self.ends[0].device()
    }

    /// The device at the other end.
    pub fn far(&self) -> String {
        self.ends[1].device()
    }

    /// As with three wires, neither program is told.
    pub fn set_plugged(&self, plugged: bool) {
        for copper in &self.coppers {
            copper.lock().unwrap().plugged = plugged;
        }
    }

    /// Breaks only the wire from the host, which still hears the terminal.
    pub fn cut_downwards(&self) {
        self.coppers[0].lock().unwrap().plugged = false;
    }

    /// Makes it lose or change this share of its bytes.
    pub fn set_noise(&self, noise: f64) {
        for copper in &self.coppers {
            copper.lock().unwrap().noise = noise;
        }
    }
}

fn conduct(mut from: File, mut to: File, copper: &Mutex<sim::Cable>) {
    let mut buffer = [0; 512];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        let carry = |&byte| copper.lock().unwrap().carry(byte);
        let bytes: Vec<_> = buffer[..count].iter().filter_map(carry).collect();
        if to.write_all(&bytes).is_err() {
            return;
        }
    }
}
