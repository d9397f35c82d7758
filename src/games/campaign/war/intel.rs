//! What a side has found out, and when.

use serde::{Deserialize, Serialize};

use super::{Good, Minefield, Obstruction, Planet, SideId, Spot, UnitId};
use crate::contract::scene::TerrainKind;
use crate::games::campaign::formulas::{Race, Structure};

/// A planet as it last looked from space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Survey {
    pub turn: u32,
    pub owner: Option<SideId>,
    pub temperature: u32,
    pub clans: u32,
    pub natives: Option<(Race, u32)>,
    pub posts: u32,
    pub base: bool,
    pub fuel: u32,
    #[serde(default)]
    pub terrain: Option<TerrainKind>,
}

impl Survey {
    pub(crate) fn of(planet: &Planet, turn: u32) -> Self {
        Self {
            turn,
            owner: planet.owner,
            temperature: planet.temperature,
            clans: planet.clans(),
            natives: planet.natives.map(|natives| (natives.race, natives.clans)),
            posts: planet.count(Structure::Defence),
            base: planet.base.is_some(),
            fuel: planet.stock[Good::Fuel],
            terrain: planet.terrain,
        }
    }
}

/// Another side's unit, as it was last seen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub unit: UnitId,
    pub design: usize,
    pub at: Spot,
    pub turn: u32,
}

/// All that a side knows of what is not its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Intel {
    /// For each planet.
    pub surveys: Vec<Option<Survey>>,
    /// In order of unit.
    pub sightings: Vec<Sighting>,
    pub minefields: Vec<Minefield>,
    pub obstructions: Vec<Obstruction>,
    /// The bases of other sides' watch zones.
    pub buoys: Vec<(SideId, Spot)>,
}

impl Intel {
    pub(crate) fn record(&mut self, sighting: Sighting) {
        match self
            .sightings
            .binary_search_by_key(&sighting.unit, |seen| seen.unit)
        {
            Ok(place) => self.sightings[place] = sighting,
            Err(place) => self.sightings.insert(place, sighting),
        }
    }

    /// Adds an obstruction to the chart, and returns whether it is new.
    pub(crate) fn chart(&mut self, obstruction: Obstruction) -> bool {
        let news = !self.obstructions.contains(&obstruction);
        self.obstructions.extend(news.then_some(obstruction));
        news
    }
}
