//! What the whole room must know: a stopped clock, or the end of the mission.

use super::labels::Labels;
use crate::display::casing::headline;
use crate::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};
use crate::scene::{Phase, Scene};

/// The most lines of an ending that are shown.
const ENDING_LINES: usize = 10;

pub fn draw(canvas: &mut Canvas, view: Rect, scene: &Scene, labels: &mut Labels) {
    match &scene.phase {
        Phase::Lobby | Phase::Running => {}
        Phase::Frozen => labels.cover(frozen(canvas, view)),
        Phase::Over { won, text } => {
            labels.cover(ending(canvas, view, &scene.title, *won, text));
        }
    }
}

fn plaque(canvas: &mut Canvas, area: Rect, ground: Ink, edge: Ink) {
    canvas.fill(area.inset(-2.0, -2.0), Ink::BLACK);
    canvas.fill(area, ground);
    canvas.frame(area, 2.0, edge);
}

/// At the very top, since crews study the view while the clock is stopped.
fn frozen(canvas: &mut Canvas, view: Rect) -> Rect {
    let area = Rect::around(Xy(view.centre().0, view.y + 25.0), 190.0, 50.0);
    plaque(canvas, area, Ink::BLUE_GROUND, Ink::CYAN);
    let mut words = area.inset(4.0, 3.0);
    let inks = [Ink::WHITE, Ink::WHITE, Ink::CYAN];
    headline(canvas, words.cut_top(28.0), Type::Huge, "FROZEN", inks);
    canvas.write(
        words,
        Align::Centre,
        Type::Body,
        "until the GM's RESUME",
        Ink::CYAN,
    );
    canvas.frame(view, 2.0, Ink::CYAN);
    area
}

fn ending(canvas: &mut Canvas, view: Rect, title: &str, won: bool, text: &str) -> Rect {
    let (verdict, ground, edge) = if won {
        ("MISSION ACCOMPLISHED", Ink::BLUE_GROUND, Ink::GREEN)
    } else {
        ("MISSION FAILED", Ink::RED_GROUND, Ink::RED)
    };
    let column = view.inset(40.0, 0.0);
    let lines = canvas.wrap(column, Type::Body, text, ENDING_LINES);
    let height = 92.0 + 18.0 * lines.len() as f64;
    // Above the middle, where the crew's ship usually is.
    let area = Rect::new(column.x - 12.0, view.y + 42.0, column.w + 24.0, height);
    plaque(canvas, area, Ink::BLACK, edge);
    let mut words = area.inset(5.0, 5.0);
    let band = words.cut_top(48.0);
    canvas.fill(band, ground);
    headline(
        canvas,
        band,
        Type::Huge,
        verdict,
        [Ink::WHITE, Ink::WHITE, Ink::YELLOW],
    );
    canvas.fit(words.cut_top(30.0), Align::Centre, Type::Large, title, edge);
    for line in &lines {
        canvas.write(
            words.cut_top(18.0),
            Align::Centre,
            Type::Body,
            line,
            Ink::WHITE,
        );
    }
    area
}
