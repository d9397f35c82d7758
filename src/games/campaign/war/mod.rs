//! The true state of a war, as one serialisable value. Only the referee reads all of it.

mod arrival;
mod design;
mod field;
mod intel;
mod planet;
mod progress;
mod score;
mod spot;
mod stock;
mod stride;
mod unit;
mod view;
mod voyage;

pub(super) use arrival::Arrival;
pub(super) use design::{Alchemy, Design, Role};
pub(super) use field::{Minefield, Obstruction, Shape, Watch};
pub(super) use intel::{Intel, Sighting, Survey};
pub(super) use planet::{Natives, Planet, Populace, STARBASE, Starbase, Tech};
pub(super) use progress::Backlog;
pub(super) use score::Score;
pub(super) use spot::{Spot, TSU_PER_LY};
pub(super) use stock::{Good, MISSILE, SPARE, Stock};
pub(super) use stride::Stride;
pub(super) use unit::{Code, Mission, Unit, UnitId};
pub(super) use view::View;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::session::Password;
use crate::common::dice::Dice;
use crate::contract::Art;
use crate::starship::captain::Roster;
use crate::starship::sim::{self, Class, Stardate, Universe};

/// The most units that a side may have.
pub(super) const MAX_UNITS: usize = 250;

/// The most watch zones that a side may keep.
pub(super) const MAX_WATCHES: usize = 100;

/// The most minefields that a side may lay.
pub(super) const MAX_MINEFIELDS: usize = 40;

/// The most obstructions that a side may build. A shared limit would give away others' work.
pub(super) const MAX_OBSTRUCTIONS: usize = 20;

/// Light-years within which enemies are in contact.
pub(super) const CONTACT: u32 = 10;

/// Turns for which a side's news is kept.
const NEWS_KEPT: u32 = 5;

/// A campaign turn is a stardate: this many turns of the bridge's clock.
const BRIDGE_TURNS: u32 = 43_000;

/// A side's place in the war's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SideId(pub usize);

/// A planet's place in the war's list, which is also its star's place in the galaxy's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PlanetId(pub usize);

/// One of the two to four powers at war.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Side {
    pub name: String,
    /// What its units' ids start with.
    pub prefix: String,
    /// This side's id in the bridge's simulation.
    pub flag: sim::SideId,
    pub capital: PlanetId,
    /// Whether people give its orders.
    pub human: bool,
    pub password: Option<Password>,
    /// Whether its new warships start on AUTO. If they do not, they head for `rally`.
    pub delegates: bool,
    pub rally: Option<Spot>,
    /// Whether it has ended its orders for this turn.
    pub ready: bool,
    /// Whether it has lost its last colony.
    pub out: bool,
    /// Its factors for attack and defence on the ground.
    pub ground: (u32, u32),
    /// The designs that its starbases can build.
    pub builds: Vec<usize>,
    pub units: BTreeMap<u32, Unit>,
    /// How many units it has ever had.
    pub launched: u32,
    pub watches: BTreeMap<u32, Watch>,
    pub intel: Intel,
    /// What it has been told, each with the turn in which it happened.
    pub news: Vec<(u32, String)>,
}

/// What wins the war.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Victory {
    /// Holding this many stars.
    pub stars: u32,
    /// Holding this many capitals.
    pub capitals: u32,
    /// Being ahead when this turn ends.
    pub turns: u32,
}

/// The whole state of a war.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct War {
    pub title: String,
    pub briefing: String,
    pub seed: u64,
    /// The earliest turn that has not finished, from 1.
    pub turn: u32,
    /// The stars, pre-war borders and sides, with no ships. Each battle starts from a copy.
    pub galaxy: Arc<Universe>,
    pub roster: Arc<Roster>,
    /// The drawings in its libraries.
    #[serde(default)]
    pub art: Arc<Art>,
    pub designs: Arc<Vec<Design>>,
    /// A colony's class in a battle, before its defence posts are added.
    pub fort: Arc<Class>,
    pub victory: Victory,
    pub sides: Vec<Side>,
    pub planets: Vec<Planet>,
    pub minefields: Vec<Minefield>,
    pub obstructions: Vec<Obstruction>,
    /// The battles that this turn is waiting on.
    pub battles: Vec<Battle>,
    /// The sides and planets still waiting on `battles`, after the rest have gone on to the next turn.
    pub backlog: Option<Backlog>,
    /// What has been announced to everybody.
    pub bulletins: Vec<String>,
    /// How it ended, and who won unless it was drawn.
    pub result: Option<(Option<SideId>, String)>,
}

impl War {
    pub(crate) fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len()).map(SideId)
    }

    pub(crate) fn planet_ids(&self) -> impl Iterator<Item = PlanetId> + use<> {
        (0..self.planets.len()).map(PlanetId)
    }

    pub(crate) fn side_named(&self, name: &str) -> Option<SideId> {
        self.side_ids()
            .find(|&side| self[side].name.eq_ignore_ascii_case(name.trim()))
    }

    /// Gives a side to people, who command its warships, or to the computer, whose staff does everything.
    pub(crate) fn deal(&mut self, side: SideId, human: bool) {
        if std::mem::replace(&mut self[side].human, human) == human {
            return;
        }
        self[side].delegates = !human;
        for id in self.such(|unit| unit.id.side == side) {
            self[id].auto = !human || self.design(&self[id]).role != Role::Warship;
        }
        for planet in self
            .planets
            .iter_mut()
            .filter(|planet| planet.owner == Some(side))
        {
            (planet.auto, planet.auto_tax) = (true, true);
        }
    }

    /// The sides that people still play.
    pub(crate) fn humans(&self) -> impl Iterator<Item = SideId> {
        self.side_ids()
            .filter(|&side| self[side].human && !self[side].out)
    }

    /// Every unit, by side and then by number.
    pub(crate) fn units(&self) -> impl Iterator<Item = &Unit> {
        self.sides.iter().flat_map(|side| side.units.values())
    }

    /// The ids of the units that pass a test, collected so that the caller can change the units.
    pub(crate) fn such(&self, test: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.units()
            .filter(|unit| test(unit))
            .map(|unit| unit.id)
            .collect()
    }

    pub(crate) fn unit(&self, id: UnitId) -> Option<&Unit> {
        self[id.side].units.get(&id.number)
    }

    pub(crate) fn design(&self, unit: &Unit) -> &Design {
        &self.designs[unit.design]
    }

    /// What officers type for a unit, such as `F3`.
    pub(crate) fn tag(&self, id: UnitId) -> String {
        format!("{}{}", self[id.side].prefix, id.number)
    }

    pub(crate) fn planet_at(&self, spot: Spot) -> Option<PlanetId> {
        self.planets
            .iter()
            .position(|planet| planet.at == spot)
            .map(PlanetId)
    }

    /// The colony of its own side that a unit is orbiting.
    pub(crate) fn port_of(&self, id: UnitId) -> Option<PlanetId> {
        self.planet_at(self[id].at)
            .filter(|&planet| self[planet].owner == Some(id.side))
    }

    /// A star's name, or else `x.y`.
    pub(crate) fn place(&self, spot: Spot) -> String {
        self.planet_at(spot)
            .map_or_else(|| spot.to_string(), |planet| self[planet].name.clone())
    }

    /// A place, with the nearest star to find it by.
    pub(crate) fn whereabouts(&self, spot: Spot) -> String {
        match self
            .planets
            .iter()
            .min_by_key(|planet| planet.at.distance(spot))
        {
            Some(near) if near.at != spot => {
                format!("{spot} ({} LY from {})", near.at.distance(spot), near.name)
            }
            _ => self.place(spot),
        }
    }

    pub(crate) fn stardate(&self, turn: u32) -> Stardate {
        self.galaxy.stardate.after((turn - 1) * BRIDGE_TURNS)
    }

    /// Dice for one event of this turn. With shared dice, a side's luck would depend on how many
    /// rolls its enemies had needed.
    pub(crate) fn dice(&self, event: &str) -> Dice {
        const MIX: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
        Dice::new(MIX.checksum(format!("{} {} {event}", self.seed, self.turn).as_bytes()))
    }

    /// Gives a side a piece of news.
    pub(crate) fn tell(&mut self, side: SideId, text: impl Into<String>) {
        let turn = self.turn_of(side);
        let news = &mut self[side].news;
        news.retain(|&(when, _)| when + NEWS_KEPT > turn);
        news.push((turn, text.into()));
    }

    /// A side sees a unit where it is now.
    pub(crate) fn sight(&mut self, side: SideId, unit: UnitId) {
        let sighting = Sighting {
            unit,
            design: self[unit].design,
            at: self[unit].at,
            turn: self.turn,
        };
        self[side].intel.record(sighting);
    }

    /// Tells every side, and the projector.
    pub(crate) fn announce(&mut self, text: String) {
        for side in self.side_ids() {
            self.tell(side, &text);
        }
        self.bulletins.push(text);
    }

    /// Adds a unit as built, with an empty tank and hold.
    pub(crate) fn launch(&mut self, side: SideId, design: usize, at: Spot) -> UnitId {
        let id = UnitId {
            side,
            number: self[side].launched,
        };
        let mut unit = Unit::new(id, design, &self.designs[design], at);
        unit.auto |= self[side].delegates;
        self[side].launched += 1;
        self[side].units.insert(id.number, unit);
        id
    }

    /// Removes a unit, and any that it carries. A starbase takes its stores with it.
    pub(crate) fn remove(&mut self, id: UnitId) {
        if self.design(&self[id]).role == Role::Base
            && let Some(planet) = self.planet_at(self[id].at)
        {
            self[planet].base = None;
        }
        let units = &mut self[id.side].units;
        units.retain(|_, unit| unit.id != id && unit.aboard != Some(id));
    }

    /// Gives a planet to a side, or to nobody. Its starbase and its orders do not change hands.
    pub(crate) fn hand_over(&mut self, id: PlanetId, to: Option<SideId>, clans: u32) {
        if let Some(base) = &self[id].base {
            self.remove(base.unit);
        }
        let loser = self[id].owner;
        self[id].settle(to, clans);
        // The former owner gets a last survey, which shows who holds the planet now.
        if let Some(loser) = loser {
            self[loser].intel.surveys[id.0] = Some(Survey::of(&self[id], self.turn));
        }
    }

    /// Gives a planet to the side that has beaten its owner. A capital's fall is no secret.
    pub(crate) fn conquer(&mut self, id: PlanetId, victor: SideId, clans: u32) {
        self.hand_over(id, Some(victor), clans);
        if self.sides.iter().any(|side| side.capital == id) {
            let name = &self[id].name;
            self.announce(match self[id].owner {
                Some(victor) => format!("{name} has fallen to {}.", self[victor].name),
                None => format!("{name} has fallen, and nobody holds it."),
            });
        }
    }

    /// Moves as much of `wanted` from a planet to a ship as is there and fits, and says how much.
    /// A colony always keeps one clan.
    pub(crate) fn load(&mut self, unit: UnitId, planet: PlanetId, good: Good, wanted: u32) -> u32 {
        let spare = self[planet].stock[good].saturating_sub((good == Good::Clans).into());
        let loaded = wanted
            .min(spare)
            .min(self[unit].room(self.design(&self[unit]), good));
        self[planet].stock[good] -= loaded;
        self[unit].cargo[good] += loaded;
        loaded
    }

    /// Moves up to `wanted` from a ship to a planet, and returns how much.
    pub(crate) fn unload(
        &mut self,
        unit: UnitId,
        planet: PlanetId,
        good: Good,
        wanted: u32,
    ) -> u32 {
        let unloaded = self[unit].cargo.take(good, wanted);
        self[planet].stock[good] += unloaded;
        unloaded
    }

    /// Puts a unit somewhere, with any that it carries.
    pub(crate) fn put(&mut self, id: UnitId, at: Spot) {
        let units = self[id.side].units.values_mut();
        for unit in units.filter(|unit| unit.id == id || unit.aboard == Some(id)) {
            unit.at = at;
        }
    }
}

impl Index<SideId> for War {
    type Output = Side;

    fn index(&self, id: SideId) -> &Side {
        &self.sides[id.0]
    }
}

impl IndexMut<SideId> for War {
    fn index_mut(&mut self, id: SideId) -> &mut Side {
        &mut self.sides[id.0]
    }
}

impl Index<PlanetId> for War {
    type Output = Planet;

    fn index(&self, id: PlanetId) -> &Planet {
        &self.planets[id.0]
    }
}

impl IndexMut<PlanetId> for War {
    fn index_mut(&mut self, id: PlanetId) -> &mut Planet {
        &mut self.planets[id.0]
    }
}

impl Index<UnitId> for War {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self[id.side].units[&id.number]
    }
}

impl IndexMut<UnitId> for War {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        self[id.side]
            .units
            .get_mut(&id.number)
            .expect("a unit's id is dropped with it")
    }
}
