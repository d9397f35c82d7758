//! Nations, numbered captains, and the character that each captain draws from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Mind, Morale};
use crate::starship::sim::{ShipId, Universe};

/// The lowest and highest that a trait may be drawn.
pub type Span = (u32, u32);

/// The four traits, each from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Traits<T = u32> {
    /// The percent of damage at which a captain is beaten, and retreats or self-destructs.
    pub bravery: T,
    /// A taste for beams over missiles, for long shots, and for long searches.
    pub aggression: T,
    /// How surely orders are obeyed.
    pub loyalty: T,
    /// A readiness to self-destruct rather than retreat.
    pub fanaticism: T,
}

/// Which tactics a captain uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactics {
    /// All of them.
    #[default]
    Full,
    /// None: flies straight at the nearest enemy, firing.
    Charge,
    /// Follows enemies from the edge of sensor range, and never fires.
    Shadow,
}

/// One captain's nature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// The traits, drawn at random from the captain's or the nation's ranges.
    pub traits: Traits,
    /// How the captain fights.
    pub tactics: Tactics,
    /// Turns on each leg of a zig-zag, so that no two ships weave alike.
    pub leg: u32,
}

/// What a nation's captains say. One line is picked from the list that fits the occasion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    /// On taking an order.
    pub obeying: Vec<String>,
    /// On refusing one.
    pub refusing: Vec<String>,
    /// On leaving a fight.
    pub retreating: Vec<String>,
    /// On coming back.
    pub returning: Vec<String>,
    /// On resolving to self-destruct.
    pub ramming: Vec<String>,
}

/// A people's temperament and voice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nation {
    /// Its name.
    pub name: String,
    /// What its captains are like.
    pub traits: Traits<Span>,
    /// How they talk.
    pub speech: Speech,
    /// The face of its captains, if that is not the portrait which has its name.
    #[serde(default)]
    pub portrait: Option<String>,
}

/// A numbered kind of captain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Captain {
    /// A few words for the GM.
    pub title: String,
    /// The traits in which it differs from its ship's nation.
    pub traits: Traits<Option<Span>>,
    /// How it fights.
    pub tactics: Tactics,
}

/// Everyone who can be put in command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Each side's nation, in the universe's order.
    pub nations: Vec<Nation>,
    /// The captains, by number. Captain 0 is nobody, and is not listed.
    pub captains: BTreeMap<u32, Captain>,
}

impl Roster {
    /// Whether a ship can be given this captain.
    pub fn has(&self, number: u32) -> bool {
        number == 0 || self.captains.contains_key(&number)
    }

    /// Every captain's number, as a list for an error message.
    pub fn numbers(&self) -> String {
        let numbers = self.captains.keys().map(|number| format!(", {number}"));
        format!("0{}", numbers.collect::<String>())
    }

    /// Puts a captain in command of a ship, and draws the captain's character.
    pub fn appoint(&self, number: u32, mind: &mut Mind, ship: ShipId, universe: &mut Universe) {
        (mind.captain, mind.morale, mind.target) = (number, Morale::Steady, None);
        let Some(captain) = self.captains.get(&number) else {
            return;
        };
        let (own, usual) = (captain.traits, self.nations[universe[ship].side.0].traits);
        let mut draw = |own: Option<Span>, usual| {
            let (low, high) = own.unwrap_or(usual);
            universe.dice.between(low, high)
        };
        mind.character = Character {
            traits: Traits {
                bravery: draw(own.bravery, usual.bravery),
                aggression: draw(own.aggression, usual.aggression),
                loyalty: draw(own.loyalty, usual.loyalty),
                fanaticism: draw(own.fanaticism, usual.fanaticism),
            },
            tactics: captain.tactics,
            leg: draw(None, (6, 11)),
        };
    }
}
