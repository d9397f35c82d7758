//! ENG's energy budget, heat and spares.

use super::Instruments;
use super::functions::{ink, troubled};
use super::line::{Line, at_most, health, inked, label, or_else, tile};
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::explain::count;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{MAX_HEAT, Ship};

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [engines, budget],
    digest,
};

fn gauge(name: &str, ink: Ink, (now, most): (u32, u32), width: usize) -> Line {
    label(format!("{name:8}"))
        .plain(format!("{now:6} "))
        .gauge(ink, (now, most), width)
}

fn battery(ship: &Ship, width: usize) -> Line {
    let share = (ship.battery, ship.class.engines.battery);
    gauge("Battery", health(share), share, width)
}

fn heat(ship: &Ship, width: usize) -> Line {
    let ink = health((MAX_HEAT.saturating_sub(ship.heat), MAX_HEAT));
    gauge("Heat", ink, (ship.heat / 100, MAX_HEAT / 100), width)
}

fn balance(ship: &Ship) -> Line {
    let balance = i64::from(ship.generation()) - i64::from(ship.ledger.spent);
    inked(
        if balance < 0 { Ink::Caution } else { Ink::Good },
        format!("{balance:+6}"),
    )
}

fn engines(view: CrewView) -> Panel {
    const BAR: usize = 22;
    let (ship, ledger) = (view.ship(), view.ship().ledger);
    let rated = ship.class.engines.warp_energy + ship.class.engines.impulse_energy;
    let most = rated.max(ledger.generated).max(ledger.spent);
    let lasts = ship
        .battery
        .checked_div(ledger.drawn)
        .map(|turns| format!(" flat in {}", count(turns, "turn")));
    let boost = ship
        .gear
        .boost
        .map(|(id, _)| label("Boost   ").lamp(Ink::Caution, &ship.function(id).1.name));
    tile([
        gauge(
            "Made",
            health((ship.generation(), rated)),
            (ship.generation(), most),
            BAR,
        ),
        gauge(
            "Used",
            if ledger.drawn > 0 {
                Ink::Caution
            } else {
                Ink::Good
            },
            (ledger.spent, most),
            BAR,
        ),
        label("Balance ")
            .then(balance(ship))
            .inked(Ink::Caution, lasts.unwrap_or_default()),
        Line::default(),
        battery(ship, BAR),
        Line::default(),
        heat(ship, BAR),
        label("Speed   ")
            .plain(format!("{:6}", ship.true_speed()))
            .label(format!(" heats above {}", ship.safe_speed())),
        boost.unwrap_or_default(),
    ])
}

/// The standing costs, and the spares that are wanted.
fn budget(view: CrewView) -> Panel {
    let ship = view.ship();
    let sensors = ship
        .sensors
        .iter()
        .zip(&ship.class.sensors)
        .map(|(sensor, spec)| u32::from(sensor.on) * spec.cost);
    let cloaks = ship
        .cloaks
        .iter()
        .zip(&ship.class.cloaks)
        .map(|(cloak, spec)| u32::from(cloak.on) * spec.cost);
    let shields = ship
        .shields
        .iter()
        .filter(|shield| shield.strength() < ship.class.shields.strength);
    let cost = |name: &str, cost: u32| label(format!("{name:8}")).plain(format!("{cost:6}    "));
    let mut lines = vec![
        cost("Drive", view.speed_cost(ship.true_speed())).then(cost("Sensors", sensors.sum())),
        cost("Shields", shields.map(|shield| shield.rate).sum()).then(cost("Cloaks", cloaks.sum())),
        Line::default(),
        label("Function  Perf Spares"),
    ];
    let hurt = troubled(view).into_iter().map(|id| {
        let (function, spec) = ship.function(id);
        inked(
            ink(ship, id),
            format!("{:8}{:>6}", spec.name, ship.performance(id)),
        )
        .plain(format!("{:7}", function.spares))
    });
    lines.extend(at_most(5, or_else(hurt, "Nothing needs repair.")));
    tile(lines)
}

fn digest(view: CrewView) -> Vec<Line> {
    let ship = view.ship();
    let figures = label("Batt ")
        .plain(format!("{:5}", ship.battery))
        .then(balance(ship))
        .label("  Heat ")
        .plain(ship.heat / 100);
    vec![figures, battery(ship, 14), heat(ship, 14)]
}
