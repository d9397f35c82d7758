//! Where a missile would burst, and whom else it would hurt.

use super::Sight;
use crate::starship::sim::{Position, Relation, Ship, TubeSpec};

/// The most turns for which a target is expected to charge at a missile.
const LONGEST_CHARGE: u32 = 7;

/// TSU allowed for ships doing the unexpected.
const SURPRISE: u32 = 30;

/// A missile's likely flight against a target that holds its course and speed.
pub(super) struct Forecast {
    /// Turns until it bursts.
    pub turns: u32,
    /// Where the missile is halfway, and where it bursts.
    places: [Position; 2],
    radius: u32,
    proximity: u32,
}

impl Forecast {
    /// The flight of a missile fired now, unless it would miss.
    pub(super) fn of(ship: &Ship, spec: &TubeSpec, proximity: u32, target: &Ship) -> Option<Self> {
        let (mut quarry, course, speed) = target.track();
        if ship.position.distance(quarry) > spec.reach(proximity) + speed * spec.endurance {
            return None;
        }
        let (mut at, mut heading) = (ship.position, ship.heading.plus(spec.aim.tenths()));
        let mut halfway = at;
        for turns in 1..=spec.endurance {
            quarry = quarry.moved(course, speed);
            if at.distance(quarry) > proximity {
                at = at.moved(heading, spec.speed);
            }
            if at.distance(quarry) >= at.distance(ship.position) {
                halfway = at;
            }
            if at.distance(quarry) <= proximity {
                return Some(Self {
                    turns,
                    places: [halfway, at],
                    radius: spec.blast_radius,
                    proximity,
                });
            }
            heading = heading.toward(at.bearing(quarry), spec.turn_rate * 10);
        }
        None
    }

    /// Whether the blast should miss every ship that is not an enemy. The fuse would spare friends
    /// anyway, but wastes the missile. If the tube is not `reliable`, the flight time is doubled,
    /// because a weak launch flies at half speed.
    pub(super) fn is_safe(&self, sight: &Sight, target: &Ship, reliable: bool) -> bool {
        let turns = if reliable { self.turns } else { self.turns * 2 };
        let clear = |ship: &Ship| {
            // Captains keep away from a target that missiles are chasing, but players might fly at it.
            let own =
                closing_speed(ship, target).max(0) as u32 * if ship.manned { turns } else { 1 };
            let needed = self.radius + self.proximity + worst_approach(target, ship, turns) + own;
            ship.position.distance(target.position) > needed
                && ship.position.distance(self.places[1]) > self.radius + SURPRISE
        };
        // A neutral ship would set the missile off on its way.
        let span = sight.ship.position.distance(self.places[1]) / 2 + self.proximity + SURPRISE;
        let in_the_way = |ship: &Ship| ship.position.distance(self.places[0]) <= span;
        clear(sight.ship)
            && sight.contacts().all(|(_, other, relation)| match relation {
                _ if std::ptr::eq(other, target) => true,
                Relation::Hostile => !self.bursts_early_on(sight, other),
                Relation::Friend => clear(other),
                Relation::Neutral => clear(other) && !in_the_way(other),
            })
    }

    /// Whether another enemy is so near that it could set the missile off beside the firer.
    fn bursts_early_on(&self, sight: &Sight, enemy: &Ship) -> bool {
        sight.range(enemy) < self.radius + self.proximity + 3 * enemy.true_speed()
    }
}

/// How much nearer to `other` a ship could come in so many turns, if it turned that way now.
fn worst_approach(ship: &Ship, other: &Ship, turns: u32) -> u32 {
    let off_bow = ship
        .relative_bearing(other.position)
        .off_bow()
        .unsigned_abs();
    let turning = off_bow.saturating_sub(600) / ship.turn_rate().max(1);
    // Capped, because a charging ship would meet the missile before a long flight was over.
    turns.saturating_sub(turning).min(LONGEST_CHARGE) * ship.safe_speed().max(ship.true_speed())
}

/// How fast `ship` is moving toward `other`; negative if it is moving away.
pub(super) fn closing_speed(ship: &Ship, other: &Ship) -> i32 {
    let next = ship.position.moved(ship.heading, ship.true_speed());
    ship.position.distance(other.position) as i32 - next.distance(other.position) as i32
}
