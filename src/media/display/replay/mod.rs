//! The window of `bridgecrew replay`. No game has to survive its closing, so it runs in this process.

mod bar;
mod contents;
mod controls;
mod player;
mod soundtrack;

use std::io::{self, Write};
use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

pub use contents::{Chapter, contents};
pub use player::Viewpoint;

use super::window::{FRAME, Surface};
use super::{Canvas, Moment, WindowOptions, draw};
use crate::contract::scene::Frame;
use crate::contract::scene::Phase;
use crate::media::sound::{Ear, SoundOptions, Speaker};
use controls::Controls;
use player::Player;
use soundtrack::Soundtrack;

/// Frames that can be shown in any order.
pub trait Film {
    /// How many there are.
    fn length(&self) -> usize;

    /// One of them.
    fn frame(&mut self, number: usize) -> Result<&Frame>;
}

/// Plays a film from frame `start`, until its window is closed. `chapters` may be filled in while it plays.
pub fn replay(
    mut film: impl Film,
    chapters: &OnceLock<Vec<Chapter>>,
    start: usize,
    viewpoint: Viewpoint,
    turn: Duration,
    options: &WindowOptions,
    sound: SoundOptions,
) -> Result<()> {
    let opened = Surface::open("Bridge Crew replay", options, options.window_position);
    let mut surface = opened.map_err(|why| {
        anyhow!("no window could be opened ({why}): --snap FILE writes a turn to a picture")
    })?;
    let complain = |text| drop(writeln!(io::stderr(), "{text}"));
    let speaker = || Speaker::start(Ear::new(turn, false), complain);
    let mut speaker = sound.is_on().then(speaker).transpose()?;
    let mut soundtrack = Soundtrack::default();
    let mut controls = Controls::new();
    let mut player = Player::new(film.length(), start, viewpoint);
    let (mut drawn, mut played) = (None, Instant::now());
    while surface.window.is_open() && !controls.quit {
        let now = Instant::now();
        player.play(now - std::mem::replace(&mut played, now), turn);
        let crews = film.frame(player.frame)?.crews.len();
        let reached = player.frame;
        let chapters = chapters.get().map_or(&[][..], Vec::as_slice);
        for control in controls.take(&mut surface, crews, chapters, player.frame) {
            player.obey(control);
        }
        let (frame, in_use) = (film.frame(player.frame)?, controls.are_in_use());
        player.find_viewpoint(frame);
        if let Some(speaker) = &mut speaker {
            let has_jumped = player.frame != reached;
            soundtrack.follow(&player, frame, has_jumped, |scenes| speaker.hear(scenes));
        }
        let state = (player.clone(), in_use, chapters.len());
        let stale = drawn.replace(state.clone()) != Some(state);
        surface.refresh(stale, |canvas| {
            paint(canvas, frame, &player, options.stepped);
            bar::draw(canvas, &player, chapters, frame, in_use);
        })?;
        thread::sleep(FRAME.saturating_sub(now.elapsed()));
    }
    Ok(())
}

fn paint(canvas: &mut Canvas, frame: &Frame, player: &Player, stepped: bool) {
    let mut scene = player.viewpoint.of(frame).unwrap_or(&frame.truth).clone();
    scene.view.scale = player.scale(scene.view.scale);
    let moment = match scene.phase {
        // A frozen frame repeats a turn that an earlier frame has already animated.
        Phase::Frozen => Moment::at(1.0),
        _ if stepped || (player.paused && player.share == 1.0 && !player.is_at_end()) => {
            Moment::STILL
        }
        _ => Moment::at(player.share),
    };
    draw(
        canvas,
        frame.spectacle.as_ref().unwrap_or(&scene.into()),
        moment,
    );
}
