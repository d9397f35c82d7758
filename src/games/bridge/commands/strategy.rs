//! The strategy officer's cloaks and tags.

use super::{Access, Command};
use crate::contract::Station;
use crate::games::bridge::line::{Done, Line};
use crate::shell::on_or_off;
use crate::starship::sim::Order;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "CLOAK",
        access: Access::Stations(&[Station::Strat]),
        syntax: "ON|OFF cloak_id|ALL",
        help: "Switches cloaking devices, each of which hides the ship from one kind of sensor.",
        example: "CLOAK OFF ALL",
        run: cloak,
        ..Command::USUAL
    },
    Command {
        name: "TAG",
        access: Access::Stations(&[Station::Strat]),
        syntax: "ship_id",
        help: "Shows a ship's id beside it on the console.",
        example: "TAG K1",
        run: |line| tag(line, true),
        ..Command::USUAL
    },
    Command {
        name: "UNTAG",
        access: Access::Stations(&[Station::Strat]),
        syntax: "ship_id",
        help: "Takes a ship's id off the console.",
        example: "UNTAG K1",
        run: |line| tag(line, false),
        ..Command::USUAL
    },
];

fn cloak(mut line: Line) -> Done {
    let on = line.switch()?;
    let names = line.names(|ship| &ship.class.cloaks, |cloak| cloak.band.name());
    let cloaks = line.parts("cloaking device", &names)?;
    let orders = cloaks
        .iter()
        .map(|&cloak| (names[cloak].clone(), Order::Cloak(cloak, on)));
    let state = on_or_off(on);
    line.end()?
        .order_each(orders, |names| format!("Cloak {names} {state}."))
}

fn tag(mut line: Line, tagged: bool) -> Done {
    let ship = line.ship()?;
    let mut call = line.end()?;
    let id = call.game.universe[ship].id.clone();
    if tagged {
        call.game.crew_mut().untagged.remove(&ship);
        call.reply(format!("{id} is tagged."))
    } else {
        call.game.crew_mut().untagged.insert(ship);
        call.reply(format!("{id} is no longer tagged."))
    }
}
