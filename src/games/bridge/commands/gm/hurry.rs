//! Playing turns faster than the clock.

use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm};
use crate::games::bridge::seats::Waiting;

/// Three hours.
const MOST_TURNS: u32 = 5400;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("SKIP [most_turns]", |line| hurry(line, true))
        .help("Runs through empty travel until a contact, message or event, or until the crew \
               nears something or is about to pass it. Ctrl-C stops it."),
    gm("STEP [turns]", |line| hurry(line, false))
        .help("Plays one turn, or so many, at once, and then freezes the game.")
        .example("STEP 5"),
];

fn hurry(mut line: Line, skipping: bool) -> Done {
    let turns = line.maybe(|line| line.number("a number of turns", 1..=MOST_TURNS))?;
    let mut call = line.end()?;
    call.game.catch_up();
    call.game.can_play_on()?;
    if call.game.hurry.is_some() {
        return refuse("Another desk's STEP or SKIP is still running.");
    }
    if let Some(name) = call.game.about_to_pass().filter(|_| skipping) {
        return refuse(format!(
            "The crew is about to pass {name}, so nothing was skipped. STEP plays on."
        ));
    }
    call.own_seat()?.waiting = Some(Waiting::Reply);
    let seat = call.seat()?;
    call.game.start_hurry(
        seat,
        turns.unwrap_or(if skipping { MOST_TURNS } else { 1 }),
        skipping,
    );
    Ok(())
}
