//! Freighters settle empty planets, and bring minerals and money to the yards.

use super::{can_cover, can_return_from, filling_station, send, stage_toward};
use crate::games::campaign::formulas::{self, Race};
use crate::games::campaign::war::{
    Alchemy, Good, Mission, Planet, PlanetId, Role, SideId, Spot, Stock, Unit, UnitId, View, War,
};

/// The clans that found a colony.
const SETTLERS: u32 = 100;

/// Freighters take no settlers from a colony with fewer clans than this.
const POPULOUS: u32 = 1000;

/// The least cargo that is worth a trip, in kT.
const WORTH_FETCHING: u32 = 150;

/// The money that a colony keeps for its own building.
const FLOAT: u32 = 200;

pub(super) fn dispatch(war: &mut War, side: SideId) {
    let view = war.view(side);
    let idle = view
        .with_role(Role::Freighter)
        .filter(|unit| unit.auto && unit.is_afloat() && unit.route.is_empty());
    for id in idle.map(|unit| unit.id).collect::<Vec<_>>() {
        match war.design(&war[id]).alchemy {
            Some(alchemy) => feed_alchemist(war, id, alchemy),
            None => trade(war, id),
        }
    }
}

/// An alchemy ship stays where it is, and turns the colony's surplus into what it makes.
fn feed_alchemist(war: &mut War, id: UnitId, alchemy: Alchemy) {
    let Some(port) = war.port_of(id) else { return };
    for good in Good::METALS
        .into_iter()
        .chain((alchemy == Alchemy::Fuel).then_some(Good::Fuel))
    {
        war.unload(id, port, good, u32::MAX);
    }
    let half = war[id].room(war.design(&war[id]), Good::Supplies) / 2;
    if alchemy == Alchemy::Minerals {
        war.load(id, port, Good::Supplies, u32::MAX);
    } else if let Some(metal) = Good::METALS
        .into_iter()
        .max_by_key(|&metal| war[port].stock[metal])
    {
        let loaded = war.load(
            id,
            port,
            Good::Supplies,
            half.min(war[port].stock[metal] / 2),
        );
        war.load(id, port, metal, loaded);
    }
}

fn trade(war: &mut War, id: UnitId) {
    let (view, unit) = (war.view(id.side), &war[id]);
    let here = view.star_at(unit.at);
    let mut settlers = unit.cargo[Good::Clans];
    if settlers > 0 && here.is_some_and(|planet| is_vacant(view, planet)) {
        let landed = if settlers < 2 * SETTLERS {
            settlers
        } else {
            SETTLERS
        };
        war[id].mission = Mission::Land(landed);
        settlers -= landed;
    }
    if let Some(port) = war.port_of(id) {
        exchange(war, id, port);
        settlers = war[id].cargo[Good::Clans];
    }
    let goal = goal(war.view(id.side), &war[id], settlers);
    send(war, id, goal);
}

fn is_vacant(view: View, planet: PlanetId) -> bool {
    view.survey(planet).is_some_and(|survey| {
        survey.owner.is_none()
            && formulas::max_clans(survey.temperature) >= SETTLERS / 4
            && survey
                .natives
                .is_none_or(|(race, _)| race != Race::Amorphous)
    })
}

/// The nearest empty planet that no other freighter is bound for.
fn vacancy(view: View, unit: &Unit) -> Option<Spot> {
    let claimed = |at: Spot| {
        view.with_role(Role::Freighter)
            .any(|other| other.route.last() == Some(&at))
    };
    let vacant = view
        .stars()
        .filter(|&(id, _, at)| at != unit.at && is_vacant(view, id) && !claimed(at));
    (vacant
        .map(|(.., at)| at)
        .min_by_key(|at| at.distance(unit.at)))
    .filter(|&at| can_cover(view, unit, unit.at.distance(at)))
}

fn exchange(war: &mut War, id: UnitId, port: PlanetId) {
    let yard = war[port].base.is_some() || war[port].wants_base;
    for good in Good::METALS
        .into_iter()
        .chain([Good::Money])
        .filter(|_| yard)
    {
        war.unload(id, port, good, u32::MAX);
    }
    if vacancy(war.view(id.side), &war[id]).is_none() {
        war.unload(id, port, Good::Clans, u32::MAX);
        war.unload(id, port, Good::Supplies, u32::MAX);
    } else if war[port].clans() >= POPULOUS {
        let hold = war.design(&war[id]).hold;
        war.load(
            id,
            port,
            Good::Clans,
            (hold * 2 / 3)
                .min(3 * SETTLERS)
                .saturating_sub(war[id].cargo[Good::Clans]),
        );
        war.load(
            id,
            port,
            Good::Supplies,
            war[id].cargo[Good::Clans].saturating_sub(war[id].cargo[Good::Supplies]),
        );
    }
    if !yard && war[port].auto && war[id].cargo[Good::Clans] == 0 {
        for (metal, left) in Good::METALS.into_iter().zip([3, 2, 1]) {
            let share = war[id].room(war.design(&war[id]), metal) / left;
            war.load(id, port, metal, share);
        }
        war.load(
            id,
            port,
            Good::Money,
            war[port].stock[Good::Money].saturating_sub(FLOAT),
        );
    }
}

fn goal(view: View, unit: &Unit, settlers: u32) -> Option<Spot> {
    let metals = |stock: &Stock| Good::METALS.iter().map(|&metal| stock[metal]).sum::<u32>();
    let vacancy = vacancy(view, unit);
    if settlers > 0 && vacancy.is_some() {
        return vacancy;
    }
    let unvisited = |colony: &Planet| {
        colony.at != unit.at
            && view
                .with_role(Role::Freighter)
                .all(|other| other.route.last() != Some(&colony.at))
    };
    let next = if metals(&unit.cargo) > 0 {
        view.nearest_colony(unit.at, |colony| colony.base.is_some() || colony.wants_base)
    } else {
        let source =
            vacancy.and_then(|_| view.nearest_colony(unit.at, |colony| colony.clans() >= POPULOUS));
        source.or_else(|| {
            view.nearest_colony(unit.at, |colony| {
                colony.auto
                    && colony.base.is_none()
                    && !colony.wants_base
                    && metals(&colony.stock) >= WORTH_FETCHING
                    && unvisited(colony)
                    && can_return_from(view, unit, colony.at)
            })
        })
    };
    match next {
        Some(colony) => stage_toward(view, unit, colony.at),
        None => filling_station(view, unit),
    }
}
