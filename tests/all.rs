//! Every test that uses the crate from outside. One binary links once, and keeps every core busy.

mod arena;
mod campaign;
mod captains;
mod chain;
mod console;
mod game;
mod host;
mod layers;
mod machines;
mod missions;
mod saves;
#[path = "support/seeded.rs"]
mod seeded;
mod soak;
#[cfg(target_os = "linux")]
pub mod support;
#[cfg(not(target_os = "linux"))]
#[path = "support/text.rs"]
pub mod text;

#[cfg(target_os = "linux")]
use support::text;
