//! What the whole room must know: a stopped clock, or the end of the mission.

use super::camera::Camera;
use super::labels::Labels;
use crate::display::casing::{headline, lamp};
use crate::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::scene::{Phase, Scene};

/// The most lines of an ending that are shown.
const ENDING_LINES: usize = 10;
/// How much of the top left corner the word FROZEN takes.
pub const FROZEN_HEIGHT: f64 = 36.0;

pub fn draw(canvas: &mut Canvas, camera: &Camera, scene: &Scene, labels: &mut Labels) {
    let view = camera.area;
    match &scene.phase {
        Phase::Lobby | Phase::Running => {}
        Phase::Frozen => labels.avoid(frozen(canvas, view)),
        // The last explosion is not to be missed.
        Phase::Over { .. } if camera.moment.travel < 1.0 => {}
        Phase::Over { won, text } => {
            labels.cover(ending(canvas, view, scene, *won, text));
        }
    }
}

/// In the corner, since crews study the view while the clock is stopped.
fn frozen(canvas: &mut Canvas, view: Rect) -> Rect {
    let area = Rect::new(view.x, view.y, 116.0, FROZEN_HEIGHT);
    canvas.frame(view, 3.0, Ink::CYAN);
    lamp(canvas, area, Type::Huge, "FROZEN", Ink::CYAN);
    area
}

fn ending(canvas: &mut Canvas, view: Rect, scene: &Scene, won: bool, text: &str) -> Rect {
    let (verdict, ground, edge) = if scene.shared {
        ("MISSION OVER", Ink::BLUE_GROUND, Ink::CYAN)
    } else if won {
        ("MISSION ACCOMPLISHED", Ink::BLUE_GROUND, Ink::GREEN)
    } else {
        ("MISSION FAILED", Ink::RED_GROUND, Ink::RED)
    };
    let column = view.inset(40.0, 0.0);
    let lines = canvas.wrap(column, Type::Body, text, ENDING_LINES);
    let height = 92.0 + 18.0 * lines.len() as f64;
    // Above the middle, where the crew's ship usually is.
    let area = Rect::new(column.x - 12.0, view.y + 42.0, column.w + 24.0, height);
    canvas.fill(area.inset(-2.0, -2.0), Ink::BLACK);
    canvas.frame(area, 2.0, edge);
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
    let title = words.cut_top(30.0);
    canvas.fit(title, Align::Centre, Type::Large, &scene.title, edge);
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
