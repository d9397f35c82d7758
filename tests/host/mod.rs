//! The real program, driven through its console, ptys and sockets by a user who is not root.

#![cfg(target_os = "linux")]

mod battle;
mod bell;
mod command_line;
mod console;
mod dead_parts;
mod lights;
mod network;
mod noise;
#[cfg(feature = "outside-programs")]
pub mod outside;
mod probe;
mod reopening;
mod setup;
mod stalls;
mod typing;
mod wiping;
mod wiring;

/// Arguments for a host whose clock never ticks. It stays frozen, so commands run as they come.
const NO_TURNS: [&str; 2] = ["--turn-ms", "3600000"];
