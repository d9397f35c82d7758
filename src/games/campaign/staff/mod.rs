//! The staff: the automatic player that runs a computer side, and whatever a human side leaves on AUTO.
//!
//! It decides from its side's [`View`](super::war::View), and does only what a player could.

mod admiral;
mod diplomat;
mod doctrine;
mod estimates;
mod freight;
mod fuel;
mod governor;
mod scouting;
mod shipwright;

pub(super) use estimates::{defences, targets};

use super::war::{Good, SideId, Spot, Stride, Unit, UnitId, View, War};
use doctrine::Doctrine;

/// At this percent of damage or more, a ship goes home for repairs.
const BATTERED: u32 = 35;

pub(super) fn give_orders(war: &mut War, side: SideId) {
    let doctrine = Doctrine::of(war.view(side));
    if !war[side].human && !war[side].out {
        diplomat::bargain(war, side);
    }
    freight::dispatch(war, side);
    scouting::dispatch(war, side);
    admiral::dispatch(war, side);
    if doctrine.manoeuvres {
        scouting::fly_spotters(war, side);
    }
    let colonies: Vec<_> = war.view(side).colonies().map(|(id, _)| id).collect();
    for id in colonies {
        shipwright::order(war, side, id);
        governor::govern(war, side, id);
    }
}

/// Whether a unit has the fuel to go so far, with a tenth in hand for detours.
fn can_cover(view: View, unit: &Unit, distance: u32) -> bool {
    let fuel = view.fuel_at_hand(unit);
    view.fuel_for(unit, distance + distance / 10, fuel) <= fuel
}

/// Whether a unit can reach a place, and from there one of the side's colonies.
fn can_return_from(view: View, unit: &Unit, goal: Spot) -> bool {
    let back = view
        .nearest_colony(goal, |_| true)
        .map_or(0, |colony| colony.at.distance(goal));
    can_cover(view, unit, unit.at.distance(goal) + back)
}

/// The nearest place where a unit is likely to find half a tank of fuel.
fn filling_station(view: View, unit: &Unit) -> Option<Spot> {
    let wanted = unit.room(view.design(unit), Good::Fuel) / 2;
    let open = view.stars().filter(|&(id, _, at)| {
        view.survey(id).is_some_and(|survey| {
            survey.fuel >= wanted && survey.owner.is_none_or(|owner| owner == view.id)
        }) && can_cover(view, unit, unit.at.distance(at))
    });
    (open
        .map(|(.., at)| at)
        .min_by_key(|at| at.distance(unit.at)))
    .or_else(|| Some(view.nearest_colony(unit.at, |_| true)?.at))
}

/// The next stop: `goal` if the fuel allows, else the reachable colony nearest to it, else a fuel stop.
fn stage_toward(view: View, unit: &Unit, goal: Spot) -> Option<Spot> {
    let reachable = |at: Spot| can_cover(view, unit, unit.at.distance(at));
    let closer = |at: Spot| at.distance(goal) < unit.at.distance(goal);
    Some(goal)
        .filter(|&goal| reachable(goal))
        .or_else(|| {
            Some(
                view.nearest_colony(goal, |colony| closer(colony.at) && reachable(colony.at))?
                    .at,
            )
        })
        .or_else(|| filling_station(view, unit))
}

/// Sends a unit somewhere, or with no goal has it stay. It waits in a planet's shelter for a storm to pass.
fn send(war: &mut War, id: UnitId, goal: Option<Spot>) {
    let (view, from) = (war.view(id.side), war[id].at);
    let is_safe = |goal: &Spot| {
        let stop = from.toward(
            *goal,
            Stride::STEPS.min(from.distance(*goal)),
            from.distance(*goal),
        );
        view.star_at(from).is_none()
            || view.star_at(stop).is_some()
            || view.storms().iter().all(|storm| !storm.threatens(stop))
    };
    war[id].route = view.plot_through(from, &Vec::from_iter(goal.filter(is_safe)));
}
