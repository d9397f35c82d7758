//! What the GM can see.

use super::{Access, Command};
use crate::games::bridge::line::{Done, Line};
use crate::games::bridge::{Bridge, reports};
use crate::starship::sim::{Position, ShipId};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "COMBAT",
        access: Access::Gm,
        syntax: "[start_ship] [dist_ship]",
        help: "Lists twenty ships as they really are, with distances from the crew or from \
               dist_ship. Shields are in tenths, and * is full.",
        example: "COMBAT",
        run: combat,
        ..Command::USUAL
    },
    Command {
        name: "CREW",
        access: Access::Gm,
        syntax: "ship",
        help: "Shows a ship's crew, passengers and casualties.",
        example: "CREW K1",
        run: |line| examine(line, reports::gm::complement),
        ..Command::USUAL
    },
    Command {
        name: "ENERGY",
        access: Access::Gm,
        syntax: "ship",
        help: "Shows a ship's engines, battery and the cost of its speeds.",
        example: "ENERGY K1",
        run: |line| examine(line, reports::gm::power),
        ..Command::USUAL
    },
    Command {
        name: "INSPECT",
        access: Access::Gm,
        syntax: "ship",
        help: "Shows a ship's place, shields, damage, contacts, weapons and captain.",
        example: "INSPECT K1",
        run: |line| examine(line, reports::gm::inspect),
        ..Command::USUAL
    },
    Command {
        name: "MAP",
        access: Access::Gm,
        syntax: "[location [scale]]",
        help: "Draws the truth round the crew or a place, with so many TSU from the centre to the \
               top.",
        example: "MAP K1 5000",
        run: map,
        ..Command::USUAL
    },
];

fn combat(mut line: Line) -> Done {
    let start = line.maybe(Line::any_ship)?.unwrap_or(ShipId(0));
    let origin = line.maybe(Line::any_ship)?;
    line.end()?
        .reveal(|game| reports::gm::combat(game, start, origin.unwrap_or(game.crew().ship)))
}

fn examine(mut line: Line, write: fn(&Bridge) -> String) -> Done {
    let ship = line.any_ship()?;
    let mut call = line.end()?;
    let text = call.game.aboard_ship(ship, |game| write(game));
    call.reply(text)
}

fn map(mut line: Line) -> Done {
    let centre = line.maybe(Line::true_location)?;
    let scale = line.maybe(|line| line.number("a scale", 1..=Position::EDGE))?;
    line.end()?
        .reveal(|game| reports::gm::map(game, centre.unwrap_or(game.ship().position), scale))
}
