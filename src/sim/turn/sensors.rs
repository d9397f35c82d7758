//! The sensor sweep: who detects whom, which locks survive, and what each side learns.

use super::Events;
use crate::sim::grid::Grid;
use crate::sim::{Contact, Event, Picture, Relation, ShipId, Universe, Weapon};

impl Universe {
    pub(super) fn sweep(&mut self, grid: &Grid, events: &mut Events) {
        for side in &mut self.sides {
            side.chart.age();
        }
        for id in self.ship_ids() {
            let mut contacts = std::mem::take(&mut self[id].contacts);
            self.detect(id, grid, &mut contacts);
            self[id].contacts = contacts;
            self.drop_locks(id, events);
            if self[id].in_play() {
                self.report_in(id);
            }
        }
    }

    /// Refills a ship's list of contacts.
    fn detect(&self, id: ShipId, grid: &Grid, contacts: &mut Vec<Contact>) {
        let ship = &self[id];
        let sensors: Vec<_> = (ship.class.sensors.iter().enumerate())
            .map(|(index, spec)| (spec, ship.sensor_range(index)))
            .filter(|&(_, range)| range > 0)
            .collect();
        let picture = |other: ShipId, distance: u32| {
            let other = &self[other];
            let detecting = sensors.iter().filter(|(spec, range)| {
                distance <= *range
                    && (spec.speeds.0..=spec.speeds.1).contains(&other.true_speed())
                    && other.echo(spec.band, self.settings.dist_speed) >= spec.sensitivity
            });
            let clear = detecting.map(|(spec, _)| spec.clear).max()?;
            Some(if clear { Picture::Clear } else { Picture::Poor })
        };
        let reach = sensors.iter().map(|&(_, range)| range).max();
        let found = (reach
            .into_iter()
            .flat_map(|reach| grid.within(ship.position, reach)))
        .filter(|&(other, _)| other != id && self[other].is_present())
        .filter_map(|(ship, distance)| {
            let picture = picture(ship, distance)?;
            Some(Contact { ship, picture })
        });
        contacts.clear();
        contacts.extend(found);
        contacts.sort_unstable_by_key(|contact| contact.ship);
    }

    fn drop_locks(&mut self, id: ShipId, events: &mut Events) {
        for beam in 0..self[id].beams.len() {
            if let Some(target) = self[id].beams[beam].lock
                && self.sees(id, target, Picture::Poor).is_err()
            {
                self[id].beams[beam].lock = None;
                events.push((id, Event::LockLost(Weapon::Beam(beam), target)));
            }
        }
        for tube in 0..self[id].tubes.len() {
            if let Some(target) = self[id].tubes[tube].lock
                && self.sees(id, target, Picture::Clear).is_err()
            {
                self[id].tubes[tube].lock = None;
                events.push((id, Event::LockLost(Weapon::Tube(tube), target)));
            }
        }
    }

    /// Plots a ship and its contacts on its friends' charts, if it can still talk to them.
    ///
    /// A ship that cannot talk still feeds its own side's chart if it is `manned`: players must
    /// never lose sight of what their own sensors show.
    fn report_in(&mut self, id: ShipId) {
        let ship = &self.ships[id.0];
        for (index, side) in self.sides.iter_mut().enumerate() {
            let listening = if ship.can_talk() {
                side.relations[ship.side.0] == Relation::Friend
            } else {
                ship.manned && index == ship.side.0
            };
            if !listening {
                continue;
            }
            side.chart.plot(id, ship.position, true, false);
            for contact in &ship.contacts {
                let other = &self.ships[contact.ship.0];
                let identified = contact.picture == Picture::Clear;
                (side.chart).plot(contact.ship, other.position, identified, other.destroyed);
            }
        }
    }
}
