//! The replay's progress bar, along the bottom of the view.

use super::Chapter;
use super::player::{Player, Viewpoint};
use crate::contract::scene::Console;
use crate::contract::scene::Frame;
use crate::media::display::layout::{self, Layout};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};

const KEYS: &str = "SPACE pause  ARROWS seek, speed  N P moment  M mission  TAB view";

fn area(canvas: &Canvas) -> Rect {
    let mut view = Layout::new(layout::stage(canvas.bounds()), &Console::default()).view;
    view.cut_bottom(50.0).inset(3.0, 3.0)
}

fn track(canvas: &Canvas) -> Rect {
    area(canvas).inset(6.0, 4.0).cut_top(7.0)
}

/// While the controls are not `in_use` it shrinks to a line, so that it hides none of the view.
pub(super) fn draw(
    canvas: &mut Canvas,
    player: &Player,
    chapters: &[Chapter],
    frame: &Frame,
    in_use: bool,
) {
    let (turn, has_crews) = (frame.truth.turn, !frame.crews.is_empty());
    let (area, track) = (area(canvas), track(canvas));
    if !in_use {
        let (y, w) = (area.bottom(), area.w * player.progress());
        return canvas.fill(Rect::new(area.x, y, w, 2.0), Ink::CYAN);
    }
    canvas.fill(area, Ink::BLACK);
    canvas.frame(area, 1.0, Ink::SLATE);
    canvas.fill(track, Ink::SLATE);
    canvas.fill(
        Rect {
            w: track.w * player.progress(),
            ..track
        },
        Ink::CYAN,
    );
    for chapter in chapters {
        let points = chapter
            .points
            .iter()
            .map(|point| (point.frame, 0.0, Ink::YELLOW));
        for (frame, overhang, ink) in points.chain([(chapter.frames.start, 3.0, Ink::WHITE)]) {
            canvas.fill(
                Rect {
                    x: track.x + track.w * player.share_before(frame),
                    w: 2.0,
                    ..track.inset(0.0, -overhang)
                },
                ink,
            );
        }
    }
    let mut words = area.inset(6.0, 2.0);
    let near = chapters
        .iter()
        .flat_map(|chapter| &chapter.points)
        .rfind(|point| point.frame.abs_diff(player.frame) <= 2);
    let (caption, caption_ink) =
        near.map_or((KEYS, Ink::SILVER), |point| (&point.what, Ink::YELLOW));
    canvas.write(
        words.cut_bottom(12.0),
        Align::Centre,
        Type::Small,
        caption,
        caption_ink,
    );
    let row = words.cut_bottom(17.0);
    let state = match player.paused {
        true if player.is_at_end() => "END",
        true => "PAUSED",
        false => "PLAYING",
    };
    let state = format!("{state} x{}  TURN {turn}", player.speed());
    canvas.write(row, Align::Left, Type::Body, &state, Ink::WHITE);
    let (whose, ink) = match player.viewpoint {
        _ if !has_crews => return,
        Viewpoint::Crew(0) => ("AS THE CREW SAW IT".to_owned(), Ink::GREEN),
        Viewpoint::Crew(crew) => (format!("AS CREW {} SAW IT", crew + 1), Ink::GREEN),
        Viewpoint::Truth => ("AS IT REALLY WAS".to_owned(), Ink::YELLOW),
    };
    canvas.write(row, Align::Right, Type::Body, &whose, ink);
}

/// How far along the track a click at this pixel is, if it is on the bar.
pub(super) fn share_at(canvas: &Canvas, pixel: (f32, f32)) -> Option<f64> {
    let (at, track) = (canvas.place_of(pixel), track(canvas));
    (area(canvas).contains(at)).then(|| ((at.0 - track.x) / track.w).clamp(0.0, 1.0))
}
