//! The main console, from scenes built by hand to the real window.

mod arena;
mod board;
mod commands;
pub mod game;
mod meaning;
#[cfg(feature = "outside-programs")]
mod outside;
mod picture;
mod references;
mod robustness;
mod scenes;
mod secrecy;
#[cfg(unix)]
mod snap;
mod story;
