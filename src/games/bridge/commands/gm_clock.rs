//! The GM's control of the evening: the clock, the desk and the window.

use super::gm_saves::file_name;
use super::{Access, Command, Sensors};
use crate::contract::{Request, SeatId, Tone};
use crate::games::bridge::call::refuse;
use crate::games::bridge::line::{Done, Line};
use crate::games::bridge::turn::Clock;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "FREEZE",
        access: Access::Gm,
        syntax: "",
        help: "Stops the universe. Commands are still answered.",
        example: "FREEZE",
        run: freeze,
        ..Command::USUAL
    },
    Command {
        name: "RESUME",
        access: Access::Gm,
        syntax: "",
        help: "Starts the clock, or lets the crew play on after an ending.",
        example: "RESUME",
        run: resume,
        ..Command::USUAL
    },
    Command {
        name: "QUIT",
        access: Access::Gm,
        syntax: "",
        help: "Ends the game and frees the ports. It asks again if any play is not saved.",
        example: "QUIT",
        run: |line| line.end()?.quit(),
        may_follow_quit: true,
        ..Command::USUAL
    },
    Command {
        name: "GMGM",
        access: Access::Gm,
        syntax: "[port]",
        help: "Lends the GM's powers to a port until it drops; with no port, takes them back from \
               all.",
        example: "GMGM 1",
        run: lend,
        ..Command::USUAL
    },
    Command {
        name: "SNAP",
        access: Access::Gm,
        syntax: "file.png [WIDTHxHEIGHT]",
        help: "Writes the main console to a picture, 640x480 unless a size is given.",
        example: "SNAP battle.png 1280x960",
        run: snap,
        sensors: Sensors::Always,
        ..Command::USUAL
    },
    Command {
        name: "WINDOW",
        access: Access::Gm,
        syntax: "",
        help: "Opens the main console's window again.",
        example: "WINDOW",
        run: |line| line.end()?.request(Request::OpenWindow),
        ..Command::USUAL
    },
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
    call.reply(call.game.clock_state())
}

fn lend(mut line: Line) -> Done {
    let port = line.maybe(Line::port)?;
    let mut call = line.end()?;
    let game = &mut *call.game;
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
    let (file, size) = (file_name(&line, name, "png")?, line.picture_size()?);
    let mut call = line.end()?;
    let console = call.game.serving.0;
    call.request(Request::Snap {
        console,
        file,
        size,
    })
}
