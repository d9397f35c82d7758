//! The command line's options for the window.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::media::display::Size;

/// The default size, which fits any laptop.
const USUAL_SIZE: (u32, u32) = (1280, 720);

const HEADING: &str = "Main console";

/// Where the window goes and how it moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args, Serialize, Deserialize)]
pub struct WindowOptions {
    /// The window's size in pixels [default: 1280x720]
    #[arg(long, value_name = "WIDTHxHEIGHT", help_heading = HEADING)]
    pub window_size: Option<Size>,

    /// Where its top left corner goes; 1920,0 is a projector to the right of a 1920-pixel screen
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true, help_heading = HEADING)]
    pub window_position: Option<(i16, i16)>,

    /// Where the second crew's window goes, in a game of two crews
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true, help_heading = HEADING)]
    pub second_window_position: Option<(i16, i16)>,

    /// One window that opposing crews may both watch: stars, borders, the stardate and the result
    #[arg(long, conflicts_with = "second_window_position", help_heading = HEADING)]
    pub shared_window: bool,

    /// Fill the screen that the window opens on. F11 in the window does that too, and undoes it
    #[arg(long, help_heading = HEADING)]
    pub full_screen: bool,

    /// No title bar, frame or mouse pointer, for a projector
    #[arg(long, help_heading = HEADING)]
    pub borderless: bool,

    /// Move the picture once a turn, as the original did, instead of smoothly
    #[arg(long, help_heading = HEADING)]
    pub stepped: bool,
}

impl WindowOptions {
    /// The width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.window_size.map_or(USUAL_SIZE, Size::pixels)
    }
}

fn position(text: &str) -> Result<(i16, i16)> {
    text.split_once(',')
        .and_then(|(x, y)| Some((x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .context("write a position as X,Y, each from -32768 to 32767, such as 1920,0")
}
