//! What drives a game: threads and a clock, or a script.

pub mod live;
mod preferences;
mod requests;
pub mod script;
