//! Hidden movement. Every unit moves at once, about a light-year at a step, and after each step the
//! referee checks obstructions, watch zones, mines, strikes and contact.

use std::collections::BTreeMap;

use super::{lookout, mines, wound};
use crate::common::dice::Dice;
use crate::games::campaign::war::{
    CONTACT, Minefield, Mission, Planet, Role, SideId, Spot, Stride, Unit, UnitId, War,
};

/// A strike's radius in light-years, and its damage in DV.
const STRIKE_RADIUS: u32 = 5;
const STRIKE_DAMAGE: u32 = 700;

struct Leg {
    id: UnitId,
    stride: Stride,
    at: Spot,
    sight: u32,
    scout: bool,
    halted: bool,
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
    let squadrons = Stride::keep_together(moves);
    let mut pairs = pairs(&legs);
    let mut halts = BTreeMap::new();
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
        sight: design.sight(),
        scout: design.role == Role::Scout,
        halted: false,
        struck: Vec::new(),
        luck: war.dice(&format!("{} moves", war.tag(id))),
    }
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
    if let Some(&first) = rest.first() {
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
        if let Some(owner) = war[planet].owner.filter(|&owner| owner != leg.id.side)
            && war[planet].at.distance(leg.at) <= Planet::SIGHT
        {
            war.sight(owner, leg.id);
        }
    }
}

fn suffer_strikes(war: &mut War, leg: &mut Leg, strikes: &[(SideId, Spot)]) {
    let near = |&&(side, point): &&(SideId, Spot)| {
        side != leg.id.side && point.distance(leg.at) <= STRIKE_RADIUS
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
    for (own, other) in [(a, b), (b, a)] {
        let (enemy, leg) = (legs[other].id, &mut legs[own]);
        if gap <= leg.sight {
            war.sight(leg.id.side, enemy);
        }
        let under_way = !leg.halted && leg.stride.reach.is_some() && leg.at != leg.stride.to;
        if gap <= CONTACT && !pair.touching && under_way && !leg.scout {
            leg.halted = true;
            halts
                .entry((leg.id.side, leg.at, enemy))
                .or_default()
                .push(leg.id);
        }
    }
    pair.touching |= gap <= CONTACT;
}

/// Finishes a move. Returns whether a ship that is not on AUTO has just run out of fuel.
fn arrive(war: &mut War, leg: &Leg) -> bool {
    let (designs, load) = (war.designs.clone(), war.view(leg.id.side).load(leg.id));
    let unit = &mut war[leg.id];
    let dry = unit.pull_up(&designs[unit.design], load, &leg.stride, leg.halted);
    dry && !leg.stride.adrift && !unit.auto
}
