//! Reports on the ship's engines, shields, sensors, cloaks and transporter.

use super::figures;
use crate::cells;
use crate::common::document::{Document, Table, left, right};
use crate::games::bridge::view::CrewView;
use crate::shell::on_or_off;
use crate::starship::sim::{Band, Facing, Performance, Ship};

pub(super) fn summary(view: CrewView) -> Document {
    let ship = view.ship();
    let damaged = ship
        .each_function()
        .filter(|(_, f, spec)| f.remain < spec.points);
    figures(&[
        ("Damaged Functions", &damaged.count()),
        ("Casualties", &ship.casualties()),
        ("Damage Remaining", &ship.damage_remaining()),
        ("Failure Point", &ship.class.failure_point),
        ("Hull Before Fail", &ship.hull_before_fail()),
    ])
}

pub(super) fn engines(view: CrewView) -> Document {
    let ship = view.ship();
    figures(&[
        ("Current Energy Generation", &ship.generation()),
        ("Current Maximum Speed", &ship.max_speed()),
        ("Impulse Energy Available", &ship.impulse_energy()),
        ("Warp Energy Available", &ship.warp_energy()),
        ("Engine Temperature", &(ship.heat / 100)),
        (
            "Warp Max speed (safe)",
            &format!("{} ({})", ship.warp_speed(), ship.safe_speed()),
        ),
    ])
}

pub(super) fn energy(view: CrewView) -> Document {
    let ship = view.ship();
    let top = ship.class.engines.max_speed;
    let step = top.div_ceil(200).max(1) * 10;
    let speeds = (step..top).step_by(step as usize).chain([top]);
    let rows = speeds.map(|speed| {
        let cost = view.speed_cost(speed);
        let spare = i64::from(ship.generation()) - i64::from(cost);
        cells![speed, cost, spare]
    });
    let (ledger, capacity) = (ship.ledger, ship.class.engines.battery);
    let columns = [right("Speed", 5), right("Energy", 7), right("Surplus", 8)];
    Document::from(Table::new(&columns, rows).two_up())
        + format!(
            "Last turn: made {}, used {}. Battery {} of {capacity}.",
            ledger.generated, ledger.spent, ship.battery
        )
}

/// Each shield's strength, charge rate, share of capacity and state.
pub(super) fn shield_lines(ship: &Ship) -> [String; 4] {
    Facing::ALL.map(|facing| {
        let shield = ship.shield(facing);
        let share = Performance::share(shield.strength(), ship.class.shields.strength.max(1));
        let state = if shield.up { "UP" } else { "DOWN" };
        format!(
            "{:5} : {:5} {:5} {share:>5} {state}",
            facing.name(),
            shield.strength(),
            shield.rate
        )
    })
}

pub(super) fn shields(view: CrewView) -> Document {
    Document::from("Shield     DV  Rate  Full State")
        + Document::from_iter(shield_lines(view.ship()))
}

pub(super) fn cross_section(view: CrewView) -> Document {
    let bands = (0..Band::ALL.len()).map(Band::at);
    bands
        .map(|band| format!("{} {:4}", band.name(), view.echo(band)))
        .collect()
}

pub(super) fn sensors(view: CrewView) -> Document {
    let ship = view.ship();
    let rows = ship.class.sensors.iter().enumerate().map(|(index, spec)| {
        let performance = ship.performance(spec.function);
        cells![
            format!("{index} {}", spec.band.name()),
            on_or_off(ship.sensors[index].on),
            spec.sensitivity,
            spec.cost,
            performance.of(spec.range),
            format!("{}-{}", spec.speeds.0, spec.speeds.1),
            performance,
            ship.function(spec.function).1.name
        ]
    });
    let columns = [
        left("Id", 4),
        left("State", 5),
        right("Sensitiv", 8),
        right("Cost", 6),
        right("Range", 6),
        right("Speed", 9),
        right("Perform", 7),
        left("Function", 0),
    ];
    Table::new(&columns, rows).into()
}

pub(super) fn cloaking(view: CrewView) -> Document {
    let ship = view.ship();
    if ship.cloaks.is_empty() {
        return "This ship has no cloaking devices.".into();
    }
    let weapons = |beams, missiles| match (beams, missiles) {
        (true, true) => "both",
        (true, false) => "beams",
        (false, true) => "missiles",
        (false, false) => "none",
    };
    let rows = ship
        .cloaks
        .iter()
        .zip(&ship.class.cloaks)
        .map(|(cloak, spec)| {
            let performance = ship.performance(spec.function);
            cells![
                spec.band.name(),
                on_or_off(cloak.on),
                performance.of(spec.strength),
                spec.cost,
                spec.delay,
                cloak.wait,
                performance,
                ship.function(spec.function).1.name,
                weapons(spec.allows_beams, spec.allows_missiles),
                weapons(spec.unloads_beams, spec.unloads_missiles),
            ]
        });
    let columns = [
        left("Id", 2),
        left("State", 5),
        right("Hides", 5),
        right("Cost", 7),
        right("Delay", 5),
        right("Wait", 4),
        right("Perform", 7),
        left("Function", 8),
        left("May-fire", 8),
        left("Unloads", 0),
    ];
    Table::new(&columns, rows).into()
}

pub(super) fn transporter(view: CrewView) -> Document {
    let transporter = view.ship().class.transporter;
    let features = figures(&[
        ("Maximum Range", &transporter.range),
        ("Energy per person", &transporter.cost),
        ("Shield Penetration", &transporter.penetration),
        ("Capacity in people", &view.ship().transporter_capacity()),
        ("Maximum Speed", &transporter.max_speed),
    ]);
    Document::from("Transporter Features :") + features
}
