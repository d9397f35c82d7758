//! The window's own process: scenes in on standard input, pixels out through minifb.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};

use minifb::Key;

use super::playback::Playback;
use super::surface::{FRAME, Surface};
use super::{MARK, Setup};
use crate::contract::scene::Scene;
use crate::media::display::draw;

/// How often a still window looks for a key, a new size or a click on its close button.
const GLANCE: Duration = Duration::from_millis(100);

/// The body of the process that owns the window. It ends when the window or the host does.
pub fn window_process() -> Result<()> {
    let line = io::stdin().lines().next();
    let setup: Setup = serde_json::from_str(&line.context("only the host runs this command")??)?;
    let surface = match Surface::open(&setup.title, &setup.options, setup.position) {
        Ok(surface) => surface,
        Err(reason) => {
            println!("{MARK}{reason}");
            return Ok(());
        }
    };
    println!("{MARK}");
    let (sender, scenes) = bounded(1);
    thread::spawn(move || {
        let stream = serde_json::Deserializer::from_reader(io::stdin().lock()).into_iter();
        stream
            .map_while(Result::ok)
            .try_for_each(|scene| sender.send(scene).ok())
    });
    if setup.is_gms {
        super::gm::work(surface, &scenes)
    } else {
        project(surface, &scenes, &setup)
    }
}

fn project(mut surface: Surface, scenes: &Receiver<Scene>, setup: &Setup) -> Result<()> {
    let Ok(first) = scenes.recv() else {
        return Ok(());
    };
    let mut playback = Playback::new(first, setup);
    let mut drawn = None;
    while surface.window.is_open() {
        let now = Instant::now();
        if surface.take_keys().contains(&Key::Escape) {
            surface.set_full_screen(false);
        }
        let moment = playback.moment(now);
        let stale = drawn.replace(moment) != Some(moment);
        surface.refresh(stale, |canvas| draw(canvas, playback.scene(), moment))?;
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
