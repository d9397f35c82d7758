//! The rules and the computer captains, with no text and no ports.

pub mod captain;
pub mod scenario;
pub mod sim;
