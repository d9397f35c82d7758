//! The synthesiser: two-operator FM, as on an OPL chip, and filtered noise.
//!
//! It reads no clock, and its trigonometry goes through `libm`, so the same passages always give the
//! same samples.

mod engine;
mod mixer;
mod patches;
mod tone;
mod voice;
mod wave;

pub use mixer::Mixer;
