//! Commands about the terminal itself and who is at it.

use crate::contract::{Output, Request, SeatId, origin_of};
use crate::games::bridge::CrewMut;
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, Sensors, anyone, officer};
use crate::games::bridge::seats::handover::Shown;
use crate::games::bridge::seats::seating::VERSION;
use crate::games::bridge::seats::{Seat, Waiting};
use crate::shell;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    anyone("ME name", me)
        .help("Gives your name, for WHO, the log and your macro files.")
        .example("ME Fred"),
    anyone(shell::PANEL_USAGE, panel)
        .help(shell::PANEL_HELP)
        .example("PANEL ON"),
    officer("PORT [port_number RESET]", port)
        .help("Lists every terminal, or restarts one that has stopped answering. It keeps its \
               stations, name and macros.")
        .example("PORT 0 RESET").personal().sensors(Sensors::UnlessGm),
    anyone("REJOIN code", rejoin)
        .help("Takes your seat back after your network connection drops. The code is shown when \
               you get a station.")
        .example("REJOIN K7QM4XR2"),
    anyone(shell::TERM_USAGE, term)
        .help(shell::TERM_HELP)
        .example("TERM TYPE VT100"),
    anyone("VERS", |line| line.end()?.reply(VERSION))
        .help("Shows the program's version."),
    anyone("WHO", who)
        .help("Shows your port, stations and name."),
];

fn me(mut line: Line) -> Done {
    let name = line.person()?;
    let mut call = line.end()?;
    let id = call.seat()?;
    take_name(&mut call.game, id, &name)?;
    let first = call.own_seat()?.name.replace(name.clone()).is_none();
    if first && call.own_seat()?.is_visitor() {
        knock(&mut call.game, id, &name);
    }
    call.reply(format!("Welcome aboard, {name}."))
}

/// Frees a name for this seat, or refuses. A name gives access to macro files, so only one seat may
/// have it. It can be taken from a guest, or from a shipmate whose terminal is down.
fn take_name(game: &mut CrewMut, id: SeatId, name: &str) -> Done {
    if game.seats.rivals_names.contains(&name.to_ascii_uppercase()) {
        return refuse("That name is in use on another side. Choose another, or add an initial.");
    }
    let has_it =
        |seat: &Seat| (seat.name.as_ref()).is_some_and(|own| own.eq_ignore_ascii_case(name));
    let is_aboard = !game.seats.all[&id].is_visitor();
    for other in game
        .seats
        .such(has_it)
        .into_iter()
        .filter(|&other| other != id)
    {
        let has_moved = is_aboard && game.seats.is_down(other) && !game.view().is_rival(other);
        if !has_moved && !game.seats.all[&other].is_visitor() {
            let holder = game.seats.describe(other);
            return refuse(format!(
                "That name is in use by {holder}. Choose another, or add an initial."
            ));
        }
        game.seats
            .all
            .entry(other)
            .and_modify(|seat| seat.name = None);
    }
    Ok(())
}

/// Tells SEC and the GM that a newcomer wants a station, unless too many have come from its address.
fn knock(game: &mut CrewMut, id: SeatId, name: &str) {
    let (origin, limits) = (origin_of(id, &game.seats.ports), &mut game.seats.limits);
    if limits.knocks.take(&origin) {
        game.tell_security(&format!(
            "{name} has connected on port {id}, and wants a station: GIVE HELM {id}"
        ));
    } else if limits.crowds.take(&origin) {
        game.tell_gm(&format!(
            "So many guests are coming from {origin} that most are not announced. PORT lists them, \
             and KICK with a port and BAN removes them."
        ));
    }
}

fn who(line: Line) -> Done {
    let mut call = line.end()?;
    let (id, seat) = (call.seat()?, call.own_seat()?);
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
    let request = shell::term(&mut line)?;
    line.end()?.request(request)
}

fn panel(mut line: Line) -> Done {
    let is_gm = line.own_seat()?.desk || matches!(line.seat()?, SeatId::Gm(_));
    let request = shell::panel(&mut line, is_gm)?;
    line.end()?.request(request)
}

fn port(mut line: Line) -> Done {
    let Some(port) = line.maybe(Line::own_port)? else {
        return line.end()?.request(Request::Ports);
    };
    line.keyword(&[("RESET", ())])?;
    let mut call = line.end()?;
    call.pace()?;
    if let Some(seat) = call
        .game
        .seats
        .all
        .get_mut(&port)
        .filter(|_| Some(port) != call.caller)
    {
        seat.typed.clear();
    }
    call.wait_for(Request::Reset(port), Waiting::Reset(port))
}

fn rejoin(mut line: Line) -> Done {
    let code = line.word("the code that your seat was given")?;
    let seat = line.own_seat()?;
    if !seat.is_visitor() || seat.rejoin_code.is_none() {
        let why = "REJOIN is for a network terminal that has just connected again.";
        return Err(Stop::Unparsed(why.to_owned()));
    }
    let mut call = line.end()?;
    let (from, origin) = (
        call.seat()?,
        origin_of(call.seat()?, &call.game.seats.ports),
    );
    if !call.game.seats.limits.logins.may_try(from, &origin) {
        return Err(Stop::Later);
    }
    let mut seats = call.game.seats.such(|seat| {
        !seat.is_visitor()
            && seat
                .rejoin_code
                .as_ref()
                .is_some_and(|own| own.eq_ignore_ascii_case(code))
    });
    let Some(to) = seats.pop() else {
        if call.game.seats.limits.logins.should_warn(from, &origin) {
            call.game.tell_gm(&format!(
                "Port {from}, at {origin}, keeps giving wrong REJOIN codes, and is being slowed \
                 down. KICK {from} removes it."
            ));
        }
        return refuse("No seat has that code. Check it, or ask SEC or the GM for a station.");
    };
    call.game.seats.limits.logins.was_right(from, &origin);
    let shown = call.own_seat()?.shown.crew;
    call.game.out.push(Output::Rejoin { from, to });
    let seat = call.game.seats.all.entry(to).or_default();
    // The GM lent the desk to the old connection, so knowing the code must not bring it back.
    seat.desk = false;
    seat.shown = Shown::to(seat);
    if shown.is_some_and(|crew| crew != seat.crew) {
        call.game.out.push(Output::Wipe(to));
    }
    call.game.release(from);
    Ok(())
}
