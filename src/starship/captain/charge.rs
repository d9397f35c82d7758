//! The captain who only charges and fires: an easy opponent, and the baseline for the other captains.

use super::manoeuvre::Helm;
use super::{Dispatch, Intent, Mind, Sight};
use crate::starship::sim::{BeamOrder, Order, Readiness, Ship, ShipId, TubeOrder};

pub(super) fn decide(
    mind: &mut Mind,
    sight: &Sight,
    target: Option<(ShipId, &Ship)>,
    orders: &mut Vec<Order>,
) -> Option<Dispatch> {
    if let Some((id, target)) = target {
        shoot(sight.ship, id, sight.range(target), orders);
    }
    let (intent, (helm, arrival)) = match target {
        Some((id, target)) if mind.would_chase(sight, id, target) => (
            Intent::Attack,
            (close(sight, target, mind.pace.speed(sight.ship)), None),
        ),
        _ => (Intent::Mission, mind.navigate(sight)),
    };
    (mind.intent, mind.prime) = (intent, None);
    mind.keep_off_hazards(sight, helm).give(sight.ship, orders);
    arrival
}

/// Heads for the target, and halts, still facing it, at the range where the weapons do best.
fn close(sight: &Sight, target: &Ship, pace: u32) -> Helm {
    let ship = sight.ship;
    let blast = ship.class.tubes.iter().map(|tube| tube.blast_radius + 100);
    let point_blank = ship.class.beams.iter().map(|beam| beam.point_blank);
    let best = point_blank.chain(blast).max().unwrap_or(u32::MAX);
    Helm {
        course: ship.position.bearing(target.position),
        speed: pace.min(sight.range(target).saturating_sub(best)),
    }
}

/// Arms every weapon, and fires each that is likely to hurt.
fn shoot(ship: &Ship, target: ShipId, distance: u32, orders: &mut Vec<Order>) {
    for (index, (beam, spec)) in ship.beams.iter().zip(&ship.class.beams).enumerate() {
        orders.push(Order::Beam(index, BeamOrder::Lock(target)));
        if beam.readiness == Readiness::Empty {
            orders.push(Order::Beam(index, BeamOrder::Charge));
        } else if distance <= spec.effective_range() {
            orders.push(Order::Beam(index, BeamOrder::Fire));
        }
    }
    for (index, (tube, spec)) in ship.tubes.iter().zip(&ship.class.tubes).enumerate() {
        orders.push(Order::Tube(index, TubeOrder::Lock(target)));
        let safe = spec.blast_radius + tube.proximity;
        if tube.readiness == Readiness::Empty {
            orders.push(Order::Tube(index, TubeOrder::Load));
        } else if (safe..=spec.reach(0)).contains(&distance) {
            orders.push(Order::Tube(index, TubeOrder::Fire));
        }
    }
}
