//! Closing with a target and firing at it.

use super::Sight;
use crate::sim::{BeamOrder, Order, Readiness, ShipId, TubeOrder};

/// Heads for the target, and stops facing it at the range where the weapons do best.
pub(super) fn close(sight: &Sight, target: ShipId, pace: u32, orders: &mut Vec<Order>) {
    let (ship, Some(other)) = (sight.ship, sight.scan(target)) else {
        return;
    };
    let blast = ship.class.tubes.iter().map(|tube| tube.blast_radius + 100);
    let point_blank = ship.class.beams.iter().map(|beam| beam.point_blank);
    let best = point_blank.chain(blast).max().unwrap_or(u32::MAX);
    let gap = ship.position.distance(other.position).saturating_sub(best);
    orders.push(Order::Course(ship.position.bearing(other.position)));
    orders.push(Order::Speed(pace.min(gap)));
}

/// Arms every weapon, and fires each that is likely to hurt.
pub(super) fn shoot(sight: &Sight, target: ShipId, orders: &mut Vec<Order>) {
    let (ship, Some(other)) = (sight.ship, sight.scan(target)) else {
        return;
    };
    let distance = ship.position.distance(other.position);
    for (index, (beam, spec)) in ship.beams.iter().zip(&ship.class.beams).enumerate() {
        orders.push(Order::Beam(index, BeamOrder::Lock(target)));
        if beam.readiness == Readiness::Empty {
            orders.push(Order::Beam(index, BeamOrder::Charge));
        } else if spec.damage_at(distance) * 2 >= spec.damage {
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
