//! The GM's commands for the officers of a tour.

use crate::contract::{Request, Tone};
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::crew::tour::tour_of;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm, gm_or_plot};
use crate::games::bridge::tour::{Officer, reports};
use crate::starship::scenario::KNACKS;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("CITE officer deed", cite)
        .help("On a tour, adds a citation to an officer's record of this mission.")
        .example("CITE Ann keeping a straight face").on_tour(),
    gm("SERVICE", service)
        .help("On a tour, writes the service records of the ship and every officer, to print.").on_tour(),
    gm_or_plot("TEST [officer] knack target [flag]", test)
        .help("Calls for a skill roll: two dice and the officer's bonus, against 7 for an easy thing or \
            9 for a hard one. The flag is turned on if it passes, and off if not.")
        .example("TEST HAGGLING 8"),
];

/// Reads an officer's name, which may be several words, if one comes next.
fn officer(line: &mut Line) -> Option<Officer> {
    let rest = format!("{} ", line.rest().to_ascii_uppercase());
    let officers = line
        .game()
        .tour
        .iter()
        .filter(|_| !line.game().is_plot)
        .flat_map(|tour| &tour.officers);
    let named = officers
        .filter(|officer| rest.starts_with(&format!("{} ", officer.name.to_ascii_uppercase())));
    let officer = named.max_by_key(|officer| officer.name.len())?.clone();
    for _ in officer.name.split(' ') {
        line.next_word();
    }
    Some(officer)
}

fn cite(mut line: Line) -> Done {
    let officer = officer(&mut line)
        .ok_or_else(|| line.mistake("CITE needs an officer. ROSTER lists them."))?;
    line.skip("FOR");
    let deed = line.text("a deed")?;
    let mut call = line.end()?;
    if !call
        .game
        .tour
        .as_mut()
        .is_some_and(|tour| tour.cite(&officer.name, deed))
    {
        return refuse("This is only an exercise, so it has no record.");
    }
    let text = format!("{} is cited for {deed}.", officer.name);
    call.tell_others(call.game.seats.everyone(), Tone::Notice, &text);
    call.reply(text)
}

fn service(line: Line) -> Done {
    let job = reports::print_records(tour_of(line.game())?, false);
    line.end()?.request(Request::Job(job))
}

fn test(mut line: Line) -> Done {
    let officer = officer(&mut line);
    let knack = line.keyword(&KNACKS.map(|knack| (knack, knack)))?;
    let target = line.number("a target", 2..=20)?;
    let flag = line.maybe(|line| line.name("a flag's name", 24))?;
    let mut call = line.end()?;
    let has_passed = call.game.test(officer, knack, target);
    match flag {
        Some(flag) if has_passed => drop(call.game.progress.flags.insert(flag)),
        Some(flag) => drop(call.game.progress.flags.remove(&flag)),
        None => {}
    }
    Ok(())
}
