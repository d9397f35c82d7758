//! Reports on the ship's functions and their people.

use super::figures;
use crate::cells;
use crate::common::document::{Column, Document, Table, left, right};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{Function, FunctionId, FunctionSpec};

/// A table with a row for each function: its name, and then `columns`.
fn each(
    view: CrewView,
    columns: &[Column],
    row: impl Fn(FunctionId, &Function, &FunctionSpec) -> Vec<String>,
) -> Document {
    let rows = (view.ship().each_function())
        .map(|(id, f, spec)| [cells![spec.name], row(id, f, spec)].concat());
    Table::new(&[&[left("Function", 8)], columns].concat(), rows)
        .two_up()
        .into()
}

pub(super) fn crew(view: CrewView) -> Document {
    let columns = [
        right("Needed", 6),
        right("Actual", 6),
        right("Spare", 5),
        right("max", 4),
    ];
    each(view, &columns, |_, f, spec| {
        cells![spec.needed, f.crew, f.surplus(spec), spec.max_crew]
    })
}

pub(super) fn damage(view: CrewView) -> Document {
    let columns = [
        right("Orig", 6),
        right("remain", 6),
        right("fail", 6),
        right("perf", 5),
    ];
    each(view, &columns, |_, f, spec| {
        cells![spec.points, f.remain, spec.fail, f.performance(spec)]
    })
}

pub(super) fn people(view: CrewView) -> Document {
    let columns = [
        right("Crew", 4),
        right("Pass", 4),
        right("Invade", 6),
        right("Casual", 6),
    ];
    each(view, &columns, |id, f, _| {
        cells![f.crew, f.passengers, view.boarders_in(id), f.casualties]
    })
}

pub(super) fn damage_control(view: CrewView) -> Document {
    let columns = [
        right("", 1),
        right("Damage", 6),
        right("Fail", 6),
        right("Spare", 5),
        right("Perf", 4),
    ];
    each(view, &columns, |_, f, spec| {
        cells![
            f.spares.min(9),
            spec.points - f.remain,
            spec.fail.saturating_sub(f.remain),
            f.surplus(spec),
            f.performance(spec)
        ]
    })
}

pub(crate) fn function(view: CrewView, id: FunctionId) -> Document {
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
    Document::from(format!(
        "Report For {}\nCrew Needed {}  Actual {}  Maximum {}",
        spec.name, spec.needed, function.crew, spec.max_crew
    )) + rest
}
