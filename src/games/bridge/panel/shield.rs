//! SHIELD's four faces, and who lies off each.

use super::Instruments;
use super::contacts::on_sensors;
use super::line::{Line, at_most, health, inked, label, or_else, tile};
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::Facing;

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [faces, threats],
    digest,
};

const BAR: usize = 13;

fn faces(view: CrewView) -> Panel {
    let ship = view.ship();
    let mut panel = tile([]);
    for (row, part) in (3..).zip(["/^\\", "| |", "/_\\"]) {
        panel.write(row, 18, part, Ink::Label, false);
    }
    // The row of each face's name, the row of its bar, and its column.
    let places = [(0, 1, 13), (3, 4, 24), (8, 7, 13), (3, 4, 2)];
    for (facing, (name_row, bar_row, column)) in Facing::ALL.into_iter().zip(places) {
        label(format!("{:8}", facing.name().to_uppercase()))
            .then(strength(view, facing))
            .draw(&mut panel, name_row, column);
        bar(view, facing, BAR).draw(&mut panel, bar_row, column);
        if ship.gear.brace == Some(facing) {
            let row = if facing == Facing::Back {
                bar_row - 1
            } else {
                bar_row + 1
            };
            inked(Ink::Caution, format!("{:^BAR$}", "= BRACED =")).draw(&mut panel, row, column);
        }
    }
    panel
}

fn strength(view: CrewView, facing: Facing) -> Line {
    let (shield, full) = (
        view.ship().shield(facing),
        view.ship().class.shields.strength,
    );
    match shield.up {
        true => inked(
            health((shield.strength(), full)),
            format!("{:5}", shield.strength()),
        ),
        false => inked(Ink::Danger, " DOWN"),
    }
}

fn bar(view: CrewView, facing: Facing, width: usize) -> Line {
    let (shield, full) = (
        view.ship().shield(facing),
        view.ship().class.shields.strength,
    );
    let share = (shield.strength(), full);
    Line::default().gauge(
        if shield.up { health(share) } else { Ink::Plain },
        share,
        width,
    )
}

fn threats(view: CrewView) -> Panel {
    let ship = view.ship();
    let rates = Facing::ALL
        .into_iter()
        .fold(label("Rate "), |line, facing| {
            line.label(format!("  {:.1} ", facing.name()))
                .plain(format!("{:<4}", ship.shield(facing).rate))
        });
    let enemies = on_sensors(view)
        .into_iter()
        .filter(|contact| contact.is_foe)
        .map(|enemy| {
            let facing = ship.facing(enemy.at);
            inked(enemy.ink, format!("{:6}", enemy.id))
                .plain(format!(
                    "{:6}  {:6}",
                    enemy.distance,
                    facing.name().to_uppercase()
                ))
                .then(strength(view, facing))
        });
    let enemies = at_most(6, or_else(enemies, "No enemy is on the sensors."));
    tile(
        [
            vec![rates, Line::default(), label("Enemy   Dist  Faces our")],
            enemies,
        ]
        .concat(),
    )
}

fn digest(view: CrewView) -> Vec<Line> {
    let across = |part: &dyn Fn(Facing) -> Line| {
        Facing::ALL
            .into_iter()
            .fold(Line::default(), |line, facing| {
                line.then(part(facing)).plain("  ")
            })
    };
    let nearest = on_sensors(view)
        .into_iter()
        .filter(|contact| contact.is_foe);
    let mut lines = vec![
        across(&|facing| label(format!("{:.1}", facing.name())).then(strength(view, facing))),
        across(&|facing| bar(view, facing, 6)),
    ];
    lines.extend(nearest.map(|enemy| {
        inked(enemy.ink, enemy.id)
            .label(" faces our ")
            .plain(view.ship().facing(enemy.at).name().to_uppercase())
    }));
    lines
}
