//! The strategy officer's cloaks, stores and tags.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::shell::on_or_off;
use crate::starship::sim::{GearOrder, Order, Store};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Strat], "CLOAK ON|OFF cloak_id|ALL", cloak)
        .help("Switches cloaking devices, each of which hides the ship from one kind of sensor.")
        .example("CLOAK OFF ALL"),
    station(&[Station::Strat], "LAY DECOY|MINES|BUOY", lay)
        .help("Ours. Leaves one where we are. A decoy spoils the missiles that come within 400 in \
               the next two turns, mines strike ships that move within 300, and a buoy plots \
               even hidden ships within 1500.")
        .example("LAY DECOY").needing(|gear| gear.stores != [0; 3]),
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

fn lay(mut line: Line) -> Done {
    let (name, store) = line.keyword(&Store::NAMED.map(|choice| (choice.0, choice)))?;
    line.end()?.work_gear(GearOrder::Lay(store), |view| {
        format!("{name} laid, {} left.", view.ship().stock(store))
    })
}
