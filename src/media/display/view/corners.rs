//! The readings in the four corners that the compass leaves free.

use super::banners::FROZEN_HEIGHT;
use super::camera::Camera;
use super::labels::Labels;
use crate::contract::scene::{Console, Mode, Phase};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};

const LINE: f64 = 17.0;

pub(super) fn draw(canvas: &mut Canvas, camera: &Camera, scene: &Console, labels: &mut Labels) {
    let mode = match scene.view.mode {
        Mode::Tactical => "TACTICAL",
        Mode::Strategic => "STRATEGIC",
    };
    let scale = scene.view.scale.to_string();
    let ship = scene.panel.at.to;
    let position = format!("{}.{}", ship.x as i64, ship.y as i64);
    let (top, bottom) = (camera.area.y + 3.0, camera.area.bottom() - 3.0 - LINE);
    let lowered = if scene.phase == Phase::Frozen {
        FROZEN_HEIGHT
    } else {
        0.0
    };
    let readings = [
        (Align::Left, top + lowered, mode, Ink::WHITE),
        (Align::Right, top, "STARDATE", Ink::TEAL),
        (Align::Right, top + LINE, &scene.stardate, Ink::WHITE),
        (Align::Left, bottom - LINE, "SCALE", Ink::TEAL),
        (Align::Left, bottom, &scale, Ink::WHITE),
        (Align::Right, bottom - LINE, "POSITION", Ink::TEAL),
        (Align::Right, bottom, &position, Ink::WHITE),
    ];
    // A small view has room only for its scale.
    let shown = if camera.area.w.max(camera.area.h) < 340.0 || camera.area.h < 200.0 {
        3..5
    } else {
        0..readings.len()
    };
    for &(align, y, text, ink) in &readings[shown] {
        let Xy(width, _) = canvas.measure(text, Type::Body) + Xy(6.0, 0.0);
        let x = match align {
            Align::Right => camera.area.right() - width - 2.0,
            _ => camera.area.x + 2.0,
        };
        let area = Rect::new(x, y, width, LINE);
        canvas.fill(area, Ink::BLACK);
        canvas.write(area, Align::Centre, Type::Body, text, ink);
        labels.avoid(area);
    }
}
