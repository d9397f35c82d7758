//! What the captain is told: the orders above the view, and any message below it.

pub(super) mod message;
pub(super) mod orders;

use super::paint::{Align, Canvas, Ink, Rect, Type};
use super::widgets::lamp;
use crate::contract::scene::minutes;

/// The height of a line of text.
const LINE: f64 = 16.0;
/// The width of a countdown's figures.
const CLOCK: f64 = 68.0;

/// A countdown, which lights up for its last minute.
fn clock(canvas: &mut Canvas, area: Rect, seconds: u64) {
    let figures = minutes(seconds);
    match seconds {
        ..=20 => lamp(canvas, area, Type::Large, &figures, Ink::RED),
        21..=60 => lamp(canvas, area, Type::Large, &figures, Ink::YELLOW),
        _ => {
            canvas.fill(area, Ink::BLACK);
            canvas.fit(area, Align::Centre, Type::Large, &figures, Ink::WHITE);
        }
    }
}
