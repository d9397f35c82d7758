//! What a side's watch zones, ships and colonies find out.

use super::is_on;
use crate::games::campaign::formulas::Structure;
use crate::games::campaign::war::{Minefield, Role, SideId, Spot, Survey, UnitId, War};
use crate::games::campaign::war::{Pact, Special, Unit};

/// Turns for which a sighting is kept.
const MEMORY: u32 = 6;

/// How far a sensor sweep or SENSE reaches planets, and how far off a sweep gives its ship away.
const SWEEP_RANGE: u32 = 200;
/// The defence posts that screen a planet from a sweep.
const SCREENING_POSTS: u32 = 30;
/// How near a scout must pass to find the base of a watch zone.
const BUOY_RANGE: u32 = 40;

/// Each enemy watch zone that a step passes through reports the unit, and is then removed.
pub(super) fn spring_watches(war: &mut War, unit: UnitId, (from, to): (Spot, Spot)) {
    for side in war.side_ids() {
        if !war.are_enemies(side, unit.side) || war[unit].is_hidden {
            continue;
        }
        let watches = war[side].watches.iter();
        let sprung: Vec<_> = watches
            .filter(|(_, watch)| watch.sees(from, to))
            .map(|(&number, _)| number)
            .collect();
        for number in sprung {
            war[side].watches.remove(&number);
            war.sight(side, unit);
            war.tell(
                side,
                format!(
                    "Zone {number} reports {} at {}, and is spent.",
                    war.tag(unit),
                    war.whereabouts(to)
                ),
            );
        }
    }
}

/// Records for a side the planets, minefields and obstructions within sight of a line.
pub(super) fn look_along(war: &mut War, side: SideId, (from, to): (Spot, Spot), sight: u32) {
    let in_sight = |centre: Spot, radius: u32| centre.distance_to_line(from, to) <= sight + radius;
    for planet in war.planet_ids() {
        if in_sight(war[planet].at, 0) {
            war[side].intel.surveys[planet.0] = Some(Survey::of(&war[planet], war.turn));
        }
    }
    let field_in_sight = |field: &Minefield| in_sight(field.centre, field.radius());
    let foreign = war
        .minefields
        .iter()
        .filter(|field| field.owner != side && field.layer != side);
    // Hide who laid the field, since it may have been laid under another side's name.
    let found: Vec<_> = (foreign.filter(|field| field_in_sight(field)))
        .map(|&field| Minefield {
            layer: field.owner,
            ..field
        })
        .collect();
    let same = |a: &Minefield, b: &Minefield| (a.owner, a.centre) == (b.owner, b.centre);
    for field in &found {
        if !war[side]
            .intel
            .minefields
            .iter()
            .any(|known| same(known, field))
        {
            let (owner, place) = (&war[field.owner].name, war.whereabouts(field.centre));
            war.tell(
                side,
                format!(
                    "Found a {owner} minefield at {place}, {} LY in radius.",
                    field.radius()
                ),
            );
        }
    }
    let known = &mut war[side].intel.minefields;
    known.retain(|known| !field_in_sight(known) && !found.iter().any(|field| same(known, field)));
    known.extend(found);
    for obstruction in war.obstructions.clone() {
        if in_sight(obstruction.centre, obstruction.radius) && war[side].intel.chart(obstruction) {
            war.tell(
                side,
                format!(
                    "Found an obstruction at {}.",
                    war.whereabouts(obstruction.centre)
                ),
            );
        }
    }
}

/// What a side sees from some places, each with its range.
fn look_from(war: &mut War, side: SideId, mut lookouts: Vec<(Spot, u32)>) {
    lookouts.sort_unstable();
    lookouts.dedup();
    for &(at, sight) in &lookouts {
        look_along(war, side, (at, at), sight);
    }
    let seen = |unit: &Unit| {
        let noise = if unit.is_sweeping() { SWEEP_RANGE } else { 0 };
        lookouts
            .iter()
            .any(|&(from, sight)| from.distance(unit.at) <= sight.max(noise))
    };
    for unit in war.such(|unit| unit.id.side != side && unit.is_visible() && seen(unit)) {
        war.sight(side, unit);
    }
}

/// What a side sees from where it now is.
pub(crate) fn look_around(war: &mut War, side: SideId) {
    let lookouts = war.view(side).lookouts().collect();
    look_from(war, side, lookouts);
    for id in war.such(|unit| unit.id.side == side && unit.is_afloat() && unit.duty.is_some()) {
        probe(war, id);
    }
    let scouts = war.view(side).with_role(Role::Scout);
    let posts: Vec<_> = (scouts
        .filter(|scout| scout.is_afloat())
        .map(|scout| scout.at))
    .collect();
    for at in posts {
        find_buoys(war, side, (at, at));
    }
    let turn = war.turn;
    war[side]
        .intel
        .sightings
        .retain(|seen| seen.turn + MEMORY > turn);
}

/// A sensor sweep surveys far planets that have few defence posts. SENSE surveys them all, and sees what is in orbit.
fn probe(war: &mut War, id: UnitId) {
    let (from, senses, sweeps) = (
        war[id].at,
        is_on(war, &war[id], Special::Sense),
        war[id].is_sweeping(),
    );
    for planet in war.planet_ids() {
        let (at, is_open) = (
            war[planet].at,
            war[planet].count(Structure::Defence) < SCREENING_POSTS,
        );
        if at.distance(from) <= SWEEP_RANGE && (senses || (sweeps && is_open)) {
            war[id.side].intel.surveys[planet.0] = Some(Survey::of(&war[planet], war.turn));
            for unit in war.such(|unit| {
                senses && unit.at == at && unit.id.side != id.side && unit.is_visible()
            }) {
                war.sight(id.side, unit);
            }
        }
    }
}

/// Gives each of some sides what its allies see for themselves from where they are.
pub(super) fn share(war: &mut War, sides: &[SideId]) {
    for (side, ally) in sides
        .iter()
        .flat_map(|&side| war.side_ids().map(move |ally| (side, ally)))
        .collect::<Vec<_>>()
    {
        if war.pact(side, ally) == Some(Pact::Alliance) {
            let lookouts = war.view(ally).lookouts().collect();
            look_from(war, side, lookouts);
        }
    }
}

/// The bases of watch zones that a scout finds along a line.
pub(super) fn find_buoys(war: &mut War, side: SideId, (from, to): (Spot, Spot)) {
    let near = |base: Spot| base.distance_to_line(from, to) <= BUOY_RANGE;
    let before = war[side].intel.buoys.clone();
    war[side].intel.buoys.retain(|&(_, base)| !near(base));
    for owner in war.side_ids().filter(|&owner| owner != side) {
        let bases: Vec<_> = war[owner]
            .watches
            .values()
            .map(|watch| watch.base)
            .filter(|&base| near(base))
            .collect();
        for base in bases {
            if war[side].intel.buoys.contains(&(owner, base)) {
                continue;
            }
            war[side].intel.buoys.push((owner, base));
            if !before.contains(&(owner, base)) {
                war.tell(
                    side,
                    format!(
                        "A scout found the base of a {} zone at {}.",
                        war[owner].name,
                        war.whereabouts(base)
                    ),
                );
            }
        }
    }
}
