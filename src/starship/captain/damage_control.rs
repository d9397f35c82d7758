//! Repair crews, spares, and the services of a base.

use super::Sight;
use crate::starship::sim::{Function, FunctionSpec, Order, Relation, Role, Ship};

/// Makes one repair and moves one party of crew, as one engineer and one DC officer could.
pub(super) fn mend(sight: &Sight, orders: &mut Vec<Order>) {
    let ship = sight.ship;
    let short = ship
        .tubes
        .iter()
        .zip(&ship.class.tubes)
        .any(|(tube, spec)| tube.ammo < spec.ammo.div_ceil(2));
    if short && ship.class.services.reloads {
        orders.push(Order::Reload(sight.id));
    }
    let hurt = ship
        .each_function()
        .any(|(_, f, spec)| f.remain < spec.points || f.crew < spec.needed);
    if !hurt && !short {
        return;
    }
    let transporter = ship.class.transporter;
    let mut alongside = sight.contacts().filter(|&(_, other, relation)| {
        let services = other.class.services;
        relation == Relation::Friend
            && (services.repairs || services.reloads)
            && sight.range(other) <= transporter.range
    });
    let base = alongside
        .next()
        .map(|(id, base, _)| (id, base.class.services));
    if let Some((base, _)) = base.filter(|(_, services)| short && services.reloads) {
        orders.push(Order::Reload(base));
    }
    let repair = match base
        .filter(|(_, services)| services.repairs && ship.speed <= transporter.max_speed)
    {
        Some((base, _)) => (ship.each_function())
            .filter(|(_, f, spec)| f.remain < spec.points)
            .max_by_key(|(_, f, spec)| (f.failed(spec), spec.points - f.remain))
            .map(|(id, ..)| Order::Repair(base, id)),
        None => (ship.each_function())
            .find(|(_, f, _)| f.remain == 0 && f.spares > 0 && ship.class.services.self_repair)
            .map(|(id, ..)| Order::Repair(sight.id, id)),
    };
    orders.extend(repair.into_iter().chain(reassign(ship)));
}

/// How badly a function needs crew: 3 if undermanned, 2 if failed, 1 if damaged, and otherwise 0.
fn need(function: &Function, spec: &FunctionSpec) -> u32 {
    match function.remain {
        0 => 0,
        _ if function.crew < spec.needed => 3,
        _ if function.failed(spec) => 2,
        remain => (remain < spec.points).into(),
    }
}

/// Moves crew to the function that needs them most, from the one that can best spare them.
fn reassign(ship: &Ship) -> Option<Order> {
    if ship.role_failed(Role::Dc) {
        return None;
    }
    let open = ship
        .each_function()
        .filter(|(_, f, spec)| f.room_for_crew(spec) > 0);
    let (to, function, spec) = open.max_by_key(|(_, f, spec)| (need(f, spec), spec.needed))?;
    let urgency = need(function, spec);
    let spare = |f: &Function, spec: &FunctionSpec| match f.remain {
        0 if f.spares == 0 => f.crew,
        _ => f.crew.saturating_sub(spec.needed),
    };
    let donors = ship
        .each_function()
        .filter(|(_, f, spec)| need(f, spec) < urgency);
    let (from, count) = donors
        .map(|(id, f, spec)| (id, spare(f, spec)))
        .max_by_key(|&(_, count)| count)?;
    let count = count.min(function.room_for_crew(spec));
    (count > 0).then_some(Order::Assign(from, count, to))
}
