//! `bridgecrew term`: the smart terminal and daisy-chain relay for modern machines.
//!
//! A [`Node`] runs the relay on its own thread, so a slow screen does not delay terminals downstream.
//! [`full_screen`] and [`plain`] are its two user interfaces.

mod endpoint;
pub mod full_screen;
mod function_keys;
mod input_line;
mod instruments;
mod keyboard;
mod node;
mod pane;
pub mod plain;
mod state;
mod view;

pub use endpoint::Endpoint;
pub use function_keys::FunctionKeys;
pub use node::Node;

/// Said when a session ends before the host has acknowledged every line.
const LOST_LINE: &str = "The link dropped. Your last command may not have reached the host.";

/// Printed by `--plain` when a session ends.
const HOST_GONE: &str = "The host has gone. Calling it again.";
