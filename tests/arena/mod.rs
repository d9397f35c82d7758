//! The arena: its physics, its wire format, its matches, and real programs at its ports.

mod combat;
mod flight;
#[cfg(target_os = "linux")]
mod hall;
mod live;
mod matches;
#[cfg(all(target_os = "linux", feature = "outside-programs"))]
mod outside;
mod rig;
mod senses;
mod tournaments;
mod wire;
