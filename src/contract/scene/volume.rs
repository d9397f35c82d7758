//! How loud the room's sound is.

use serde::{Deserialize, Serialize};

/// The setting of VOLUME, from 0 for silence up to [`Volume::FULL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Volume(pub u8);

impl Volume {
    /// The loudest.
    pub const FULL: Self = Self(10);
}

impl Default for Volume {
    fn default() -> Self {
        Self(7)
    }
}
