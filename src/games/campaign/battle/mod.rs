//! Turns a contact on the map into a Bridge Crew scenario, and applies the outcome to the map.

mod aftermath;
mod fort;
mod muster;
mod orders;
mod stage;
mod story;
mod terrain;
mod umpire;
mod verdict;

pub(super) use fort::strength as fort_strength;
pub(super) use muster::muster;
pub(super) use orders::{HANDED_OVER, verdict_flag};
pub(super) use stage::scenario;
pub(super) use story::{conclude as conclude_story, summons};
pub(super) use umpire::Umpire;

use serde::{Deserialize, Serialize};

use super::war::{PlanetId, Role, SideId, Spot, Unit, UnitId, War};
use crate::starship::captain::{self, Mind, Mission};
use crate::starship::sim::Universe;

/// Minefields, buoys and obstructions this near a battle are part of it, in light-years.
const FIELD: u32 = 30;

/// What a side wants done about a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Choice {
    /// Its crew fights it, aboard this ship.
    Fight(UnitId),
    /// Its crew plays the story mission.
    Play,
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
    /// If this is a story mission, which has no units: the index of its event, and the side that is called.
    #[serde(default)]
    pub story: Option<(usize, SideId)>,
}

impl Battle {
    /// The sides in it, the colony's first.
    pub(crate) fn sides(&self) -> Vec<SideId> {
        let mut sides = Vec::from_iter(
            self.colony
                .map(|(_, owner)| owner)
                .or(self.story.map(|(_, side)| side)),
        );
        for unit in &self.units {
            if !sides.contains(&unit.side) {
                sides.push(unit.side);
            }
        }
        sides
    }

    /// How many of its ships are its units and its colony. They come first in its universe, and the fighters next.
    fn principals(&self) -> usize {
        self.units.len() + usize::from(self.colony.is_some())
    }

    /// The carrier or starbase of each fighter that is launched.
    fn fighters(&self, war: &War) -> Vec<UnitId> {
        let carriers = self.units.iter().filter(|&&id| !war[id].code.is("NTP"));
        carriers
            .flat_map(|&id| std::iter::repeat_n(id, war[id].fighters as usize))
            .collect()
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
        self.awaits(side) || self.crews().contains(&side)
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.choices.iter().all(|(_, choice)| choice.is_some())
    }

    pub(crate) fn choose(&mut self, side: SideId, choice: Choice) {
        for entry in self.choices.iter_mut().filter(|entry| entry.0 == side) {
            entry.1 = Some(choice);
        }
    }

    /// The sides whose crews go to the bridge.
    pub(crate) fn crews(&self) -> Vec<SideId> {
        let crewed = self
            .choices
            .iter()
            .filter(|(_, choice)| matches!(choice, Some(Choice::Fight(_) | Choice::Play)));
        crewed.map(|&(side, _)| side).collect()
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
pub(super) fn is_fierce(war: &War, unit: &Unit) -> bool {
    matches!(war.design(unit).role, Role::Warship | Role::Base)
}

/// Has the captains fight every battle in which all sides have chosen and no crew is fighting.
pub(super) fn settle_unmanned(war: &mut War) {
    let unmanned = |battle: &Battle| battle.is_decided() && battle.crews().is_empty();
    while let Some(place) = war.battles.iter().position(unmanned) {
        let battle = war.battles.remove(place);
        if battle.story.is_some() {
            story::leave_to_others(war, &battle);
            continue;
        }
        let stage = scenario(war, &battle).seeded(seed(war, &battle));
        let umpire = Umpire::new(&battle);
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
