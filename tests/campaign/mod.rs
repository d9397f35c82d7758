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
pub mod rig;
mod rivals;
mod saving;
mod secrecy;
mod wars;
