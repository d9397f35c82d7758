//! The fighting aboard a ship: marines against marines, sabotage and capture.

use super::{Duty, GearEvent, Party};
use crate::starship::sim::turn::Events;
use crate::starship::sim::{
    Event, FunctionId, People, Readiness, Relation, Role, ShipId, Universe,
};

/// How many marines must hold an enemy's HELM to capture it.
pub const CAPTURE_MARINES: u32 = 5;

/// For how many turns they must hold it.
pub const CAPTURE_TURNS: u32 = 12;

/// The percent of its hull that the ship must have lost.
pub const CAPTURE_DAMAGE: u32 = 25;

/// What one person does in a turn, in hundredths: of an enemy, or of a function's point.
const ATTACK: u32 = 8;
const DEFENCE: u32 = 14;
const CREW_DEFENCE: u32 = 1;
const SLAUGHTER: u32 = 4;
const SABOTAGE: u32 = 90;

/// Only this many of a function's crew can get at the boarders.
const CREW_IN_REACH: u32 = 10;

impl Universe {
    /// The enemy marines aboard a ship.
    pub fn boarders(&self, id: ShipId) -> impl Iterator<Item = &Party> {
        (self[id].gear.parties.iter())
            .filter(move |party| party.duty == Duty::Fighting && self.is_enemy(party, id))
    }

    fn is_enemy(&self, party: &Party, host: ShipId) -> bool {
        self.relation(party.home, host) == Relation::Hostile
    }

    /// A whole number near `hundredths` / 100, rounded up or down at random.
    fn toll(&mut self, hundredths: u32) -> u32 {
        (hundredths + self.dice.below(100)) / 100
    }

    pub(super) fn run_parties(&mut self, id: ShipId, events: &mut Events) {
        for index in 0..self[id].gear.parties.len() {
            let party = self[id].gear.parties[index];
            match (party.duty, self.is_enemy(&party, id)) {
                (Duty::Working, true) => self.lock_up(id, index),
                (Duty::Held, false) if self[id].room_for(People::Crew) >= party.count => {
                    self[id].embark(People::Crew, party.count);
                    self[id].gear.parties[index].duty = Duty::Working;
                }
                (Duty::Fighting, _) if party.marching > 0 => {
                    self[id].gear.parties[index].marching -= 1;
                    if party.marching == 1 {
                        events.push((id, Event::Gear(GearEvent::Reached(party.home, party.at))));
                    }
                }
                (Duty::Fighting, true) => self.attack(id, index, events),
                _ => {}
            }
        }
        for fallen in self[id]
            .gear
            .parties
            .extract_if(.., |party| party.count == 0)
        {
            if fallen.duty == Duty::Fighting {
                events.push((id, Event::Gear(GearEvent::Overwhelmed(fallen.home))));
            }
        }
        if self.boarders(id).next().is_some() {
            self.check_integrity(id, events);
        }
        let victor = self
            .boarders(id)
            .find(|party| party.holding >= CAPTURE_TURNS);
        if let Some(home) = victor.map(|party| party.home) {
            self.make_prize(id, home);
            events.push((id, Event::Gear(GearEvent::Captured(home))));
        }
    }

    /// Takes lent crew off their work, once the ship is their enemy.
    fn lock_up(&mut self, id: ShipId, index: usize) {
        let ship = &mut self[id];
        let count = ship.gear.parties[index].count.min(ship.count(People::Crew));
        ship.disembark(People::Crew, count);
        let party = &mut ship.gear.parties[index];
        (party.duty, party.count) = (Duty::Held, count);
    }

    /// One turn of a boarding party's fight. It can do nothing else while marines stand against it.
    fn attack(&mut self, id: ShipId, index: usize, events: &mut Events) {
        let Party { count, at, .. } = self[id].gear.parties[index];
        let guard = self[id].gear.parties.iter().position(|party| {
            (party.duty, party.at, party.marching) == (Duty::Fighting, at, 0)
                && party.count > 0
                && self.relation(party.home, id) == Relation::Friend
        });
        let guards = guard.map_or(0, |guard| self[id].gear.parties[guard].count);
        let crew = self[id].functions[at.0].crew.min(CREW_IN_REACH);
        let lost = self.toll(guards * DEFENCE + crew * CREW_DEFENCE);
        let mut is_holding = false;
        if let Some(guard) = guard {
            let fallen = self.toll(count * ATTACK);
            self[id].gear.parties[guard].count = guards.saturating_sub(fallen);
        } else if self.can_be_captured(id, at) {
            let ship = &self[id];
            let is_weakened = ship.hull_before_fail() * 100
                <= ship.class.hull_before_fail() * (100 - CAPTURE_DAMAGE);
            is_holding = count >= CAPTURE_MARINES && is_weakened;
        } else {
            self.sabotage(id, at, count, events);
        }
        let party = &mut self[id].gear.parties[index];
        party.count = count.saturating_sub(lost);
        party.holding = if is_holding { party.holding + 1 } else { 0 };
    }

    fn can_be_captured(&self, id: ShipId, at: FunctionId) -> bool {
        let ship = &self[id];
        ship.class.role(Role::Helm) == Some(at) && !ship.manned && !ship.gear.is_steadfast
    }

    fn sabotage(&mut self, id: ShipId, at: FunctionId, marines: u32, events: &mut Events) {
        let (killed, points) = (
            self.toll(marines * SLAUGHTER),
            self.toll(marines * SABOTAGE),
        );
        let function = &mut self[id].functions[at.0];
        let killed = killed.min(function.crew);
        function.crew -= killed;
        function.casualties += killed;
        self.break_function(id, at, points, events);
    }

    /// Moves a ship to its victor's side. It stops with its shields down, and its gunners are locked up.
    pub(super) fn make_prize(&mut self, id: ShipId, victor: ShipId) {
        let (side, ship) = (self[victor].side, &mut self[id]);
        (ship.side, ship.speed, ship.course, ship.countdown) = (side, 0, ship.heading, None);
        (ship.gear.is_prize, ship.gear.weak_point, ship.gear.dial) = (true, None, None);
        ship.gear.parties.retain(|party| party.home != id);
        ship.shields.iter_mut().for_each(|shield| shield.up = false);
        (0..ship.cloaks.len()).for_each(|cloak| ship.decloak(cloak));
        ship.beams
            .iter_mut()
            .for_each(|beam| (beam.readiness, beam.lock) = (Readiness::Empty, None));
        ship.tubes
            .iter_mut()
            .for_each(|tube| (tube.readiness, tube.lock) = (Readiness::Empty, None));
        let beams = ship.class.beams.iter().map(|beam| beam.function);
        for gun in beams.chain(ship.class.tubes.iter().map(|tube| tube.function)) {
            let function = &mut ship.functions[gun.0];
            function.passengers += std::mem::take(&mut function.crew);
        }
        // Nobody goes on shooting at a prize by mistake.
        for other in self.ships.iter_mut().filter(|other| other.side == side) {
            other
                .beams
                .iter_mut()
                .for_each(|beam| beam.lock = beam.lock.filter(|&lock| lock != id));
            other
                .tubes
                .iter_mut()
                .for_each(|tube| tube.lock = tube.lock.filter(|&lock| lock != id));
        }
        for missile in self
            .missiles
            .iter_mut()
            .filter(|missile| missile.side == side)
        {
            missile.target = missile.target.filter(|&target| target != id);
        }
    }
}
