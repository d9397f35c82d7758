//! The GM's reports, which are built from the whole game and show the truth.

mod captains;
mod map;
mod truth;

pub(in crate::games::bridge) use captains::{captain, captains, why};
pub(in crate::games::bridge) use map::map;
pub(in crate::games::bridge) use truth::{combat, complement, inspect, power};
