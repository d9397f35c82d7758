//! People aboard a ship that is not their own: sending marines, moving them, and lending crew.

use serde::{Deserialize, Serialize};

use super::{GearError, GearEvent, require};
use crate::starship::sim::turn::Events;
use crate::starship::sim::{
    Event, FunctionId, OrderError, People, Picture, Relation, Role, Ship, ShipId, TerrainKind,
    Transport, Universe, Way,
};

/// How far marines can be sent, and how far their beacons let them be fetched.
const ASSAULT_RANGE: u32 = 700;
const BEACON_RANGE: u32 = 3000;

/// Turns to go from one function to another: aboard their own ship, and aboard a strange one.
const MARCH_TURNS: (u32, u32) = (2, 4);

/// What a party is doing aboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// They are marines.
    Fighting,
    /// They are lent crew, and are counted in the functions' crew.
    Working,
    /// They are crew whom an enemy has locked up.
    Held,
}

/// Some people from one ship, in one function of that ship or another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// The ship that they belong to.
    pub home: ShipId,
    /// What they are doing.
    pub duty: Duty,
    /// How many.
    pub count: u32,
    /// Where they are, or are going.
    pub at: FunctionId,
    /// Turns until they get there.
    pub marching: u32,
    /// Turns for which they have held an enemy's HELM.
    pub holding: u32,
}

impl Party {
    pub(crate) fn new(home: ShipId, duty: Duty, count: u32, at: FunctionId) -> Self {
        Self {
            home,
            duty,
            count,
            at,
            marching: 0,
            holding: 0,
        }
    }
}

/// One use of the transporter for marines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assault {
    /// How many.
    pub count: u32,
    /// The other ship.
    pub other: ShipId,
    /// The function to send them to, or `None` to fetch them back.
    pub to: Option<FunctionId>,
}

impl Ship {
    /// The marines from `home` who are aboard.
    pub fn marines_from(&self, home: ShipId) -> Option<&Party> {
        (self.gear.parties.iter()).find(|party| party.home == home && party.duty == Duty::Fighting)
    }

    /// Adds people to their party, which they join wherever it is.
    fn receive(&mut self, new: Party) {
        let mut parties = self.gear.parties.iter_mut();
        match parties.find(|party| (party.home, party.duty) == (new.home, new.duty)) {
            Some(party) => party.count += new.count,
            None => self.gear.parties.push(new),
        }
    }

    fn release(&mut self, home: ShipId, duty: Duty, count: u32) {
        for party in &mut self.gear.parties {
            if (party.home, party.duty) == (home, duty) {
                party.count = party.count.saturating_sub(count);
            }
        }
        self.gear.parties.retain(|party| party.count > 0);
    }

    /// Puts a full company of marines aboard, in the last function. `id` is the ship's own.
    pub fn muster(&mut self, id: ShipId) {
        self.release(id, Duty::Fighting, u32::MAX);
        self.quarter(id, self.class.gear.marines);
    }

    fn quarter(&mut self, id: ShipId, count: u32) {
        if count > 0 {
            self.receive(Party::new(
                id,
                Duty::Fighting,
                count,
                FunctionId(self.functions.len() - 1),
            ));
        }
    }
}

impl Universe {
    pub(super) fn ready_assault(&mut self, id: ShipId, assault: Assault) -> Result<(), OrderError> {
        self.check_assault(id, assault)?;
        if self[id].transport.is_some() || self[id].gear.assault.is_some() {
            return Err(OrderError::TransporterBusy);
        }
        self[id].gear.assault = Some(assault);
        Ok(())
    }

    /// Whether marines could be transported now.
    pub fn check_assault(
        &self,
        id: ShipId,
        Assault { count, other, to }: Assault,
    ) -> Result<(), OrderError> {
        let (ship, host) = (&self[id], &self[other]);
        require(ship.class.gear.marines > 0, GearError::NotFitted)?;
        self.sees(id, other, Picture::Poor)?;
        if let Some(function) = ship.class.role(Role::Trans) {
            self.working(id, function)?;
        }
        self.check_weather(id, other)?;
        let from = if to.is_some() { ship } else { host };
        let present = from.marines_from(id).map_or(0, |party| party.count);
        require(
            (1..=present).contains(&count),
            GearError::TooFewMarines(present),
        )?;
        self.within(
            id,
            other,
            if to.is_some() {
                ASSAULT_RANGE
            } else {
                BEACON_RANGE
            },
        )?;
        if to.is_some() && self.relation(id, other) != Relation::Friend && !host.destroyed {
            let facing = host.facing(ship.position);
            require(
                host.shield(facing).protection() < ship.class.gear.breach.max(1),
                GearError::NoBreach(other, facing),
            )?;
            require(to != host.class.role(Role::Helm), GearError::Screened)?;
        }
        Ok(())
    }

    pub(crate) fn check_weather(&self, id: ShipId, other: ShipId) -> Result<(), OrderError> {
        let is_clear = |ship: ShipId| !self.is_in(TerrainKind::Storm, self[ship].position);
        require(is_clear(id) && is_clear(other), GearError::Storm)
    }

    /// Moves the marines on the pad, if they can still go. Those who have fallen meanwhile do not stop the rest.
    pub(crate) fn land(&mut self, id: ShipId, mut assault: Assault, events: &mut Events) {
        let (other, from) = (
            assault.other,
            if assault.to.is_some() {
                id
            } else {
                assault.other
            },
        );
        assault.count = assault
            .count
            .min(self[from].marines_from(id).map_or(0, |party| party.count));
        let outcome = self.check_assault(id, assault);
        events.push((id, Event::Gear(GearEvent::Assaulted(assault, outcome))));
        if outcome.is_err() {
            return;
        }
        self[from].release(id, Duty::Fighting, assault.count);
        let Some(function) = assault.to else {
            return self[id].quarter(id, assault.count);
        };
        self[other].receive(Party::new(id, Duty::Fighting, assault.count, function));
        let at = self[other]
            .marines_from(id)
            .map_or(function, |party| party.at);
        events.push((other, Event::Gear(GearEvent::Reached(id, at))));
    }

    pub(super) fn march(
        &mut self,
        id: ShipId,
        aboard: ShipId,
        to: FunctionId,
    ) -> Result<(), OrderError> {
        require(self[id].class.gear.marines > 0, GearError::NotFitted)?;
        let mut parties = self[aboard].gear.parties.iter_mut();
        let party = parties.find(|party| party.home == id && party.duty == Duty::Fighting);
        let party = party.ok_or(GearError::TooFewMarines(0))?;
        if party.at != to {
            party.marching = if aboard == id {
                MARCH_TURNS.0
            } else {
                MARCH_TURNS.1
            };
            (party.at, party.holding) = (to, 0);
        }
        Ok(())
    }

    /// Whether a ship's marines are in a function of another, so that its shields do not stop the transporter.
    pub(crate) fn has_beacon(&self, id: ShipId, transport: Transport) -> bool {
        (self[transport.other].marines_from(id))
            .is_some_and(|party| party.marching == 0 && party.at == transport.function)
    }

    /// How many of our own crew an enemy holds, if this transport is of crew to or from an enemy.
    pub(crate) fn held_crew(
        &self,
        id: ShipId,
        transport: Transport,
    ) -> Option<Result<u32, OrderError>> {
        let other = transport.other;
        if self[id].class.gear.marines == 0
            || transport.people != People::Crew
            || self.relation(id, other) != Relation::Hostile
        {
            return None;
        }
        let mut parties = self[other]
            .gear
            .parties
            .iter()
            .filter(|_| transport.way == Way::From);
        let held = parties.find(|party| party.home == id && party.duty == Duty::Held);
        Some(
            held.map(|party| party.count)
                .ok_or(GearError::NotMarines(other).into()),
        )
    }

    pub(crate) fn free_crew(&mut self, id: ShipId, transport: Transport) {
        self[transport.other].release(id, Duty::Held, transport.count);
        self[id].embark(People::Crew, transport.count);
    }

    /// Keeps track of whose crew a transport has moved.
    pub(crate) fn note_loan(&mut self, id: ShipId, transport: Transport) {
        if self[id].class.gear.marines > 0 && transport.people == People::Crew {
            let host = &mut self[transport.other];
            match transport.way {
                Way::To => host.receive(Party::new(
                    id,
                    Duty::Working,
                    transport.count,
                    transport.function,
                )),
                Way::From => host.release(id, Duty::Working, transport.count),
            }
        }
    }
}
