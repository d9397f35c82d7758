//! Ships move, then turn.

use super::Events;
use crate::starship::sim::{Event, ShipId, Universe};

impl Universe {
    pub(super) fn move_ship(&mut self, id: ShipId, events: &mut Events) {
        let from = self[id].position;
        let mut reached = from.moved(self[id].heading, self[id].true_speed());
        if self.obstructs(id, reached, events) {
            (reached, self[id].speed) = (from, 0);
        }
        let ship = &mut self[id];
        ship.position = reached.inside();
        if ship.position != reached {
            ship.speed = 0;
            events.push((id, Event::ReachedEdge));
        }
        self.cross_hazards(id, from, events);
        self.cross_terrain(id, from, events);
        let ship = &mut self[id];
        if ship.heading != ship.course {
            ship.heading = ship.heading.toward(ship.course, ship.turn_rate());
        }
    }
}
