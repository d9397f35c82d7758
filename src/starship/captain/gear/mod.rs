//! Using gear, and answering the enemy's. Each choice is one that a player at that station would make.

mod defences;
mod marines;
mod science;
mod signals;

pub(super) use defences::incoming;

use super::{Mind, Sight};
use crate::starship::sim::{Gear, GearOrder, Order, Ship, ShipId};

/// The ship being fought, if there is one.
type Target<'a> = Option<(ShipId, &'a Ship)>;

impl Mind {
    /// Adds the gear's orders to those already given for the weapons.
    pub(super) fn work_gear(&self, sight: &Sight, target: Target, orders: &mut Vec<Order>) {
        if sight.ship.class.gear == Gear::default() {
            return orders.extend(signals::call(sight, target).map(Order::Gear));
        }
        let wanted: [Option<GearOrder>; 11] = [
            self.tune(sight, target),
            science::analyse(sight, target),
            science::compute(sight, target),
            signals::jam(sight),
            signals::demand(sight, self.holding_fire),
            signals::call(sight, target),
            defences::brace(sight),
            self.lay(sight),
            self.boost(sight, orders),
            self.transport_marines(sight, target),
            marines::lead(sight),
        ];
        orders.extend(
            wanted
                .into_iter()
                .flatten()
                .chain(marines::guard(sight))
                .map(Order::Gear),
        );
    }
}
