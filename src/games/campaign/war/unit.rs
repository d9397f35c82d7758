//! A ship or starbase on the map: where it is, what state it is in, and its orders.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Design, Good, Hangar, Role, SideId, Spot, Stock};
use crate::starship::captain;
use crate::starship::sim::{self, Function, Ship};

/// The percent of each function that a crew restores in a turn, away from a yard.
const FIELD_REPAIR: u32 = 8;

/// Names a unit. Each side numbers its own, and never uses a number twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct UnitId {
    pub side: SideId,
    pub number: u32,
}

/// A friendly code: three characters, or empty. It is upper-cased, as old terminals lack lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Code(String);

impl Code {
    pub(crate) fn parse(word: &str) -> Option<Self> {
        (word.len() == 3).then(|| Self(word.to_ascii_uppercase()))
    }

    pub(crate) fn is(&self, code: &str) -> bool {
        self.0 == code
    }

    /// The last character, if the first two are `family`.
    pub(crate) fn after(&self, family: &str) -> Option<char> {
        self.0.strip_prefix(family)?.chars().next()
    }

    /// Whether two codes are the same, and set.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        !self.0.is_empty() && self == other
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.0.is_empty() { "none" } else { &self.0 })
    }
}

/// What a unit does in the next turn, besides moving. It then goes back to sweeping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mission {
    /// Sweep any enemy mines in reach.
    #[default]
    Sweep,
    /// Turn missiles into mines.
    Lay,
    /// Land this many clans on the planet below.
    Land(u32),
    /// Take up a good from a planet that nobody owns.
    Gather(Good),
    /// Be broken up on the planet below.
    Scrap,
    /// Hold still, and fire on a point.
    Strike(Spot),
    /// Build an obstruction there.
    Obstruct(Spot),
    /// Fly a spotter there and back.
    Spot(Spot),
}

/// A standing order that sets a ship's route each turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Course {
    /// Chase another side's unit, for as long as it stays in sight.
    Intercept(UnitId),
    /// Keep with one of our own.
    Escort(UnitId),
    /// Go round these places.
    Patrol(Vec<Spot>),
}

/// What a ship does every turn, wherever it goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Duty {
    /// A sensor sweep, which sees further and can be seen further.
    Sweep,
    /// Its side's special mission.
    Special,
}

impl Mission {
    /// The missiles that a strike takes.
    pub(crate) const SALVO: u32 = 4;
    /// How far a spotter flies, in light-years.
    pub(crate) const SORTIE: u32 = 300;
}

/// A ship or starbase.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub id: UnitId,
    /// Its place in the war's list of designs.
    pub design: usize,
    pub at: Spot,
    /// Where it started this turn, which decides the direction from which it enters a battle.
    pub came_from: Spot,
    /// Its waypoints, the next first.
    pub route: Vec<Spot>,
    /// Ships with the same number here keep together for as long as they share a place and a route.
    #[serde(default)]
    pub squadron: Option<u32>,
    pub drive: u32,
    pub warp: u32,
    pub cargo: Stock,
    /// The state of its functions, unless it is as built.
    pub wear: Option<Vec<Function>>,
    /// The missiles for each tube.
    pub ammo: Vec<u32>,
    pub mission: Mission,
    pub code: Code,
    /// The transport that is carrying it.
    pub aboard: Option<UnitId>,
    /// Whether the staff gives its orders.
    pub auto: bool,
    /// Empty if it has none.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub course: Option<Course>,
    #[serde(default)]
    pub duty: Option<Duty>,
    /// The ship that it is towing, or is about to.
    #[serde(default)]
    pub tow: Option<UnitId>,
    /// Whether it has been told to cloak, and whether the cloak is working.
    #[serde(default)]
    pub cloaks: bool,
    #[serde(default)]
    pub is_hidden: bool,
    #[serde(default)]
    pub fighters: u32,
    /// Loot, salvage and winnings, which it banks at the next starbase.
    #[serde(default)]
    pub takings: Stock,
}

impl Unit {
    pub(crate) const LONGEST_NAME: usize = 20;

    pub(crate) fn new(id: UnitId, number: usize, design: &Design, at: Spot) -> Self {
        Self {
            id,
            design: number,
            at,
            came_from: at,
            route: Vec::new(),
            squadron: None,
            drive: design.drive,
            warp: design.drive,
            cargo: Stock::default(),
            wear: None,
            ammo: design.class.tubes.iter().map(|tube| tube.ammo).collect(),
            mission: Mission::Sweep,
            code: Code::default(),
            aboard: None,
            auto: design.role != Role::Warship,
            name: String::new(),
            course: None,
            duty: None,
            tow: None,
            cloaks: false,
            is_hidden: false,
            fighters: design.complement(),
            takings: Stock::default(),
        }
    }

    /// Whether it is in space rather than aboard a transport, and so can see and be seen.
    pub(crate) fn is_afloat(&self) -> bool {
        self.aboard.is_none()
    }

    /// Drops the standing orders that the staff gave it.
    pub(crate) fn release(&mut self) {
        (self.course, self.duty, self.cloaks) = Default::default();
    }

    /// Its tag, and its name if it has one.
    pub(crate) fn style(&self, tag: String) -> String {
        if self.name.is_empty() {
            tag
        } else {
            format!("{tag} {}", self.name)
        }
    }

    /// Whether other sides can see it.
    pub(crate) fn is_visible(&self) -> bool {
        self.is_afloat() && !self.is_hidden
    }

    pub(crate) fn is_sweeping(&self) -> bool {
        self.duty == Some(Duty::Sweep)
    }

    /// How far it sees, in light-years.
    pub(crate) fn sight(&self, design: &Design) -> u32 {
        const SWEEP_SIGHT: u32 = 100;
        design
            .sight()
            .max(if self.is_sweeping() { SWEEP_SIGHT } else { 0 })
    }

    /// Pays for a turn of its cloak, if it wants one and can have it.
    pub(crate) fn work_cloak(&mut self, design: &Design) {
        /// A cloak fails above this percent of damage.
        const FRAGILITY: u32 = 20;
        let fuel = (design.mass / 20).max(5);
        self.is_hidden =
            self.cloaks && self.damage(design) <= FRAGILITY && self.cargo[Good::Fuel] >= fuel;
        self.cargo
            .take(Good::Fuel, if self.is_hidden { fuel } else { 0 });
    }

    /// The start and end of each leg of its route.
    pub(crate) fn legs(&self) -> impl Iterator<Item = (Spot, Spot)> {
        [self.at]
            .into_iter()
            .chain(self.route.iter().copied())
            .zip(self.route.iter().copied())
    }

    pub(crate) fn missiles(&self) -> u32 {
        self.ammo.iter().sum()
    }

    /// Takes up to `wanted` missiles, evenly from its tubes, and says how many.
    pub(crate) fn spend_missiles(&mut self, wanted: u32) -> u32 {
        let spent = wanted.min(self.missiles());
        for _ in 0..spent {
            self.ammo
                .iter_mut()
                .max()
                .into_iter()
                .for_each(|fullest| *fullest -= 1);
        }
        spent
    }

    /// Stows as many of `offered` missiles as fit, and says how many.
    pub(crate) fn stow_missiles(&mut self, design: &Design, offered: u32) -> u32 {
        let stowed = offered.min(design.magazine() - self.missiles());
        for _ in 0..stowed {
            let tubes = self.ammo.iter_mut().zip(&design.class.tubes);
            if let Some((emptiest, _)) = tubes.max_by_key(|(ammo, tube)| tube.ammo - **ammo) {
                *emptiest += 1;
            }
        }
        stowed
    }

    /// How much more of a good fits.
    pub(crate) fn room(&self, design: &Design, good: Good) -> u32 {
        const STRONGBOX: u32 = 10_000;
        match good {
            Good::Fuel => design.tank.saturating_sub(self.cargo[good]),
            Good::Money => STRONGBOX.saturating_sub(self.cargo[good]),
            _ => design.hold.saturating_sub(self.cargo.bulk()),
        }
    }

    /// Whether it would hyperjump toward a waypoint this far off, given the fuel.
    pub(crate) fn jumps(&self, design: &Design, distance: u32) -> bool {
        const SHORTEST_JUMP: u32 = 21;
        design.hyperdrive && self.code.is("HYP") && distance > SHORTEST_JUMP
    }

    /// Its own mass, loaded.
    pub(crate) fn mass(&self, design: &Design) -> u32 {
        design.mass + self.cargo.bulk() + self.cargo[Good::Fuel]
    }

    /// The same ship in the bridge's simulation.
    pub(crate) fn ship(&self, design: &Design, tag: String, flag: sim::SideId) -> Ship {
        let mut ship = Ship::new(tag, Arc::clone(&design.class), flag, self.at.position());
        ship.name.clone_from(if self.name.is_empty() {
            &design.name
        } else {
            &self.name
        });
        if let Some(wear) = &self.wear {
            ship.functions = wear[..].into();
        }
        for (tube, &ammo) in ship.tubes.iter_mut().zip(&self.ammo) {
            tube.ammo = ammo;
        }
        ship
    }

    /// Copies back the damage and missiles from its ship in the bridge's simulation.
    pub(crate) fn carry_back(&mut self, ship: &Ship) {
        let built = ship.class.functions.iter().map(Function::new);
        self.wear = (!built.eq(ship.functions.iter().copied())).then(|| ship.functions.to_vec());
        let tubes = ship.tubes.iter().zip(&ship.class.tubes);
        let left = tubes
            .map(|(tube, spec)| (tube.ammo + u32::from(tube.readiness.is_armed())).min(spec.ammo));
        self.ammo = left.collect();
    }

    /// A turn's repairs by its own crew.
    pub(crate) fn mend(&mut self, design: &Design) {
        for (function, spec) in self.wear.iter_mut().flatten().zip(&design.class.functions) {
            if function.remain == 0 && function.spares > 0 {
                (function.remain, function.spares) = (1, function.spares - 1);
            }
            // A starbase has its planet's resources, so it can repair even a destroyed function.
            if function.remain > 0 || design.role == Role::Base {
                function.remain =
                    (function.remain + (spec.points * FIELD_REPAIR).div_ceil(100)).min(spec.points);
            }
            if design.role == Role::Base {
                function.crew = spec.crew;
            }
        }
    }

    /// The percent of its Hull Before Fail that it has lost.
    pub(crate) fn damage(&self, design: &Design) -> u32 {
        (self.wear.as_ref()).map_or(0, |_| {
            captain::damage(&self.ship(design, String::new(), sim::SideId(0)))
        })
    }

    /// Its design's strength, reduced by its damage, and that of its fighters.
    pub(crate) fn strength(&self, design: &Design) -> u32 {
        design.strength * (100 - self.damage(design)) / 100 + self.fighters * Hangar::STRENGTH
    }
}
