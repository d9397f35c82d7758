//! The main console, from scenes built by hand to the real window.

mod arena;
mod commands;
mod game;
mod meaning;
#[cfg(feature = "outside-programs")]
mod outside;
mod picture;
mod references;
mod robustness;
mod scenes;
mod secrecy;
#[path = "../support/seeded.rs"]
mod seeded;
#[cfg(unix)]
mod snap;
#[cfg(unix)]
#[path = "../support/mod.rs"]
pub mod support;
