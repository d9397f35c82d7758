//! Terrain: named regions that change what can be seen and done in them. Everyone knows where it is.

use serde::{Deserialize, Serialize};

use super::turn::Events;
use super::{Blow, Cause, Event, Position, ShipId, Universe};
use crate::contract::scene::TerrainKind;

/// How far into a nebula sensors see, and how far they see from inside one.
const SIGHT_IN: u32 = 700;
const SIGHT_OUT: u32 = 2500;

/// The TSU of rock that stop a beam.
const OPAQUE: f64 = 300.0;

/// The fastest that a ship can cross a belt unharmed.
pub const BELT_SPEED: u32 = 20;
const ROCK_DAMAGE: u32 = 120;

/// The DV that a storm takes from each shield in a turn.
const STORM_DRAIN: u32 = 3;

/// A round region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    /// What officers type, such as `SHROUD`.
    pub name: String,
    /// What it does.
    pub kind: TerrainKind,
    /// Its centre.
    pub position: Position,
    /// How far it reaches.
    pub radius: u32,
}

impl Terrain {
    /// Its character on a map.
    pub fn mark(&self) -> char {
        ['~', ':', '/', '\''][self.kind as usize]
    }

    /// Whether a place is inside it.
    pub fn contains(&self, place: Position) -> bool {
        self.position.distance(place) < self.radius
    }

    /// How far a place is from its edge: 0 on it or inside.
    pub fn gap(&self, place: Position) -> u32 {
        self.position.distance(place).saturating_sub(self.radius)
    }

    /// How much of a straight line lies inside it.
    fn depth(&self, from: Position, to: Position) -> f64 {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let (cx, cy) = (self.position.x - from.x, self.position.y - from.y);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        let (along, aside) = ((cx * dx + cy * dy) / length, (cx * dy - cy * dx) / length);
        let radius = f64::from(self.radius);
        let half = (radius * radius - aside * aside).max(0.0).sqrt();
        ((along + half).min(length) - (along - half).max(0.0)).max(0.0)
    }
}

impl Universe {
    /// Whether a place lies in terrain of this kind.
    pub fn is_in(&self, kind: TerrainKind, place: Position) -> bool {
        (self.terrain.iter()).any(|terrain| terrain.kind == kind && terrain.contains(place))
    }

    /// How near a sensor must be to see anything at a place.
    pub(super) fn sight_into(&self, place: Position) -> u32 {
        if self.is_in(TerrainKind::Nebula, place) {
            SIGHT_IN
        } else {
            u32::MAX
        }
    }

    /// How far a sensor can see from a place, however good it is.
    pub(super) fn sight_from(&self, place: Position) -> u32 {
        if self.is_in(TerrainKind::Nebula, place) {
            SIGHT_OUT
        } else {
            u32::MAX
        }
    }

    /// Whether a ship's sensors would show a missile or an explosion at a place.
    pub fn watches(&self, id: ShipId, place: Position) -> bool {
        let ship = &self[id];
        let reach = ship.sensor_reach().min(self.sight_from(ship.position));
        ship.position.distance(place) < reach.min(self.sight_into(place))
    }

    /// Whether a belt stops a beam between two places.
    pub fn is_blocked(&self, from: Position, to: Position) -> bool {
        (self.terrain.iter()).any(|it| it.kind == TerrainKind::Belt && it.depth(from, to) > OPAQUE)
    }

    /// Applies terrain to a ship that has just moved.
    pub(super) fn cross_terrain(&mut self, id: ShipId, from: Position, events: &mut Events) {
        let (here, speed) = (self[id].position, self[id].true_speed());
        for (index, terrain) in self.terrain.iter().enumerate() {
            if terrain.contains(here) && !terrain.contains(from) {
                events.push((id, Event::Entered(index)));
            }
        }
        if self.is_in(TerrainKind::Storm, here) {
            let ship = &mut self[id];
            for shield in &mut ship.shields {
                shield.set_strength(shield.strength().saturating_sub(STORM_DRAIN));
            }
            (0..ship.cloaks.len()).for_each(|cloak| ship.decloak(cloak));
        }
        if speed > BELT_SPEED
            && self.is_in(TerrainKind::Belt, here)
            && self.dice.chance(speed - BELT_SPEED)
        {
            let cause = Cause {
                ship: id,
                blow: Blow::Rock,
            };
            self.strike(
                id,
                here.moved(self[id].heading, 1),
                ROCK_DAMAGE,
                cause,
                events,
            );
        }
    }
}
