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

pub(super) use navigation::{hazards, objects, recon, systems, zone};
pub(super) use ports::ports;
pub(super) use scans::{Subject, scan};

use super::view::CrewView;
use crate::contract::Station;

pub(crate) struct Report {
    pub name: &'static str,
    /// The station whose card lists it. Anyone may ask for any but DC's.
    pub station: Station,
    pub help: &'static str,
    pub write: fn(CrewView) -> String,
}

const fn report(
    name: &'static str,
    station: Station,
    help: &'static str,
    write: fn(CrewView) -> String,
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

fn table(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<_> = [header.to_owned()].into_iter().chain(rows).collect();
    lines.join("\n")
}

/// A table in two halves side by side, read across, as the original printed its long ones.
fn two_up(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = header.len() + 4;
    let across = |left: &str, right: &str| format!("{left:width$} {right}");
    let pairs = rows
        .chunks(2)
        .map(|pair| across(&pair[0], pair.get(1).map_or("", String::as_str)));
    table(&across(header, header), pairs)
}

fn figures(rows: &[(&str, &dyn std::fmt::Display)]) -> String {
    let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let row = |(label, figure): &(&str, &dyn std::fmt::Display)| {
        format!("{label:width$} {:>7}", figure.to_string())
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// One page of a list, then the command that shows the next, if there is one.
fn page<T>(
    header: &str,
    mut items: impl Iterator<Item = T>,
    row: impl Fn(T) -> String,
    more: impl FnOnce(T) -> String,
) -> String {
    let mut rows: Vec<_> = items.by_ref().take(PAGE).map(row).collect();
    rows.extend(items.next().map(|next| format!("More: {}", more(next))));
    table(header, rows)
}
