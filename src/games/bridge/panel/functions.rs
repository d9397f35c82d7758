//! The ship's functions, with damage and crews for DC, and people and boarders for SEC.

use super::Instruments;
use super::TILE_ROWS;
use super::line::{Line, at_most, gear, inked, label, or_else, tile};
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{FunctionId, Ship};

pub(super) const DC: Instruments = Instruments {
    tiles: [repairs, damage_plan],
    digest: dc_digest,
};
pub(super) const SEC: Instruments = Instruments {
    tiles: [parties, crew_plan],
    digest: sec_digest,
};

/// Three columns of this many hold the twenty functions that a ship may have.
const PLAN_ROWS: usize = 7;
const PLAN_COLUMN: usize = 13;

/// The functions that are damaged, short of crew or boarded, the worst first.
pub(super) fn troubled(view: CrewView) -> Vec<FunctionId> {
    let ship = view.ship();
    let all = ship.each_function().filter(|&(id, f, spec)| {
        f.remain < spec.points || f.surplus(spec) < 0 || view.boarders_in(id) > 0
    });
    let mut all: Vec<_> = all.map(|(id, ..)| id).collect();
    all.sort_by_key(|&id| (ship.performance(id).percent(), points_left(ship, id)));
    all
}

pub(super) fn ink(ship: &Ship, id: FunctionId) -> Ink {
    match (ship.performance(id).percent(), points_left(ship, id)) {
        (..100, _) => Ink::Danger,
        (_, ..100) => Ink::Caution,
        _ => Ink::Good,
    }
}

/// As a percentage.
fn points_left(ship: &Ship, id: FunctionId) -> u64 {
    let (function, spec) = ship.function(id);
    u64::from(function.remain) * 100 / u64::from(spec.points.max(1))
}

/// A function's name, points, performance and surplus crew.
fn repair(view: CrewView, id: FunctionId) -> Line {
    let (ship, (function, spec)) = (view.ship(), view.ship().function(id));
    Line::default()
        .plain(format!("{:9}", spec.name))
        .gauge(ink(ship, id), (function.remain, spec.points), 8)
        .inked(ink(ship, id), format!("{:>5}", ship.performance(id)))
        .plain(format!("{:+5}", function.surplus(spec)))
}

fn repairs(view: CrewView) -> Panel {
    let rows = troubled(view).into_iter().map(|id| {
        let boarders = Some(view.boarders_in(id)).filter(|&count| count > 0);
        let spares = repair(view, id).plain(format!("{:7}", view.ship().function(id).0.spares));
        spares.inked(
            Ink::Danger,
            boarders.map_or(String::new(), |count| format!(" !{count}")),
        )
    });
    let rows = at_most(
        TILE_ROWS - 1,
        or_else(rows, "Everything is whole and manned."),
    );
    tile([vec![label("Function Points   Perf Crew Spares")], rows].concat())
}

/// Every function with a figure. A boarded one has `!` and the number of boarders instead.
fn plan(view: CrewView, key: &str, figure: impl Fn(FunctionId) -> String) -> Panel {
    let ship = view.ship();
    let mut panel = tile([label(key)]);
    for (id, _, spec) in ship.each_function() {
        let cell = match (view.boarders_in(id), ink(ship, id)) {
            (0, Ink::Good) => Line::default().plain(format!("{:8}{:>3}", spec.name, figure(id))),
            (0, ink) => inked(ink, format!("{:.<8}{:.>3}", spec.name, figure(id))),
            (count, _) => Line::default().lamp(
                Ink::Danger,
                format!("{:8}{:>3}", spec.name, format!("!{count}")),
            ),
        };
        cell.draw(
            &mut panel,
            2 + id.0 % PLAN_ROWS,
            id.0 / PLAN_ROWS * PLAN_COLUMN,
        );
    }
    panel
}

fn damage_plan(view: CrewView) -> Panel {
    plan(view, "Crew to spare    ...hurt   !boarders", |id| {
        let (function, spec) = view.ship().function(id);
        format!("{:+}", function.surplus(spec))
    })
}

fn crew_plan(view: CrewView) -> Panel {
    plan(view, "Crew on duty     ...hurt   !boarders", |id| {
        view.ship().function(id).0.crew.to_string()
    })
}

fn people(view: CrewView) -> Line {
    let ship = view.ship();
    let crew: u32 = ship.functions.iter().map(|function| function.crew).sum();
    label("Crew ")
        .plain(crew)
        .label("  Lost ")
        .plain(ship.casualties())
}

fn parties(view: CrewView) -> Panel {
    let passengers: u32 = view
        .ship()
        .functions
        .iter()
        .map(|function| function.passengers)
        .sum();
    let lines = or_else(
        gear(view, &["BOARDERS", "Marines", "Our crew"]),
        "No marines or boarders are aboard.",
    );
    tile(
        [
            vec![
                people(view).label("  Passengers ").plain(passengers),
                Line::default(),
            ],
            at_most(TILE_ROWS - 2, lines),
        ]
        .concat(),
    )
}

fn dc_digest(view: CrewView) -> Vec<Line> {
    or_else(
        troubled(view).into_iter().map(|id| repair(view, id)),
        "Everything is whole.",
    )
}

fn sec_digest(view: CrewView) -> Vec<Line> {
    let boarders = view.boarders().map(|party| {
        Line::default()
            .lamp(Ink::Danger, format!("{} BOARDERS", party.count))
            .plain(format!(" in {}", view.ship().function(party.at).1.name))
    });
    let ours = view.parties().map(|(host, party)| {
        label("Ours ").plain(format!(
            "{} in {}'s {}",
            party.count,
            view.id_of(host),
            view.function_name(host, party.at)
        ))
    });
    boarders.chain([people(view)]).chain(ours).collect()
}
