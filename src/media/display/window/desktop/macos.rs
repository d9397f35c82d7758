//! The screen saver on macOS. Full screen is the window's own green button.

use std::process::{self, Command};

use minifb::Window;

use crate::media::display::Canvas;

pub(crate) fn prepare() {}

pub(crate) struct Desktop;

impl Desktop {
    /// Keeps the display on until this process ends.
    pub(crate) fn of(_: &Window) -> Self {
        let _ = Command::new("caffeinate")
            .args(["-d", "-w", &process::id().to_string()])
            .spawn();
        Self
    }

    /// Returns false: minifb shows the picture here.
    pub(crate) fn show(&mut self, _: &Canvas, _is_new: bool, _size: (usize, usize)) -> bool {
        false
    }

    /// Returns false: a program cannot go full screen here.
    pub(crate) fn set_full_screen(&mut self, _on: bool) -> bool {
        false
    }
}
