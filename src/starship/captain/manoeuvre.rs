//! Handling a ship in a fight.
//!
//! Each turn the captain scores twelve aspects (angles from the bow at which to keep the enemy). The
//! score counts the range that the prime weapon wants, the beams that would bear, the shield that would
//! face the enemy, and the time that the turn would take.

use super::forecast::closing_speed;
use super::{Arm, Mind, Sight};
use crate::starship::sim::{
    EVASIVE_SPEED, Facing, Heading, Order, Readiness, Ship, ShipId, TubeOrder, crossing_speed,
    intercept,
};

/// The aspects to try, in tenths of a degree from the bow, each with its cosine in percent.
const ASPECTS: [(i32, i32); 12] = [
    (0, 100),
    (350, 82),
    (-350, 82),
    (530, 60),
    (-530, 60),
    (780, 21),
    (-780, 21),
    (1200, -50),
    (-1200, -50),
    (1500, -87),
    (-1500, -87),
    (1800, -100),
];

/// The least speed under tracking fire, which crosses fast enough at the narrowest aspect.
const JINKING_SPEED: u32 = 42;

const WEAVE: i32 = 350;

/// After this many turns on one target, a captain stops protecting weak shields and closes with beams.
const PATIENCE: u32 = 200;

/// How strongly a ship that is too near wants to open the range, in percent.
const BACKING_OFF: i32 = 60;

/// How far outside a coming blast a ship stays.
const BLAST_MARGIN: u32 = 250;

/// What each consideration can add to an aspect's score.
const RANGE_WORTH: i32 = 100;
const BEAMS_WORTH: i32 = 150;
const SHIELD_WORTH: i32 = 200;
const CROSSING_WORTH: i32 = 300;
const WEAVE_WORTH: i32 = 45;
const TURN_COST: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Helm {
    pub course: Heading,
    pub speed: u32,
}

impl Helm {
    /// Stopped, on the present course.
    pub(super) fn stop(ship: &Ship) -> Self {
        Self {
            course: ship.course,
            speed: 0,
        }
    }

    /// Adds a course order and a speed order, leaving out any that would change nothing.
    pub(super) fn give(self, ship: &Ship, orders: &mut Vec<Order>) {
        if self.course != ship.course {
            orders.push(Order::Course(self.course));
        }
        if self.speed != ship.speed {
            orders.push(Order::Speed(self.speed));
        }
    }
}

impl Mind {
    /// Works toward the range that suits the prime weapon.
    pub(super) fn attack(&self, sight: &Sight, id: ShipId, target: &Ship, given: &[Order]) -> Helm {
        let (ship, range, pace) = (sight.ship, sight.range(target), self.pace.speed(sight.ship));
        let closing = closing_speed(target, ship);
        let opening = closing.min(0).unsigned_abs();
        let (near, far) = if sight.is_blocked(target) {
            (100, 250)
        } else {
            self.band(sight, opening)
        };
        let keep_out = keep_out(sight, id, given);
        let (near, far) = (near.max(keep_out), far.max(keep_out + 60));

        let urge = match range {
            _ if range > far => 100,
            // Back away only from a ship that is closing more slowly than this ship can go.
            _ if range < near && closing < pace as i32 - 5 => -BACKING_OFF,
            _ => 15,
        };
        let course = self.best_course(sight, id, target, urge);
        let turning = ship.heading.turn_to(course).abs() > 400;
        let speed = match ship.relative_bearing(target.position).off_bow() {
            ..800 if range > far && opening + 5 >= pace => ship.max_speed(),
            ..800 => pace.min((range + 2 * opening).saturating_sub(near.midpoint(far)) / 2),
            1000.. if urge < 0 => pace,
            _ if turning || range > far => 0,
            _ => pace / 3,
        };
        let least = if sight.trackers().next().is_some() {
            JINKING_SPEED.min(pace)
        } else {
            0
        };
        Helm {
            course,
            speed: speed.max(least),
        }
    }

    pub(super) fn is_impatient(&self) -> bool {
        self.engaged >= PATIENCE
    }

    /// Runs from an enemy, at an angle if that turns a broken rear shield away from the enemy.
    pub(super) fn run_from(&self, sight: &Sight, id: ShipId, enemy: &Ship) -> Helm {
        let ship = sight.ship;
        let leaving = ship.relative_bearing(enemy.position).off_bow() > 700;
        Helm {
            course: self.best_course(sight, id, enemy, -250),
            speed: if leaving { ship.max_speed() } else { 0 },
        }
    }

    /// The range band that suits the prime weapon, against a target moving away at speed `opening`.
    fn band(&self, sight: &Sight, opening: u32) -> (u32, u32) {
        let class = &sight.ship.class;
        if self.prime.is_some_and(|prime| prime.arm == Arm::Missiles) {
            let tubes = class.tubes.iter().filter(|tube| !tube.probe);
            let (reach, blast) = tubes.fold((u32::MAX, 0), |(reach, blast), tube| {
                (
                    reach.min(tube.speed.saturating_sub(opening) * tube.endurance),
                    blast.max(tube.blast_radius),
                )
            });
            let far = (reach / 6 * 5).max(blast * 3 / 2);
            ((reach / 3 * 2).min(far), far)
        } else {
            let point_blank = class.beams.iter().map(|beam| beam.point_blank).min();
            let far = point_blank.unwrap_or(0).max(60);
            (far / 2, far)
        }
    }

    /// The course that holds the enemy at the best aspect. `urge` is the wish to close, in percent.
    fn best_course(&self, sight: &Sight, id: ShipId, enemy: &Ship, urge: i32) -> Heading {
        let (ship, range) = (sight.ship, sight.range(enemy));
        let bearing = ship.position.bearing(enemy.position);
        let theirs = sight.firepower(id);
        let exposed =
            range < theirs.range() + 500 || sight.missiles_after(sight.id).next().is_some();
        let careful = exposed && (urge < -100 || !self.is_impatient());
        // A zig-zag spoils the enemy's long shots. Closer in, it would spoil our own.
        // A ship that faces away would only swing to and fro.
        let weaving = urge >= 100
            && ship.relative_bearing(enemy.position).off_bow() < 900
            && (theirs.missile_range * 4 / 3..theirs.missile_range * 3).contains(&range);
        let trackers: Vec<_> = sight
            .trackers()
            .map(|(id, enemy)| {
                (
                    ship.position.bearing(enemy.position),
                    20 + sight.beam_threat(id, enemy),
                )
            })
            .collect();
        let leg = sight.turn() / u64::from(self.character.leg.max(1));
        let weave = if leg.is_multiple_of(2) { WEAVE } else { -WEAVE };
        let score = |&(aspect, cosine): &(i32, i32)| {
            let held = Heading::new(aspect);
            let turns =
                ship.heading.turn_to(bearing.plus(-aspect)).abs() / ship.turn_rate().max(1) as i32;
            let shield = ship.shield(Facing::toward(held)).protection() * 100
                / ship.class.shields.strength.max(1);
            (urge * cosine * RANGE_WORTH / 10_000)
                + beams_bearing(ship, held, range) * BEAMS_WORTH / 100
                + i32::from(careful) * shield.min(50) as i32 * SHIELD_WORTH / 50
                + crossing(&trackers, bearing.plus(-aspect)) * CROSSING_WORTH / 100
                + i32::from(weaving && aspect == weave) * WEAVE_WORTH
                // Capped, or a clumsy ship would never think it worth turning round.
- turns.min(15) * TURN_COST
        };
        let best = ASPECTS.into_iter().max_by_key(score);
        bearing.plus(-best.map_or(0, |(aspect, _)| aspect))
    }
}

/// How well a course would spoil tracking, in percent. Each tracker has a bearing and a weight.
fn crossing(trackers: &[(Heading, u32)], course: Heading) -> i32 {
    let spoilt = |&(bearing, weight): &(Heading, u32)| {
        weight * crossing_speed(JINKING_SPEED, bearing.relative_to(course)).min(EVASIVE_SPEED)
    };
    let all: u32 = trackers
        .iter()
        .map(|tracker| tracker.1 * EVASIVE_SPEED)
        .sum();
    (u64::from(trackers.iter().map(spoilt).sum::<u32>()) * 100 / u64::from(all.max(1))) as i32
}

/// How far to stay from a target that missiles are chasing, counting those being fired this turn.
fn keep_out(sight: &Sight, target: ShipId, given: &[Order]) -> u32 {
    let ship = sight.ship;
    let flying = sight
        .missiles_after(target)
        .map(|(missile, spec)| spec.blast_radius + missile.proximity);
    let leaving = given.iter().filter_map(|order| match *order {
        Order::Tube(tube, TubeOrder::Fire) => {
            Some(ship.class.tubes[tube].blast_radius + ship.tubes[tube].proximity)
        }
        _ => None,
    });
    flying
        .chain(leaving)
        .max()
        .map_or(0, |blast| blast + BLAST_MARGIN)
}

/// The percent of a ship's beam damage that is nearly ready, nearly in range, and bears at an aspect.
fn beams_bearing(ship: &Ship, aspect: Heading, range: u32) -> i32 {
    let (mut bearing, mut all) = (0, 1);
    for (beam, spec) in ship.beams.iter().zip(&ship.class.beams) {
        all += spec.damage;
        let ready = matches!(
            beam.readiness,
            Readiness::Ready | Readiness::Preparing(..=3)
        );
        if ready
            && range < spec.range
            && spec.arc.turn_needed(aspect) == 0
            && spec.arc.to != aspect
            && spec.arc.from != aspect
        {
            bearing += spec.damage;
        }
    }
    (bearing * 100 / all) as i32
}

/// Intercepts the target at top speed, but waits while inside the blast of missiles chasing the target.
pub(super) fn ram(sight: &Sight, id: ShipId, target: &Ship) -> Helm {
    let ship = sight.ship;
    let meeting = intercept(ship.position, ship.max_speed(), target.track());
    let goal = meeting.map_or(target.position, |(place, _)| place);
    let ahead = ship.relative_bearing(goal).off_bow() < 900
        && sight.range(target) >= keep_out(sight, id, &[]);
    Helm {
        course: ship.position.bearing(goal),
        speed: if ahead {
            ship.max_speed().min(ship.position.distance(goal))
        } else {
            0
        },
    }
}
