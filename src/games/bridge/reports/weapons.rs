//! REPORT BEAM and REPORT MISSILE.

use crate::cells;
use crate::common::document::{Document, Table, left, right};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::Readiness;

/// A weapon's state in words.
fn status(readiness: Readiness, preparing: &'static str, ready: &'static str) -> &'static str {
    match readiness {
        Readiness::Empty => "Empty",
        Readiness::Preparing(_) => preparing,
        Readiness::Ready | Readiness::Firing => ready,
    }
}

pub(super) fn beams(view: CrewView) -> Document {
    Document::from(beam_table(view)) + "End report"
}

pub(super) fn tubes(view: CrewView) -> Document {
    Document::from(tube_table(view)) + "End report"
}

pub(super) fn beam_table(view: CrewView) -> Table {
    let ship = view.ship();
    let rows = ship
        .beams
        .iter()
        .zip(&ship.class.beams)
        .map(|(beam, spec)| {
            let aim = beam
                .aim
                .map(|(target, function)| view.function_name(target, function));
            cells![
                spec.id,
                beam.dispersion,
                spec.arc,
                ship.function(spec.function).1.name,
                ship.performance(spec.function),
                spec.damage,
                aim.unwrap_or("0"),
                status(beam.readiness, "Charging", "Charged"),
                beam.lock.map_or("NONE", |target| view.id_of(target))
            ]
        });
    let columns = [
        left("Id", 4),
        right("Arc", 4),
        right("Firing-Arc", 10),
        left("Function", 8),
        right("Perform", 7),
        right("Dam", 6),
        right("Aim", 4),
        left("Status", 8),
        left("Lock", 0),
    ];
    Table::new(&columns, rows)
}

pub(super) fn tube_table(view: CrewView) -> Table {
    let ship = view.ship();
    let rows = ship
        .tubes
        .iter()
        .zip(&ship.class.tubes)
        .map(|(tube, spec)| {
            cells![
                spec.id,
                tube.proximity,
                tube.ammo,
                ship.function(spec.function).1.name,
                ship.performance(spec.function),
                spec.damage,
                spec.speed,
                spec.endurance,
                spec.aim,
                status(tube.readiness, "Loading", "Loaded"),
                tube.lock.map_or("none", |target| view.id_of(target))
            ]
        });
    let columns = [
        left("Id", 4),
        right("Prox", 5),
        right("Ammo", 4),
        left("Function", 8),
        right("Perform", 7),
        right("Dam", 6),
        right("Sp", 4),
        right("End", 4),
        right("Aim", 4),
        left("Status", 7),
        left("Lock", 0),
    ];
    Table::new(&columns, rows)
}
