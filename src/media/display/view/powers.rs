//! The sides of a war on the galaxy's chart. Each has a pattern and a shape as well as a colour.

use super::camera::Camera;
use crate::contract::scene::{Point, Power};
use crate::media::display::paint::{Canvas, Ink, Pattern, Xy};

/// TSU round a star that are shown as its owner's.
const REALM: f64 = 38_000.0;

/// A side's bright and dark inks, its pattern, and the corners of its squadrons' mark.
const STYLES: [(Ink, Ink, Pattern, u16); 4] = [
    (Ink::GREEN, Ink::FOREST, Pattern::HALF, 12),
    (Ink::RED, Ink::CRIMSON, Pattern::HATCH, 3),
    (Ink::PINK, Ink::PURPLE, Pattern::QUARTER, 4),
    (Ink::YELLOW, Ink::BROWN, Pattern::EIGHTH, 5),
];

pub(super) fn realms(canvas: &mut Canvas, camera: &Camera, powers: &[Power]) {
    for (side, power) in powers.iter().enumerate() {
        power
            .stars
            .iter()
            .for_each(|&star| realm(canvas, side, camera.place(star), camera.length(REALM)));
    }
}

fn realm(canvas: &mut Canvas, side: usize, at: Xy, radius: f64) {
    let (_, shade, pattern, _) = STYLES[side % STYLES.len()];
    canvas.disc(at, radius, shade.through(pattern));
    canvas.ring(at, radius, 1.5, shade);
}

pub(super) fn forces(canvas: &mut Canvas, camera: &Camera, powers: &[Power], battles: &[Point]) {
    for (side, power) in powers.iter().enumerate() {
        for &(at, strength) in &power.forces {
            let (at, radius) = (
                camera.place(at),
                3.0 + f64::from(strength.min(2500)).sqrt() / 6.0,
            );
            squadron(canvas, side, at, radius);
        }
    }
    for at in battles.iter().map(|&at| camera.place(at)) {
        for ray in (0..3600)
            .step_by(450)
            .map(|angle| Xy::toward(f64::from(angle)))
        {
            canvas.line(at + ray * 10.0, at + ray * 17.0, 2.0, Ink::WHITE);
        }
    }
}

fn squadron(canvas: &mut Canvas, side: usize, at: Xy, radius: f64) {
    let (bright, _, _, corners) = STYLES[side % STYLES.len()];
    for (radius, ink) in [(radius + 2.0, Ink::BLACK), (radius, bright)] {
        let corner =
            |number| at + Xy::toward(3600.0 * f64::from(number) / f64::from(corners)) * radius;
        canvas.polygon(&Vec::from_iter((0..corners).map(corner)), ink);
    }
}

/// A side's marks, for a key. Returns its ink.
pub(in crate::media::display) fn badge(canvas: &mut Canvas, side: usize, at: Xy) -> Ink {
    realm(canvas, side, at, 8.0);
    squadron(canvas, side, at, 4.5);
    STYLES[side % STYLES.len()].0
}
