//! The beam weapons officer's commands.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::shell::on_or_off;
use crate::starship::sim::{BeamOrder, Order};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Beam], "ARC angle weapon_list", arc)
        .help("Sets the beams' dispersion. As in the original, nothing is gained by it.")
        .example("ARC 10 LP FP RP"),
    station(&[Station::Beam], "BLOCK target weapon_list", lock)
        .help("Locks beams on a ship on our sensors. A blob will do.")
        .example("BLOCK F1 LP FP RP"),
    station(&[Station::Beam], "BFIRE weapon_list",
        |line| work(line, BeamOrder::Fire, |ids| format!("Firing {ids}.")))
        .help("Fires beams that are charged and locked. One that is out of arc or range keeps its \
               charge.")
        .example("BFIRE LP FP RP"),
    station(&[Station::Beam], "BUNLOCK weapon_list",
        |line| work(line, BeamOrder::Unlock, |ids| format!("{ids} unlocked.")))
        .help("Drops the beams' locks.")
        .example("BUNLOCK FP RP"),
    station(&[Station::Beam], "CHARGE weapon_list",
        |line| work(line, BeamOrder::Charge, |ids| format!("Charging {ids}.")))
        .help("Starts beams charging, which takes energy for several turns.")
        .example("CHARGE LP FP RP").alias("BCHARGE"),
    station(&[Station::Beam], "DEFEND ON|OFF weapon_list", defend)
        .help("Lets charged beams shoot down probes in their arcs, and missiles too if they are \
               built for it.")
        .example("DEFEND ON FP"),
];

fn arc(mut line: Line) -> Done {
    let angle = line.heading()?.tenths();
    work(line, BeamOrder::Arc(angle.into()), |ids| {
        format!("Arc {angle} on {ids}.")
    })
}

fn defend(mut line: Line) -> Done {
    let on = line.switch()?;
    let state = on_or_off(on);
    work(line, BeamOrder::Defend(on), |ids| {
        format!("Defence {state} for {ids}.")
    })
}

fn lock(mut line: Line) -> Done {
    let target = line.ship()?;
    let id = line.game().universe[target].id.clone();
    work(line, BeamOrder::Lock(target), |ids| {
        format!("{ids} locked on {id}.")
    })
}

/// Gives `order` to each beam that the rest of the line lists.
fn work(mut line: Line, order: BeamOrder, confirmation: impl FnOnce(&str) -> String) -> Done {
    let ids = line.names(|ship| &ship.class.beams, |beam| &beam.id);
    let beams = line.parts("beam", &ids)?;
    let orders = beams
        .into_iter()
        .map(|beam| (ids[beam].clone(), Order::Beam(beam, order)));
    line.end()?.order_each(orders, confirmation)
}
