//! The shield officer's commands.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::starship::sim::{Facing, GearOrder, Order};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Shield], "SHIELD ALL|FRONT|RIGHT|BACK|LEFT UP|DOWN|charge_value", shield)
        .help("Raises or lowers shields, or sets the EU a turn that each may take to recharge.")
        .example("SHIELD FRONT 200"),
    station(&[Station::Shield], "BRACE FRONT|RIGHT|BACK|LEFT|OFF", brace)
        .help("Ours. That face takes less from every hit, and the other three take more.")
        .example("BRACE FRONT").needing(|gear| gear.brace > 0),
];

fn shield(mut line: Line) -> Done {
    let facings = line.keyword::<&[Facing]>(&[
        ("ALL", &Facing::ALL),
        ("FRONT", &[Facing::Front]),
        ("RIGHT", &[Facing::Right]),
        ("BACK", &[Facing::Back]),
        ("LEFT", &[Facing::Left]),
    ])?;
    let up = line.skip("UP");
    let rate = match up || line.skip("DOWN") {
        true => None,
        false => Some(line.number("UP, DOWN or a charge rate", 0..=999_999)?),
    };
    let order = |facing| {
        rate.map_or(Order::ShieldUp(facing, up), |rate| {
            Order::ShieldRate(facing, rate)
        })
    };
    let orders = facings
        .iter()
        .map(|&facing| (facing.name().to_uppercase(), order(facing)));
    line.end()?.order_each(orders, |names| match (rate, up) {
        (Some(rate), _) => format!("Charge rate {rate} on shields: {names}."),
        (None, true) => format!("Shields UP: {names}."),
        (None, false) => format!("Shields DOWN: {names}."),
    })
}

fn brace(mut line: Line) -> Done {
    let (name, facing) = line.keyword(
        &[
            ("FRONT", Some(Facing::Front)),
            ("RIGHT", Some(Facing::Right)),
            ("BACK", Some(Facing::Back)),
            ("LEFT", Some(Facing::Left)),
            ("OFF", None),
        ]
        .map(|choice| (choice.0, choice)),
    )?;
    line.end()?
        .work_gear(GearOrder::Brace(facing), |_| format!("Brace {name}."))
}
