//! Reports on the crew's own ship, and its log.

use super::{Access, Command};
use crate::contract::{FileRequest, Request, Station};
use crate::games::bridge::line::{Done, Line, Stop};
use crate::games::bridge::reports::{self, REPORTS};
use crate::starship::scenario::MAX_RECORD;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "FUNCTION",
        access: Access::Crew,
        syntax: "function_id",
        help: "Shows one function's crew, damage and spares.",
        example: "FUNCTION WARP",
        run: function,
        ..Command::USUAL
    },
    Command {
        name: "LOG",
        access: Access::Crew,
        syntax: "[text]",
        help: "Writes in the ship's log, or shows its last ten entries.",
        example: "LOG Three raiders sighted",
        run: log,
        is_personal: true,
        ..Command::USUAL
    },
    Command {
        name: "REPORT",
        access: Access::Crew,
        syntax: "name",
        help: "Shows one of the reports on the ship.",
        example: "REPORT SHIELDS",
        run: report,
        ..Command::USUAL
    },
];

fn function(mut line: Line) -> Done {
    let function = line.function()?;
    line.end()?.report(|view| reports::function(view, function))
}

fn log(mut line: Line) -> Done {
    let text = line.maybe(|line| line.text("an entry"))?;
    let mut call = line.end()?;
    call.pace()?;
    let request = text.map_or(FileRequest::ReadLog(call.game.log_book()), |text| {
        let writer = call.game.seats.describe(call.seat);
        let entry = call.game.log_entry(&writer, text);
        call.game.crew_mut().service.log(entry.text.clone());
        FileRequest::AppendLog(entry)
    });
    call.request(Request::File(request))
}

fn report(mut line: Line) -> Done {
    let report = line.keyword(&REPORTS.each_ref().map(|report| (report.name, report)))?;
    let (game, seat) = (line.game(), line.seat());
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
