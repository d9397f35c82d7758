//! An open window and the picture in it, for the projector and for a replay.

use std::time::{Duration, Instant};

use anyhow::Result;
use minifb::{ScaleMode, Window};

use super::WindowOptions;
use crate::display::{Canvas, Size};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_millis(33);
/// How often a still picture is sent again, as minifb can't say when a window is uncovered.
const REPAINT: Duration = Duration::from_secs(1);

pub struct Surface {
    pub window: Window,
    pub canvas: Canvas,
    screen: Vec<u32>,
    presented: Instant,
}

impl Surface {
    /// A window, or why there can be none.
    pub fn open(
        title: &str,
        options: &WindowOptions,
        position: Option<(i16, i16)>,
    ) -> Result<Self, String> {
        let (width, height) = options.size();
        let style = minifb::WindowOptions {
            borderless: options.borderless,
            title: !options.borderless,
            resize: !options.borderless,
            // Never resampled: a window smaller than the smallest picture shows its middle.
            scale_mode: ScaleMode::Center,
            ..minifb::WindowOptions::default()
        };
        let window = Window::new(title, width as usize, height as usize, style);
        let mut window = window.map_err(|error| match error {
            minifb::Error::WindowCreate(reason) if reason.contains("XOpenDisplay") => {
                "there is no display".to_owned()
            }
            other => other.to_string(),
        })?;
        window.set_target_fps(0);
        window.set_cursor_visibility(!options.borderless);
        if let Some((x, y)) = position {
            window.set_position(x.into(), y.into());
        }
        Ok(Self {
            window,
            canvas: Canvas::new(Size::SMALLEST),
            screen: Vec::new(),
            presented: Instant::now(),
        })
    }

    /// Takes the window's events. It calls `paint` only if the picture is `stale`, as it is at
    /// first, or the window has a new size.
    pub fn refresh(&mut self, mut stale: bool, paint: impl FnOnce(&mut Canvas)) -> Result<()> {
        let (width, height) = self.window.get_size();
        let size = Size::nearest((width as u32, height as u32));
        if size != self.canvas.size() {
            (self.canvas, stale) = (Canvas::new(size), true);
        }
        if stale {
            paint(&mut self.canvas);
            self.canvas.show_on(&mut self.screen);
        }
        if stale || self.presented.elapsed() >= REPAINT {
            let (width, height) = size.pixels();
            self.window
                .update_with_buffer(&self.screen, width as usize, height as usize)?;
            self.presented = Instant::now();
        } else {
            self.window.update();
        }
        Ok(())
    }
}
