//! Any other system, where there is no way to play.

use std::time::Duration;

use anyhow::{Result, bail};

pub(super) enum Device {}

impl Device {
    pub(super) fn open(_: Duration) -> Result<Self> {
        bail!("this system's sound devices are not supported")
    }

    pub(super) fn rate(&self) -> u32 {
        match *self {}
    }

    pub(super) fn play(&mut self, _: &[f32]) -> Result<()> {
        match *self {}
    }
}
