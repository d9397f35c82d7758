//! The GM's saves, and going to another time or another mission.

use crate::contract::{FileName, Request, SaveRequest, SeatId};
use crate::contract::{Job, MissionRequest};
use crate::games::bridge::Bridge;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, gm};
use crate::starship::scenario::{self, Difficulty, Layout};
use crate::store;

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
    gm("SCENARIO [name_or_file] [EASY|NORMAL|HARD]", scenario)
        .help("Starts another mission, frozen. Seats, names and macros are kept, and nothing \
            else. With no name, reads this mission's file again and starts it with the same seed.")
        .example("SCENARIO training"),
    gm("LAYOUT name", layout)
        .help("Writes this mission as a scenario that starts with everything where it is now.")
        .example("LAYOUT ambush"),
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
    let typed = line.maybe(|line| line.text("a name"))?.unwrap_or_default();
    let (before, last) = typed.rsplit_once(' ').unwrap_or(("", typed));
    let level = Difficulty::NAMED
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(last))
        .map(|(name, _)| name);
    let (typed, game) = (
        if level.is_some() {
            before.trim_end()
        } else {
            typed
        },
        line.game(),
    );
    let request = if typed.is_empty() {
        MissionRequest {
            name: FileName::any(origin(&line)?, "toml")?,
            level: level.or(Some(game.story.difficulty.name())),
            seed: game.universe.seed,
        }
    } else {
        // Roll a copy of the dice, so that the game is unchanged if the request is refused.
        let seed = game.universe.dice.clone().below(u32::MAX).into();
        MissionRequest {
            name: file_name(&line, typed, "toml")?,
            level,
            seed,
        }
    };
    ask(line, SaveRequest::Scenario(request))
}

fn origin<'a>(line: &'a Line) -> Done<&'a str> {
    let unknown =
        "This game does not know its scenario's file. Start that with SCENARIO and its name.";
    line.game()
        .story
        .origin
        .as_deref()
        .ok_or_else(|| Stop::Unparsed(unknown.to_owned()))
}

fn layout(mut line: Line) -> Done {
    let name = named(&mut line, "toml")?;
    if matches!(&name, FileName::Bare(name) if scenario::is_shipped(name)) {
        return Err(line.mistake(format!(
            "A shipped scenario is called {name}. Choose another name."
        )));
    }
    let (origin, game) = (origin(&line)?.to_owned(), line.game());
    let layout = Layout {
        universe: game.universe.clone(),
        minds: game.minds.clone(),
        nations: game
            .roster
            .nations
            .iter()
            .map(|nation| nation.name.clone())
            .collect(),
        crews: game.crews.iter().map(|crew| crew.ship).collect(),
        spawned: game.progress.spawned.iter().copied().collect(),
    };
    line.end()?.request(Request::Job(Job::replying(move |data| {
        let (path, note) = store::scenario(data, &name, &layout.write_over(&origin)?)?;
        let loaded = scenario::load(&path.to_string_lossy()).and_then(|scenario| Bridge::vet(&scenario));
        Ok(match loaded {
            Ok(_) => format!("Wrote the scenario {name}, which SCENARIO {name} plays.{note}"),
            Err(fault) => format!("Wrote the scenario {name}.{note} It needs mending before it can be played:\n{fault:#}"),
        })
    })))
}
