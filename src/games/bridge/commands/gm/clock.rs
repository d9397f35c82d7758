//! The GM's control of the evening: the clock, the desk and the window.

use super::saves::file_name;
use crate::common::resolution;
use crate::contract::{Request, SeatId, Tone};
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, Sensors, gm};
use crate::games::bridge::turn::Clock;
use crate::shell::abbreviates;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("FREEZE", freeze)
        .help("Stops the universe. Commands are still answered."),
    gm("RESUME", resume)
        .help("Starts the clock, or lets the crew play on after an ending."),
    gm("QUIT", |line| line.end()?.quit())
        .help("Ends the game and frees the ports. It asks again if any play is not saved.")
        .allowed_after_quit(),
    gm("GMGM [port]", lend)
        .help("Lends the GM's powers to a port until it drops; with no port, takes them back from \
               all.")
        .example("GMGM 1"),
    gm("SNAP file.png [WIDTHxHEIGHT] [TRUTH]", snap)
        .help("Writes the main console, or the true map, to a picture: 640x480 unless a size is given.")
        .example("SNAP battle.png 1280x960").sensors(Sensors::Always),
    gm("WINDOW [GM]", window)
        .help("Opens the main console's window again, or the GM's own, which shows the truth."),
];

fn freeze(line: Line) -> Done {
    let mut call = line.end()?;
    if call.game.clock.is_running() {
        call.game.clock = Clock::Frozen;
        call.tell_others(
            call.game.seats.everyone(),
            Tone::Notice,
            "The GM has frozen the game.",
        );
    }
    call.reply("The game is frozen. RESUME starts the clock.")
}

fn resume(line: Line) -> Done {
    let mut call = line.end()?;
    call.game.can_play_on()?;
    if !call.game.clock.is_running() {
        call.game.clock = Clock::Running;
        call.tell_others(
            call.game.seats.everyone(),
            Tone::Notice,
            "The GM has started the clock.",
        );
    }
    call.reply(call.game.view().clock_state())
}

fn lend(mut line: Line) -> Done {
    let port = line.maybe(Line::port)?;
    let mut call = line.end()?;
    let game = &mut call.game;
    if let Some(port) = port.filter(|&port| game.seats.is_down(port)) {
        return refuse(format!(
            "Port {port} is down. Lend it the desk once it is back."
        ));
    }
    let lent = game
        .seats
        .desks()
        .into_iter()
        .filter(|seat| matches!(seat, SeatId::Port(_)));
    let (seats, notice, reply) = match port {
        Some(port) => (
            vec![port],
            "The GM has lent you the desk. HELP lists its commands.",
            format!("Port {port} has the GM's powers until it drops, or you type GMGM alone."),
        ),
        None => (
            lent.collect(),
            "The GM has taken back the desk.",
            "No port has the GM's powers now.".to_owned(),
        ),
    };
    for seat in seats {
        game.seats
            .all
            .entry(seat)
            .and_modify(|seat| seat.desk = port.is_some());
        game.say(seat, Tone::Notice, notice);
    }
    call.reply(reply)
}

fn snap(mut line: Line) -> Done {
    let name = line.png_name()?;
    let file = file_name(&line, name, "png")?;
    let has_size = line.peek().is_some_and(|word| !abbreviates(word, "TRUTH"));
    let size = if has_size {
        line.picture_size()?
    } else {
        resolution::VGA
    };
    let is_truth = line.skip("TRUTH");
    let mut call = line.end()?;
    let console = (!is_truth).then(|| call.game.id().unwrap_or_default().0);
    call.request(Request::Snap {
        console,
        file,
        size,
    })
}

fn window(mut line: Line) -> Done {
    let is_gms = line.skip("GM");
    let mut call = line.end()?;
    match (is_gms, call.seat()?) {
        (false, _) => call.request(Request::OpenWindow),
        (true, SeatId::Gm(_)) => call.request(Request::OpenGmWindow),
        (true, SeatId::Port(_)) => {
            refuse("The GM's window opens on the host's screen, so a lent desk cannot ask for it.")
        }
    }
}
