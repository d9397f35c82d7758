//! The GM's commands for seats: dealing the stations, and watching or removing a terminal.

use crate::contract::{BAN_MINUTES, Output, SeatId, Station, Tone, origin_of};
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm};
use crate::games::bridge::seats::Seat;
use crate::games::bridge::seats::dealing::DEALS;
use crate::games::bridge::{Bridge, CrewMut};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("KICK port [BAN]", kick)
        .help("Removes whoever is at a port, and hangs up a network terminal. BAN also hangs up \
               the other guests from its address, and turns that away for ten minutes.")
        .example("KICK 1"),
    gm("SEAT [terminals]", seat)
        .help("Deals all the stations over the ports that are up, or over the first so many. Two \
               crews each get their own.")
        .example("SEAT 4"),
    gm("WATCH port|OFF", watch)
        .help("Copies to you all that a port types and is told.")
        .example("WATCH 0"),
];

fn seat(mut line: Line) -> Done {
    let most = line.maybe(|line| line.number("a number of terminals", 1..=DEALS.len()))?;
    let mut call = line.end()?;
    share_ports(&mut call.game);
    let mut rows = Vec::new();
    call.game
        .for_each_crew(|game| rows.extend(deal(game, most.unwrap_or(DEALS.len()))));
    if rows.is_empty() {
        return refuse("No port is up. PORT lists them.");
    }
    call.game.release_idle_seats();
    call.reply(rows.join("\n"))
}

/// If any crew has no working port, divides the ports between the crews again.
fn share_ports(game: &mut Bridge) {
    let is_empty = |crew| game.ports_up(|seat| seat.crew == crew).is_empty();
    if game.crew_ids().any(is_empty) {
        game.deal_crews(&game.ports_up(|_| true));
    }
}

/// Deals one crew's stations, and returns a line for each terminal.
fn deal(game: &mut CrewMut, most: usize) -> Vec<String> {
    let mut ports = game.ports_up(|seat| Some(seat.crew) == game.id());
    ports.truncate(most);
    let before: Vec<_> = Station::ALL
        .into_iter()
        .filter_map(|station| game.view().holder(station))
        .collect();
    game.deal_stations(&ports);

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

fn kick(mut line: Line) -> Done {
    let (port, ban) = (line.port()?, line.skip("BAN"));
    let mut call = line.end()?;
    let (caller, game) = (call.seat()?, &mut call.game);
    let (who, was) = (game.seats.describe(port), game.seats.all[&port].clone());
    let is_network = was.rejoin_code.is_some();
    if port == caller {
        return refuse(format!("Port {port} is this terminal."));
    } else if ban && !is_network {
        return refuse(format!(
            "Port {port} is wired, so it has no address to BAN. Type KICK {port}."
        ));
    }

    let mut reply = format!("You have removed {who}.");
    if !was.stations.is_empty() {
        reply += &format!(" Nobody holds {}: GIVE or SEAT deals them.", was.holdings());
    }
    if ban {
        let address = origin_of(port, &game.seats.ports);
        reply += &format!(" {address} is turned away for {BAN_MINUTES} minutes.");
    } else if !is_network {
        reply += " It can do nothing until it is given a station.";
    }
    let emptied = Seat {
        crew: was.crew,

        rejoin_code: was.rejoin_code,
        shown: was.shown,
        kicked: true,
        ..Seat::default()
    };
    game.seats.all.insert(port, emptied);
    game.say(port, Tone::Notice, "The GM has removed you from the game.");
    match is_network {
        true => game.out.push(Output::Kick { seat: port, ban }),
        false => game.prompt(port),
    }
    game.release_idle_seats();
    call.reply(reply)
}

fn watch(mut line: Line) -> Done {
    let port = if line.skip("OFF") {
        None
    } else {
        Some(line.port()?)
    };
    let mut call = line.end()?;
    call.own_seat()?.watching = port;
    call.reply(match port {
        Some(port) => format!("Watching port {port}. WATCH OFF stops."),
        None => "Watching no port.".to_owned(),
    })
}
