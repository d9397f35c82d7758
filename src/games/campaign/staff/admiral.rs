//! Warships: damaged ships go home, and the rest attack what they can beat or gather until they can.

use std::collections::BTreeMap;

use super::{BATTERED, can_cover, send, stage_toward};
use crate::games::campaign::battle::fort_strength;
use crate::games::campaign::war::{
    Mission, PlanetId, Role, SideId, Spot, Survey, Unit, UnitId, View, War,
};

/// The strength that the staff wants for an attack, in percent of the defences that it knows of.
const MARGIN: u32 = 150;

/// The staff attacks with at least `LEAST`, plus `LEAST_A_TURN` for each turn of the war, because
/// surveys go stale and enemy fleets grow.
const LEAST: u32 = 150;
const LEAST_A_TURN: u32 = 8;

/// Enemies seen this near a star are counted among its defenders, or as a threat to it.
const NEAR: u32 = 90;

/// The furthest that the staff goes to relieve a colony, and to attack one.
const RELIEF: u32 = 250;
const RAID: u32 = 650;

/// The strength of the enemy warships lately seen near a place.
fn enemies_near(view: View, at: Spot, turns: u32) -> u32 {
    let lately = view
        .side
        .intel
        .sightings
        .iter()
        .filter(|seen| seen.turn + turns >= view.turn() && seen.at.distance(at) <= NEAR);
    let designs = lately.map(|seen| &view.designs()[seen.design]);
    designs
        .filter(|design| design.role == Role::Warship)
        .map(|design| design.strength)
        .sum()
}

/// The strength that a side expects to meet at an enemy colony.
pub(crate) fn defences(view: View, planet: PlanetId, survey: Survey) -> u32 {
    let base = survey
        .owner
        .filter(|_| survey.base)
        .map(|owner| view.base_strength(owner));
    fort_strength(survey.posts) + base.unwrap_or(0) + enemies_near(view, view.spot(planet), 4)
}

/// The enemy colonies that a side knows of.
pub(crate) fn targets<'a>(view: View<'a>) -> impl Iterator<Item = (PlanetId, Survey)> + use<'a> {
    let surveys = view
        .stars()
        .filter_map(move |(id, ..)| Some((id, view.survey(id)?)));
    surveys.filter(move |(_, survey)| survey.owner.is_some_and(|owner| owner != view.id))
}

pub(super) fn dispatch(war: &mut War, side: SideId) {
    let view = war.view(side);
    let mut orders: Vec<(UnitId, Option<Spot>)> = Vec::new();
    let mut squadrons: BTreeMap<Spot, Vec<&Unit>> = BTreeMap::new();
    let idle = |unit: &&Unit| unit.auto && unit.is_afloat() && unit.route.is_empty();
    for unit in view.with_role(Role::Warship).filter(idle) {
        let design = view.design(unit);
        let home = view.haven(unit.at);
        let unarmed = unit.missiles() * 5 < design.magazine() && home != Some(unit.at);
        if unit.damage(design) >= BATTERED || unarmed {
            orders.push((
                unit.id,
                home.and_then(|home| stage_toward(view, unit, home)),
            ));
        } else {
            squadrons.entry(unit.at).or_default().push(unit);
        }
    }
    let mut miners = Vec::new();
    for (at, ships) in squadrons {
        let goal = goal(view, at, &ships);
        orders.extend(ships.iter().map(|unit| (unit.id, goal)));
        // A squadron that is guarding its haven with enemies nearby lays a minefield there.
        let besieged =
            goal == Some(at) && enemies_near(view, at, 1) > 0 && view.haven(at) == Some(at);
        if besieged && view.own_minefields().all(|field| field.gap(at) > 0) {
            miners.extend(
                ships
                    .iter()
                    .max_by_key(|unit| unit.missiles())
                    .filter(|unit| unit.missiles() > 0)
                    .map(|unit| unit.id),
            );
        }
    }
    for (id, goal) in orders {
        send(war, id, goal);
    }
    for id in miners {
        war[id].mission = Mission::Lay;
    }
}

fn goal(view: View, at: Spot, ships: &[&Unit]) -> Option<Spot> {
    let strength: u32 = ships
        .iter()
        .map(|unit| unit.strength(view.design(unit)))
        .sum();
    // Every ship expects to refuel from the same planet's stock, so allow 25% more distance.
    let in_range = |goal: Spot| {
        ships
            .iter()
            .all(|unit| can_cover(view, unit, at.distance(goal) * 5 / 4))
    };
    let threatened = view.nearest_colony(at, |colony| {
        let threat = enemies_near(view, colony.at, 1);
        threat > 0
            && (colony.at == at
                || (threat < strength && colony.at.distance(at) <= RELIEF && in_range(colony.at)))
    });
    if let Some(colony) = threatened {
        return Some(colony.at);
    }
    let appeal = |id: PlanetId| {
        at.distance(view.spot(id)) / if view.capital_of(id).is_some() { 2 } else { 1 }
    };
    let beatable = targets(view).filter(|&(id, survey)| {
        let goal = view.spot(id);
        strength
            >= (defences(view, id, survey) * MARGIN / 100).max(LEAST + LEAST_A_TURN * view.turn())
            && at.distance(goal) <= RAID
            && in_range(goal)
    });
    if let Some((id, _)) = beatable.min_by_key(|&(id, _)| appeal(id)) {
        return Some(view.spot(id));
    }
    let thirstiest = ships
        .iter()
        .min_by_key(|unit| view.fuel_at_hand(unit) * 100 / unit.mass(view.design(unit)))?;
    stage_toward(view, thirstiest, front(view)?)
}

/// The colony that is nearest to any enemy's, where squadrons gather.
fn front(view: View) -> Option<Spot> {
    let gap = |at: Spot| {
        targets(view)
            .map(|(id, _)| view.spot(id).distance(at))
            .min()
    };
    view.colonies()
        .map(|(_, colony)| colony.at)
        .min_by_key(|&at| gap(at))
}
