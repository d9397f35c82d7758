//! The GM's commands for computer captains, and for moving the crew to another ship.

use crate::contract::Tone;
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm, gm_or_plot};
use crate::games::bridge::reports;
use crate::starship::sim::Relation;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm_or_plot("BOARD ship", board)
        .help("Moves the crew to a friendly ship. A computer captain takes over the one they \
               leave.")
        .example("BOARD F1"),
    gm_or_plot("CAPTAIN [ship number]", captain)
        .help("Lists the captains, or gives a ship a new one. Captain 0 is nobody.")
        .example("CAPTAIN K1 1"),
    gm("WHY ship", why)
        .help("Explains a captain's target, weapon and intention.")
        .example("WHY K1"),
];

fn board(mut line: Line) -> Done {
    let to = line.whole_ship()?;
    let mut call = line.end()?;
    let (game, ship) = (&call.game, &call.game.universe[to]);
    if ship.manned {
        return refuse(format!("{} has a crew aboard already.", ship.id));
    }
    if !ship.active || game.universe.relation(game.crew().ship, to) != Relation::Friend {
        return refuse(format!(
            "{} is not an active friend of {}. COMBAT lists the ships.",
            ship.id,
            game.ship().id
        ));
    }
    let text = format!(
        "The crew is now aboard {}, a {} class.",
        ship.title(),
        ship.class.name
    );
    call.game.move_crew(to);
    call.tell_others(call.game.aboard(), Tone::Alert, &text);
    call.reply(text)
}

fn captain(mut line: Line) -> Done {
    let Some(ship) = line.maybe(Line::whole_ship)? else {
        return line.end()?.reveal(reports::gm::captains);
    };
    let number = line.captain()?;
    let mut call = line.end()?;
    call.game.appoint(number, ship);
    call.reveal(|game| reports::gm::captain(game, ship))
}

fn why(mut line: Line) -> Done {
    let ship = line.whole_ship()?;
    line.end()?.reveal(|game| reports::gm::why(game, ship))
}
