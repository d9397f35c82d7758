//! Turns an order into the command that an officer would type for it.

use crate::contract::Station;
use crate::games::bridge::CrewMut;
use crate::shell::on_or_off;
use crate::starship::sim::{BeamOrder, FunctionId, Order, ShipId, TubeOrder};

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
        // The lock and settings that a shot was planned with must be in place before it is fired.
        urgent: matches!(verb, "BLOCK" | "MLOCK" | "PROX" | "FUSE"),
    }
}
