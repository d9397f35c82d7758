//! Reports on the crew's own ship, and its log.

use crate::contract::{Request, Station};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, officer};
use crate::games::bridge::reports;
use crate::games::bridge::reports::REPORTS;
use crate::starship::scenario::MAX_RECORD;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    officer("FUNCTION function_id", function)
        .help("Shows one function's crew, damage and spares.")
        .example("FUNCTION WARP"),
    officer("LOG [text]", log)
        .help("Writes in the ship's log, or shows its last ten entries.")
        .example("LOG Three raiders sighted").personal(),
    officer("REPORT name", report)
        .help("Shows one of the reports on the ship.")
        .example("REPORT SHIELDS"),
];

fn function(mut line: Line) -> Done {
    let function = line.function()?;
    line.end()?.report(|view| reports::function(view, function))
}

fn log(mut line: Line) -> Done {
    let text = line.maybe(|line| line.text("an entry"))?;
    let mut call = line.end()?;
    call.pace()?;
    let Some(text) = text else {
        return call.request(Request::Job(call.game.read_log()));
    };
    let entry = call
        .game
        .log_entry(&call.game.seats.describe(call.seat()?), text);
    call.game.crew_mut().service.log(entry.clone());
    call.request(Request::Job(call.game.append_to_log(entry)))
}

fn report(mut line: Line) -> Done {
    let report = line.keyword(&REPORTS.each_ref().map(|report| (report.name, report)))?;
    let (game, seat) = (line.game(), line.seat()?);
    match report.name {
        "DC" if !game.seats.all[&seat].works(Station::Dc) => Err(Stop::Unparsed(game.not_yours(
            seat,
            "REPORT DC",
            &[Station::Dc],
        ))),
        "COMPUTER" if !line.is_empty() => {
            let first = line.number("a record's number", 0..=MAX_RECORD)?;
            line.end()?.report(|view| {
                let records = view.crew().records.iter();
                reports::record_list(records.filter(|record| record.number >= first), true)
            })
        }
        _ => line.end()?.report(report.write),
    }
}
