//! The sensor sweep: who detects whom, which locks survive, and what each side learns.

use std::sync::Arc;

use super::Events;
use crate::starship::sim::grid::Grid;
use crate::starship::sim::{
    Band, Contact, Event, Picture, Relation, Ship, ShipId, TerrainKind, Universe, Weapon,
};

/// What sensors can detect of a ship. It is computed once a sweep, as some thirty ships may read it.
struct Signature {
    speed: u32,
    echoes: [u32; Band::ALL.len()],
    /// How near a sensor must be, in a nebula.
    sight: u32,
    is_in_glare: bool,
}

impl Universe {
    pub(super) fn sweep(&mut self, grid: &Grid, events: &mut Events) {
        let (signatures, mut found) = (self.signatures(), Vec::new());

        // The best picture that each side's friends have reported of each ship.
        let mut reports = vec![vec![None; self.ships.len()]; self.sides.len()];
        for id in self.ship_ids() {
            self.detect(id, grid, &signatures, &mut found);
            if *self[id].contacts != *found {
                self[id].contacts = found[..].into();
            }
            self.drop_locks(id, events);
            if self[id].in_play() {
                self.report_in(id, &mut reports);
            }
        }
        for (side, pictures) in self.sides.iter_mut().zip(reports) {
            side.chart.age();
            for (index, (ship, picture)) in self.ships.iter().zip(pictures).enumerate() {
                if let Some(picture) = picture {
                    side.chart.plot(
                        ShipId(index),
                        ship.position,
                        picture == Picture::Clear,
                        ship.destroyed,
                    );
                }
            }
        }
    }

    /// What a ship's sensors would show if they swept now. No chart or contact list changes.
    pub fn detected_by(&self, id: ShipId) -> Vec<Contact> {
        let mut found = Vec::new();
        self.detect(id, &Grid::new(&self.ships), &self.signatures(), &mut found);
        found
    }

    /// Brings one ship's contacts up to date, and plots them on its own side's chart alone.
    pub fn sweep_from(&mut self, id: ShipId) {
        let (contacts, side, picture) = (self.detected_by(id), self[id].side, Picture::Clear);
        for contact in contacts.iter().chain([&Contact::new(id, picture)]) {
            let (ship, is_clear) = (
                &self.ships[contact.ship().0],
                contact.picture() == Picture::Clear,
            );
            (self.sides[side.0].chart).plot(
                contact.ship(),
                ship.position,
                is_clear,
                ship.destroyed,
            );
        }
        self[id].contacts = contacts.into();
    }

    /// Clears the contacts of every unmanned ship, for saving. In a crowd, the number of contacts grows
    /// with the square of the number of ships.
    pub fn forget_contacts(&mut self) {
        for ship in self.ships.iter_mut().filter(|ship| !ship.manned) {
            ship.contacts = Arc::default();
        }
    }

    /// Recomputes the contacts that [`Universe::forget_contacts`] cleared.
    pub fn recall_contacts(&mut self) {
        let (grid, signatures, mut found) = (Grid::new(&self.ships), self.signatures(), Vec::new());
        for id in self.ship_ids() {
            if !self[id].manned {
                self.detect(id, &grid, &signatures, &mut found);
                self[id].contacts = found[..].into();
            }
        }
    }

    fn signatures(&self) -> Vec<Option<Signature>> {
        let signature = |ship: &Ship| {
            let echoes =
                std::array::from_fn(|band| ship.echo(Band::at(band), self.settings.dist_speed));
            ship.is_present().then(|| Signature {
                speed: ship.true_speed(),
                echoes,
                sight: self.sight_into(ship.position),
                is_in_glare: self.is_in(TerrainKind::Glare, ship.position),
            })
        };
        self.ships.iter().map(signature).collect()
    }

    /// Refills `contacts` with what a ship detects.
    fn detect(
        &self,
        id: ShipId,
        grid: &Grid,
        signatures: &[Option<Signature>],
        contacts: &mut Vec<Contact>,
    ) {
        let ship = &self[id];
        contacts.clear();
        let sensors: Vec<_> = (ship.class.sensors.iter().enumerate())
            .map(|(index, spec)| {
                (
                    spec,
                    ship.sensor_range(index).min(self.sight_from(ship.position)),
                )
            })
            .filter(|&(_, range)| range > 0)
            .collect();
        let Some(reach) = sensors.iter().map(|&(_, range)| range).max() else {
            return;
        };
        let picture = |other: ShipId, distance: u32| {
            let other = signatures[other.0]
                .as_ref()
                .filter(|it| distance <= it.sight)?;
            let detecting = sensors.iter().filter(|(spec, range)| {
                distance <= *range
                    && (spec.speeds.0..=spec.speeds.1).contains(&other.speed)
                    && other.echoes[spec.band.index()] >= spec.sensitivity
            });
            let clear = detecting.map(|(spec, _)| spec.clear).max()?;
            Some(if clear && !other.is_in_glare {
                Picture::Clear
            } else {
                Picture::Poor
            })
        };
        let others = grid
            .within(ship.position, reach)
            .filter(|&(other, _)| other != id);
        others.for_each(|(ship, distance)| {
            contacts.extend(picture(ship, distance).map(|picture| Contact::new(ship, picture)))
        });
        for trace in &ship.gear.traces {
            if ship.is_locked_on(trace.ship) && signatures[trace.ship.0].is_some() {
                contacts.retain(|contact| contact.ship() != trace.ship);
                contacts.push(Contact::new(trace.ship, Picture::Clear));
            }
        }
        contacts.sort_unstable_by_key(|contact| contact.ship());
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

    /// Reports a ship and its contacts to its friends, if it can still talk to them.
    ///
    /// A ship that cannot talk still feeds its own side's chart if it is `manned`: players must
    /// never lose sight of what their own sensors show.
    fn report_in(&self, id: ShipId, reports: &mut [Vec<Option<Picture>>]) {
        let (ship, talking) = (&self[id], self[id].can_talk());
        for (index, (side, pictures)) in self.sides.iter().zip(reports).enumerate() {
            let listening = if talking {
                side.relations[ship.side.0] == Relation::Friend
            } else {
                ship.manned && index == ship.side.0
            };
            if listening {
                pictures[id.0] = Some(Picture::Clear);
                for contact in ship.contacts.iter() {
                    pictures[contact.ship().0] =
                        pictures[contact.ship().0].max(Some(contact.picture()));
                }
            }
        }
    }
}
