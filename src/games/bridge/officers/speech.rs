//! Turns an order into the command that an officer would type for it.

use crate::contract::Station;
use crate::games::bridge::CrewMut;
use crate::games::bridge::view::CrewView;
use crate::shell::on_or_off;
use crate::starship::sim::{
    BeamOrder, FunctionId, GearOrder, Job, Order, ShipId, Store, TubeOrder,
};

/// A typed command. Orders with the same `head` merge into one command that lists each `part`.
pub(crate) struct Spoken {
    pub station: Station,
    pub verb: &'static str,
    pub head: String,
    pub part: Option<String>,
    /// Whether it goes ahead of the station's other commands.
    pub urgent: bool,
}

pub(super) fn spoken(game: &CrewMut, order: Order) -> Spoken {
    use Station::{Beam, Dc, Eng, Helm, Miss, Sci, Shield, Strat};
    let class = &game.ship().class;
    let id = |ship: ShipId| game.universe[ship].id.clone();
    let function = |id: FunctionId| &class.functions[id.0].name;
    let switch = |on| on_or_off(on).to_owned();
    let none = String::new;
    let (station, verb, detail) = match order {
        Order::Course(course) => (Helm, "COURSE", course.to_string()),
        Order::Speed(speed) => (Helm, "SPEED", speed.to_string()),
        Order::Sensor(_, on) => (Sci, "SENSOR", switch(on)),
        Order::Cloak(_, on) => (Strat, "CLOAK", switch(on)),
        Order::ShieldRate(facing, rate) => (
            Shield,
            "SHIELD",
            format!("{} {rate}", facing.name().to_uppercase()),
        ),
        Order::ShieldUp(_, up) => (
            Shield,
            "SHIELD",
            if up { "ALL UP" } else { "ALL DOWN" }.to_owned(),
        ),
        Order::Beam(_, BeamOrder::Arc(angle)) => (Beam, "ARC", angle.to_string()),
        Order::Beam(_, BeamOrder::Lock(target)) => (Beam, "BLOCK", id(target)),
        Order::Beam(_, BeamOrder::Unlock) => (Beam, "BUNLOCK", none()),
        Order::Beam(_, BeamOrder::Defend(on)) => (Beam, "DEFEND", switch(on)),
        Order::Beam(_, BeamOrder::Charge) => (Beam, "CHARGE", none()),
        Order::Beam(_, BeamOrder::Fire) => (Beam, "BFIRE", none()),
        Order::Tube(_, TubeOrder::Proximity(range)) => (Miss, "PROX", range.to_string()),
        Order::Tube(_, TubeOrder::Lock(target)) => (Miss, "MLOCK", id(target)),
        Order::Tube(_, TubeOrder::Unlock) => (Miss, "MUNLOCK", none()),
        Order::Tube(_, TubeOrder::Fuse(on)) => (Miss, "FUSE", switch(on)),
        Order::Tube(_, TubeOrder::Load) => (Miss, "MLOAD", none()),
        Order::Tube(_, TubeOrder::Fire) => (Miss, "MFIRE", none()),
        Order::Reload(base) => (Miss, "RELOAD", id(base)),
        Order::Assign(from, count, to) => (
            Dc,
            "ASSIGN",
            format!("{} {count} {}", function(from), function(to)),
        ),
        Order::Repair(base, which) => (Eng, "REPAIR", format!("{} {}", id(base), function(which))),
        Order::Transport(transport) => (Eng, "TRANSPORT", id(transport.other)),
        Order::Destruct(on) => (Eng, "DESTRUCT", switch(on)),
        Order::Beam(beam, BeamOrder::Aim(function)) => {
            let aim = game.ship().beams[beam].lock.zip(function);
            (
                Beam,
                "AIM",
                aim.map_or("OFF", |(ship, it)| game.view().function_name(ship, it))
                    .to_owned(),
            )
        }
        Order::Gear(order) => gear(game.view(), order),
    };
    let part = match order {
        Order::Beam(beam, _) => Some(class.beams[beam].id.as_str()),
        Order::Tube(tube, _) => Some(class.tubes[tube].id.as_str()),
        Order::Sensor(sensor, _) => Some(class.sensors[sensor].band.name()),
        Order::Cloak(cloak, _) => Some(class.cloaks[cloak].band.name()),
        _ => None,
    };
    Spoken {
        station,
        verb,
        head: format!("{verb} {detail}").trim_end().to_owned(),
        part: part.map(str::to_owned),
        // The lock and settings that a shot was planned with must be in place before it is fired,
        // and gear is wanted now or not at all.
        urgent: matches!(verb, "BLOCK" | "MLOCK" | "PROX" | "FUSE" | "AIM" | "ARC")
            || matches!(order, Order::Gear(_)),
    }
}

fn gear(view: CrewView, order: GearOrder) -> (Station, &'static str, String) {
    use Station::{Comms, Comp, Eng, Sci, Sec, Shield, Strat};
    let id = |ship| view.id_of(ship).to_owned();
    let own = |function| view.ship().function(function).1.name.clone();
    let off = || "OFF".to_owned();
    match order {
        GearOrder::Analyse(ship) => (Sci, "ANALYSE", format!("GEN {}", id(ship))),
        GearOrder::Tune(dial) => (Sci, "TUNE", dial.map_or_else(off, |dial| dial.to_string())),
        GearOrder::Compute(Job::Study(ship)) => (Comp, "STUDY", id(ship)),
        GearOrder::Compute(Job::Decode(function)) => (Comp, "DECODE", own(function)),
        GearOrder::Compute(Job::Reset) => (Comp, "DECODE", String::new()),
        GearOrder::Jam(ship) => (Comms, "JAM", id(ship)),
        GearOrder::Call | GearOrder::Surrender(_) => (Comms, "MAYDAY", String::new()),
        GearOrder::Demand(ship) => (Comms, "DEMAND", id(ship)),
        GearOrder::Brace(facing) => (
            Shield,
            "BRACE",
            facing.map_or_else(off, |it| it.name().to_uppercase()),
        ),
        GearOrder::Boost(function) => (Eng, "BOOST", own(function)),
        GearOrder::Lay(store) => (Strat, "LAY", Store::NAMED[store as usize].0.to_owned()),
        GearOrder::Assault(assault) => {
            let place = match assault.to {
                Some(function) => format!(
                    "TO {} {}",
                    id(assault.other),
                    view.function_name(assault.other, function)
                ),
                None => format!("FROM {}", id(assault.other)),
            };
            (
                Eng,
                "TRANSPORT",
                format!("MARINES {} {place}", assault.count),
            )
        }
        GearOrder::March(ship, function) => (
            Sec,
            "MARCH",
            format!("{} {}", id(ship), view.function_name(ship, function)),
        ),
    }
}
