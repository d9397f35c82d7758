//! The ship's computer.

use super::{Access, Command};
use crate::contract::Station;
use crate::games::bridge::call::refuse;
use crate::games::bridge::line::{Done, Line};
use crate::games::bridge::reports;
use crate::games::bridge::story::Deed;
use crate::starship::scenario::MAX_RECORD;
use crate::starship::sim::Role;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "GET",
        access: Access::Crew,
        syntax: "record_number",
        help: "Shows a record from the ship's computer. Record 0 holds the mission's orders.",
        example: "GET 0",
        run: get,
        ..Command::USUAL
    },
    Command {
        name: "SEARCH",
        access: Access::Stations(&[Station::Comp]),
        syntax: "key1 [key2] [key3]",
        help: "Lists the first ten records that have all the keys.",
        example: "SEARCH CRUISER",
        run: |line| search(line, false),
        ..Command::USUAL
    },
    Command {
        name: "FIND",
        access: Access::Stations(&[Station::Comp]),
        syntax: "key1 [key2] [key3]",
        help: "Shows the first record that has all the keys.",
        example: "FIND COOK SHIELDS",
        run: |line| search(line, true),
        ..Command::USUAL
    },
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
            let text = reports::record(record);
            call.game.note(Deed::Read(number));
            call.reply(text)
        }
    }
}

/// Looks for the line's keys, and lists what has them or shows the `first`.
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
            let (number, text) = (record.number, reports::record(record));
            call.game.note(Deed::Read(number));
            call.reply(text)
        }
        Some(_) => call.reply(reports::record_list(found.into_iter(), false)),
    }
}
