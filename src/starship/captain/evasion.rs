//! Emergencies: probes, and ships that are about to blow up.

use super::Sight;
use super::manoeuvre::Helm;
use crate::starship::sim::{Missile, Order, Readiness, Relation, Ship, ShipId, TubeSpec};

/// How far beyond its blast a probe starts to matter.
const PROBE_WATCH: u32 = 700;

/// The nearest probe that is coming for this ship and is close enough to matter.
pub(super) fn nearest_probe<'a>(sight: &Sight<'a>) -> Option<(&'a Missile, &'a TubeSpec)> {
    let range = |missile: &Missile| sight.ship.position.distance(missile.position);
    (sight.missiles_after(sight.id))
        .filter(|(missile, spec)| spec.probe && range(missile) < spec.blast_radius + PROBE_WATCH)
        .min_by_key(|(missile, _)| range(missile))
}

/// Steers round a probe if the ship can outrun it, and otherwise turns to bring a beam to bear.
pub(super) fn avoid_probes(sight: &Sight, helm: Helm) -> Helm {
    let Some((probe, _)) = nearest_probe(sight) else {
        return helm;
    };
    let ship = sight.ship;
    let bearing = ship.position.bearing(probe.position);
    let beams = ship.beams.iter().zip(&ship.class.beams);
    let charged = beams.filter(|(beam, _)| beam.readiness == Readiness::Ready);
    let turns = charged.map(|(_, spec)| spec.arc.turn_needed(bearing.relative_to(ship.heading)));
    match turns.min_by_key(|turn| turn.abs()) {
        Some(0) => Helm {
            course: ship.heading,
            ..helm
        },
        Some(turn) if ship.safe_speed() <= probe.speed => Helm {
            course: ship.heading.plus(turn + 50 * turn.signum()),
            speed: 0,
        },
        _ => {
            let off = bearing.turn_to(helm.course);
            let side = if bearing.turn_to(ship.heading) < 0 {
                -1
            } else {
                1
            };
            let leaving = bearing.turn_to(ship.heading).abs() > 600;
            Helm {
                course: if off.abs() > 1300 {
                    helm.course
                } else {
                    bearing.plus(1300 * side)
                },
                speed: if leaving { ship.max_speed() } else { 0 },
            }
        }
    }
}

/// The nearest ship that is counting down and could catch this one in its blast.
pub(super) fn ticking_ship(sight: &Sight) -> Option<ShipId> {
    let dangerous = sight.ticking().filter(|(_, other)| {
        let reach = |turns| {
            other.class.self_destruct.radius
                + 100
                + (other.true_speed() + sight.ship.true_speed()) * turns
        };
        other
            .countdown
            .is_some_and(|turns| sight.range(other) < reach(turns))
    });
    let nearest = dangerous.min_by_key(|(_, other)| sight.range(other));
    nearest
        .map(|(id, ..)| id)
        .filter(|_| sight.ship.max_speed() > 0)
}

/// Turns away from a ship that is counting down, and runs as soon as that opens the range.
pub(super) fn keep_clear(sight: &Sight, bomb: ShipId) -> Helm {
    let ship = sight.ship;
    let Some(bomb) = sight.scan(bomb) else {
        return Helm::stop(ship);
    };
    let leaving = ship.relative_bearing(bomb.position).off_bow() > 600;
    Helm {
        course: bomb.position.bearing(ship.position),
        speed: if leaving { ship.max_speed() } else { 0 },
    }
}

/// Starts the self-destruct countdown when it will end beside `victim`. Cancels a countdown that would
/// be wasted, or would hurt a friend or a neutral.
pub(super) fn work_bomb(sight: &Sight, victim: Option<&Ship>, orders: &mut Vec<Order>) {
    let (ship, bomb) = (sight.ship, sight.ship.class.self_destruct);
    let wanted = victim.is_some_and(|victim| match ship.countdown {
        None => sight.range(victim) < bomb.radius + ship.max_speed() * bomb.countdown,
        Some(..=1) => {
            let caught = |other: &Ship| {
                sight.range(other) <= bomb.radius + ship.true_speed() + other.max_speed()
            };
            sight.range(victim) < bomb.radius
                && sight.contacts().all(|(_, other, relation)| {
                    relation == Relation::Hostile || std::ptr::eq(other, victim) || !caught(other)
                })
        }
        Some(_) => true,
    });
    if wanted != ship.countdown.is_some() && !ship.manned {
        orders.push(Order::Destruct(wanted));
    }
}
