//! Places on the campaign's map, which counts in whole light-years.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::starship::sim::{Heading, Position};

pub(crate) const TSU_PER_LY: u32 = 500;

/// A place, in light-years east and north. It is typed and printed in TSU, as on the bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    const EDGE: i32 = (Position::EDGE / TSU_PER_LY) as i32;

    /// The nearest spot to a position.
    pub(crate) fn near(position: Position) -> Self {
        let ly = |tsu: f64| (tsu / f64::from(TSU_PER_LY)).round() as i32;
        Self { x: 0, y: 0 }.plus((ly(position.x), ly(position.y)))
    }

    pub(crate) fn position(self) -> Position {
        let tsu = |ly: i32| f64::from(ly) * f64::from(TSU_PER_LY);
        Position {
            x: tsu(self.x),
            y: tsu(self.y),
        }
    }

    /// The spot at an offset, or the nearest to it on the map.
    pub(crate) fn plus(self, (dx, dy): (i32, i32)) -> Self {
        Self {
            x: (self.x + dx).clamp(1, Self::EDGE),
            y: (self.y + dy).clamp(1, Self::EDGE),
        }
    }

    pub(crate) fn offset(self, to: Self) -> (i32, i32) {
        (to.x - self.x, to.y - self.y)
    }

    /// Truncated, as every distance is.
    pub(crate) fn distance(self, to: Self) -> u32 {
        let (dx, dy) = self.offset(to);
        (dx * dx + dy * dy).isqrt() as u32
    }

    /// The spot `part` of `whole` of the way to another.
    pub(crate) fn toward(self, to: Self, part: u32, whole: u32) -> Self {
        let (dx, dy) = self.offset(to);
        let share =
            |d: i32| (f64::from(d) * f64::from(part) / f64::from(whole.max(1))).round() as i32;
        self.plus((share(dx), share(dy)))
    }

    /// The corners of a polygon that approximates a circle round this spot.
    pub(crate) fn circle(self, radius: u32) -> impl Iterator<Item = Position> {
        (0..Heading::CIRCLE).step_by(100).map(move |angle| {
            self.position()
                .moved(Heading::new(angle), radius * TSU_PER_LY)
        })
    }

    /// The distance to the nearest point of a line.
    pub(crate) fn distance_to_line(self, from: Self, to: Self) -> u32 {
        let ((dx, dy), (px, py)) = (from.offset(to), from.offset(self));
        let length = dx * dx + dy * dy;
        let along = (px * dx + py * dy).clamp(0, length);
        self.distance(from.toward(to, along as u32, length as u32))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position().fmt(f)
    }
}
