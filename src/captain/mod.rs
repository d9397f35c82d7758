//! Computer captains: each turn, a ship's orders from what that ship can see.
//!
//! A captain reads the universe only through a [`Sight`], and acts only through the
//! [`Order`](crate::sim::Order)s that players give.

mod combat;
mod mind;
mod mission;
mod navigation;
mod sight;

pub use mind::{Dispatch, Mind, Obedience};
pub use mission::{Mission, Pace, Place, Post};
pub use sight::Sight;

use crate::sim::{ShipId, Universe};

/// Lets every captain give this turn's orders, and returns what any has to report.
/// `minds` is in the order of the universe's ships.
pub fn command(minds: &mut [Mind], universe: &mut Universe) -> Vec<(ShipId, Dispatch)> {
    // All decide before any acts, so that no ship gains by its place in the list.
    let mut orders = Vec::new();
    let mut dispatches = Vec::new();
    for (ship, mind) in universe.ship_ids().zip(minds) {
        if universe[ship].destroyed || universe[ship].manned {
            continue;
        }
        let mut given = Vec::new();
        let dispatch = mind.decide(&Sight::new(universe, ship), &mut given);
        orders.extend(given.into_iter().map(|order| (ship, order)));
        dispatches.extend(dispatch.map(|dispatch| (ship, dispatch)));
    }
    for (ship, order) in orders {
        // A hindered order changes nothing, and the captain thinks again next turn.
        let _ = universe.order(ship, order);
    }
    dispatches
}
