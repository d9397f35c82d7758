//! Everything that exists, as one serialisable value.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Call, Chart, Hazard, Missile, Settings, Ship, ShipId, Star, Stardate, Terrain, Zone};
use crate::common::dice::Dice;

/// A side's place in the universe's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SideId(pub usize);

/// How two sides stand. It is always mutual.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relation {
    /// The same side, or allies: they share what they see, and missiles spare them.
    Friend,
    /// At peace.
    Neutral,
    /// At war.
    Hostile,
}

/// A nation or faction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// Its name, such as `FLEET`.
    pub name: String,
    /// Who crews its ships, as a scan prints it.
    pub race: String,
    /// How it stands with every side, in the universe's order.
    pub relations: Vec<Relation>,
    /// What it knows.
    pub chart: Chart,
    /// Its call for help.
    #[serde(default)]
    pub call: Call,
}

/// The game's world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Universe {
    /// Turns played.
    pub turns: u64,
    /// The date.
    pub stardate: Stardate,
    /// Rules that the GM can change.
    pub settings: Settings,
    /// The sides.
    pub sides: Vec<Side>,
    /// The stars.
    pub stars: Vec<Star>,
    /// Claims to space.
    pub zones: Vec<Zone>,
    /// Every ship, base and planet that has ever been, destroyed or not.
    pub ships: Vec<Ship>,
    /// Missiles in flight.
    pub missiles: Vec<Missile>,
    /// Mines, watch buoys and obstructions.
    pub hazards: Vec<Hazard>,
    /// Nebulae, belts, storms and glare.
    #[serde(default)]
    pub terrain: Vec<Terrain>,
    /// The source of random numbers.
    pub dice: Dice,
    /// The game's seed, for what must be random without rolling the dice.
    #[serde(default)]
    pub seed: u64,
}

impl Universe {
    /// Every ship's id.
    pub fn ship_ids(&self) -> impl Iterator<Item = ShipId> + use<> {
        (0..self.ships.len()).map(ShipId)
    }

    /// Adds a ship, with its marines aboard, and returns its id.
    pub fn add(&mut self, mut ship: Ship) -> ShipId {
        let id = ShipId(self.ships.len());
        ship.muster(id);
        self.ships.push(ship);
        id
    }

    /// The terrain with this name, in any letter case.
    pub fn terrain_named(&self, name: &str) -> Option<&Terrain> {
        self.terrain
            .iter()
            .find(|terrain| terrain.name.eq_ignore_ascii_case(name))
    }

    /// The ship with this id, in any letter case, whether or not anyone knows of it.
    pub fn ship_named(&self, id: &str) -> Option<ShipId> {
        let named = |ship: &Ship| ship.id.eq_ignore_ascii_case(id) && !ship.is_awaited;
        self.ships.iter().position(named).map(ShipId)
    }

    /// The star with this name, in any letter case.
    pub fn star_named(&self, name: &str) -> Option<&Star> {
        let named = |star: &&Star| star.name.eq_ignore_ascii_case(name);
        self.stars.iter().find(named)
    }

    /// How two sides stand.
    pub fn side_relation(&self, a: SideId, b: SideId) -> Relation {
        self[a].relations[b.0]
    }

    /// How two ships' sides stand.
    pub fn relation(&self, a: ShipId, b: ShipId) -> Relation {
        self.side_relation(self[a].side, self[b].side)
    }

    /// What a ship's side knows.
    pub fn chart(&self, ship: ShipId) -> &Chart {
        &self[self[ship].side].chart
    }

    /// Tells the side of `to` what `ship` is and where, as intelligence would.
    pub fn disclose(&mut self, ship: ShipId, to: ShipId) {
        let (position, side) = (self[ship].position, self[to].side);
        self.sides[side.0].chart.plot(ship, position, true, false);
    }

    /// Puts every ship on every side's chart.
    pub fn disclose_everything(&mut self) {
        for side in &mut self.sides {
            for (index, ship) in self.ships.iter().enumerate() {
                side.chart
                    .plot(ShipId(index), ship.position, true, ship.destroyed);
            }
        }
    }

    /// Copies what `from`'s side knows of `ship` to `to`'s side, unless `to`'s side can see the ship.
    pub fn pass_on(&mut self, ship: ShipId, from: ShipId, to: ShipId) {
        if let Some(&fix) = self.chart(from).fix(ship) {
            let side = self[to].side;
            self.sides[side.0].chart.learn(ship, fix);
        }
    }

    /// The true distance between two ships.
    pub fn distance(&self, a: ShipId, b: ShipId) -> u32 {
        self[a].position.distance(self[b].position)
    }

    /// The EU a turn that `speed` costs a ship.
    pub fn speed_cost(&self, ship: ShipId, speed: u32) -> u32 {
        if self.settings.move_energy {
            self[ship].class.engines.cost(speed)
        } else {
            0
        }
    }
}

impl Index<ShipId> for Universe {
    type Output = Ship;

    fn index(&self, ship: ShipId) -> &Ship {
        &self.ships[ship.0]
    }
}

impl IndexMut<ShipId> for Universe {
    fn index_mut(&mut self, ship: ShipId) -> &mut Ship {
        &mut self.ships[ship.0]
    }
}

impl Index<SideId> for Universe {
    type Output = Side;

    fn index(&self, side: SideId) -> &Side {
        &self.sides[side.0]
    }
}
