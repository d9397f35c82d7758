//! Autosaves, the GM's saves, recordings and their formats.

mod commands;
mod crews;
mod damage;
#[cfg(target_os = "linux")]
mod hosting;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(target_os = "linux")]
mod losses;
#[cfg(all(target_os = "linux", feature = "outside-programs"))]
mod outside;
mod recordings;
mod rig;
mod samples;
#[cfg(target_os = "linux")]
#[path = "../support/mod.rs"]
pub mod support;

#[cfg(not(target_os = "linux"))]
#[path = "../support/text.rs"]
pub mod text;
#[cfg(target_os = "linux")]
pub use support::text;
