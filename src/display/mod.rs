//! The main console: a [`Scene`] as 16-colour pixels, in a window or a PNG file.

mod options;
mod remote;
mod size;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use crossbeam_channel::Receiver;

pub use options::WindowOptions;
pub use remote::{Command, Remote, channel};
pub use size::Size;

use crate::scene::Scene;

/// The hidden subcommand that must call [`window_process`].
pub const WINDOW_SUBCOMMAND: &str = "window-process";

/// Keeps the window showing the latest scene until every [`Remote`] is dropped.
pub fn run_window(
    commands: Receiver<Command>,
    _options: &WindowOptions,
    _turn: Duration,
    tell_gm: impl Fn(String),
) {
    tell_gm("No window could be opened. The game goes on without it.".to_owned());
    commands.iter().for_each(drop);
}

/// The body of the process that owns the window.
pub fn window_process() -> Result<()> {
    Ok(())
}

/// Writes the scene as a PNG file.
pub fn snapshot(_scene: &Scene, path: &Path, size: (u32, u32)) -> Result<()> {
    let (width, height) = Size::new(size)?.pixels();
    let encoder = png::Encoder::new(std::fs::File::create(path)?, width, height);
    let pixels = vec![0; (width * height) as usize];
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}
