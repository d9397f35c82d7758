//! The officers' commands, by station.

mod beams;
mod comms;
mod computer;
mod engineering;
mod fleet;
mod helm;
pub(super) mod help;
mod macros;
mod missiles;
mod navigation;
mod science;
mod security;
mod shields;
mod signals;
mod status;
mod strategy;
mod terminal;
pub(super) mod tour;
mod viewer;

use super::Command;

pub(super) const TABLES: &[&[Command]] = &[
    help::COMMANDS,
    terminal::COMMANDS,
    status::COMMANDS,
    tour::COMMANDS,
    navigation::COMMANDS,
    macros::COMMANDS,
    helm::COMMANDS,
    viewer::COMMANDS,
    beams::COMMANDS,
    missiles::COMMANDS,
    comms::COMMANDS,
    fleet::COMMANDS,
    signals::COMMANDS,
    engineering::COMMANDS,
    security::COMMANDS,
    shields::COMMANDS,
    science::COMMANDS,
    strategy::COMMANDS,
    computer::COMMANDS,
];
