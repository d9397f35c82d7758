//! Reports from the ship's computer.

use super::page;
use crate::cells;
use crate::common::document::{Document, left, remark, right};
use crate::games::bridge::view::CrewView;
use crate::starship::scenario::Record;

/// The first page of REPORT COMPUTER.
pub(super) fn contents(view: CrewView) -> Document {
    record_list(view.crew().records.iter(), true)
}

/// Up to ten records' numbers and titles. `paged` lists are continued by REPORT COMPUTER.
pub(crate) fn record_list<'a>(records: impl Iterator<Item = &'a Record>, paged: bool) -> Document {
    let row = |record: &Record| match record.locked {
        true => cells![record.number, "LOCKED"],
        false => cells![record.number, "Open", format!("{:.65}", record.title)],
    };
    let more = |next: &Record| match paged {
        true => format!("REPORT COMPUTER {}", next.number),
        false => "add a key to narrow the search".to_owned(),
    };
    page(
        &[right("Record", 6), left("Access", 6), remark("Title")],
        records,
        row,
        more,
    )
}

pub(crate) fn record(record: &Record) -> String {
    format!(
        "Record {}: {}\n{}",
        record.number, record.title, record.text
    )
}
