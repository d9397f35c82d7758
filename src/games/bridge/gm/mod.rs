//! The GM's side of the game: alerts and messages, staging, playing ahead, and ending the evening.

pub(super) mod desk;
pub(super) mod foresight;
pub(super) mod hurry;
mod quitting;
mod staging;
