//! Bridge Crew: a co-operative starship game for dumb terminals and a projector.
//!
//! `docs/architecture.md` is the map of these modules.

pub mod arena;
pub mod bridge;
pub mod campaign;
pub mod captain;
pub mod chain;
pub mod cli;
pub mod dice;
pub mod display;
mod fault;
pub mod files;
pub mod game;
pub mod host;
pub mod link;
pub mod resolution;
pub mod scenario;
pub mod scene;
pub mod script;
pub mod silhouette;
pub mod sim;
pub mod smart_terminal;
pub mod store;
pub mod terminal;
pub mod text;
mod tty;
#[cfg(windows)]
mod win32;
pub mod wiring;
