//! The daisy chain: the protocol on a simulated wire, and the real programs on real ports.

mod detection;
mod frames;
#[cfg(target_os = "linux")]
pub mod live;
#[cfg(feature = "outside-programs")]
mod outside;
mod packing;
mod recovery;
mod sharing;
mod sim;

use proptest::test_runner::Config;

/// A simulated chain is slow to play again, so a failure is shrunk only a little.
fn seeded(cases: u32) -> Config {
    Config {
        max_shrink_iters: 16,
        ..crate::seeded::seeded(cases)
    }
}
