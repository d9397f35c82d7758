//! The daisy chain: the protocol on a simulated wire, and the real programs on real ports.

#[cfg(target_os = "linux")]
#[path = "../support/mod.rs"]
pub mod support;

mod detection;
mod frames;
#[cfg(target_os = "linux")]
mod live;
#[cfg(feature = "outside-programs")]
mod outside;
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
