//! Hidden movement. Every unit moves at once, about a light-year at a step, and after each step the
//! referee checks obstructions, watch zones, mines, strikes and contact.

use std::collections::BTreeMap;

use super::{lookout, mines, wound};
use crate::common::dice::Dice;
use crate::games::campaign::war::{
    CONTACT, Course, Minefield, Mission, Planet, Role, SideId, Spot, Stride, Unit, UnitId, War,
};

/// A strike's radius in light-years, and its damage in DV.
const STRIKE_RADIUS: u32 = 5;
const STRIKE_DAMAGE: u32 = 700;
/// How near a sensor sweep strips a cloak.
const UNMASKING: u32 = 40;

struct Leg {
    id: UnitId,
    stride: Stride,
    at: Spot,
    sight: u32,
    scout: bool,
    halted: bool,
    /// Whether another ship is moving it.
    in_tow: bool,
    /// The strikes that have hit it this turn, as the firing side and the point aimed at.
    struck: Vec<(SideId, Spot)>,
    luck: Dice,
}

impl Leg {
    /// The line that the unit has travelled since `start`. For a hyperjump, only the end point.
    fn track_since(&self, start: Spot) -> (Spot, Spot) {
        (self.stride.reach.map_or(self.at, |_| start), self.at)
    }
}

/// Two enemies who may come within sight of each other.
struct Pair {
    legs: [usize; 2],
    /// Whether they have been in contact. Only new contact halts a unit, so that units can leave.
    touching: bool,
}

pub(super) fn move_units(war: &mut War) {
    for id in war.such(|_| true) {
        war[id].came_from = war[id].at;
    }
    let strikes = fire_strikes(war);
    let mut legs: Vec<_> = war
        .such(Unit::is_afloat)
        .into_iter()
        .map(|id| plan(war, id))
        .collect();
    let moves = legs.iter_mut().map(|leg| (&war[leg.id], &mut leg.stride));
    let mut squadrons = Stride::keep_together(moves);
    squadrons.extend(take_in_tow(war, &mut legs));
    let mut pairs = pairs(&legs);
    let mut halts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for step in 1..=Stride::STEPS {
        for leg in &mut legs {
            take_step(war, leg, step, &strikes);
        }
        for pair in &mut pairs {
            meet(war, &mut legs, pair, &mut halts);
        }
        for squadron in &squadrons {
            halt_together(war, &mut legs, squadron);
        }
    }
    // The staff deals with its own ships, and any battle is reported.
    halts.retain(|_, units| {
        units
            .iter()
            .any(|&id| war.unit(id).is_some_and(|unit| !unit.auto))
    });
    for ((side, at, enemy), units) in halts {
        let (units, enemy) = (war.view(side).tags(units), war.tag(enemy));
        war.tell(
            side,
            format!(
                "{units} halted at {} on contact with {enemy}.",
                war.whereabouts(at)
            ),
        );
    }
    let mut dry: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for leg in &legs {
        let track = leg.track_since(leg.stride.from);
        lookout::look_along(war, leg.id.side, track, leg.sight);
        if leg.scout {
            lookout::find_buoys(war, leg.id.side, track);
        }
        if war.unit(leg.id).is_some() && arrive(war, leg) {
            dry.entry(leg.id.side).or_default().push(leg.id);
        }
    }
    for (side, units) in dry {
        let units = war.view(side).tags(units);
        war.tell(side, format!("{units} ran out of fuel, and will limp on."));
    }
}

fn fire_strikes(war: &mut War) -> Vec<(SideId, Spot)> {
    let mut strikes = Vec::new();
    for id in war.such(Unit::is_afloat) {
        if let Mission::Strike(point) = war[id].mission
            && war[id].missiles() >= Mission::SALVO
        {
            war[id].spend_missiles(Mission::SALVO);
            strikes.push((id.side, point));
            war.tell(
                id.side,
                format!("{} fired on {}.", war.tag(id), war.whereabouts(point)),
            );
        }
    }
    strikes
}

fn plan(war: &mut War, id: UnitId) -> Leg {
    let (designs, load) = (war.designs.clone(), war.view(id.side).load(id));
    let design = &designs[war[id].design];
    Leg {
        id,
        stride: war[id].set_out(design, load),
        at: war[id].at,
        sight: war[id].sight(design),
        scout: design.role == Role::Scout,
        halted: false,
        in_tow: false,
        struck: Vec::new(),
        luck: war.dice(&format!("{} moves", war.tag(id))),
    }
}

/// Gives each towed ship its tug's move. Returns each pair, which halts together.
fn take_in_tow(war: &War, legs: &mut [Leg]) -> Vec<Vec<usize>> {
    let mut pairs = Vec::new();
    for tug in 0..legs.len() {
        if let Some(towed) = war[legs[tug].id]
            .tow
            .and_then(|tow| legs.iter().position(|leg| leg.id == tow))
        {
            (legs[towed].stride, legs[towed].in_tow) = (legs[tug].stride, true);
            pairs.push(vec![tug, towed]);
        }
    }
    pairs
}

/// Stops the rest of a squadron where one of its ships has been stopped.
fn halt_together(war: &mut War, legs: &mut [Leg], squadron: &[usize]) {
    if !squadron.iter().any(|&ship| legs[ship].halted) {
        return;
    }
    let mut rest = Vec::new();
    for &ship in squadron {
        let leg = &mut legs[ship];
        if !std::mem::replace(&mut leg.halted, true) && war.unit(leg.id).is_some() {
            rest.push(leg.id);
        }
    }
    if let Some(&first) = rest.iter().find(|&&id| !war[id].auto) {
        let (units, place) = (
            war.view(first.side).tags(rest),
            war.whereabouts(war[first].at),
        );
        war.tell(
            first.side,
            format!("{units} stopped at {place} with the rest of the squadron."),
        );
    }
}

fn pairs(legs: &[Leg]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (second, b) in legs.iter().enumerate() {
        for (first, a) in legs[..second]
            .iter()
            .enumerate()
            .filter(|(_, a)| a.id.side != b.id.side)
        {
            let gap = a.stride.from.distance(b.stride.from);
            // The 3 allows for truncation in each of the three distances.
            if gap
                <= a.stride.from.distance(a.stride.to)
                    + b.stride.from.distance(b.stride.to)
                    + a.sight.max(b.sight)
                    + 3
            {
                pairs.push(Pair {
                    legs: [first, second],
                    touching: gap <= CONTACT,
                });
            }
        }
    }
    pairs
}

fn take_step(war: &mut War, leg: &mut Leg, step: u32, strikes: &[(SideId, Spot)]) {
    if war.unit(leg.id).is_none() {
        return;
    }
    let before = leg.at;
    let mut next = if leg.halted {
        before
    } else {
        leg.stride.after(step)
    };
    while let Some(&obstruction) = war.obstructions.iter().find(|o| o.blocks(before, next)) {
        // A blocked step is not taken. A blocked hyperjump backs off until it is clear.
        next = if leg.stride.reach.is_some() {
            before
        } else {
            next.toward(before, 2, next.distance(before).max(2))
        };
        if !std::mem::replace(&mut leg.halted, true) {
            war[leg.id.side].intel.chart(obstruction);
            let text = format!(
                "{} stopped short of an obstruction at {}.",
                war.tag(leg.id),
                war.whereabouts(obstruction.centre)
            );
            war.tell(leg.id.side, text);
        }
    }
    if next != before || step == 1 {
        leg.at = next;
        war.put(leg.id, next);
        lookout::spring_watches(war, leg.id, leg.track_since(before));
        pass_colonies(war, leg);
        suffer_strikes(war, leg, strikes);
    }
    if leg.stride.reach.is_some() && next != before && war.unit(leg.id).is_some() {
        risk_mines(war, leg, before);
    }
}

fn pass_colonies(war: &mut War, leg: &Leg) {
    for planet in war.planet_ids() {
        if let Some(owner) = war[planet]
            .owner
            .filter(|&owner| owner != leg.id.side && !war[leg.id].is_hidden)
            && war[planet].at.distance(leg.at) <= Planet::SIGHT
        {
            war.sight(owner, leg.id);
        }
    }
}

fn suffer_strikes(war: &mut War, leg: &mut Leg, strikes: &[(SideId, Spot)]) {
    let near = |&&(side, point): &&(SideId, Spot)| {
        war.are_enemies(side, leg.id.side) && point.distance(leg.at) <= STRIKE_RADIUS
    };
    let fresh: Vec<_> = strikes
        .iter()
        .filter(near)
        .filter(|strike| !leg.struck.contains(strike))
        .collect();
    for &(side, point) in fresh {
        leg.struck.push((side, point));
        if war.unit(leg.id).is_some() {
            wound(
                war,
                leg.id,
                STRIKE_DAMAGE,
                point,
                "came under fire from afar",
            );
        }
    }
}

fn risk_mines(war: &mut War, leg: &mut Leg, before: Spot) {
    let travelled = leg
        .stride
        .from
        .distance(leg.at)
        .saturating_sub(leg.stride.from.distance(before));
    for place in 0..war.minefields.len() {
        let field = war.minefields[place];
        let exposed =
            field.mines > 0 && field.gap(leg.at) == 0 && !mines::spares(war, &field, leg.id);
        if exposed && leg.luck.chance(travelled * Minefield::ODDS) {
            leg.halted = true;
            war.minefields[place].mines -= 1;
            return wound(
                war,
                leg.id,
                Minefield::DAMAGE,
                leg.stride.to,
                "struck a mine",
            );
        }
    }
}

fn meet(
    war: &mut War,
    legs: &mut [Leg],
    pair: &mut Pair,
    halts: &mut BTreeMap<(SideId, Spot, UnitId), Vec<UnitId>>,
) {
    let [a, b] = pair.legs;
    let gap = legs[a].at.distance(legs[b].at);
    if gap > legs[a].sight.max(legs[b].sight)
        || pair
            .legs
            .iter()
            .any(|&leg| war.unit(legs[leg].id).is_none())
    {
        return;
    }
    let ids = pair.legs.map(|leg| legs[leg].id);
    let are_enemies = war.are_enemies(ids[0].side, ids[1].side);
    for (own, other) in [(ids[0], ids[1]), (ids[1], ids[0])] {
        war[other].is_hidden &= !(are_enemies && war[own].is_sweeping() && gap <= UNMASKING);
    }
    let is_contact = gap <= CONTACT && are_enemies && ids.iter().all(|&id| !war[id].is_hidden);
    for (own, other) in [(a, b), (b, a)] {
        let (enemy, leg) = (legs[other].id, &mut legs[own]);
        if gap <= leg.sight && !war[enemy].is_hidden {
            war.sight(leg.id.side, enemy);
        }
        let under_way = !leg.halted && leg.stride.reach.is_some() && leg.at != leg.stride.to;
        if is_contact && !pair.touching && under_way && !leg.scout {
            leg.halted = true;
            halts
                .entry((leg.id.side, leg.at, enemy))
                .or_default()
                .push(leg.id);
        }
    }
    pair.touching |= is_contact;
}

/// Finishes a move. Returns whether a ship that is not on AUTO has just run out of fuel.
fn arrive(war: &mut War, leg: &Leg) -> bool {
    let (designs, load) = (war.designs.clone(), war.view(leg.id.side).load(leg.id));
    let mut unit = war[leg.id].clone();
    war.view(leg.id.side).fall_into_well(&mut unit, &leg.stride);
    let dry = !leg.in_tow && unit.pull_up(&designs[unit.design], load, &leg.stride, leg.halted);
    // A chaser's route shows where its quarry meant to go.
    if matches!(unit.course, Some(Course::Intercept(_) | Course::Escort(_))) {
        unit.route.clear();
    }
    war.put(leg.id, unit.at);
    war[leg.id] = unit;
    dry && !leg.stride.adrift && !war[leg.id].auto
}
