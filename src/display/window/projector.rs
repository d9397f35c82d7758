//! The window's own process: scenes in on standard input, pixels out through minifb.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};
use minifb::{ScaleMode, Window};

use super::playback::Playback;
use super::{Setup, WindowOptions};
use crate::display::{Canvas, Size, draw};
use crate::scene::Scene;

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_millis(33);
/// How often a still window looks for a new size or a click on its close button.
const GLANCE: Duration = Duration::from_millis(100);
/// How often a still picture is sent again, as minifb can't say when a window is uncovered.
pub const REPAINT: Duration = Duration::from_secs(1);

/// The body of the process that owns the window. It ends when the window or the host does.
pub fn window_process() -> Result<()> {
    let line = io::stdin().lines().next();
    let setup: Setup = serde_json::from_str(&line.context("only the host runs this command")??)?;
    let window = match open(&setup.title, &setup.options, setup.position) {
        Ok(window) => window,
        Err(reason) => {
            println!("{reason}");
            return Ok(());
        }
    };
    println!();
    let (sender, scenes) = bounded(1);
    thread::spawn(move || {
        let stream = serde_json::Deserializer::from_reader(io::stdin().lock()).into_iter();
        stream
            .map_while(Result::ok)
            .try_for_each(|scene| sender.send(scene).ok())
    });
    project(window, &scenes, &setup)
}

/// A window, or why there can be none.
pub fn open(
    title: &str,
    options: &WindowOptions,
    position: Option<(i16, i16)>,
) -> Result<Window, String> {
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
    Ok(window)
}

fn project(mut window: Window, scenes: &Receiver<Scene>, setup: &Setup) -> Result<()> {
    let Ok(first) = scenes.recv() else {
        return Ok(());
    };
    let mut playback = Playback::new(first, setup);
    let mut canvas = Canvas::new(Size::SMALLEST);
    let mut screen = Vec::new();
    let mut drawn = None;
    let mut presented = Instant::now();
    while window.is_open() {
        let now = Instant::now();
        let (width, height) = window.get_size();
        let (size, moment) = (
            Size::nearest((width as u32, height as u32)),
            playback.moment(now),
        );
        let stale = drawn.replace((size, moment)) != Some((size, moment));
        if size != canvas.size() {
            canvas = Canvas::new(size);
        }
        if stale {
            draw(&mut canvas, playback.scene(), moment);
            canvas.show_on(&mut screen);
        }
        if stale || now - presented >= REPAINT {
            let (width, height) = size.pixels();
            window.update_with_buffer(&screen, width as usize, height as usize)?;
            presented = now;
        } else {
            window.update();
        }
        let pause = if playback.is_moving(now) {
            FRAME
        } else {
            GLANCE
        };
        match scenes.recv_deadline(now + pause) {
            Ok(scene) => {
                playback.show(scenes.try_iter().last().unwrap_or(scene), Instant::now());
                drawn = None;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}
