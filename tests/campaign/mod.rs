//! The campaign as its players meet it: lines go in, and text comes out.

mod arrivals;
mod battles;
mod commander;
mod economy;
mod events;
mod fields;
mod files;
mod formulas;
#[cfg(target_os = "linux")]
mod hosting;
mod missions;
mod movement;
mod nations;
mod passwords;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod players;
#[cfg(target_os = "linux")]
mod recovery;
pub mod rig;
mod rivals;
mod saving;
mod secrecy;
mod staff;
mod standing;
mod treaties;
mod wars;
