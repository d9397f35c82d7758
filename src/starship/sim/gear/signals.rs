//! The fight over the air: calls for help, jamming, and demands for surrender.

use serde::{Deserialize, Serialize};

use super::{GearError, GearEvent, require};
use crate::starship::sim::turn::Events;
use crate::starship::sim::{Event, OrderError, Picture, Relation, ShipId, Universe};

/// How long a call for help takes to get through.
pub const CALL_TURNS: u32 = 7;

/// Turns after one call, jammed or not, before its side can make another.
const CALL_REST: u64 = 25;

/// How far from the caller help appears, at most.
const ARRIVAL: u32 = 2500;

/// A side's call for help. Its ships share one channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// Who is calling, and the turns to go.
    pub caller: Option<(ShipId, u32)>,
    /// The turn from which another call can be made.
    pub ready: u64,
}

impl Universe {
    fn check_radio(&self, id: ShipId) -> Result<(), OrderError> {
        require(self[id].can_talk(), GearError::Silenced)
    }

    /// The ship that would answer a call from `id`.
    fn reserve_for(&self, id: ShipId) -> Option<ShipId> {
        self.ship_ids()
            .find(|&other| self[other].is_waiting() && self[other].side == self[id].side)
    }

    pub(super) fn call_for_help(&mut self, id: ShipId) -> Result<(), OrderError> {
        self.check_radio(id)?;
        require(self.reserve_for(id).is_some(), GearError::NoHelp)?;
        let (now, side) = (self.turns, self[id].side);
        let call = &mut self.sides[side.0].call;
        require(
            now >= call.ready,
            GearError::Busy(call.ready.saturating_sub(now) as u32),
        )?;
        *call = Call {
            caller: Some((id, CALL_TURNS)),
            ready: now + u64::from(CALL_TURNS) + CALL_REST,
        };
        Ok(())
    }

    pub(super) fn ready_jammer(&mut self, id: ShipId, other: ShipId) -> Result<(), OrderError> {
        let (now, ship) = (self.turns, &self[id]);
        let (rest, ready) = (ship.class.gear.jammer, ship.gear.jammer_ready);
        require(rest > 0, GearError::NotFitted)?;
        self.check_radio(id)?;
        self.sees(id, other, Picture::Poor)?;
        require(
            now >= ready,
            GearError::Busy(ready.saturating_sub(now) as u32),
        )?;
        let gear = &mut self[id].gear;
        (gear.jamming, gear.jammer_ready) = (Some(other), now + u64::from(rest));
        Ok(())
    }

    pub(super) fn demand(&mut self, id: ShipId, other: ShipId) -> Result<(), OrderError> {
        require(self[id].class.gear.demands, GearError::NotFitted)?;
        self.check_radio(id)?;
        self.sees(id, other, Picture::Poor)?;
        require(
            self.relation(id, other) == Relation::Hostile,
            GearError::NotHostile(other),
        )?;
        if !self[other].manned && self[other].can_talk() {
            self[other].gear.demand.get_or_insert(id);
        }
        Ok(())
    }

    pub(super) fn run_signals(&mut self, id: ShipId, events: &mut Events) {
        if let Some(other) = self[id].gear.jamming.take() {
            let side = self[other].side;
            let call = self.sides[side.0]
                .call
                .caller
                .take_if(|call| call.0 == other);
            events.push((id, Event::Gear(GearEvent::Jammed(other, call.is_some()))));
        }
        if std::mem::take(&mut self[id].gear.is_yielding)
            && let Some(victor) = self[id].gear.demand.take()
        {
            self.make_prize(id, victor);
            events.push((id, Event::Gear(GearEvent::Surrendered(victor))));
        }
    }

    /// Moves each side's call on. One that gets through brings a reserve, from the way that it lies.
    pub(crate) fn run_calls(&mut self, events: &mut Events) {
        for side in 0..self.sides.len() {
            let call = self.sides[side].call.caller.take();
            let Some((id, turns)) =
                call.filter(|&(id, _)| self[id].can_talk() && self[id].side.0 == side)
            else {
                continue;
            };
            if turns == CALL_TURNS {
                events.push((id, Event::Gear(GearEvent::Calling)));
            }
            if turns > 1 {
                self.sides[side].call.caller = Some((id, turns - 1));
            } else if let Some(reserve) = self.reserve_for(id) {
                let (here, ship) = (self[id].position, &mut self[reserve]);
                let (way, distance) = (here.bearing(ship.position), here.distance(ship.position));
                ship.position = here.moved(way, distance.min(ARRIVAL)).inside();
                (ship.heading, ship.course) = (way.plus(1800), way.plus(1800));
                (ship.active, ship.gear.is_reserve) = (true, false);
                events.push((id, Event::Gear(GearEvent::Answered)));
            }
        }
    }
}
