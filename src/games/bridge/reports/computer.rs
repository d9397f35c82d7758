//! Reports from the ship's computer.

use super::page;
use crate::games::bridge::view::CrewView;
use crate::starship::scenario::Record;

/// The first page of REPORT COMPUTER.
pub(super) fn contents(view: CrewView) -> String {
    record_list(view.crew().records.iter(), true)
}

/// Up to ten records' numbers and titles. `paged` lists are continued by REPORT COMPUTER.
pub(crate) fn record_list<'a>(records: impl Iterator<Item = &'a Record>, paged: bool) -> String {
    let row = |record: &Record| match record.locked {
        true => format!("{:6} LOCKED", record.number),
        false => format!("{:6} Open   {:.65}", record.number, record.title),
    };
    let more = |next: &Record| match paged {
        true => format!("REPORT COMPUTER {}", next.number),
        false => "add a key to narrow the search".to_owned(),
    };
    page("Record Access Title", records, row, more)
}

pub(crate) fn record(record: &Record) -> String {
    format!(
        "Record {}: {}\n{}",
        record.number, record.title, record.text
    )
}
