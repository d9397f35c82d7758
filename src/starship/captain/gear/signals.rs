//! Calling for help, jamming, and surrender.

use super::Target;
use crate::starship::captain::{Dispatch, Mind, Sight, damage};
use crate::starship::sim::{GearOrder, Order};

/// The percent of damage at which a captain calls for help.
const HARD_PRESSED: u32 = 10;

/// Turns for which a captain who has refused to surrender will not think of it.
const DEFIANCE: u64 = 60;

pub(super) fn call(sight: &Sight, target: Target) -> Option<GearOrder> {
    (target.is_some() && sight.can_call() && damage(sight.ship) >= HARD_PRESSED)
        .then_some(GearOrder::Call)
}

pub(super) fn jam(sight: &Sight) -> Option<GearOrder> {
    let ship = sight.ship;
    let is_ready = ship.class.gear.jammer > 0 && sight.turn() >= ship.gear.jammer_ready;
    is_ready.then(|| sight.enemy_caller().map(GearOrder::Jam))?
}

pub(super) fn demand(sight: &Sight, is_holding_fire: bool) -> Option<GearOrder> {
    (sight.ship.class.gear.demands && !is_holding_fire)
        .then(|| sight.wavering_enemy().map(GearOrder::Demand))?
}

impl Mind {
    /// Notes whether the captain is wavering, and answers any demand for surrender.
    pub(crate) fn parley(&mut self, sight: &Sight, orders: &mut Vec<Order>) -> Option<Dispatch> {
        let is_wavering = self.is_shaken(sight.ship) && sight.turn() >= self.defiant_until;
        let was_wavering = std::mem::replace(&mut self.is_wavering, is_wavering);
        let Some(by) = sight.ship.gear.demand else {
            return (is_wavering && !was_wavering).then_some(Dispatch::Wavering);
        };
        orders.push(Order::Gear(GearOrder::Surrender(is_wavering)));
        if is_wavering {
            return None;
        }
        self.defiant_until = sight.turn() + DEFIANCE;
        Some(Dispatch::Defying(by))
    }
}
