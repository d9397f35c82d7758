//! What the room sees: scenes in, pixels out.

pub mod display;
pub mod lights;
