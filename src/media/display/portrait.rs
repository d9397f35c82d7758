//! Paints a speaker's face, or static if there is no picture of one.

use super::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use super::scatter::Scatter;
use crate::contract::portrait::{Coat, Portrait, REACH, Stroke};
use crate::contract::silhouette::Shape;

/// A portrait's width for a height.
pub(super) fn width(height: f64) -> f64 {
    height * REACH.0 / REACH.1
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, face: Option<&Portrait>) {
    canvas.within(area, |canvas| match face {
        Some(face) => paint_face(canvas, area, face),
        None => paint_static(canvas, area),
    });
    canvas.frame(area, 1.0, Ink::SKY);
}

fn paint_face(canvas: &mut Canvas, area: Rect, face: &Portrait) {
    inks(&face.wall, 0).for_each(|ink| canvas.fill(area, ink));
    for stroke in face.strokes() {
        let (paint, tone, is_outlined) = match stroke.coat {
            Coat::Skin => (&face.skin[..], 2, true),
            Coat::Shade => (&face.shade[..], 1, false),
            Coat::Hair => (&face.hair[..], 1, true),
            Coat::Cloth => (&face.cloth[..], 1, true),
            Coat::Trim => (&face.trim[..], 2, true),
            Coat::Black => (&[0][..], 0, false),
            Coat::White => (&[15][..], 2, true),
        };
        if is_outlined {
            for step in [Xy(1.0, 0.0), Xy(-1.0, 0.0), Xy(0.0, 1.0), Xy(0.0, -1.0)] {
                shape(
                    canvas,
                    area.shifted(step * canvas.hair()),
                    stroke,
                    Ink::BLACK,
                );
            }
        }
        inks(paint, tone).for_each(|ink| shape(canvas, area, stroke, ink));
    }
}

/// A paint's colour, and then any that is dithered over it.
fn inks(paint: &[u8], tone: u8) -> impl Iterator<Item = Ink> {
    paint
        .iter()
        .enumerate()
        .map(move |(place, &entry)| match place {
            0 => Ink::of_portrait(entry % 16, tone),
            _ => Ink::of_portrait(entry % 16, tone)
                .through(Pattern::HALF)
                .tint(),
        })
}

fn shape(canvas: &mut Canvas, area: Rect, stroke: &Stroke, ink: Ink) {
    let scale = area.h / 2.0 / REACH.1;
    let place = |x: f64, y: f64| area.centre() + Xy(x, -y) * scale;
    let mut polygon = |points: &[[f64; 2]], side: f64| {
        let corners: Vec<_> = points.iter().map(|&[x, y]| place(x * side, y)).collect();
        canvas.polygon(&corners, ink);
    };
    match &stroke.shape {
        Shape::Single(points) => polygon(points, 1.0),
        Shape::Pair(points) => [1.0, -1.0]
            .into_iter()
            .for_each(|side| polygon(points, side)),
        Shape::Discs(discs) => {
            for &[x, y, radius] in discs {
                canvas.disc(place(x, y), radius * scale, ink);
            }
        }
    }
}

fn paint_static(canvas: &mut Canvas, area: Rect) {
    let mut scatter = Scatter::new(19.0, 95.0);
    canvas.fill(area, Ink::BLACK);
    for ink in [Ink::DUST, Ink::DUST, Ink::SILVER]
        .into_iter()
        .cycle()
        .take(300)
    {
        let (x, y) = (
            scatter.between(area.x, area.right()),
            scatter.between(area.y, area.bottom()),
        );
        canvas.fill(Rect::new(x, y, scatter.between(1.0, 7.0), 1.0), ink);
    }
    let label = Rect::around(area.centre(), 52.0, 18.0);
    canvas.fill(label, Ink::BLACK);
    canvas.write(label, Align::Centre, Type::Body, "VOICE", Ink::WHITE);
}
