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
#[path = "../support/seeded.rs"]
mod seeded;
mod sharing;
mod sim;

use proptest::test_runner::Config;

/// A simulated chain is slow to play again, so a failure is shrunk only a little.
fn seeded(cases: u32) -> Config {
    Config {
        max_shrink_iters: 16,
        ..seeded::seeded(cases)
    }
}
