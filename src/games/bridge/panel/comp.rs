//! COMP's leads, and the mission's objectives.

use super::Instruments;
use super::TILE_ROWS;
use super::contacts::on_sensors;
use super::line::{Line, at_most, hanging, inked, label, or_else, tile};
use crate::contract::panel::{Ink, Panel};
use crate::contract::scene::minutes;
use crate::games::bridge::story::Standing;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::Job;

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [leads, objectives],
    digest,
};

fn leads(view: CrewView) -> Panel {
    tile(at_most(TILE_ROWS, digest(view)))
}

fn objectives(view: CrewView) -> Panel {
    let deadlines = view.deadlines().into_iter().flat_map(|it| {
        hanging(
            &format!("{:>5} ", minutes(it.seconds)),
            Ink::Caution,
            &it.text,
        )
    });
    let mut objectives: Vec<_> = view.objectives().collect();
    objectives.sort_by_key(|&(_, standing)| *standing != Standing::Open);
    let objectives = objectives
        .into_iter()
        .flat_map(|(text, standing)| match standing {
            Standing::Open => hanging("Open  ", Ink::Plain, &text),
            Standing::Done => hanging("Done  ", Ink::Good, &text),
            Standing::Failed => hanging("Fail  ", Ink::Danger, &text),
        });
    tile(at_most(
        TILE_ROWS,
        or_else(deadlines.chain(objectives), "No objectives have been set."),
    ))
}

fn digest(view: CrewView) -> Vec<Line> {
    let ship = view.ship();
    let mut lines = Vec::from_iter(view.cipher().map(|cipher| {
        Line::default()
            .lamp(Ink::Danger, "CIPHER")
            .plain(format!(" {cipher}"))
    }));
    if ship.class.gear.study > 0 {
        lines.push(label("Computer ").plain(match ship.gear.job {
            None => "idle".to_owned(),
            Some((Job::Study(other), turns)) => format!("on {}, {turns} to go", view.id_of(other)),
            Some((Job::Decode(_), turns)) => format!("decoding, {turns} to go"),
            Some((Job::Reset, turns)) => format!("stalled, {turns} to go"),
        }));
        lines.extend(
            on_sensors(view)
                .into_iter()
                .filter(|it| it.is_foe)
                .map(|enemy| {
                    let id = inked(enemy.ink, format!("{:7}", enemy.id));
                    match view.weak_point(enemy.ship) {
                        Some(function) => id
                            .label("weak at ")
                            .lamp(Ink::Good, view.function_name(enemy.ship, function)),
                        None if ship.can_study(enemy.ship, view.turns()) => {
                            id.inked(Ink::Caution, "ready to STUDY")
                        }
                        None => id.label("needs SCI's ANALYSE"),
                    }
                }),
        );
    }
    let records = &view.crew().records;
    let open = records.iter().filter(|record| !record.locked).count();
    lines.push(
        label("Records ")
            .plain(open)
            .label(" open, ")
            .plain(records.len() - open)
            .label(" locked"),
    );
    lines
}
