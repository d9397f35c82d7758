//! Ships move, then turn.

use super::Events;
use crate::sim::{Event, ShipId, Universe};

impl Universe {
    pub(super) fn move_ship(&mut self, id: ShipId, events: &mut Events) {
        let ship = &mut self[id];
        let reached = ship.position.moved(ship.heading, ship.true_speed());
        ship.position = reached.inside();
        if ship.position != reached {
            ship.speed = 0;
            events.push((id, Event::ReachedEdge));
        }
        ship.heading = ship.heading.toward(ship.course, ship.turn_rate());
    }
}
