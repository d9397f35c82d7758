//! The true state of a war, as one serialisable value. Only the referee reads all of it.

mod arrival;
mod chronicle;
mod design;
mod event;
mod field;
mod intel;
mod nation;
mod pieces;
mod planet;
mod progress;
mod score;
mod spot;
mod stock;
mod storm;
mod stride;
mod treaty;
mod unit;
mod view;
mod voyage;

pub(super) use arrival::Arrival;
pub(super) use chronicle::{Chronicle, Moment};
pub(super) use design::{Alchemy, Design, Hangar, Role};
pub(super) use event::{Deed, Event, Mark, Script, Summons, Trigger};
pub(super) use field::{Minefield, Obstruction, Shape, Watch};
pub(super) use intel::{Intel, Sighting, Survey};
pub(super) use nation::{Economy, Special};
pub(super) use planet::{Natives, Planet, Populace, STARBASE, Starbase, Tech};
pub(super) use progress::Backlog;
pub(super) use score::Score;
pub(super) use spot::{Spot, TSU_PER_LY};
pub(super) use stock::{FIGHTER, Good, MISSILE, SPARE, Stock};
pub(super) use storm::Storm;
pub(super) use stride::Stride;
pub(super) use treaty::{Letter, MAX_LETTERS, Pact, Treaty};
pub(super) use unit::{Code, Course, Duty, Mission, Unit, UnitId};
pub(super) use view::View;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::session::Password;
use crate::common::dice::Dice;
use crate::contract::Art;
use crate::games::bridge::Company;
use crate::starship::captain::Roster;
use crate::starship::scenario::Difficulty;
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
    #[serde(default)]
    pub economy: Option<Economy>,
    #[serde(default)]
    pub special: Option<Special>,
    /// The names for its warships, and how many have been given.
    #[serde(default)]
    pub names: (Vec<String>, usize),
    /// The pact that it wants with each other side.
    #[serde(default)]
    pub offers: BTreeMap<SideId, Pact>,
    #[serde(default)]
    pub mail: Vec<Letter>,
    /// The turn in which it will win, if it keeps the stars that it needs. Everyone knows this.
    #[serde(default)]
    pub wins_in: Option<u32>,
    /// The turn and the reader of each message that it has lately sent.
    #[serde(default)]
    pub sent: Vec<(u32, SideId)>,
    /// The officers who go aboard for its battles, if they have come from a tour.
    #[serde(default)]
    pub company: Option<Company>,
}

impl Side {
    /// The next name on its list. A name that comes round again is numbered.
    fn christen(&mut self) -> String {
        let (names, given) = &mut self.names;
        let Some(round) = given.checked_div(names.len()) else {
            return String::new();
        };
        let name = &names[*given % names.len()];
        *given += 1;
        if round == 0 {
            name.clone()
        } else {
            format!("{name} {}", round + 1)
        }
    }
}

/// What wins the war.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Victory {
    /// Holding this many stars.
    pub stars: u32,
    /// The further turns for which those stars must be kept, once everyone has been told.
    #[serde(default)]
    pub hold: u32,
    /// The turns after which one star fewer is needed, again and again, or 0 for never.
    #[serde(default)]
    pub easing: u32,
    /// Holding this many capitals.
    pub capitals: u32,
    /// Being ahead when this turn ends.
    pub turns: u32,
}

impl Victory {
    /// What wins in one turn.
    pub(crate) fn in_turn(self, turn: u32) -> Self {
        let eased = turn.checked_div(self.easing).unwrap_or(0);
        Self {
            stars: self.stars.saturating_sub(eased).max(2),
            ..self
        }
    }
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
    /// How well the computer's sides are played.
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub treaties: Vec<Treaty>,
    #[serde(default)]
    pub storms: Vec<Storm>,
    /// The most storms that form by themselves.
    #[serde(default)]
    pub most_storms: u32,
    /// The turns between one census and the next, or 0 for none.
    #[serde(default)]
    pub census_every: u32,
    /// The turn of the last census, and each side's points in it.
    #[serde(default)]
    pub census: Option<(u32, Vec<u32>)>,
    #[serde(default)]
    pub events: Arc<Vec<Event>>,
    /// What events can wait for, each with the turn in which it happened.
    #[serde(default)]
    pub marks: Vec<(Mark, u32)>,
    #[serde(default)]
    pub chronicle: Chronicle,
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
        self.chronicle.headlines.push(text.clone());
        self.bulletins.push(text);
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
