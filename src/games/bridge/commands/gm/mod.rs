//! The GM's commands. A scenario's events may give some of them too.

mod captains;
mod clock;
mod hurry;
mod line;
mod saves;
mod seats;
mod ships;
mod sight;
mod staging;
mod story;
mod tour;
mod voice;
mod world;

use super::Command;

pub(super) const TABLES: &[&[Command]] = &[
    clock::COMMANDS,
    saves::COMMANDS,
    staging::COMMANDS,
    captains::COMMANDS,
    hurry::COMMANDS,
    sight::COMMANDS,
    ships::COMMANDS,
    world::COMMANDS,
    voice::COMMANDS,
    story::COMMANDS,
    tour::COMMANDS,
    seats::COMMANDS,
];
