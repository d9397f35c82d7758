//! The communications officer's weapons: the jammer, the demand for surrender, and the call for help.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::starship::sim::{CALL_TURNS, GearOrder, Order};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Comms], "DEMAND ship_id", demand)
        .help("Ours. Demands a surrender. A captain who is wavering gives in, and any other is \
               stiffened for two minutes.")
        .example("DEMAND K1").needing(|gear| gear.demands),
    station(&[Station::Comms], "JAM ship_id", jam)
        .help("Ours. Breaks off the call for help that a ship is making now. The jammer must then \
               rest.")
        .example("JAM K1").needing(|gear| gear.jammer > 0),
    station(&[Station::Comms], "MAYDAY", |line| line.end()?.work_gear(GearOrder::Call,
            |_| format!("Calling for help. It takes {CALL_TURNS} turns to get through.")))
        .help("Ours. Calls for help, if any is to be had. An enemy may jam the call."),
];

fn jam(mut line: Line) -> Done {
    let ship = line.ship()?;
    line.end()?.work_gear(GearOrder::Jam(ship), |view| {
        format!("Jamming {}.", view.id_of(ship))
    })
}

fn demand(mut line: Line) -> Done {
    let ship = line.ship()?;
    let mut call = line.end()?;
    call.order(Order::Gear(GearOrder::Demand(ship)))?;
    if let Some(crew) = call.game.crew_of(ship) {
        let from = call.game.crew().ship;
        call.game
            .for_crew(crew)
            .post(from, "We demand your surrender.");
    }
    call.confirm(format!(
        "We have called on {} to surrender.",
        call.game.view().id_of(ship)
    ))
}
