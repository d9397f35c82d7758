//! The replay's keys and mouse.

use std::time::{Duration, Instant};

use minifb::{Key, MouseButton, MouseMode};

use super::Chapter;
use super::bar;
use super::player::Control;
use crate::media::display::window::Surface;

/// How long the bar stays after a key or a movement of the mouse.
const LINGER: Duration = Duration::from_secs(5);

/// How many frames before a turning point a jump lands.
const LEAD: usize = 2;

pub(super) struct Controls {
    pointer: Option<(f32, f32)>,
    used: Instant,
    pub quit: bool,
}

impl Controls {
    pub(super) fn new() -> Self {
        Self {
            pointer: None,
            used: Instant::now(),
            quit: false,
        }
    }

    /// The controls used since the last frame. `crews` is how many crews the game has.
    pub(super) fn take(
        &mut self,
        surface: &mut Surface,
        crews: usize,
        chapters: &[Chapter],
        frame: usize,
    ) -> Vec<Control> {
        let keys = surface.take_keys();
        let Surface { window, canvas, .. } = surface;
        let pointer = window.get_mouse_pos(MouseMode::Discard);
        let click = pointer.filter(|_| window.get_mouse_down(MouseButton::Left));
        if std::mem::replace(&mut self.pointer, pointer) != pointer
            || click.is_some()
            || !keys.is_empty()
        {
            self.used = Instant::now();
        }
        self.quit |= keys.contains(&Key::Escape);
        let seek = click.and_then(|pixel| bar::share_at(canvas, pixel));
        let keys = keys.into_iter().filter_map(|key| {
            meaning(key, crews).or_else(|| jump(key, chapters, frame).map(Control::Jump))
        });
        keys.chain(seek.map(Control::Seek)).collect()
    }

    pub(super) fn are_in_use(&self) -> bool {
        self.used.elapsed() < LINGER
    }
}

fn meaning(key: Key, crews: usize) -> Option<Control> {
    Some(match key {
        Key::Space => Control::Pause,
        Key::Left => Control::Nudge(-1),
        Key::Right => Control::Nudge(1),
        Key::PageUp => Control::Skip(-100),
        Key::PageDown => Control::Skip(100),
        Key::Home => Control::Seek(0.0),
        Key::End => Control::Seek(1.0),
        Key::Up => Control::Speed(1),
        Key::Down => Control::Speed(-1),
        Key::Equal | Key::NumPadPlus => Control::Zoom(1),
        Key::Minus | Key::NumPadMinus => Control::Zoom(-1),
        Key::Tab => Control::Turn(crews),
        _ => return None,
    })
}

/// The frame that a key goes to from `frame`, if it is one that goes to a mission or a turning point.
fn jump(key: Key, chapters: &[Chapter], frame: usize) -> Option<usize> {
    let starts = || chapters.iter().map(|chapter| chapter.frames.start);
    let points = || {
        chapters.iter().flat_map(|chapter| {
            let leads = chapter
                .points
                .iter()
                .map(|point| point.frame.saturating_sub(LEAD).max(chapter.frames.start));
            [chapter.frames.start].into_iter().chain(leads)
        })
    };
    match key {
        Key::N => points().find(|&point| point > frame),
        // Play has moved on since the last jump, which must not catch this one.
        Key::P => points().rfind(|&point| point + LEAD < frame).or(Some(0)),
        Key::M => starts().find(|&start| start > frame).or(starts().next()),
        _ => None,
    }
}
