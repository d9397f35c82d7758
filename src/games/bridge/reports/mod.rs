//! Reports, in the manual's layouts. A player's is a function from a [`CrewView`] to text.

mod computer;
mod debrief;
mod functions;
mod gear;

pub(super) mod gm;
mod navigation;
mod ports;
mod scans;
mod ship;

mod weapons;

pub(super) use computer::{record, record_list};
pub(super) use debrief::{debrief, debrief_summary};
pub(super) use functions::function;
pub(super) use gear::gear_entries;

pub(super) use navigation::{hazards, objects, recon, systems, zone};
pub(super) use ports::ports;
pub(super) use scans::{Subject, scan};

use super::view::CrewView;
use crate::common::document::{Column, Document, Table};
use crate::contract::Station;

pub(crate) struct Report {
    pub name: &'static str,
    /// The station whose card lists it. Anyone may ask for any but DC's.
    pub station: Station,
    pub help: &'static str,
    pub write: fn(CrewView) -> Document,
}

const fn report(
    name: &'static str,
    station: Station,
    help: &'static str,
    write: fn(CrewView) -> Document,
) -> Report {
    Report {
        name,
        station,
        help,
        write,
    }
}

#[rustfmt::skip]
pub(super) const REPORTS: [Report; 18] = [
    report("BEAM", Station::Beam, "Each beam's arc, charge and lock.", weapons::beams),
    report("CLOAKING", Station::Strat, "Each cloaking device and what it forbids.", ship::cloaking),
    report("COMPUTER", Station::Comp, "Ten records, from an optional number, and which are open.", computer::contents),
    report("CREW", Station::Dc, "Crew needed, present and spare in each function.", functions::crew),
    report("CROSSSECTION", Station::Strat, "The ship's echo in each band, after cloaking.", ship::cross_section),
    report("DC", Station::Dc, "Spares, damage and surplus crew. For DC only.", functions::damage_control),
    report("ENERGY", Station::Helm, "What each speed costs, and last turn's energy.", ship::energy),
    report("ENGINES", Station::Eng, "Energy made, top speed and heat.", ship::engines),
    report("FUNCTIONS", Station::Dc, "Each function's points and performance.", functions::damage),
    report("GEAR", Station::Sec, "Ours. Marines, boarders, ZZ, weak points and stores.", gear::gear),
    report("MISSILE", Station::Miss, "Each tube's proximity, magazine, load and lock.", weapons::tubes),
    report("OBJECTIVES", Station::Comp, "What the mission asks of us, and what is done.", debrief::objectives),
    report("PEOPLE", Station::Sec, "Crew, passengers and casualties in each function.", functions::people),
    report("SECURITY", Station::Sec, "Which port holds each station.", ports::security),
    report("SENSOR", Station::Sci, "Each sensor's state, cost, range and speed band.", ship::sensors),
    report("SHIELDS", Station::Shield, "Each shield's strength, charge rate and state.", ship::shields),
    report("SHIP", Station::Eng, "How much more damage the ship can take.", ship::summary),
    report("TRANSPORTER", Station::Eng, "The transporter's range, cost and limits.", ship::transporter),
];

const PAGE: usize = 10;

fn figures(rows: &[(&str, &dyn std::fmt::Display)]) -> Document {
    let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let row = |(label, figure): &(&str, &dyn std::fmt::Display)| {
        format!("{label:width$} {:>7}", figure.to_string())
    };
    rows.iter().map(row).collect()
}

/// One page of a list, then the command that shows the next, if there is one.
fn page<T>(
    columns: &[Column],
    mut items: impl Iterator<Item = T>,
    row: impl Fn(T) -> Vec<String>,
    more: impl FnOnce(T) -> String,
) -> Document {
    let table = Table::new(columns, items.by_ref().take(PAGE).map(row));
    Document::from(table) + items.next().map(|next| format!("More: {}", more(next)))
}
