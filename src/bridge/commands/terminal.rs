//! Commands about the terminal itself and who is at it.

use super::{Access, Command};
use crate::bridge::call::refuse;
use crate::bridge::explain::on_or_off;
use crate::bridge::line::{Done, Line, Stop};
use crate::bridge::seating::VERSION;
use crate::game::{Output, Request, SeatId};

/// The longest name that ME takes.
const MAX_NAME: usize = 24;

/// How many wrong codes one connection may give REJOIN.
const MAX_GUESSES: u32 = 5;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "ME",
        alias: None,
        access: Access::Anyone,
        syntax: "name",
        help: "Gives your name, for WHO, the log and your macro files.",
        example: "ME Fred",
        run: me,
    },
    Command {
        name: "PORT",
        alias: None,
        access: Access::Crew,
        syntax: "[port_number RESET]",
        help: "Lists every terminal, or restarts one that has stopped answering. It keeps its \
               stations, name and macros.",
        example: "PORT 0 RESET",
        run: port,
    },
    Command {
        name: "REJOIN",
        alias: None,
        access: Access::Anyone,
        syntax: "code",
        help: "Takes your seat back after your network connection drops. The code is shown when \
               you get a station.",
        example: "REJOIN K7QM4XR2",
        run: rejoin,
    },
    Command {
        name: "TERM",
        alias: None,
        access: Access::Anyone,
        syntax: "[BS|ECHO ON|OFF]",
        help: "Shows or sets this terminal. BS OFF erases with an ANSI sequence; ECHO OFF suits a \
               terminal that shows typing itself.",
        example: "TERM BS ON",
        run: term,
    },
    Command {
        name: "VERS",
        alias: None,
        access: Access::Anyone,
        syntax: "",
        help: "Shows the program's version.",
        example: "VERS",
        run: |line| line.end()?.reply(VERSION),
    },
    Command {
        name: "WHO",
        alias: None,
        access: Access::Anyone,
        syntax: "",
        help: "Shows your port, stations and name.",
        example: "WHO",
        run: who,
    },
];

fn me(mut line: Line) -> Done {
    let name = line
        .text("a name")?
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    if name.len() > MAX_NAME {
        return Err(line.mistake(format!("A name has at most {MAX_NAME} characters.")));
    }
    let mut call = line.end()?;
    let first = call.own_seat().name.replace(name.clone()).is_none();
    if first && call.own_seat().is_visitor() {
        let seat = call.seat;
        call.game.tell_security(&format!(
            "{name} has connected on port {seat}, and wants a station: GIVE HELM {seat}"
        ));
    }
    call.reply(format!("Welcome aboard, {name}."))
}

fn who(line: Line) -> Done {
    let mut call = line.end()?;
    let (id, seat) = (call.seat, call.own_seat());
    let mut text = match id {
        SeatId::Port(number) => format!("port {number} {}", seat.holdings()),
        SeatId::Gm(_) => "GM, with the use of every station".to_owned(),
    };
    if let Some(name) = &seat.name {
        text += &format!(" ({name})");
    }
    call.reply(text)
}

fn term(mut line: Line) -> Done {
    #[derive(Clone, Copy)]
    enum Setting {
        Backspace,
        Echo,
    }
    let settings = [("BS", Setting::Backspace), ("ECHO", Setting::Echo)];
    let change = line.maybe(|line| Ok((line.keyword(&settings)?, line.switch()?)))?;
    let mut call = line.end()?;
    let term = &mut call.own_seat().term;
    match change {
        Some((Setting::Backspace, on)) => term.backspace = on,
        Some((Setting::Echo, on)) => term.echo = on,
        None => {}
    }
    let term = *term;
    call.game.out.push(Output::Term(call.seat, term));
    call.reply(format!(
        "BS {}  ECHO {}",
        on_or_off(term.backspace),
        on_or_off(term.echo)
    ))
}

fn port(mut line: Line) -> Done {
    let Some(port) = line.maybe(Line::own_port)? else {
        return line.end()?.request(Request::Ports);
    };
    line.keyword(&[("RESET", ())])?;
    let mut call = line.end()?;
    if let Some(seat) = call
        .game
        .seats
        .all
        .get_mut(&port)
        .filter(|_| port != call.seat)
    {
        seat.typed.clear();
    }
    call.request(Request::Reset(port))
}

fn rejoin(mut line: Line) -> Done {
    let code = line.word("the code that your seat was given")?;
    if !line.game().seats.all[&line.seat()].is_visitor() {
        let why = "REJOIN is for a network terminal that has just connected again.";
        return Err(Stop::Unparsed(why.to_owned()));
    }
    let mut call = line.end()?;
    if call.own_seat().wrong_codes >= MAX_GUESSES {
        return refuse("Too many wrong codes. Ask SEC or the GM to GIVE you your stations.");
    }
    let mut seats = call.game.seats.such(|seat| {
        !seat.is_visitor()
            && seat
                .rejoin_code
                .as_ref()
                .is_some_and(|own| own.eq_ignore_ascii_case(code))
    });
    let Some(to) = seats.pop() else {
        call.own_seat().wrong_codes += 1;
        return refuse("No seat has that code. Check it, or ask SEC or the GM for a station.");
    };
    let from = call.seat;
    // The desk was lent to a connection, not to whoever knows its code.
    call.game
        .seats
        .all
        .entry(to)
        .and_modify(|seat| seat.desk = false);
    call.game.out.push(Output::Rejoin { from, to });
    call.game.release(from);
    Ok(())
}
