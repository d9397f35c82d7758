//! Overdrive: one function does far more for a few turns, at a price in heat and perhaps a spare.

use super::focus::raised;
use super::{GearError, GearEvent, require};
use crate::starship::sim::turn::Events;
use crate::starship::sim::{Event, FunctionId, MAX_HEAT, OrderError, Role, Ship, ShipId, Universe};

/// How long an overdrive lasts.
pub const BOOST_TURNS: u32 = 2;

/// The heat that it makes in all, in hundredths of an HSU.
pub const BOOST_HEAT: u32 = 3000;

/// A function whose overdrive ends above this heat burns out.
pub const BURN_HEAT: u32 = 6000;

impl Ship {
    /// What a function does: `amount`, or more while it is overdriven.
    pub fn boosted(&self, function: FunctionId, amount: u32) -> u32 {
        match self.gear.boost {
            Some((boosted, _)) if boosted == function => raised(amount, self.class.gear.overdrive),
            _ => amount,
        }
    }

    /// The same, for the function that fills a role.
    pub(crate) fn role_boosted(&self, role: Role, amount: u32) -> u32 {
        self.class
            .role(role)
            .map_or(amount, |function| self.boosted(function, amount))
    }

    /// Whether overdrive does anything for a function.
    pub fn can_boost(&self, function: FunctionId) -> bool {
        let roles = [Role::Impulse, Role::Shield, Role::Helm];
        roles
            .iter()
            .any(|&role| self.class.role(role) == Some(function))
            || self
                .class
                .beams
                .iter()
                .any(|beam| beam.function == function)
    }
}

impl Universe {
    pub(super) fn boost(&mut self, id: ShipId, function: FunctionId) -> Result<(), OrderError> {
        let ship = &self[id];
        require(ship.class.gear.overdrive > 0, GearError::NotFitted)?;
        require(ship.can_boost(function), GearError::NotBoostable(function))?;
        self.working(id, function)?;
        if let Some((_, turns)) = ship.gear.boost {
            return Err(GearError::Busy(turns).into());
        }
        self[id].gear.boost = Some((function, BOOST_TURNS));
        Ok(())
    }

    pub(super) fn run_overdrive(&mut self, id: ShipId, events: &mut Events) {
        let ship = &mut self[id];
        let Some((function, turns)) = ship.gear.boost else {
            return;
        };
        ship.heat = MAX_HEAT.min(ship.heat + BOOST_HEAT / BOOST_TURNS);
        ship.gear.boost = (turns > 1).then(|| (function, turns - 1));
        if turns <= 1 {
            let is_burnt = ship.heat > BURN_HEAT;
            events.push((id, Event::Gear(GearEvent::BoostEnded(function, is_burnt))));
            if is_burnt {
                self.break_function(id, function, u32::MAX, events);
                self.check_integrity(id, events);
            }
        }
    }
}
