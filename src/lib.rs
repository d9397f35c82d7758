//! Bridge Crew: a co-operative starship game for dumb terminals and a projector.
//!
//! These modules are layers. `docs/architecture.md` says which may use which.

#![warn(unreachable_pub)]

pub mod cli;
pub mod common;
pub mod contract;
pub mod games;
pub mod host;
pub mod media;
pub mod serial;
mod shell;
pub mod starship;
pub mod store;
