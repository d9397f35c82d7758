//! The campaign as its players meet it: lines go in, and text comes out.

mod arrivals;
mod battles;
mod commander;
mod economy;
mod fields;
mod files;
mod formulas;
#[cfg(target_os = "linux")]
mod hosting;
mod movement;
mod passwords;
#[cfg(target_os = "linux")]
mod recovery;
mod rig;
mod rivals;
mod saving;
mod secrecy;
#[path = "../support/seeded.rs"]
mod seeded;
#[cfg(target_os = "linux")]
#[path = "../support/mod.rs"]
pub mod support;
mod wars;

#[cfg(not(target_os = "linux"))]
#[path = "../support/text.rs"]
pub mod text;
#[cfg(target_os = "linux")]
pub use support::text;
