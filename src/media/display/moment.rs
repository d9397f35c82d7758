//! How far through its turn a scene is drawn.

use crate::contract::scene::{Motion, Point};

/// An instant between one turn and the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How far things have moved, from 0 to 1.
    pub(super) travel: f64,
    /// How far effects have played, from 0 to 1.
    pub(super) age: f64,
}

impl Moment {
    /// The whole turn in one picture: everything has arrived, and effects are at their height.
    pub const STILL: Self = Self {
        travel: 1.0,
        age: 0.35,
    };

    /// Some share of the way through the turn. From 1 on, nothing moves and effects are over.
    pub fn at(share: f64) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self {
            travel: share,
            age: share,
        }
    }

    pub(super) fn position(self, Motion { from, to }: Motion) -> Point {
        Point {
            x: to.x + (from.x - to.x) * (1.0 - self.travel),
            y: to.y + (from.y - to.y) * (1.0 - self.travel),
        }
    }

    /// A heading on its way round by the shorter way.
    pub(super) fn heading(self, (from, to): (u16, u16)) -> f64 {
        let swing = (f64::from(to) - f64::from(from) + 1800.0).rem_euclid(3600.0) - 1800.0;
        f64::from(to) - swing * (1.0 - self.travel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_turns_through_north_by_the_shorter_way() {
        assert_eq!(Moment::at(0.5).heading((3500, 100)), 0.0);
        assert_eq!(Moment::at(0.25).heading((100, 3500)), 3650.0);
    }
}
