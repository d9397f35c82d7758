//! Countdowns, and the blast at the end of one.

use super::Events;
use crate::starship::sim::grid::Grid;
use crate::starship::sim::{Blow, Cause, Event, ShipId, Universe, blast_damage};

impl Universe {
    pub(super) fn count_down(&mut self, grid: &Grid, events: &mut Events) {
        for id in self.ship_ids() {
            match self[id].countdown.filter(|_| self[id].active) {
                Some(..=1) => self.blow_up(id, grid, events),
                Some(turns) => self[id].countdown = Some(turns - 1),
                None => {}
            }
        }
    }

    fn blow_up(&mut self, id: ShipId, grid: &Grid, events: &mut Events) {
        let (at, bomb) = (self[id].position, self[id].class.self_destruct);
        events.push((id, Event::SelfDestructed));
        self.destroy(id, events);
        let cause = Cause {
            ship: id,
            blow: Blow::SelfDestruct,
        };
        for (ship, distance) in grid.within(at, bomb.radius) {
            let damage = blast_damage(bomb.damage, bomb.radius, distance);
            self.strike(ship, at, damage, cause, events);
        }
    }
}
