//! The ship's computer.

use crate::contract::Station;
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, officer, station};
use crate::games::bridge::reports;
use crate::games::bridge::story::Deed;
use crate::starship::scenario::MAX_RECORD;
use crate::starship::sim::{GearOrder, Job, Role};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    officer("GET record_number", get)
        .help("Shows a record from the ship's computer. Record 0 holds the mission's orders.")
        .example("GET 0"),
    station(&[Station::Comp], "SEARCH key1 [key2] [key3]", |line| search(line, false))
        .help("Lists the first ten records that have all the keys.")
        .example("SEARCH CRUISER"),
    station(&[Station::Comp], "FIND key1 [key2] [key3]", |line| search(line, true))
        .help("Shows the first record that has all the keys.")
        .example("FIND COOK SHIELDS"),
    station(&[Station::Comp], "STUDY ship_id", study)
        .help("Ours. Finds the weak point of an enemy's class, for BEAM to AIM at. It takes five \
               turns, and an analysis under a minute old.")
        .example("STUDY K1").needing(|gear| gear.study > 0),
    station(&[Station::Comp], "DECODE function", decode)
        .help("Ours. An enemy's cipher names our own weak point, with each letter moved on one to \
               three places. The right function covers it; a wrong one stalls the computer.")
        .example("DECODE WARP").needing(|gear| gear.study > 0),
];

fn get(mut line: Line) -> Done {
    let number = line.number("a record's number", 0..=MAX_RECORD)?;
    let mut call = line.end()?;
    match call
        .game
        .crew()
        .records
        .iter()
        .find(|record| record.number == number)
    {
        None => refuse(format!(
            "There is no record {number}. REPORT COMPUTER lists them."
        )),
        Some(record) if record.locked => refuse(format!("Record {number} is locked.")),
        Some(record) => {
            let text = call.game.fill(&reports::record(record)).into_owned();
            call.game.note(Deed::Read(number));
            call.reply(text)
        }
    }
}

/// Lists the records that have the line's keys, or shows only the `first`.
fn search(mut line: Line, first: bool) -> Done {
    let mut keys = vec![line.word("a key")?];
    for _ in 0..2 {
        keys.extend(line.maybe(|line| line.word("a key"))?);
    }
    let mut call = line.end()?;
    if call.ship().role_failed(Role::Comp) {
        return refuse("COMP is damaged, and cannot search until DC has restored it.");
    }
    let found: Vec<_> = call
        .game
        .crew()
        .records
        .iter()
        .filter(|r| r.matches(&keys))
        .collect();
    match found.first() {
        None => call.reply(format!(
            "No record matches {}.",
            keys.join(" ").to_uppercase()
        )),
        Some(record) if first => {
            let (number, text) = (
                record.number,
                call.game.fill(&reports::record(record)).into_owned(),
            );
            call.game.note(Deed::Read(number));
            call.reply(text)
        }
        Some(_) => call.reply(reports::record_list(found.into_iter(), false)),
    }
}

fn study(mut line: Line) -> Done {
    let ship = line.ship()?;
    line.end()?
        .work_gear(GearOrder::Compute(Job::Study(ship)), |view| {
            format!("Studying {}.", view.id_of(ship))
        })
}

fn decode(mut line: Line) -> Done {
    let function = line.function()?;
    line.end()?
        .work_gear(GearOrder::Compute(Job::Decode(function)), |view| {
            format!("Trying {}.", view.ship().function(function).1.name)
        })
}
