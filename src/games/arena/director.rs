//! Points the main console at the action.

use super::bout::{Bout, Record};
use super::rules::SHORT_RANGE;
use super::{Position, ShipNumber, Vector};
use crate::contract::scene::{Motion, Point};

/// The fewest rounds between two cuts, so that the room can follow.
const DWELL: u32 = 6;
/// For how many rounds a wreck is shown, and watched.
const WRECK_ROUNDS: u32 = 3;
/// The least distance from the middle of the view to its edge.
const CLOSEST: f64 = 420.0;
/// The distance from the view's middle to its edge, as a share of the gap between the watched ships.
const FRAMING: f64 = 0.8;

/// Chooses two ships to watch.
#[derive(Debug, Default)]
pub(super) struct Director {
    /// The ship that the organiser has asked for.
    pub favourite: Option<ShipNumber>,
    /// The ship that has won, which has the view to itself.
    pub winner: Option<ShipNumber>,
    pair: Option<(ShipNumber, ShipNumber)>,
    /// The round in which the pair was chosen, or last hit.
    since: u32,
}

impl Director {
    /// Stays with a fight while it lasts; then finds another, or the two ships likeliest to meet.
    pub(super) fn cut(&mut self, bout: &Bout) {
        if let Some(ship) = self.winner {
            self.pair = Some((ship, ship));
            return;
        }
        if let Some(ship) = self.favourite.filter(|&ship| is_shown(bout, ship)) {
            self.pair = Some((ship, nearest(bout, ship).0));
            return;
        }
        let hits = bout
            .shots
            .iter()
            .filter(|shot| shot.owner != shot.beside && !shot.burst.hits.is_empty());
        let fights = Vec::from_iter(hits.map(|shot| (shot.owner, shot.beside)));
        let pair = (self.pair).filter(|&(a, b)| a != b && is_shown(bout, a) && is_shown(bout, b));
        if let Some((a, b)) = pair {
            if fights.iter().any(|&(_, hit)| hit == a || hit == b) {
                self.since = bout.round;
            }
            let gap = bout.universe.ships[&a]
                .at
                .to(bout.universe.ships[&b].at)
                .length();
            let is_quiet = gap > SHORT_RANGE;
            if bout.round < self.since + DWELL && (!is_quiet || fights.is_empty()) {
                return;
            }
        }
        let pairs = bout.living().map(|ship| (ship, nearest(bout, ship)));
        let closest = pairs.min_by_key(|&(_, (_, distance))| distance);
        let closest = closest.map(|(ship, (other, _))| (ship, other));
        let next = fights.first().copied().or(closest).or(self.pair);
        if next != self.pair {
            (self.pair, self.since) = (next, bout.round);
        }
    }

    /// An anchor ship's position, then the view's centre and scale, each a round ago and now.
    pub(super) fn frame(&self, bout: &Bout) -> (Position, Motion, (f64, f64)) {
        let ship = |number| {
            Some((
                bout.universe.ships.get(&number)?.at,
                bout.records[&number].step,
            ))
        };
        let pair = self.pair.and_then(|(a, b)| ship(a).zip(ship(b)));
        let ((a, a_step), (b, b_step)) = pair.unwrap_or_default();
        let (gap, old_gap) = (a.to(b), a.to(b) + a_step - b_step);
        let midway = |from: Vector, gap: Vector| Point {
            x: f64::from(a.x) + f64::from(from.x) + f64::from(gap.x) / 2.0,
            y: f64::from(a.y) + f64::from(from.y) + f64::from(gap.y) / 2.0,
        };
        let still = Vector::default();
        let centre = Motion {
            from: midway(still - a_step, old_gap),
            to: midway(still, gap),
        };
        let scale = |gap: Vector| (gap.length() * FRAMING).max(CLOSEST);
        (a, centre, (scale(old_gap), scale(gap)))
    }
}

/// Whether a ship is flying, or is a fresh wreck.
pub(super) fn is_shown(bout: &Bout, ship: ShipNumber) -> bool {
    let is_fresh = |record: &Record| record.died.is_none_or(|at| bout.round < at + WRECK_ROUNDS);
    bout.records.get(&ship).is_some_and(is_fresh)
}

/// A ship's nearest neighbour and how far off it is; itself, if it has none.
fn nearest(bout: &Bout, ship: ShipNumber) -> (ShipNumber, u32) {
    let around = bout.universe.around(ship);
    (around.first()).map_or((ship, u32::MAX), |&(other, way)| {
        (other, way.length() as u32)
    })
}
