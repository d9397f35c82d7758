//! What SCAN and ANALYSE show.

use super::ship::shield_lines;
use crate::cells;
use crate::common::document::{Document, Table, left, right};
use crate::games::bridge::explain::count;
use crate::games::bridge::view::{CrewView, Depth};
use crate::starship::sim::{Duty, FunctionId, Ship};

/// What a scan looks for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Life,
    Functions,
    Beams,
    Missiles,
    General,
}

/// A report on a ship returned by [`CrewView::read`].
pub(crate) fn scan(view: CrewView, ship: &Ship, subject: Subject, depth: Depth) -> Document {
    let shown =
        |function: FunctionId| ship.id == view.ship().id || depth.shows(ship.function(function).1);
    let functions = ship
        .each_function()
        .filter(|&(function, ..)| shown(function));
    let weapon = |(id, function, damage): (&String, FunctionId, u32)| {
        shown(function).then(|| cells![id, damage])
    };
    let (name, weapons) = (left("Function", 8), [left("ID", 4), right("Damage", 6)]);
    match subject {
        Subject::Life => {
            let rows = functions.map(|(_, f, spec)| cells![spec.name, f.crew, f.passengers]);
            Table::new(&[name, right("Crew", 4), right("Pass", 4)], rows)
                .two_up()
                .into()
        }
        Subject::Functions => {
            let rows = functions.map(|(_, f, spec)| cells![spec.name, f.performance(spec)]);
            Table::new(&[name, right("Status", 6)], rows)
                .two_up()
                .into()
        }
        Subject::Beams => {
            let beams = ship
                .class
                .beams
                .iter()
                .map(|b| (&b.id, b.function, b.damage));
            Table::new(&weapons, beams.filter_map(weapon)).into()
        }
        Subject::Missiles => {
            let tubes = ship
                .class
                .tubes
                .iter()
                .map(|t| (&t.id, t.function, t.damage));
            Table::new(&weapons, tubes.filter_map(weapon)).into()
        }
        Subject::General => general(view, ship).into(),
    }
}

fn general(view: CrewView, ship: &Ship) -> String {
    let mut lines = shield_lines(ship).to_vec();
    lines.push(format!(
        "Battery {}  Energy {}",
        ship.battery, ship.ledger.drawn
    ));
    lines.push(format!(
        "Class {} CLASS  Race {}",
        ship.class.name,
        view.side(ship.side).race
    ));
    lines.push(format!(
        "Course {}  Speed {}",
        ship.heading,
        ship.true_speed()
    ));
    if let Some(turns) = ship.countdown {
        lines.push(format!("Self-destruct in {}", count(turns, "turn")));
    }
    if ship.class.gear.marines > 0 {
        let marines = ship
            .gear
            .parties
            .iter()
            .filter(|party| party.duty == Duty::Fighting && view.id_of(party.home) == ship.id);
        lines.push(format!(
            "Marines {}",
            marines.map(|party| party.count).sum::<u32>()
        ));
    }
    if ship.gear.is_steadfast && view.ship().class.gear.marines > 0 {
        lines.push("Its HELM is sealed, and it cannot be captured".to_owned());
    }
    if ship.destroyed {
        lines.push("Destroyed".to_owned());
    }
    lines.push(format!("End scan {}", ship.id));
    lines.join("\n")
}
