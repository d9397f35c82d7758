//! Autosaves, the GM's saves, recordings and their formats.

mod commands;
mod crews;
mod damage;
#[cfg(target_os = "linux")]
mod hosting;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(target_os = "linux")]
mod layouts;
mod losses;
#[cfg(all(target_os = "linux", feature = "outside-programs"))]
mod outside;
mod recordings;
mod rig;
mod samples;
mod tours;
