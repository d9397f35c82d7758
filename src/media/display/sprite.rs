//! Paints a ship: a blob, or a silhouette lit from the top left whichever way it points.

use super::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use crate::contract::scene::Stance;
use crate::contract::silhouette::{Coat, Part, REACH, Shape, Silhouette};

const LIGHT: Xy = Xy(-0.8, -0.6);
/// Below this radius, shadows between parts would hide the ship.
const SHADOWED: f64 = 14.0;
/// Below this radius, a ship is all one colour.
const DETAILED: f64 = 8.0;

/// The colour of a side: lit, and in shade.
pub(super) fn colours(stance: Stance) -> (Ink, Ink) {
    match stance {
        Stance::Own => (Ink::WHITE, Ink::ASH),
        Stance::Friend => (Ink::GREEN, Ink::FOREST),
        Stance::Neutral => (Ink::YELLOW, Ink::BROWN),
        Stance::Foe => (Ink::RED, Ink::CRIMSON),
    }
}

/// Draws a poor contact, the same for every ship so that it gives nothing away. Returns its radius.
pub(super) fn blob(canvas: &mut Canvas, at: Xy, radius: f64) -> f64 {
    const LUMPS: [Xy; 5] = [
        Xy(-0.3, -0.25),
        Xy(0.25, -0.35),
        Xy(0.4, 0.15),
        Xy(0.0, 0.35),
        Xy(-0.4, 0.2),
    ];
    let layers = [
        (0.8, Ink::CRIMSON.through(Pattern::QUARTER)),
        (0.62, Ink::CRIMSON),
        (0.42, Ink::RED.through(Pattern::HALF)),
        (0.25, Ink::RED),
    ];
    for (size, ink) in layers {
        for lump in LUMPS {
            canvas.disc(at + lump * radius, radius * size, ink);
        }
    }
    canvas.disc(at, radius * 0.45, Ink::RED);
    if radius >= 12.0 {
        let area = Rect::around(at, radius, radius);
        canvas.write(area, Align::Centre, Type::Body, "?", Ink::BLACK);
    }
    radius * 1.2
}

/// A silhouette at a place on the screen.
pub(super) struct Sprite<'a> {
    pub silhouette: &'a Silhouette,
    /// Its hull: lit, and in shade.
    pub colours: (Ink, Ink),
    pub at: Xy,
    pub radius: f64,
    pub heading: f64,
    pub wrecked: bool,
    /// Whether its engines burn.
    pub under_way: bool,
}

impl<'a> Sprite<'a> {
    /// An undamaged ship at rest on course 0.
    pub(super) fn upright(silhouette: &'a Silhouette, stance: Stance, at: Xy, radius: f64) -> Self {
        Self {
            silhouette,
            colours: colours(stance),
            at,
            radius,
            heading: 0.0,
            wrecked: false,
            under_way: false,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let globe = self.silhouette.globe;
        let ahead = Xy::toward(if globe { 0.0 } else { self.heading });
        let shown = |part: &&Part| self.under_way || part.coat != Coat::Flame;
        for part in self.silhouette.parts.iter().filter(shown) {
            let raised = matches!(part.coat, Coat::Hull | Coat::Plate);
            if raised && self.radius >= SHADOWED {
                let shadow = self.at + Xy(1.0, 1.0) * canvas.hair();
                self.part(canvas, part, shadow, ahead, |_| Ink::BLACK);
            }
            self.part(canvas, part, self.at, ahead, |starboard| {
                let lit = ahead.right().dot(LIGHT) * starboard >= 0.0;
                self.ink(part.coat, lit).on_ship()
            });
        }
        if globe {
            self.night(canvas);
        }
    }

    /// Paints a part. `ink` is given the side of each piece: 1 for starboard, -1 for port, 0 for neither.
    fn part(&self, canvas: &mut Canvas, part: &Part, at: Xy, ahead: Xy, ink: impl Fn(f64) -> Ink) {
        let scale = self.radius / REACH;
        let place = |x, y| at.place(ahead * scale, [x, y]);
        let mut polygon = |points: &[[f64; 2]], side: f64, ink| {
            let corners: Vec<_> = points.iter().map(|&[x, y]| place(x * side, y)).collect();
            canvas.polygon(&corners, ink);
        };
        match &part.shape {
            Shape::Single(points) => polygon(points, 1.0, ink(0.0)),
            Shape::Pair(points) => {
                polygon(points, 1.0, ink(1.0));
                polygon(points, -1.0, ink(-1.0));
            }
            Shape::Discs(discs) => {
                for &[x, y, radius] in discs {
                    canvas.disc(place(x, y), radius * scale, ink(0.0));
                }
            }
        }
    }

    fn ink(&self, coat: Coat, lit: bool) -> Ink {
        let (bright, shade) = self.colours;
        match coat {
            Coat::Black | Coat::Flame | Coat::Glass if self.wrecked => Ink::BLACK,
            Coat::Green | Coat::Rust if self.wrecked => Ink::CRIMSON,
            _ if self.wrecked => Ink::SLATE,
            _ if self.radius < DETAILED && !self.silhouette.globe => bright,
            Coat::Hull if lit => bright,
            Coat::Hull => shade,
            Coat::Steel => Ink::SLATE,
            Coat::Plate => Ink::SILVER,
            Coat::Black => Ink::BLACK,
            Coat::Glass | Coat::Flame => Ink::CYAN,
            Coat::Blue => Ink::COBALT,
            Coat::Gold => Ink::YELLOW,
            Coat::Violet if lit => Ink::PINK,
            Coat::Violet => Ink::PURPLE,
            Coat::Rust => Ink::BROWN,
            Coat::Green => Ink::GRASS,
            Coat::White => Ink::WHITE,
        }
    }

    /// Shades a globe gradually toward its night side, and draws its atmosphere.
    fn night(&self, canvas: &mut Canvas) {
        let sun = self.at + LIGHT * (self.radius * 0.5);
        for (reach, pattern) in [
            (0.85, Pattern::QUARTER),
            (1.02, Pattern::HALF),
            (1.25, Pattern::SOLID),
        ] {
            let day = (sun, self.radius * reach);
            canvas.crescent(self.at, self.radius, day, Ink::BLACK.through(pattern));
        }
        let air = if self.wrecked { Ink::SILVER } else { Ink::TEAL };
        canvas.ring(self.at, self.radius, canvas.hair(), air.on_ship());
    }
}
