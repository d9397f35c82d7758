//! The main console, from scenes built by hand to the real window.

mod commands;
mod game;
mod meaning;
mod picture;
mod references;
mod robustness;
mod scenes;
mod secrecy;
