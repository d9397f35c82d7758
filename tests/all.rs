//! Every test that uses the crate from outside. One binary links once, and keeps every core busy.

mod arena;
mod campaign;
mod captains;
mod chain;
pub mod common;
mod console;
mod game;
mod host;
mod layers;
mod machines;
mod missions;
mod saves;
mod seats;
mod signals;
mod soak;
mod sound;
#[cfg(target_os = "linux")]
pub mod support;
mod terminals;

use common::{driver, seeded, text};
