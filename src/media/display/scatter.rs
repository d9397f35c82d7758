//! Pseudo-random numbers that are the same in every frame, for dust, flames and debris.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A stream of numbers that depends only on the two it was seeded with.
pub(super) struct Scatter(Pcg32);

impl Scatter {
    pub(super) fn new(x: f64, y: f64) -> Self {
        Self(Pcg32::seed_from_u64(((x as i64) << 32 ^ y as i64) as u64))
    }

    pub(super) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }
}
