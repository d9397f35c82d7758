//! What lies behind the ships: dust, zones and stars.

use super::camera::Camera;
use super::labels::{Kind, Labels};
use crate::contract::scene::{Point, Stance, Star, Zone};
use crate::media::display::paint::{Canvas, Ink, Pattern, Xy};
use crate::media::display::scatter::Scatter;
use crate::media::display::sprite::colours;

/// Specks that are fixed in space, so that a ship kept in the middle is still seen to move.
pub(super) fn dust(canvas: &mut Canvas, camera: &Camera) {
    let step = camera.ring_step();
    let cells = (camera.scale / step).ceil() as i32;
    for (east, north) in (-cells..=cells).flat_map(|x| (-cells..=cells).map(move |y| (x, y))) {
        let column = (camera.centre.x / step).floor() + f64::from(east);
        let row = (camera.centre.y / step).floor() + f64::from(north);
        let mut scatter = Scatter::new(column, row);
        for ink in [Ink::DUST, Ink::DUST, Ink::SILVER] {
            let x = (column + scatter.between(0.0, 1.0)) * step;
            let y = (row + scatter.between(0.0, 1.0)) * step;
            canvas.speck(camera.place(Point { x, y }), 1.0, ink);
        }
    }
}

/// Owned space: hatched for a foe, stippled for a friend, and only bordered for a neutral.
pub(super) fn zones(
    canvas: &mut Canvas,
    camera: &Camera,
    zones: &[Zone],
    labels: &mut Labels,
    is_filled: bool,
) {
    for zone in zones {
        let corners: Vec<_> = zone.border.iter().map(|&at| camera.place(at)).collect();
        let (stance, pattern) = match zone.stance {
            Stance::Own | Stance::Friend => (Stance::Friend, Some(Pattern::SPECKS)),
            Stance::Foe => (Stance::Foe, Some(Pattern::HATCH)),
            Stance::Neutral => (Stance::Neutral, None),
        };
        let (bright, shade) = colours(stance);
        if let Some(pattern) = pattern.filter(|_| is_filled) {
            canvas.polygon(&corners, shade.through(pattern));
        }
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            canvas.line(from, to, 2.0, shade);
        }
        if let Some(at) = heart(camera, &corners) {
            labels.add(Kind::Zone, &zone.name, bright, at, 0.0);
        }
    }
}

/// A point well inside the visible part of a polygon.
fn heart(camera: &Camera, corners: &[Xy]) -> Option<Xy> {
    let samples = camera.area.inset(20.0, 20.0).cells(12, 12, f64::INFINITY);
    let samples = samples.map(|cell| cell.centre());
    let inside: Vec<_> = samples.filter(|&at| surrounds(corners, at)).collect();
    let sum = inside.iter().fold(Xy::default(), |sum, &at| sum + at);
    let off_centre = |at: &Xy| (*at - sum * (1.0 / inside.len() as f64)).length();
    let nearest = inside
        .iter()
        .min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
    nearest.copied()
}

fn surrounds(corners: &[Xy], Xy(x, y): Xy) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges
        .filter(|(a, b)| (a.1 < y) != (b.1 < y) && a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0) < x);
    crossed.count() % 2 == 1
}

pub(super) fn stars(canvas: &mut Canvas, camera: &Camera, stars: &[Star], labels: &mut Labels) {
    const TINTS: [(Ink, Ink); 3] = [
        (Ink::YELLOW, Ink::BROWN),
        (Ink::CYAN, Ink::SKY),
        (Ink::PINK, Ink::PURPLE),
    ];
    let core = 1.2 + camera.star_size * 0.13;
    for star in stars {
        let at = camera.place(star.at);
        if !camera.sees(at, core * 3.0) {
            continue;
        }
        let tint = star.name.bytes().map(usize::from).sum::<usize>() % TINTS.len();
        let (bright, halo) = TINTS[tint];
        canvas.disc(at, core * 2.0, halo.glow().through(Pattern::QUARTER));
        canvas.disc(at, core * 1.5, halo.glow().through(Pattern::HALF));
        for ray in [Xy(core, 0.0), Xy(0.0, core)] {
            let points = [[0.0, 3.0], [0.45, 0.0], [0.0, -3.0], [-0.45, 0.0]];
            canvas.polygon(&points.map(|point| at.place(ray, point)), bright);
        }
        canvas.disc(at, core, bright);
        canvas.disc(at, core * 0.65, Ink::WHITE);
        labels.avoid_round(at, core * 2.0);
        labels.add(Kind::Star, &star.name, Ink::SILVER, at, core * 2.5);
    }
}
