//! SCI's contacts, and the last scan as it was taken.

use super::Instruments;
use super::TILE_ROWS;
use super::contacts::{Sighting, on_sensors};
use super::line::{Line, at_most, gear, hanging, health, inked, label, or_else, tile};
use crate::contract::panel::{Ink, Panel};
use crate::contract::scene::minutes;
use crate::games::bridge::console::scans;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{Facing, Picture};

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [contacts, last_scan],
    digest,
};

fn contact(view: CrewView, contact: Sighting) -> Line {
    let picture = match view.picture_of(contact.ship) {
        _ if view.ship().is_locked_on(contact.ship) => inked(Ink::Good, "  ZZ LOCK"),
        Some(Picture::Clear) => inked(Ink::Plain, "  clear"),
        _ => inked(Ink::Caution, "  blob"),
    };
    contact.line().then(picture)
}

fn contacts(view: CrewView) -> Panel {
    let tuner = at_most(3, gear(view, &["ZZ"]));
    let room = TILE_ROWS - 1 - tuner.len();
    let mut rows = at_most(room, digest(view));
    rows.resize_with(room, Line::default);
    tile([vec![label("Id   Heading   Dist  Picture")], rows, tuner].concat())
}

fn last_scan(view: CrewView) -> Panel {
    let last = view.crew().scans.last().map(|kept| kept.ship);
    let Some((ship, scan)) = last.and_then(|ship| Some((ship, scans::of(view, ship)?))) else {
        return tile([label("No scan yet. Try SCAN GEN and an id.")]);
    };
    let name = scan.name.unwrap_or_default();
    let mut lines = vec![
        label("Scan of ")
            .plain(format!("{} {name:.14}", view.id_of(ship)))
            .label(format!("  {} old", minutes(scan.age))),
    ];
    for (facing, shield) in Facing::ALL
        .into_iter()
        .zip(scan.shields.into_iter().flatten())
    {
        let share = (shield.strength.now, shield.strength.max);
        let line = label(format!("{:7}", facing.name()))
            .plain(format!("{:5} ", share.0))
            .gauge(health(share), share, 16);
        lines.push(line.inked(Ink::Danger, if shield.up { "" } else { " DOWN" }));
    }
    lines.extend(
        scan.damage
            .map(|damage| label("Damage ").plain(format!("{damage:4}%"))),
    );
    lines.extend(hanging("Failed ", Ink::Caution, &scan.failed.join(" ")));
    tile(lines)
}

fn digest(view: CrewView) -> Vec<Line> {
    or_else(
        on_sensors(view).into_iter().map(|it| contact(view, it)),
        "Nothing is on the sensors.",
    )
}
