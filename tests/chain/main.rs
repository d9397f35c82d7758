//! The daisy chain: the protocol on a simulated wire, and the real programs on real ports.

mod detection;
mod frames;
mod recovery;
mod sharing;
mod sim;

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run, with nothing written to disk.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1995),
        failure_persistence: None,
        max_shrink_iters: 16,
        ..Config::default()
    }
}
