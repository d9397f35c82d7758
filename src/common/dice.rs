//! The seeded random number generator that all three games use.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A seeded generator. It scales raw output itself, because `rand` may change its
/// distributions between versions and a seed must keep playing the same game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    /// Dice whose every roll follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, `limit`. Returns 0 if `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }
}
