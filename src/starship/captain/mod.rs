//! Computer captains: each turn, a ship's orders from what that ship can see.
//!
//! A captain reads the universe only through a [`Sight`], and acts only through the
//! [`Order`]s that players give. `mind` is the place to start; `docs/captains.md` has the reasoning.

mod appraisal;
mod character;
mod charge;
mod cloaking;
mod damage_control;
mod evasion;
mod forecast;
mod gear;
mod gunnery;
mod manoeuvre;
mod mind;
mod mission;
mod morale;
mod navigation;
mod pilotage;
mod power;
mod sight;
mod targeting;

pub use appraisal::{Arm, Choice, strength};
pub use character::{Captain, Character, Nation, Roster, Span, Speech, Tactics, Traits};
pub use mind::{Dispatch, Intent, Mind, Obedience};
pub use mission::{Mission, Pace, Place, Post};
pub use morale::{Morale, damage};
pub use targeting::Threat;

use crate::starship::sim::{Order, ShipId, Universe};
use sight::{Sight, Survey};

/// What the captains decided in one turn.
#[derive(Default)]
pub struct Decisions {
    /// What they have to report.
    pub dispatches: Vec<(ShipId, Dispatch)>,
    /// Orders for manned ships, the most pressing first. Automatic officers may take them up.
    pub advice: Vec<(ShipId, Order)>,
}

/// Lets every captain give this turn's orders. `minds` is in the order of the universe's ships.
pub fn command(minds: &mut [Mind], universe: &mut Universe) -> Decisions {
    // Every captain decides before any order is given, so a ship's place in the list is no advantage.
    let survey = Survey::new(universe, minds);
    let (mut decisions, mut orders, mut given) = (Decisions::default(), Vec::new(), Vec::new());
    for (ship, mind) in universe.ship_ids().zip(minds) {
        if !universe[ship].in_play() {
            mind.target = None;
            continue;
        }
        mind.note_capture(universe[ship].gear.is_prize);
        let dispatch = mind.decide(&Sight::new(universe, &survey, ship), &mut given);
        decisions
            .dispatches
            .extend(dispatch.map(|dispatch| (ship, dispatch)));
        let list = if universe[ship].manned {
            &mut decisions.advice
        } else {
            &mut orders
        };
        list.extend(given.drain(..).map(|order| (ship, order)));
    }
    for (ship, order) in orders {
        // A refused order changes nothing, and the captain decides again next turn.
        let _ = universe.order(ship, order);
    }
    decisions
}
