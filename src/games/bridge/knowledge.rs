//! What the crew knows. Replies about other ships are built from this, never from the truth.

use super::Bridge;
use crate::starship::captain::Place;
use crate::starship::sim::{Fix, Kind, Position, ShipId};

impl Bridge {
    /// The last that the crew knew of a ship.
    pub(super) fn fix(&self, ship: ShipId) -> Option<&Fix> {
        self.universe.chart(self.crew().ship).fix(ship)
    }

    /// Whether the crew saw a ship destroyed, leaving nothing behind.
    pub(super) fn is_gone(&self, ship: ShipId) -> bool {
        self.fix(ship).is_some_and(|fix| fix.destroyed)
            && self.universe[ship].class.kind != Kind::Planet
    }

    /// Every object that the crew believes to exist, its own ship first.
    pub(super) fn known(&self) -> impl Iterator<Item = (ShipId, &Fix)> {
        let own = self.crew().ship;
        let others = self.universe.chart(own).fixes();
        let others = others.filter(move |&(ship, _)| ship != own && !self.is_gone(ship));
        self.fix(own)
            .map(|fix| (own, fix))
            .into_iter()
            .chain(others)
    }

    /// Where a place was last known to be. An unknown ship is taken to be where the crew is.
    pub(super) fn locate(&self, place: Place) -> Position {
        match place {
            Place::Point(position) => position,
            Place::Star(star) => self.universe.stars[star].position,
            Place::Ship(ship) => self
                .fix(ship)
                .map_or(self.ship().position, |fix| fix.position),
        }
    }

    /// What the crew would call a place.
    pub(super) fn name_of(&self, place: Place) -> String {
        match place {
            Place::Point(position) => position.to_string(),
            Place::Star(star) => self.universe.stars[star].name.clone(),
            Place::Ship(ship) if self.fix(ship).is_some() => self.universe[ship].id.clone(),
            Place::Ship(_) => "ANOTHER SHIP".to_owned(),
        }
    }

    /// Whether a missile or an explosion there is within the sensors' reach.
    pub(super) fn in_sight(&self, place: Position) -> bool {
        self.ship().position.distance(place) < self.ship().sensor_reach()
    }
}
