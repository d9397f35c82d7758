//! What the GM can see.

use crate::common::document::Document;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm};
use crate::games::bridge::gm::overview;
use crate::games::bridge::{CrewMut, reports};
use crate::starship::sim::{Position, ShipId};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("COMBAT [start_ship] [dist_ship]", combat)
        .help("Lists twenty ships as they really are, with distances from the crew or from \
               dist_ship. Shields are in tenths, and * is full."),
    gm("CREW ship", |line| examine(line, reports::gm::complement))
        .help("Shows a ship's crew, passengers and casualties.")
        .example("CREW K1"),
    gm("ENERGY ship", |line| examine(line, reports::gm::power))
        .help("Shows a ship's engines, battery and the cost of its speeds.")
        .example("ENERGY K1"),
    gm("GLANCE", |line| line.end()?.reveal(overview::glance))
        .help("Shows the crew's health, objectives, countdowns and counters, and how long each \
            officer has been idle."),
    gm("INSPECT ship", |line| examine(line, reports::gm::inspect))
        .help("Shows a ship's place, shields, damage, contacts, weapons and captain.")
        .example("INSPECT K1"),
    gm("MAP [location [scale]]", map)
        .help("Draws the truth round the crew or a place, with so many TSU from the centre to the \
               top.")
        .example("MAP K1 5000"),
];

fn combat(mut line: Line) -> Done {
    let start = line.maybe(Line::any_ship)?.unwrap_or(ShipId(0));
    let origin = line
        .maybe(Line::any_ship)?
        .unwrap_or(line.game().crew().ship);
    line.end()?
        .reveal(|game| reports::gm::combat(game, start, origin))
}

fn examine(mut line: Line, write: fn(&CrewMut) -> Document) -> Done {
    let ship = line.any_ship()?;
    let mut call = line.end()?;
    let text = call.game.for_ship(ship, |game| write(game));
    call.reply(text)
}

fn map(mut line: Line) -> Done {
    let here = line.game().ship().position;
    let centre = line.maybe(Line::true_location)?.unwrap_or(here);
    let scale = line.maybe(|line| line.number("a scale", 1..=Position::EDGE))?;
    line.end()?
        .reveal(|game| reports::gm::map(game, centre, scale))
}
