//! What ORDER, MODIFY and MODSPEED tell a ship.

use serde::{Deserialize, Serialize};

use crate::starship::sim::{Heading, Position, Ship, ShipId, Universe};

/// Somewhere that a mission names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// Wherever a ship was last known to be.
    Ship(ShipId),
    /// A star, by its place in the universe's list.
    Star(usize),
    /// Co-ordinates.
    Point(Position),
}

impl Place {
    /// The place that `word` names: co-ordinates, a star, terrain, or a ship that passes `known`.
    pub fn named(word: &str, universe: &Universe, known: impl Fn(ShipId) -> bool) -> Option<Self> {
        let ship = || universe.ship_named(word).filter(|&ship| known(ship));
        let mut stars = universe.stars.iter();
        (Position::parse(word).map(Self::Point))
            .or_else(|| ship().map(Self::Ship))
            .or_else(|| (stars.position(|s| s.name.eq_ignore_ascii_case(word))).map(Self::Star))
            .or_else(|| {
                universe
                    .terrain_named(word)
                    .map(|terrain| Self::Point(terrain.position))
            })
    }

    /// Its true position, whether or not any side knows it.
    pub fn position(self, universe: &Universe) -> Position {
        match self {
            Self::Point(position) => position,
            Self::Star(star) => universe.stars[star].position,
            Self::Ship(ship) => universe[ship].position,
        }
    }

    /// Its name: a ship's id, a star's name or `x.y`.
    pub fn name(self, universe: &Universe) -> String {
        match self {
            Self::Point(position) => position.to_string(),
            Self::Star(star) => universe.stars[star].name.clone(),
            Self::Ship(ship) => universe[ship].id.clone(),
        }
    }
}

/// A standing order. LOWER, the manual's eleventh order, is not here: it only interrupts a mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mission {
    /// Stay put, but attack hostiles.
    #[default]
    Wait,
    /// Keep station on a ship, and leave it to fight off attackers.
    Escort(ShipId),
    /// Go to and fro, pausing at each end.
    Trade(Place, Place),
    /// Follow a ship at a distance, hidden if possible, and never fire.
    Shadow(ShipId),
    /// Hunt a ship down.
    Attack(ShipId),
    /// Go to and fro, attacking hostiles.
    Patrol(Place, Place),
    /// Go to and fro, and never fire.
    Scout(Place, Place),
    /// Go there and stop.
    Goto(Place),
    /// Keep station on a ship, whatever happens.
    Fleet(ShipId),
    /// Run for a place, or for the nearest friendly base.
    Retreat(Option<Place>),
}

impl Mission {
    /// Each mission's name, and what must follow it.
    pub const FORMS: [(&'static str, &'static str); 10] = [
        ("WAIT", ""),
        ("ESCORT", "ship"),
        ("TRADE", "location location"),
        ("SHADOW", "ship"),
        ("ATTACK", "ship"),
        ("PATROL", "location location"),
        ("SCOUT", "location location"),
        ("GOTO", "location"),
        ("FLEET", "ship"),
        ("RETREAT", "[location]"),
    ];

    /// The mission with this name, if `places` are what it takes.
    pub fn new(name: &str, places: &[Place]) -> Option<Self> {
        Some(match (name, places) {
            ("WAIT", []) => Self::Wait,
            ("ESCORT", &[Place::Ship(ship)]) => Self::Escort(ship),
            ("TRADE", &[a, b]) => Self::Trade(a, b),
            ("SHADOW", &[Place::Ship(ship)]) => Self::Shadow(ship),
            ("ATTACK", &[Place::Ship(ship)]) => Self::Attack(ship),
            ("PATROL", &[a, b]) => Self::Patrol(a, b),
            ("SCOUT", &[a, b]) => Self::Scout(a, b),
            ("GOTO", &[place]) => Self::Goto(place),
            ("FLEET", &[Place::Ship(ship)]) => Self::Fleet(ship),
            ("RETREAT", [] | [_]) => Self::Retreat(places.first().copied()),
            _ => return None,
        })
    }

    /// Its name and places, as [`Mission::new`] takes them.
    pub fn parts(self) -> (&'static str, Vec<Place>) {
        match self {
            Self::Wait => ("WAIT", Vec::new()),
            Self::Escort(ship) => ("ESCORT", vec![Place::Ship(ship)]),
            Self::Trade(a, b) => ("TRADE", vec![a, b]),
            Self::Shadow(ship) => ("SHADOW", vec![Place::Ship(ship)]),
            Self::Attack(ship) => ("ATTACK", vec![Place::Ship(ship)]),
            Self::Patrol(a, b) => ("PATROL", vec![a, b]),
            Self::Scout(a, b) => ("SCOUT", vec![a, b]),
            Self::Goto(place) => ("GOTO", vec![place]),
            Self::Fleet(ship) => ("FLEET", vec![Place::Ship(ship)]),
            Self::Retreat(place) => ("RETREAT", Vec::from_iter(place)),
        }
    }

    /// The ship that the mission is about, if it is about one.
    pub fn subject(self) -> Option<ShipId> {
        match self {
            Self::Escort(ship) | Self::Shadow(ship) | Self::Attack(ship) | Self::Fleet(ship) => {
                Some(ship)
            }
            _ => None,
        }
    }
}

/// The speed at which a ship goes about its mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Pace {
    /// Its highest safe speed.
    #[default]
    Safe,
    /// Its highest speed.
    Full,
    /// This speed, or as near as it can.
    Speed(u32),
}

impl Pace {
    /// The speed that this pace means for `ship`.
    pub fn speed(self, ship: &Ship) -> u32 {
        match self {
            Self::Safe => ship.safe_speed(),
            Self::Full => ship.max_speed(),
            Self::Speed(speed) => speed.min(ship.max_speed()),
        }
    }
}

/// Where a ship keeps station on its leader.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// The direction from the leader, relative to the leader's heading.
    pub angle: Heading,
    /// TSU from the leader.
    pub distance: u32,
}
