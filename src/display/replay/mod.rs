//! The window of `bridgecrew replay`. With no game to outlive it, it needs no process of its own.

mod bar;
mod controls;
mod player;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

pub use player::Viewpoint;

use super::window::{FRAME, REPAINT, open};
use super::{Canvas, Moment, Size, WindowOptions, draw};
use crate::game::Frame;
use crate::scene::Phase;
use controls::Controls;
use player::Player;

/// Frames that can be shown in any order.
pub trait Film {
    /// How many there are.
    fn length(&self) -> usize;

    /// One of them.
    fn frame(&mut self, number: usize) -> Result<&Frame>;
}

/// Plays a film from frame `start`, until its window is closed.
pub fn replay(
    mut film: impl Film,
    start: usize,
    viewpoint: Viewpoint,
    turn: Duration,
    options: &WindowOptions,
) -> Result<()> {
    let mut window =
        open("Bridge Crew replay", options, options.window_position).map_err(|why| {
            anyhow!("no window could be opened ({why}): --snap FILE writes a turn to a picture")
        })?;
    let mut controls = Controls::on(&mut window);
    let mut player = Player::new(film.length(), start, viewpoint);
    let (mut canvas, mut screen) = (Canvas::new(Size::SMALLEST), Vec::new());
    let (mut drawn, mut played, mut presented) = (None, Instant::now(), Instant::now());
    while window.is_open() && !controls.quit {
        let now = Instant::now();
        player.play(now - std::mem::replace(&mut played, now), turn);
        for control in controls.take(&window, &canvas, film.frame(player.frame)?.crews.len()) {
            player.obey(control);
        }
        let (width, height) = window.get_size();
        let size = Size::nearest((width as u32, height as u32));
        if size != canvas.size() {
            canvas = Canvas::new(size);
        }
        let in_use = controls.are_in_use();
        let state = Some((size, player.clone(), in_use));
        if drawn != state || now - presented >= REPAINT {
            let frame = film.frame(player.frame)?;
            paint(&mut canvas, frame, &player, options.stepped);
            bar::draw(&mut canvas, &player, frame.truth.turn, in_use);
            canvas.show_on(&mut screen);
            let (width, height) = size.pixels();
            window.update_with_buffer(&screen, width as usize, height as usize)?;
            (drawn, presented) = (state, now);
        } else {
            window.update();
        }
        thread::sleep(FRAME.saturating_sub(now.elapsed()));
    }
    Ok(())
}

fn paint(canvas: &mut Canvas, frame: &Frame, player: &Player, stepped: bool) {
    let seen = player.viewpoint.of(frame).or(frame.crews.first());
    let mut scene = seen.unwrap_or(&frame.truth).clone();
    scene.view.scale = player.scale(scene.view.scale);
    let moment = match scene.phase {
        // Its turn has been played in an earlier frame.
        Phase::Frozen => Moment::at(1.0),
        _ if stepped || (player.paused && player.share == 1.0 && !player.is_at_end()) => {
            Moment::STILL
        }
        _ => Moment::at(player.share),
    };
    draw(canvas, &scene, moment);
}
