//! The GM's side of the game: alerts and messages, staging, playing ahead, and ending the evening.

mod alarms;
mod complications;
pub(super) mod desk;
pub(super) mod foresight;
pub(super) mod hurry;
pub(super) mod overview;
mod quitting;
mod spawning;
mod staging;
