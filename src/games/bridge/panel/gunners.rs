//! BEAM's and MISS's arcs, ranges and readiness.

use super::Instruments;
use super::TILE_ROWS;
use super::contacts::{Sighting, on_sensors, turn};
use super::line::{Line, at_most, inked, label, or_else, tile};
use super::plot::Plot;
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::console::scans;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{Readiness, ShipId, Weapon};

pub(super) const BEAM: Instruments = Instruments {
    tiles: [beams, arcs],
    digest: beam_digest,
};
pub(super) const MISS: Instruments = Instruments {
    tiles: [tubes, reach],
    digest: tube_digest,
};

/// The width of a weapon's state.
const STATE: usize = 5;

fn beams(view: CrewView) -> Panel {
    let ship = view.ship();
    let rows = ship
        .beams
        .iter()
        .zip(&ship.class.beams)
        .enumerate()
        .map(|(index, (beam, spec))| {
            let verdict = beam
                .lock
                .and_then(|lock| Sighting::of(view, lock))
                .map(|target| {
                    match (
                        spec.arc.turn_needed(target.bearing),
                        spec.damage_at(target.distance),
                    ) {
                        (_, 0) => inked(Ink::Caution, "too far"),
                        (0, damage) => Line::default()
                            .lamp(Ink::Good, "IN ARC")
                            .plain(format!(" {}%", damage * 100 / spec.damage)),
                        (needed, _) => inked(Ink::Caution, format!("turn {}", turn(needed))),
                    }
                });
            state(view, Weapon::Beam(index))
                .then(lock(view, beam.lock))
                .then(verdict.unwrap_or_default())
        });
    let locks = ship.beams.iter().filter_map(|beam| beam.lock);
    weapons(
        view,
        "Beam Charge Lock   Range",
        or_else(rows, "This ship has no beams."),
        locks.min(),
    )
}

fn tubes(view: CrewView) -> Panel {
    let ship = view.ship();
    let rows = ship
        .tubes
        .iter()
        .zip(&ship.class.tubes)
        .enumerate()
        .map(|(index, (tube, spec))| {
            let verdict = match tube.lock.and_then(|lock| Sighting::of(view, lock)) {
                None => Line::default().plain(" ".repeat(8)),
                Some(target) if target.distance > spec.reach(tube.proximity) => {
                    inked(Ink::Caution, "too far ")
                }
                Some(target) if target.distance < spec.blast_radius => {
                    inked(Ink::Danger, "too near")
                }
                Some(_) => Line::default().lamp(Ink::Good, "IN REACH"),
            };
            let ammo = inked(
                if tube.ammo == 0 {
                    Ink::Danger
                } else {
                    Ink::Plain
                },
                format!("{:5}", tube.ammo),
            );
            state(view, Weapon::Tube(index))
                .then(lock(view, tube.lock))
                .then(verdict)
                .then(ammo)
        });
    let locks = ship.tubes.iter().filter_map(|tube| tube.lock);
    weapons(
        view,
        "Tube Load   Lock   Range          Ammo",
        or_else(rows, "This ship has no tubes."),
        locks.min(),
    )
}

/// The weapons, and under them what else bears on firing.
fn weapons(view: CrewView, heading: &str, rows: Vec<Line>, target: Option<ShipId>) -> Panel {
    let mut lines = [
        vec![label(heading)],
        at_most(TILE_ROWS - 1, rows),
        vec![Line::default()],
    ]
    .concat();
    if !view.crew().is_alert() {
        lines.push(inked(Ink::Caution, "Weapons need condition RED or BLUE."));
    }
    if let Some(target) = target {
        let edges = scans::edges(view, target).into_iter();
        let line =
            |(name, edge)| label(format!("{} {name} ", view.id_of(target))).inked(Ink::Good, edge);
        lines.extend(edges.map(line));
    }
    let enemies = on_sensors(view)
        .into_iter()
        .filter(|contact| contact.is_foe);
    lines.extend(enemies.map(|enemy| {
        enemy.line().label(format!(
            " on our {}",
            view.ship().facing(enemy.at).name().to_lowercase()
        ))
    }));
    tile(lines)
}

/// A weapon's id and how near it is to firing.
fn state(view: CrewView, weapon: Weapon) -> Line {
    let ship = view.ship();
    let (readiness, turns) = match weapon {
        Weapon::Beam(index) => (
            ship.beams[index].readiness,
            ship.class.beams[index].charge_turns,
        ),
        Weapon::Tube(index) => (ship.tubes[index].readiness, 1),
    };
    let id = Line::default().plain(format!("{:5}", ship.weapon_id(weapon)));
    match readiness {
        _ if ship.performance(ship.weapon_function(weapon)).is_nil() => {
            id.inked(Ink::Danger, "DEAD ")
        }
        Readiness::Empty => id.label("empty"),
        Readiness::Preparing(left) => id.gauge(
            Ink::Caution,
            (turns + 1 - left.min(turns), turns + 1),
            STATE,
        ),
        Readiness::Ready | Readiness::Firing => id.lamp(Ink::Good, "READY"),
    }
}

fn lock(view: CrewView, lock: Option<ShipId>) -> Line {
    match lock.map(|lock| (view.id_of(lock), Sighting::of(view, lock))) {
        None => label(format!("  {:13}", "none")),
        Some((id, None)) => inked(Ink::Caution, format!("  {id:6}unseen ")),
        Some((id, Some(target))) => {
            inked(target.ink, format!("  {id:6}")).plain(format!("{:6} ", target.distance))
        }
    }
}

/// A ring at the beams' range, which says how many charged beams bear in each direction.
fn arcs(view: CrewView) -> Panel {
    let ship = view.ship();
    let range = ship
        .class
        .beams
        .iter()
        .map(|spec| spec.range)
        .max()
        .unwrap_or(1000);
    let mut plot = Plot::new(view, ship.heading, range);
    plot.ring(range, |direction| {
        let bearing = ship
            .beams
            .iter()
            .zip(&ship.class.beams)
            .filter(|(_, spec)| spec.arc.turn_needed(direction) == 0);
        let armed: Vec<_> = bearing.map(|(beam, _)| beam.readiness.is_armed()).collect();
        match armed.iter().filter(|&&armed| armed).count() {
            _ if armed.is_empty() => None,
            0 => Some(('.', Ink::Label)),
            count => Some((char::from_digit(count as u32, 10).unwrap_or('+'), Ink::Good)),
        }
    });
    plot.caption(0, "Bow up");
    plot.caption(TILE_ROWS - 1, &format!("Ring {range}"));
    plot.finish(view, &on_sensors(view))
}

/// Rings at the missiles' reach and at their blast.
fn reach(view: CrewView) -> Panel {
    let ship = view.ship();
    let tubes = ship.tubes.iter().zip(&ship.class.tubes);
    let (reach, blast) = tubes
        .map(|(tube, spec)| (spec.reach(tube.proximity), spec.blast_radius))
        .max()
        .unwrap_or((1000, 0));
    let mut plot = Plot::new(view, ship.heading, reach);
    plot.ring(reach, |_| Some(('.', Ink::Label)));
    plot.ring(blast, |_| Some(('.', Ink::Caution)));
    plot.caption(0, "Bow up");
    plot.caption(TILE_ROWS - 2, &format!("Blast {blast}"));
    plot.caption(TILE_ROWS - 1, &format!("Reach {reach}"));
    plot.finish(view, &on_sensors(view))
}

fn beam_digest(view: CrewView) -> Vec<Line> {
    let beams = view.ship().beams.iter().enumerate();
    digest(
        view,
        beams
            .map(|(index, beam)| (Weapon::Beam(index), beam.readiness, beam.lock))
            .collect(),
    )
}

fn tube_digest(view: CrewView) -> Vec<Line> {
    let tubes = view.ship().tubes.iter().enumerate();
    let mut lines = digest(
        view,
        tubes
            .map(|(index, tube)| (Weapon::Tube(index), tube.readiness, tube.lock))
            .collect(),
    );
    lines[0] = lines[0].clone().label(" Ammo ").plain(view.ship().ammo());
    lines
}

/// One line for all the weapons, and then one for each.
fn digest(view: CrewView, weapons: Vec<(Weapon, Readiness, Option<ShipId>)>) -> Vec<Line> {
    let ready = weapons.iter().filter(|weapon| weapon.1.is_armed()).count();
    let target = weapons.iter().find_map(|weapon| weapon.2);
    let all = inked(
        if ready > 0 { Ink::Good } else { Ink::Plain },
        format!("{ready}/{} up", weapons.len()),
    )
    .then(lock(view, target));
    let each = weapons
        .into_iter()
        .map(|(weapon, _, target)| state(view, weapon).then(lock(view, target)));
    [all].into_iter().chain(each).collect()
}
