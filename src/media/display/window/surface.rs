//! An open window and the picture in it, for the projector and for a replay.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender, bounded};
use minifb::{InputCallback, Key, ScaleMode, Window};

use super::WindowOptions;
use super::desktop::{self, Desktop};
use crate::media::display::{Canvas, Size};

/// The time between frames while something moves.
pub(crate) const FRAME: Duration = Duration::from_millis(33);
/// How often a still picture is sent again, as minifb can't say when a window is uncovered.
const REPAINT: Duration = Duration::from_secs(1);

/// How many keys may be pressed between two frames. Any more are dropped.
const QUEUE: usize = 1024;

/// Queues key presses, since polling would miss a tap that falls between two frames.
struct Keyboard(Sender<Stroke>);

/// A key that is pressed, or the character that it types.
pub(super) enum Stroke {
    Key(Key),
    Letter(char),
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code) {
            let _ = self.0.try_send(Stroke::Letter(letter));
        }
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        if down {
            let _ = self.0.try_send(Stroke::Key(key));
        }
    }
}

/// An open window. The screen saver stays off for as long as one exists.
pub(crate) struct Surface {
    pub window: Window,
    pub canvas: Canvas,
    /// Makes the canvas for each new size.
    pub blank: fn(Size) -> Canvas,
    screen: Vec<u32>,
    presented: Instant,
    keys: Receiver<Stroke>,
    desktop: Desktop,
    is_full_screen: bool,
    is_borderless: bool,
}

impl Surface {
    /// A window, or why there can be none.
    pub(crate) fn open(
        title: &str,
        options: &WindowOptions,
        position: Option<(i16, i16)>,
    ) -> Result<Self, String> {
        let (width, height) = options.size();
        let style = minifb::WindowOptions {
            borderless: options.borderless,
            title: !options.borderless,
            resize: true,
            // Without `none`, Windows still draws a frame. With it, X11 would refuse full screen.
            none: options.borderless && cfg!(windows),
            // Never resampled: a window smaller than the smallest picture shows its middle.
            scale_mode: ScaleMode::Center,
            ..minifb::WindowOptions::default()
        };
        desktop::prepare();
        let window = Window::new(title, width as usize, height as usize, style);
        let mut window = window.map_err(|error| match error {
            minifb::Error::WindowCreate(reason) if reason.contains("XOpenDisplay") => {
                "there is no display".to_owned()
            }
            other => other.to_string(),
        })?;
        window.set_target_fps(0);
        window.set_cursor_visibility(!options.borderless);
        let (sender, keys) = bounded(QUEUE);
        window.set_input_callback(Box::new(Keyboard(sender)));
        if let Some((x, y)) = position {
            window.set_position(x.into(), y.into());
        }
        let mut surface = Self {
            desktop: Desktop::of(&window),
            window,
            keys,
            is_full_screen: false,
            is_borderless: options.borderless,
            canvas: Canvas::new(Size::SMALLEST),
            blank: Canvas::new,
            screen: Vec::new(),
            presented: Instant::now(),
        };
        surface.set_full_screen(options.full_screen);
        Ok(surface)
    }

    /// The keys pressed since the last call.
    pub(crate) fn take_keys(&mut self) -> Vec<Key> {
        let strokes = self.take_strokes().into_iter();
        strokes
            .filter_map(|stroke| {
                if let Stroke::Key(key) = stroke {
                    Some(key)
                } else {
                    None
                }
            })
            .collect()
    }

    /// The same, with what they type. F11 is handled here, by toggling full screen.
    pub(super) fn take_strokes(&mut self) -> Vec<Stroke> {
        let strokes: Vec<_> = self.keys.try_iter().collect();
        if strokes
            .iter()
            .any(|stroke| matches!(stroke, Stroke::Key(Key::F11)))
        {
            self.set_full_screen(!self.is_full_screen);
        }
        strokes
    }

    pub(crate) fn set_full_screen(&mut self, on: bool) {
        if on != self.is_full_screen && self.desktop.set_full_screen(on) {
            self.is_full_screen = on;
            self.window
                .set_cursor_visibility(!on && !self.is_borderless);
        }
    }

    /// Handles the window's events. Calls `paint` only if the picture is `stale`, as it is at first, or
    /// the window has been resized.
    pub(crate) fn refresh(
        &mut self,
        mut stale: bool,
        paint: impl FnOnce(&mut Canvas),
    ) -> Result<()> {
        let (width, height) = self.window.get_size();
        let size = Size::nearest((width as u32, height as u32));
        if size != self.canvas.size() {
            (self.canvas, stale) = ((self.blank)(size), true);
        }
        if stale {
            paint(&mut self.canvas);
        }
        let is_shown = self.desktop.show(&self.canvas, stale, (width, height));
        if !is_shown && (stale || self.presented.elapsed() >= REPAINT) {
            self.canvas.show_on(&mut self.screen);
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
