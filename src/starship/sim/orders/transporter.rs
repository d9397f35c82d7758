//! Moving people between ships.

use serde::{Deserialize, Serialize};

use crate::starship::sim::{
    Function, FunctionId, FunctionSpec, OrderError, Picture, Role, Shield, Ship, ShipId, Universe,
};

/// Who is being moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum People {
    /// Crew, who work where they arrive.
    Crew,
    /// Passengers, who only take up room.
    Passengers,
}

/// Which way they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    /// To the other ship.
    To,
    /// From the other ship.
    From,
}

/// One use of the transporter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transport {
    /// Crew or passengers.
    pub people: People,
    /// How many.
    pub count: u32,
    /// Which way.
    pub way: Way,
    /// The other ship.
    pub other: ShipId,
    /// The function aboard the other ship.
    pub function: FunctionId,
}

impl People {
    fn present(self, function: &Function) -> u32 {
        match self {
            Self::Crew => function.crew,
            Self::Passengers => function.passengers,
        }
    }

    fn tally(self, function: &mut Function) -> &mut u32 {
        match self {
            Self::Crew => &mut function.crew,
            Self::Passengers => &mut function.passengers,
        }
    }

    fn room(self, function: &Function, spec: &FunctionSpec) -> u32 {
        match self {
            Self::Crew => function.room_for_crew(spec),
            Self::Passengers => function.room(spec),
        }
    }

    /// How crowded a function is with this kind of people. People leave the most crowded function first,
    /// and arrive in the least crowded.
    fn crowding(self, function: &Function, spec: &FunctionSpec) -> i32 {
        match self {
            Self::Crew => function.surplus(spec),
            Self::Passengers => -(function.room(spec) as i32),
        }
    }
}

impl Ship {
    /// How many more crew, or passengers, fit aboard.
    pub fn room_for(&self, people: People) -> u32 {
        let room = self
            .each_function()
            .map(|(_, f, spec)| people.room(f, spec));
        room.sum()
    }

    /// How many crew, or passengers, are aboard.
    pub fn count(&self, people: People) -> u32 {
        self.functions.iter().map(|f| people.present(f)).sum()
    }

    /// Finds places for `count` people, or for as many as fit.
    pub fn embark(&mut self, people: People, count: u32) {
        for _ in 0..count {
            let open = self
                .each_function()
                .filter(|(_, f, spec)| people.room(f, spec) > 0);
            if let Some((id, ..)) = open.min_by_key(|(_, f, spec)| people.crowding(f, spec)) {
                *people.tally(&mut self.functions[id.0]) += 1;
            }
        }
    }

    pub(in crate::starship::sim) fn disembark(&mut self, people: People, count: u32) {
        for _ in 0..count {
            let manned = self
                .each_function()
                .filter(|(_, f, _)| people.present(f) > 0);
            if let Some((id, ..)) = manned.max_by_key(|(_, f, spec)| people.crowding(f, spec)) {
                *people.tally(&mut self.functions[id.0]) -= 1;
            }
        }
    }
}

impl Universe {
    pub(super) fn ready_transport(
        &mut self,
        id: ShipId,
        transport: Transport,
    ) -> Result<(), OrderError> {
        if self[id].transport.is_some() || self[id].gear.assault.is_some() {
            return Err(OrderError::TransporterBusy);
        }
        self.check_transport(id, transport)?;
        self[id].transport = Some(transport);
        Ok(())
    }

    /// Checks everything but the energy.
    pub(in crate::starship::sim) fn check_transport(
        &self,
        id: ShipId,
        transport: Transport,
    ) -> Result<(), OrderError> {
        let Transport { people, count, .. } = transport;
        self.sees(id, transport.other, Picture::Poor)?;
        let (ship, other) = (&self[id], &self[transport.other]);
        if let Some(function) = ship.class.role(Role::Trans) {
            self.working(id, function)?;
        }
        if count > ship.transporter_capacity() {
            return Err(OrderError::OverCapacity(ship.transporter_capacity()));
        }
        self.alongside(id, transport.other)?;
        self.check_weather(id, transport.other)?;
        let penetration = ship.class.transporter.penetration;
        let blocks = |shield: &Shield| shield.protection() >= penetration.max(1);
        if !other.destroyed && other.shields.iter().all(blocks) && !self.has_beacon(id, transport) {
            return Err(OrderError::Shielded(transport.other));
        }
        let (there, spec) = other.function(transport.function);
        let (present, room) = match transport.way {
            Way::To => (ship.count(people), people.room(there, spec)),
            Way::From => (people.present(there), ship.room_for(people)),
        };
        let present = self.held_crew(id, transport).unwrap_or(Ok(present))?;
        if count > present {
            Err(OrderError::TooFew(people, present))
        } else if count > room {
            Err(OrderError::NoRoom(room))
        } else {
            Ok(())
        }
    }

    /// Moves the people of a transport that has been checked and paid for.
    pub(in crate::starship::sim) fn energise(&mut self, id: ShipId, transport: Transport) {
        let Transport { people, count, .. } = transport;
        if self.held_crew(id, transport).is_some() {
            return self.free_crew(id, transport);
        }
        self.note_loan(id, transport);
        let there = people.tally(&mut self[transport.other].functions[transport.function.0]);
        match transport.way {
            Way::To => {
                *there += count;
                self[id].disembark(people, count);
            }
            Way::From => {
                *there -= count;
                self[id].embark(people, count);
            }
        }
    }
}
