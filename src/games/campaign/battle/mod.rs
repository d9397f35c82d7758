//! Turns a contact on the map into a Bridge Crew scenario, and applies the outcome to the map.

mod aftermath;
mod fort;
mod stage;
mod umpire;

pub(super) use fort::strength as fort_strength;
pub(super) use stage::scenario;
pub(super) use umpire::Umpire;

use serde::{Deserialize, Serialize};

use super::war::{CONTACT, Good, Planet, PlanetId, Role, SideId, Spot, Unit, UnitId, War};
use crate::starship::captain::{self, Mind, Mission};
use crate::starship::sim::Universe;

/// Minefields, buoys and obstructions this near a battle are part of it, in light-years.
const FIELD: u32 = 30;

/// What a side wants done about a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Choice {
    /// Its crew fights it, aboard this ship.
    Fight(UnitId),
    /// Its captains fight it.
    Settle,
    /// Its captains try to get away.
    Withdraw,
}

/// Enemies who are in contact.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Battle {
    pub at: Spot,
    /// In order of id.
    pub units: Vec<UnitId>,
    /// The colony that it is fought over, and its owner.
    pub colony: Option<(PlanetId, SideId)>,
    /// The minefields near it, by their places in the war's list.
    pub minefields: Vec<usize>,
    /// Each human side with a warship or starbase here, and its choice once it has made one.
    pub choices: Vec<(SideId, Option<Choice>)>,
}

impl Battle {
    /// The sides in it, the colony's first.
    pub(crate) fn sides(&self) -> Vec<SideId> {
        let mut sides: Vec<_> = self.colony.iter().map(|&(_, owner)| owner).collect();
        for unit in &self.units {
            if !sides.contains(&unit.side) {
                sides.push(unit.side);
            }
        }
        sides
    }

    pub(crate) fn involves(&self, side: SideId) -> bool {
        self.sides().contains(&side)
    }

    /// Whether a planet's colony or starbase is at stake in it.
    pub(crate) fn contests(&self, war: &War, planet: PlanetId) -> bool {
        let base = war[planet].base.as_ref();
        self.colony.is_some_and(|(colony, _)| colony == planet)
            || base.is_some_and(|base| self.units.contains(&base.unit))
    }

    pub(crate) fn awaits(&self, side: SideId) -> bool {
        self.choices.contains(&(side, None))
    }

    /// Whether the battle is waiting for a side to choose, or for that side's crew to finish fighting.
    pub(crate) fn waits_for(&self, side: SideId) -> bool {
        self.awaits(side) || self.flagships().iter().any(|unit| unit.side == side)
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.choices.iter().all(|(_, choice)| choice.is_some())
    }

    pub(crate) fn choose(&mut self, side: SideId, choice: Choice) {
        for entry in self.choices.iter_mut().filter(|entry| entry.0 == side) {
            entry.1 = Some(choice);
        }
    }

    /// The ships that crews will board.
    pub(crate) fn flagships(&self) -> Vec<UnitId> {
        let flagship = |&(_, choice): &(SideId, Option<Choice>)| match choice {
            Some(Choice::Fight(unit)) => Some(unit),
            _ => None,
        };
        self.choices.iter().filter_map(flagship).collect()
    }
}

/// Whether a unit starts a fight with any enemy that it meets.
fn is_fierce(war: &War, unit: &Unit) -> bool {
    matches!(war.design(unit).role, Role::Warship | Role::Base)
}

/// Whether a colony and another side's unit come to blows.
fn clashes(war: &War, planet: &Planet, unit: &Unit) -> bool {
    let provoked = planet.code.is("NUK") || (planet.code.is("ATT") && unit.cargo[Good::Fuel] > 0);
    planet.owner.is_some_and(|owner| owner != unit.id.side)
        && planet.at.distance(unit.at) <= CONTACT
        && (war.design(unit).role == Role::Warship || provoked)
}

/// This turn's battles. Each includes every unit that is linked to it by a chain of contacts.
pub(super) fn muster(war: &War) -> Vec<Battle> {
    let mut left: Vec<_> = war.units().filter(|unit| unit.is_afloat()).collect();
    let mut battles: Vec<Battle> = Vec::new();
    while !left.is_empty() {
        let mut group = vec![left.remove(0)];
        let mut next = 0;
        while let Some(member) = group.get(next).copied() {
            group.extend(left.extract_if(.., |unit| unit.at.distance(member.at) <= CONTACT));
            next += 1;
        }
        group.sort_by_key(|unit| unit.id);
        let quarrel = group.iter().find(|unit| {
            is_fierce(war, unit)
                && group.iter().any(|other| {
                    other.id.side != unit.id.side && other.at.distance(unit.at) <= CONTACT
                })
        });
        let free = |id: &PlanetId| {
            battles
                .iter()
                .all(|battle| battle.colony.is_none_or(|(taken, _)| taken != *id))
        };
        let colony = (war.planet_ids().filter(free))
            .filter(|&id| group.iter().any(|unit| clashes(war, &war[id], unit)))
            .find_map(|id| Some((id, war[id].owner?)));
        let Some(at) = colony
            .map(|(id, _)| war[id].at)
            .or(quarrel.map(|unit| unit.at))
        else {
            continue;
        };
        let has_a_say = |&side: &SideId| {
            group
                .iter()
                .any(|unit| unit.id.side == side && is_fierce(war, unit))
        };
        battles.push(Battle {
            at,
            units: group.iter().map(|unit| unit.id).collect(),
            colony,
            minefields: (0..war.minefields.len())
                .filter(|&place| war.minefields[place].gap(at) <= FIELD)
                .collect(),
            choices: war
                .humans()
                .filter(has_a_say)
                .map(|side| (side, None))
                .collect(),
        });
    }
    battles
}

/// Has the captains fight every battle in which all sides have chosen and no crew is fighting.
pub(super) fn settle_unmanned(war: &mut War) {
    let unmanned = |battle: &Battle| battle.is_decided() && battle.flagships().is_empty();
    while let Some(place) = war.battles.iter().position(unmanned) {
        let battle = war.battles.remove(place);
        let stage = scenario(war, &battle).seeded(seed(war, &battle));
        let umpire = Umpire::new(&stage.universe);
        conclude(war, &battle, stage.universe, stage.minds, umpire);
    }
}

pub(super) fn seed(war: &War, battle: &Battle) -> u64 {
    war.dice(&format!("battle at {}", battle.at))
        .below(u32::MAX)
        .into()
}

/// Has the captains fight what is left of a battle, and carries its outcome back.
pub(super) fn conclude(
    war: &mut War,
    battle: &Battle,
    mut universe: Universe,
    mut minds: Vec<Mind>,
    mut umpire: Umpire,
) {
    if !umpire.is_over() {
        for (ship, mind) in universe.ships.iter_mut().zip(&mut minds) {
            let withdraws = |&(side, choice): &(SideId, _)| {
                war[side].flag == ship.side && choice == Some(Choice::Withdraw)
            };
            if std::mem::take(&mut ship.manned) {
                mind.at_peace = false;
            }
            if battle.choices.iter().any(withdraws) && ship.max_speed() > 0 {
                mind.assign(Mission::Retreat(None));
            }
        }
    }
    while !umpire.is_over() {
        captain::command(&mut minds, &mut universe);
        universe.turn();
        umpire.observe(&universe, &minds);
    }
    aftermath::carry_back(war, battle, &universe, &umpire);
}
