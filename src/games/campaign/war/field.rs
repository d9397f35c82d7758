//! Fixed things on the map: minefields, obstructions and watch zones.

use serde::{Deserialize, Serialize};

use super::{SideId, Spot};
use crate::games::campaign::formulas;

/// A round field of mines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Minefield {
    /// The side whose ships it spares.
    pub owner: SideId,
    /// The side that laid it, and whose limit it counts against. With an MI code, this is not `owner`.
    pub layer: SideId,
    pub centre: Spot,
    pub mines: u32,
}

impl Minefield {
    /// The percent chance of a hit in each light-year travelled.
    pub(crate) const ODDS: u32 = 1;

    /// The DV of a hit.
    pub(crate) const DAMAGE: u32 = 600;

    /// The most mines in one field.
    pub(crate) const FULL: u32 = 22_500;

    pub(crate) fn radius(&self) -> u32 {
        formulas::minefield_radius(self.mines)
    }

    /// How far a spot is from its edge: 0 inside.
    pub(crate) fn gap(&self, spot: Spot) -> u32 {
        self.centre.distance(spot).saturating_sub(self.radius())
    }
}

/// A round piece of space that nothing can enter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Obstruction {
    pub centre: Spot,
    pub radius: u32,
    /// The side that built it. `None` for those in the campaign file, which are on every chart.
    pub builder: Option<SideId>,
}

impl Obstruction {
    /// The radius of an obstruction that a ship builds, and its cost in supplies.
    pub(crate) const RADIUS: u32 = 8;
    pub(crate) const SUPPLIES: u32 = 50;

    /// Whether it stops a step. Anything that finds itself inside may move outward.
    pub(crate) fn blocks(&self, from: Spot, to: Spot) -> bool {
        let gap = self.centre.distance(to);
        gap < self.radius && gap < self.centre.distance(from)
    }
}

/// What a watch zone covers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// The rectangle that has the base and the spot for corners.
    Area,
    /// The line between them, and a light-year to each side.
    Line,
}

/// A buoy that reports the first intruder in its zone, and is then spent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Watch {
    pub shape: Shape,
    pub base: Spot,
    pub spot: Spot,
}

impl Watch {
    /// Whether a unit that moves in a straight line is ever in the zone, however long its step.
    pub(crate) fn sees(&self, from: Spot, to: Spot) -> bool {
        let (a, b) = (self.base, self.spot);
        match self.shape {
            Shape::Line => {
                let gaps = [
                    from.distance_to_line(a, b),
                    to.distance_to_line(a, b),
                    a.distance_to_line(from, to),
                    b.distance_to_line(from, to),
                ];
                gaps.iter().any(|&gap| gap <= 1) || cross((a, b), (from, to))
            }
            Shape::Area => {
                let apart = |axis: fn(Spot) -> i32| {
                    axis(from).max(axis(to)) < axis(a).min(axis(b))
                        || axis(from).min(axis(to)) > axis(a).max(axis(b))
                };
                let corners = [a, b, Spot { x: a.x, y: b.y }, Spot { x: b.x, y: a.y }];
                let beside = corners
                    .map(|corner| side_of((from, to), corner))
                    .iter()
                    .sum::<i32>()
                    .abs()
                    == 4;
                !apart(|spot| spot.x) && !apart(|spot| spot.y) && !beside
            }
        }
    }
}

/// 1 to the left of a line, -1 to the right, and 0 on it.
fn side_of((from, to): (Spot, Spot), spot: Spot) -> i32 {
    let ((dx, dy), (px, py)) = (from.offset(to), from.offset(spot));
    (dx * py - dy * px).signum()
}

fn cross(one: (Spot, Spot), other: (Spot, Spot)) -> bool {
    let parts = |line, (a, b)| side_of(line, a) * side_of(line, b) < 0;
    parts(one, other) && parts(other, one)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sees(shape: Shape, (x, y): (i32, i32), to: (i32, i32)) -> bool {
        let watch = Watch {
            shape,
            base: Spot { x: 20, y: 20 },
            spot: Spot { x: 30, y: 30 },
        };
        watch.sees(Spot { x, y }, Spot { x: to.0, y: to.1 })
    }

    #[test]
    fn a_line_sees_a_step_that_leaps_it_but_not_one_past_its_end() {
        assert!(sees(Shape::Line, (10, 40), (40, 10)));
        assert!(sees(Shape::Line, (25, 26), (25, 26)));
        assert!(!sees(Shape::Line, (30, 40), (40, 30)));
    }

    #[test]
    fn an_area_sees_a_step_that_clips_its_corner_but_not_one_that_rounds_it() {
        assert!(sees(Shape::Area, (15, 24), (24, 33)));
        assert!(sees(Shape::Area, (22, 28), (22, 28)));
        assert!(!sees(Shape::Area, (15, 26), (24, 35)));
    }
}
