//! Sensors and scans.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, station};
use crate::games::bridge::reports;
use crate::games::bridge::reports::Subject;

use crate::games::bridge::view::Depth;
use crate::starship::sim::{FREQUENCIES, GearOrder, Order};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Sci], "ANALYSE LIFE|FUNC|BEAM|MISS|GEN [ship_id [via_ship_id]]",
        |line| examine(line, Depth::Analyse))
        .help("Examines a ship of which we, or a friend named last, have a clear picture. With no \
               id, our own.")
        .example("ANALYSE GEN F1"),
    station(&[Station::Sci, Station::Strat], "SCAN LIFE|FUNC|BEAM|MISS|GEN [ship_id [via_ship_id]]",
        |line| examine(line, Depth::Scan))
        .help("Examines a ship that we, or a friend named last, can see even as a blob. With no \
               id, our own.")
        .example("SCAN LIFE F1"),
    station(&[Station::Sci], "SENSOR ON|OFF sensor_id|ALL", sensor)
        .help("Switches sensors, by number or name. One that is off uses no energy.")
        .example("SENSOR OFF SE"),
    station(&[Station::Sci], "TUNE frequency|OFF", tune)
        .help("Ours. Tunes ZZ from 1 to 15, and narrows down where each near ship rings. One that \
               it locks on cannot hide, and takes more damage. Ships change frequency.")
        .example("TUNE 8").needing(|gear| gear.tuner > 0),
];

fn examine(mut line: Line, depth: Depth) -> Done {
    let subject = line.keyword(&[
        ("LIFE", Subject::Life),
        ("FUNC", Subject::Functions),
        ("BEAM", Subject::Beams),
        ("MISS", Subject::Missiles),
        ("GEN", Subject::General),
        ("GENERAL", Subject::General),
    ])?;
    let own = line.game().crew().ship;
    let target = line.maybe(Line::ship)?.unwrap_or(own);
    let via = line.maybe(Line::ship)?.unwrap_or(own);
    let mut call = line.end()?;
    let view = call.game.view();
    let ship = view.read(target, via, depth).map_err(Stop::Refused)?;
    let report = reports::scan(view, ship, subject, depth);
    call.game.record_scan((target, via), subject, depth);
    call.reply(report)
}

fn sensor(mut line: Line) -> Done {
    let on = line.switch()?;
    let mut names = line.names(|ship| &ship.class.sensors, |sensor| sensor.band.name());
    let count = names.len();
    // A sensor can also be named by its number.
    names.extend((0..count).map(|number| number.to_string()));
    let mut sensors: Vec<_> = line
        .parts("sensor", &names)?
        .iter()
        .map(|n| n % count)
        .collect();
    sensors.sort_unstable();
    sensors.dedup();
    let orders = sensors
        .iter()
        .map(|&sensor| (names[sensor].clone(), Order::Sensor(sensor, on)));
    let state = crate::shell::on_or_off(on);
    line.end()?
        .order_each(orders, |names| format!("Sensor {names} {state}."))
}

fn tune(mut line: Line) -> Done {
    let dial = match line.skip("OFF") {
        true => None,
        false => Some(line.number("OFF or a frequency", 1..=FREQUENCIES)?),
    };
    let mut call = line.end()?;
    call.game.crew_mut().is_tuning = dial.is_some();
    call.work_gear(GearOrder::Tune(dial), |_| {
        dial.map_or("ZZ off.".to_owned(), |dial| format!("ZZ tuned to {dial}."))
    })
}
