//! The beam weapons officer's commands.

use super::{Access, Command};
use crate::contract::Station;
use crate::games::bridge::line::{Done, Line};
use crate::shell::on_or_off;
use crate::starship::sim::{BeamOrder, Order};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "ARC",
        access: Access::Stations(&[Station::Beam]),
        syntax: "angle weapon_list",
        help: "Sets the beams' dispersion. As in the original, nothing is gained by it.",
        example: "ARC 10 LP FP RP",
        run: arc,
        ..Command::USUAL
    },
    Command {
        name: "BLOCK",
        access: Access::Stations(&[Station::Beam]),
        syntax: "target weapon_list",
        help: "Locks beams on a ship on our sensors. A blob will do.",
        example: "BLOCK F1 LP FP RP",
        run: lock,
        ..Command::USUAL
    },
    Command {
        name: "BFIRE",
        access: Access::Stations(&[Station::Beam]),
        syntax: "weapon_list",
        help: "Fires beams that are charged and locked. One that is out of arc or range keeps its \
               charge.",
        example: "BFIRE LP FP RP",
        run: |line| work(line, BeamOrder::Fire, |ids| format!("Firing {ids}.")),
        ..Command::USUAL
    },
    Command {
        name: "BUNLOCK",
        access: Access::Stations(&[Station::Beam]),
        syntax: "weapon_list",
        help: "Drops the beams' locks.",
        example: "BUNLOCK FP RP",
        run: |line| work(line, BeamOrder::Unlock, |ids| format!("{ids} unlocked.")),
        ..Command::USUAL
    },
    Command {
        name: "CHARGE",
        alias: Some("BCHARGE"),
        access: Access::Stations(&[Station::Beam]),
        syntax: "weapon_list",
        help: "Starts beams charging, which takes energy for several turns.",
        example: "CHARGE LP FP RP",
        run: |line| work(line, BeamOrder::Charge, |ids| format!("Charging {ids}.")),
        ..Command::USUAL
    },
    Command {
        name: "DEFEND",
        access: Access::Stations(&[Station::Beam]),
        syntax: "ON|OFF weapon_list",
        help: "Lets charged beams shoot down probes in their arcs, and missiles too if they are built for it.",
        example: "DEFEND ON FP",
        run: defend,
        ..Command::USUAL
    },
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
