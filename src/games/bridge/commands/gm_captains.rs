//! The GM's dealings with computer captains, and moving the crew to another ship.

use super::{Access, Command};
use crate::contract::Tone;
use crate::games::bridge::call::refuse;
use crate::games::bridge::line::{Done, Line};
use crate::games::bridge::reports;
use crate::starship::sim::Relation;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "BOARD",
        access: Access::GmOrPlot,
        syntax: "ship",
        help: "Moves the crew to a friendly ship. A computer captain takes over the one they leave.",
        example: "BOARD F1",
        run: board,
        ..Command::USUAL
    },
    Command {
        name: "CAPTAIN",
        access: Access::GmOrPlot,
        syntax: "[ship number]",
        help: "Lists the captains, or gives a ship a new one. Captain 0 is nobody.",
        example: "CAPTAIN K1 1",
        run: captain,
        ..Command::USUAL
    },
    Command {
        name: "WHY",
        access: Access::Gm,
        syntax: "ship",
        help: "Explains a captain's target, weapon and intention.",
        example: "WHY K1",
        run: why,
        ..Command::USUAL
    },
];

fn board(mut line: Line) -> Done {
    let to = line.whole_ship()?;
    let mut call = line.end()?;
    let (game, ship) = (&*call.game, &call.game.universe[to]);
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
        "The crew is now aboard {}, the {}, a {} class.",
        ship.id, ship.name, ship.class.name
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
