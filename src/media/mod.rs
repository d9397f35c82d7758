//! What the room sees and hears: scenes in, pixels and samples out.

pub mod display;
pub mod lights;
pub mod sound;
