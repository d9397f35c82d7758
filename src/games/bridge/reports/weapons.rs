//! REPORT BEAM and REPORT MISSILE.

use super::table;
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

pub(super) fn beams(view: CrewView) -> String {
    let ship = view.ship();
    let rows = ship
        .beams
        .iter()
        .zip(&ship.class.beams)
        .map(|(beam, spec)| {
            format!(
                "{:4} {:4} {:>10} {:8} {:>7} {:6} {:>4} {:8} {}",
                spec.id,
                beam.dispersion,
                spec.arc,
                ship.function(spec.function).1.name,
                ship.performance(spec.function),
                spec.damage,
                beam.aim.map_or("0", |(target, function)| view
                    .function_name(target, function)),
                status(beam.readiness, "Charging", "Charged"),
                beam.lock.map_or("NONE", |target| view.id_of(target))
            )
        });
    table(
        "Id    Arc Firing-Arc Function Perform    Dam  Aim Status   Lock",
        rows,
    ) + "\nEnd report"
}

pub(super) fn tubes(view: CrewView) -> String {
    let ship = view.ship();
    let rows = ship
        .tubes
        .iter()
        .zip(&ship.class.tubes)
        .map(|(tube, spec)| {
            format!(
                "{:4} {:5} {:4} {:8} {:>7} {:6} {:4} {:4} {:4} {:7} {}",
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
            )
        });
    let header = "Id    Prox Ammo Function Perform    Dam   Sp  End  Aim Status  Lock";
    table(header, rows) + "\nEnd report"
}
