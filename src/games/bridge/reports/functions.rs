//! Reports on the ship's functions and their people.

use super::{figures, two_up};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{Function, FunctionId, FunctionSpec};

fn each(view: CrewView, header: &str, row: impl Fn(&Function, &FunctionSpec) -> String) -> String {
    let functions = view.ship().each_function();
    two_up(
        header,
        functions.map(|(_, f, spec)| format!("{:8} {}", spec.name, row(f, spec))),
    )
}

pub(super) fn crew(view: CrewView) -> String {
    each(view, "Function Needed Actual Spare  max", |f, spec| {
        format!(
            "{:6} {:6} {:5} {:4}",
            spec.needed,
            f.crew,
            f.surplus(spec),
            spec.max_crew
        )
    })
}

pub(super) fn damage(view: CrewView) -> String {
    each(view, "Function   Orig remain   fail  perf", |f, spec| {
        format!(
            "{:6} {:6} {:6} {:>5}",
            spec.points,
            f.remain,
            spec.fail,
            f.performance(spec)
        )
    })
}

pub(super) fn people(view: CrewView) -> String {
    let rows = view.ship().each_function().map(|(id, f, spec)| {
        let invaders: u32 = view
            .boarders()
            .filter(|party| party.at == id)
            .map(|party| party.count)
            .sum();
        format!(
            "{:8} {:4} {:4} {invaders:6} {:6}",
            spec.name, f.crew, f.passengers, f.casualties
        )
    });
    two_up("Function Crew Pass Invade Casual", rows)
}

pub(super) fn damage_control(view: CrewView) -> String {
    each(view, "Function   Damage   Fail Spare Perf", |f, spec| {
        format!(
            "{} {:6} {:6} {:5} {:>4}",
            f.spares.min(9),
            spec.points - f.remain,
            spec.fail.saturating_sub(f.remain),
            f.surplus(spec),
            f.performance(spec)
        )
    })
}

pub(crate) fn function(view: CrewView, id: FunctionId) -> String {
    let (function, spec) = view.ship().function(id);
    let rest = figures(&[
        ("Damage at Start", &spec.points),
        ("Damage to Degrade", &spec.fail),
        ("Current Damage", &function.remain),
        ("Current Performance", &function.performance(spec)),
        (
            "Repair rate",
            &(f64::from(function.restoration(spec)) / 100.0),
        ),
        ("Spares held", &function.spares),
        ("Casualties", &function.casualties),
        ("Passengers", &function.passengers),
        ("Max People", &spec.max_people),
    ]);
    format!(
        "Report For {}\nCrew Needed {}  Actual {}  Maximum {}\n{rest}",
        spec.name, spec.needed, function.crew, spec.max_crew
    )
}
