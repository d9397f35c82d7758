//! The strategy officer's cloaks and tags.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::shell::on_or_off;
use crate::starship::sim::Order;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Strat], "CLOAK ON|OFF cloak_id|ALL", cloak)
        .help("Switches cloaking devices, each of which hides the ship from one kind of sensor.")
        .example("CLOAK OFF ALL"),
    station(&[Station::Strat], "TAG ship_id", |line| tag(line, true))
        .help("Shows a ship's id beside it on the console.")
        .example("TAG K1"),
    station(&[Station::Strat], "UNTAG ship_id", |line| tag(line, false))
        .help("Takes a ship's id off the console.")
        .example("UNTAG K1"),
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
