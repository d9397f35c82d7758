//! The GM's view of the table: dealing the stations, and watching a terminal.

use super::{Access, Command};
use crate::bridge::Bridge;
use crate::bridge::call::refuse;
use crate::bridge::line::{Done, Line};
use crate::bridge::seats::Seat;
use crate::game::{SeatId, Station, Tone};

/// How the stations are dealt over one to eleven terminals. The busiest posts get terminals of
/// their own first, and posts that are busy at the same moment are kept apart.
const DEALS: [&str; 11] = [
    "HELM DC BEAM MISS COMMS ENG SEC SHIELD SCI STRAT COMP",
    "HELM SEC SHIELD DC ENG STRAT, BEAM MISS SCI COMMS COMP",
    "HELM SEC STRAT, BEAM MISS COMP, SHIELD DC ENG SCI COMMS",
    "HELM SEC, BEAM MISS, SHIELD DC ENG, SCI COMMS STRAT COMP",
    "HELM SEC, BEAM COMP, MISS STRAT, SHIELD DC ENG, SCI COMMS",
    "HELM SEC, BEAM COMP, MISS STRAT, DC ENG, SCI SHIELD, COMMS",
    "HELM, BEAM COMP, MISS STRAT, DC ENG, SCI, COMMS, SHIELD SEC",
    "HELM, BEAM, MISS, DC ENG, SCI, COMMS, SHIELD SEC, STRAT COMP",
    "HELM, BEAM, MISS, DC, SCI, COMMS, SHIELD SEC, STRAT COMP, ENG",
    "HELM, BEAM, MISS, DC, SCI, COMMS, SHIELD SEC, STRAT, ENG, COMP",
    "HELM, BEAM, MISS, DC, SCI, COMMS, SHIELD, STRAT, ENG, COMP, SEC",
];

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "SEAT",
        alias: None,
        access: Access::Gm,
        syntax: "[terminals]",
        help: "Deals all the stations over the ports that are up, or over the first so many. Two \
               crews each get their own.",
        example: "SEAT 4",
        run: seat,
    },
    Command {
        name: "WATCH",
        alias: None,
        access: Access::Gm,
        syntax: "port|OFF",
        help: "Copies to you all that a port types and is told.",
        example: "WATCH 0",
        run: watch,
    },
];

fn seat(mut line: Line) -> Done {
    let most = line.maybe(|line| line.number("a number of terminals", 1..=DEALS.len()))?;
    let mut call = line.end()?;
    share_ports(call.game);
    let mut rows = Vec::new();
    call.game
        .for_each_crew(|game| rows.extend(deal(game, most.unwrap_or(DEALS.len()))));
    if rows.is_empty() {
        return refuse("No port is up. PORT lists them.");
    }
    call.game.release_idle_seats();
    call.reply(rows.join("\n"))
}

/// The ports that are up, of those whose seats are `wanted`.
fn ports(game: &Bridge, wanted: impl Fn(&Seat) -> bool) -> Vec<SeatId> {
    let mut ports = game.seats.such(wanted);
    ports.retain(|&port| matches!(port, SeatId::Port(_)) && !game.seats.is_down(port));
    ports
}

/// If a crew has nobody, as after SCENARIO has brought a second, the crews take alternate ports.
fn share_ports(game: &mut Bridge) {
    if game
        .crew_ids()
        .all(|crew| !ports(game, |seat| seat.crew == crew).is_empty())
    {
        return;
    }
    let crews: Vec<_> = game.crew_ids().collect();
    for (port, &crew) in ports(game, |_| true).into_iter().zip(crews.iter().cycle()) {
        game.seats.all.entry(port).and_modify(|seat| {
            seat.crew = crew;
            seat.stations.clear();
        });
    }
}

/// Deals one crew's stations, and returns a line for each terminal.
fn deal(game: &mut Bridge, most: usize) -> Vec<String> {
    let mut ports = ports(game, |seat| seat.crew == game.serving);
    ports.truncate(most);
    let hands = ports.len().checked_sub(1).map_or("", |last| DEALS[last]);
    let before: Vec<_> = Station::ALL
        .into_iter()
        .filter_map(|station| game.holder(station))
        .collect();
    for (&port, hand) in ports.iter().zip(hands.split(',')) {
        for station in hand.split(' ').filter_map(Station::from_code) {
            game.give(station, port);
        }
    }
    let told: std::collections::BTreeSet<_> = ports.iter().chain(&before).copied().collect();
    for port in told.into_iter().filter(|_| !ports.is_empty()) {
        let notice = format!(
            "The GM has dealt the stations. HELP lists your commands.\n{}",
            game.bearings(port)
        );
        game.say(port, Tone::Notice, notice);
    }
    let row = |&port: &SeatId| {
        format!(
            "{}: {}",
            game.seats.describe(port),
            game.seats.all[&port].holdings()
        )
    };
    ports.iter().map(row).collect()
}

fn watch(mut line: Line) -> Done {
    let port = if line.skip("OFF") {
        None
    } else {
        Some(line.port()?)
    };
    let mut call = line.end()?;
    call.own_seat().watching = port;
    call.reply(match port {
        Some(port) => format!("Watching port {port}. WATCH OFF stops."),
        None => "Watching no port.".to_owned(),
    })
}
