//! The replay's progress bar, along the bottom of the view.

use super::player::{Player, Viewpoint};
use crate::contract::scene::Console;
use crate::media::display::layout::{self, Layout};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};

const KEYS: &str = "SPACE pause  LEFT RIGHT seek  UP DOWN speed  TAB view  + - zoom";

fn area(canvas: &Canvas) -> Rect {
    let mut view = Layout::new(layout::stage(canvas.bounds()), &Console::default()).view;
    view.cut_bottom(50.0).inset(3.0, 3.0)
}

fn track(canvas: &Canvas) -> Rect {
    area(canvas).inset(6.0, 4.0).cut_top(7.0)
}

/// While the controls are not `in_use` it shrinks to a line, so that it hides none of the view.
pub(super) fn draw(canvas: &mut Canvas, player: &Player, turn: u64, in_use: bool) {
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
    let mut words = area.inset(6.0, 2.0);
    canvas.write(
        words.cut_bottom(12.0),
        Align::Centre,
        Type::Small,
        KEYS,
        Ink::SILVER,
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
        Viewpoint::Crew(0) => ("AS THE CREW SAW IT".to_owned(), Ink::GREEN),
        Viewpoint::Crew(crew) => (format!("AS CREW {} SAW IT", crew + 1), Ink::GREEN),
        Viewpoint::Truth => ("AS IT REALLY WAS".to_owned(), Ink::YELLOW),
    };
    canvas.write(row, Align::Right, Type::Body, &whose, ink);
}

/// How far along the track a click at this pixel is, if it is on the bar.
pub(super) fn share_at(canvas: &Canvas, (x, y): (f32, f32)) -> Option<f64> {
    let (bounds, track) = (canvas.bounds(), track(canvas));
    let unit = bounds.w / f64::from(canvas.size().pixels().0);
    let at = Xy(
        bounds.x + f64::from(x) * unit,
        bounds.y + f64::from(y) * unit,
    );
    (area(canvas).contains(at)).then(|| ((at.0 - track.x) / track.w).clamp(0.0, 1.0))
}
