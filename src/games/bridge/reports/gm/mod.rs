//! The GM's reports, which are built from the whole game and show the truth.

mod captains;
mod map;
mod truth;

pub(crate) use captains::{captain, captains, why};
pub(crate) use map::map;
pub(crate) use truth::{combat, complement, doing, inspect, power};
