//! Everything between a cable and a line of text.

pub mod chain;
pub mod client;
mod history;
pub mod link;
pub mod terminal;
pub(crate) mod tty;
pub mod types;
#[cfg(windows)]
mod win32;
pub mod wiring;
