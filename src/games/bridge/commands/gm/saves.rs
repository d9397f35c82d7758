//! The GM's saves, and going to another time or another mission.

use crate::contract::{FileName, Request, SaveRequest, SeatId};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, gm};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("SAVE name", save)
        .help("Keeps the game under a name, for RESTORE. Every turn is saved without asking too.")
        .example("SAVE ambush").allowed_after_quit(),
    gm("RESTORE [name]", restore)
        .help("Goes to a save, frozen, with everyone in the seat they have now. With no name, \
               lists the saves.")
        .example("RESTORE ambush"),
    gm("REWIND turns", rewind)
        .help("Goes back so many turns, frozen, with everyone in the seat they have now.")
        .example("REWIND 10"),
    gm("SCENARIO name_or_file", scenario)
        .help("Starts another mission, frozen. Seats, names and macros are kept, and nothing \
               else.")
        .example("SCENARIO training"),
    gm("UNDO", |line| ask(line, SaveRequest::Undo))
        .help("Takes back the last RESTORE, REWIND or SCENARIO."),
];

/// The file that the GM names. A port with a lent desk may only use files in the data folder.
pub(super) fn file_name(line: &Line, typed: &str, extension: &str) -> Done<FileName> {
    let name = match line.seat()? {
        SeatId::Gm(_) => FileName::any(typed, extension),
        SeatId::Port(_) if typed.contains(['/', '\\']) => {
            let why = "A lent desk takes only a bare name, which is kept in the data folder.";
            return Err(Stop::Unparsed(why.to_owned()));
        }
        SeatId::Port(_) => FileName::bare(typed, extension),
    };
    name.map_err(|why| line.mistake(why))
}

fn named(line: &mut Line, extension: &str) -> Done<FileName> {
    let typed = line.text("a name")?;
    file_name(line, typed, extension)
}

fn ask(line: Line, request: SaveRequest) -> Done {
    line.end()?.request(Request::Saves(request))
}

fn save(mut line: Line) -> Done {
    let name = named(&mut line, "save")?;
    ask(line, SaveRequest::Save(name))
}

fn restore(mut line: Line) -> Done {
    let name = line.maybe(|line| named(line, "save"))?;
    ask(line, name.map_or(SaveRequest::List, SaveRequest::Restore))
}

fn rewind(mut line: Line) -> Done {
    let turns = line.number("a number of turns", 1..=1_000_000)?;
    ask(line, SaveRequest::Rewind(turns))
}

fn scenario(mut line: Line) -> Done {
    let name = named(&mut line, "toml")?;
    // Roll a copy of the dice, so that the game is unchanged if the request is refused.
    let seed = line.game().universe.dice.clone().below(u32::MAX);
    ask(line, SaveRequest::Scenario(name, seed.into()))
}
