//! The ship's sounds, synthesised in the voice of a 1995 sound card.
//!
//! An [`Ear`] compares each scene with the last, and says what is to be heard as a [`Passage`]. A scene
//! holds only what a crew may know, so nothing hidden can sound. A [`Mixer`] turns passages into
//! samples, for a [`Speaker`]'s device or a [`Tape`]'s file.

#[cfg_attr(target_os = "linux", path = "device/pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "device/native.rs")]
#[cfg_attr(
    not(any(target_os = "linux", windows, target_os = "macos")),
    path = "device/none.rs"
)]
mod device;
mod ear;
mod options;
mod passage;
mod speaker;
mod synth;
mod tape;

pub use ear::Ear;
pub use options::SoundOptions;
pub use passage::{Note, Passage, Sound};
pub use speaker::Speaker;
pub use synth::Mixer;
pub use tape::Tape;

/// Samples a second, in a file and on any device that takes a choice.
pub const RATE: u32 = 44_100;

fn to_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}
