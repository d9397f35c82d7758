//! A campaign file's events, and the story missions that they call for.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Pact, PlanetId, SideId, Spot, Stock, War};
use crate::games::bridge::{Bridge, Start};
use crate::starship::scenario;
use crate::store::Embedded;

/// Something that happens once, at the end of the first turn in which all of `when` holds.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Event {
    pub name: String,
    pub when: Vec<Trigger>,
    pub news: String,
    /// The only side that hears the news, if it is not a bulletin.
    pub to: Option<SideId>,
    pub deeds: Vec<Deed>,
    pub summons: Option<Summons>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Trigger {
    /// This turn has come.
    Turn(u32),
    /// Something happened at least so many turns ago.
    After(Mark, u32),
    Holds(SideId, PlanetId),
    /// A side has at least so many stars.
    Stars(SideId, u32),
    /// In this percent of turns.
    Chance(u32),
}

/// Something that has happened, which an event can wait for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mark {
    /// The event with this index fired.
    Fired(usize),
    /// Its mission was won, or lost.
    Ended(usize, bool),
    /// A mission ended with this flag remembered.
    Flag(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Deed {
    /// A side gets a ship of a design, with a full tank.
    Launch(SideId, usize, Spot),
    Grant(PlanetId, Stock),
    Cede(PlanetId, SideId),
    /// Two sides make a pact, or with `None` break one.
    Treaty([SideId; 2], Option<Pact>),
    Storm(Spot),
}

/// A story mission that a side is called to.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Summons {
    pub side: SideId,
    pub title: String,
    pub script: Script,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Script {
    /// A shipped mission's name.
    Shipped(String),
    /// A mission from a file, at its first turn, so that the war never needs the file again.
    Packed(Embedded),
}

impl Script {
    /// The mission, with its clock running and nobody aboard.
    pub(crate) fn start(&self, seed: u64) -> Result<Bridge> {
        match self {
            Self::Shipped(name) => {
                // A war may come from a stranger, so it must not name a file.
                anyhow::ensure!(scenario::is_shipped(name), "there is no mission {name}");
                Ok(Bridge::new(scenario::load(name)?, seed, Start::Running))
            }
            Self::Packed(game) => game.open(),
        }
    }
}

impl War {
    /// The turn in which something happened, if it has.
    pub(crate) fn marked(&self, mark: &Mark) -> Option<u32> {
        self.marks
            .iter()
            .find(|(other, _)| other == mark)
            .map(|&(_, turn)| turn)
    }
}
