//! The command line's option for sound.

use std::env;

/// Whether to play sound.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct SoundOptions {
    /// Play no sound, and look for no sound device. BRIDGECREW_MUTE=1 does the same
    #[arg(long, help_heading = "Main console")]
    mute: bool,
}

impl SoundOptions {
    /// Whether neither the option nor the environment has turned sound off.
    pub fn is_on(self) -> bool {
        let variable = env::var_os("BRIDGECREW_MUTE");
        !self.mute && variable.is_none_or(|value| value.is_empty() || value == "0")
    }
}
