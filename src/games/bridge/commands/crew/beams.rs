//! The beam weapons officer's commands.

use std::collections::BTreeSet;

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::shell::on_or_off;
use crate::starship::sim::{BeamOrder, Order};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Beam], "ARC angle [weapon_list]", arc)
        .help("Sets the beams' dispersion, which starts at 10. Ours, with gear: from 300 to 900 a \
               beam is weaker, but hits every enemy in that cone, and DEFEND shoots down missiles.")
        .example("ARC 10 LP FP RP"),
    station(&[Station::Beam], "AIM function|OFF [weapon_list]", aim)
        .help("Ours. Narrows beams onto a function of their target, once SCI has analysed it. They \
               do less damage, but more to a weak point that COMP has found.")
        .example("AIM OFF").needing(|gear| gear.aim > 0),
    station(&[Station::Beam], "BLOCK target [weapon_list]", lock)
        .help("Locks beams on a ship on our sensors. A blob will do.")
        .example("BLOCK F1 LP FP RP"),
    station(&[Station::Beam], "BFIRE [weapon_list]",
        |line| work(line, BeamOrder::Fire, |ids| format!("Firing {ids}.")))
        .help("Fires beams that are charged and locked. One that is out of arc or range keeps its \
               charge.")
        .example("BFIRE LP FP RP"),
    station(&[Station::Beam], "BUNLOCK [weapon_list]",
        |line| work(line, BeamOrder::Unlock, |ids| format!("{ids} unlocked.")))
        .help("Drops the beams' locks.")
        .example("BUNLOCK FP RP"),
    station(&[Station::Beam], "CHARGE [weapon_list]",
        |line| work(line, BeamOrder::Charge, |ids| format!("Charging {ids}.")))
        .help("Starts beams charging, which takes energy for several turns.")
        .example("CHARGE LP FP RP").alias("BCHARGE"),
    station(&[Station::Beam], "DEFEND ON|OFF [weapon_list]", defend)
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

fn aim(mut line: Line) -> Done {
    if line.skip("OFF") {
        return work(line, BeamOrder::Aim(None), |ids| {
            format!("{ids} at the usual arc.")
        });
    }
    let locks = line.game().ship().beams.iter().filter_map(|beam| beam.lock);
    let target = match Vec::from_iter(BTreeSet::from_iter(locks))[..] {
        [target] => target,
        _ => {
            return Err("The beams need one target. First: BLOCK ship_id"
                .to_owned()
                .into());
        }
    };
    let function = line.function_aboard(target)?;
    let view = line.game().view();
    let what = format!(
        "{}'s {}",
        view.id_of(target),
        view.function_name(target, function)
    );
    let worth = match view.weak_point(target) == Some(function) {
        true => ", its weak point",
        false => "",
    };
    work(line, BeamOrder::Aim(Some(function)), |ids| {
        format!("{ids} aimed at {what}{worth}.")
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
    let beams = line.weapons("beam", &ids)?;
    let orders = beams
        .into_iter()
        .map(|beam| (ids[beam].clone(), Order::Beam(beam, order)));
    line.end()?.order_each(orders, confirmation)
}
