//! What one captain may know.

use crate::sim::{Fix, Kind, Picture, Position, Relation, Ship, ShipId, Universe};

use super::Place;

/// A ship's window on the universe: itself, its sensors, and its side's chart.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    universe: &'a Universe,
    /// The captain's own ship's id.
    pub id: ShipId,
    /// The captain's own ship.
    pub ship: &'a Ship,
}

impl<'a> Sight<'a> {
    /// The view from `id`.
    pub fn new(universe: &'a Universe, id: ShipId) -> Self {
        let ship = &universe[id];
        Self { universe, id, ship }
    }

    /// The last that the side knew of another ship.
    pub fn fix(&self, other: ShipId) -> Option<&'a Fix> {
        self.universe.chart(self.id).fix(other)
    }

    /// Another ship, as SCAN would show it, if this ship or a friend has it on sensors now.
    pub fn scan(&self, other: ShipId) -> Option<&'a Ship> {
        let seen = self.picture(other).is_some() || self.fix(other).is_some_and(|fix| fix.live);
        seen.then(|| &self.universe[other])
    }

    /// The picture that this ship's own sensors have of another.
    pub fn picture(&self, other: ShipId) -> Option<Picture> {
        self.ship.picture_of(other)
    }

    /// Each ship on this ship's own sensors that stands in this relation to it.
    pub fn contacts(&self, relation: Relation) -> impl Iterator<Item = (ShipId, &'a Ship)> {
        let Self { universe, id, ship } = *self;
        (ship.contacts.iter())
            .filter(move |contact| universe.relation(id, contact.ship) == relation)
            .map(move |contact| (contact.ship, &universe[contact.ship]))
            .filter(|(_, other)| !other.destroyed)
    }

    /// Where a place is, or was last known to be.
    pub fn locate(&self, place: Place) -> Option<Position> {
        match place {
            Place::Point(position) => Some(position),
            Place::Star(star) => Some(self.universe.stars[star].position),
            Place::Ship(other) => match self.scan(other) {
                Some(ship) => Some(ship.position),
                None => self.fix(other).map(|fix| fix.position),
            },
        }
    }

    /// The nearest friendly base that is known to stand.
    pub fn nearest_base(&self) -> Option<ShipId> {
        let friendly_base = |other: ShipId| {
            self.universe[other].class.kind == Kind::Base
                && self.universe.relation(self.id, other) == Relation::Friend
        };
        (self.universe.chart(self.id).fixes())
            .filter(|&(other, fix)| other != self.id && !fix.destroyed && friendly_base(other))
            .min_by_key(|(_, fix)| self.ship.position.distance(fix.position))
            .map(|(other, _)| other)
    }

    /// The EU a turn that `speed` would cost.
    pub fn speed_cost(&self, speed: u32) -> u32 {
        self.universe.speed_cost(self.id, speed)
    }
}
