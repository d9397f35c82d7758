//! What only the GM sees: every ship as it really is.

use super::captain;
use crate::cells;
use crate::common::document::{Document, Table, left, remark, right};
use crate::games::bridge::reports::{functions, ship as own, weapons};
use crate::games::bridge::{Bridge, CrewMut, explain};
use crate::starship::captain::{self as captains, Intent};
use crate::starship::sim::{Facing, ShipId};

/// How many ships COMBAT lists at once: a screenful.
const SCREEN: usize = 20;

/// COMBAT: ships from `start` on, with headings and distances from `origin`.
pub(crate) fn combat(game: &Bridge, start: ShipId, origin: ShipId) -> Document {
    let (universe, from) = (&game.universe, game.universe[origin].position);
    let row = |id: ShipId| {
        let ship = &universe[id];
        let shields = Facing::ALL.map(|facing| {
            match ship.shield(facing).protection() * 10 / ship.class.shields.strength.max(1) {
                10.. => '*',
                tenths => char::from_digit(tenths, 10).unwrap_or('?'),
            }
        });
        cells![
            ship.id,
            format!("{:.9}", ship.class.name),
            format!("{:.8}", universe[ship.side].name),
            from.bearing(ship.position),
            from.distance(ship.position),
            ship.heading,
            ship.true_speed(),
            format!("{}%", 100 - captains::damage(ship)),
            String::from_iter(shields),
            format!("{:.21}", doing(game, id))
        ]
    };
    let columns = [
        left("Id", 6),
        left("Class", 9),
        left("Side", 8),
        right("Head", 4),
        right("Dist", 6),
        right("Crs", 4),
        right("Spd", 3),
        right("Hull", 4),
        left("FRBL", 4),
        remark("Doing"),
    ];
    let mut ids = universe
        .ship_ids()
        .skip(start.0)
        .filter(|&id| !universe[id].is_awaited);
    let table = Table::new(&columns, ids.by_ref().take(SCREEN).map(row));
    let more = |next: ShipId| format!("More: COMBAT {} {}", universe[next].id, universe[origin].id);
    Document::from(table) + ids.next().map(more)
}

/// What a ship is about, in a few words.
pub(crate) fn doing(game: &Bridge, id: ShipId) -> String {
    let (ship, mind) = (&game.universe[id], &game.minds[id.0]);
    let target = mind.target.map_or("", |target| &game.universe[target].id);
    let what = match mind.intent {
        _ if ship.destroyed => return "destroyed".to_owned(),
        _ if !ship.active => return "inactive".to_owned(),
        _ if ship.manned => "crewed".to_owned(),
        _ if mind.captain == 0 => "no captain".to_owned(),
        Intent::Attack => format!("attack {target}"),
        Intent::Ram => format!("ram {target}"),
        Intent::Search(_) => "search".to_owned(),
        Intent::Retreat(_) => "retreat".to_owned(),
        Intent::Rearm(_) => "rearm".to_owned(),
        Intent::KeepClear(_) => "keep clear".to_owned(),
        Intent::HeaveTo => "shields down".to_owned(),
        Intent::Mission => explain::mission(mind.mission, |place| place.name(&game.universe))
            .replacen("TO ", "", 1),
    };
    if ship.is_cloaked() {
        format!("cloaked, {what}")
    } else {
        what
    }
}

pub(crate) fn inspect(game: &CrewMut) -> Document {
    let (id, ship, universe) = (game.crew().ship, game.ship(), &game.universe);
    let listed = |items: Vec<String>| {
        if items.is_empty() {
            "none".to_owned()
        } else {
            items.join(" ")
        }
    };
    let damaged = ship
        .each_function()
        .filter(|(_, f, spec)| f.remain < spec.points);
    let damaged = damaged.map(|(_, f, spec)| format!("{} {}/{}", spec.name, f.remain, spec.points));
    let contacts = (universe.detected_by(game.crew().ship).into_iter())
        .take(30)
        .map(|contact| universe[contact.ship()].id.clone());
    let state = [
        format!(
            "{}, {} class, side {}: {}",
            ship.title(),
            ship.class.name,
            universe[ship.side].name,
            doing(game, id)
        ),
        format!(
            "At {}  Course {}  Speed {}  Battery {}  Heat {}  Hull {} of {}",
            ship.position,
            ship.heading,
            ship.true_speed(),
            ship.battery,
            ship.heat / 100,
            ship.hull_before_fail(),
            ship.class.hull_before_fail()
        ),
        own::shield_lines(ship).join("\n"),
        format!("Damaged: {}", listed(damaged.collect())),
        format!("Detects: {}", listed(contacts.collect())),
    ];
    Document::from_iter(state)
        + weapons::beam_table(game.view()).if_any()
        + weapons::tube_table(game.view()).if_any()
        + (!ship.cloaks.is_empty()).then(|| own::cloaking(game.view()))
        + captain(game, id)
}

pub(crate) fn complement(game: &CrewMut) -> Document {
    functions::crew(game.view()) + functions::people(game.view())
}

pub(crate) fn power(game: &CrewMut) -> Document {
    own::engines(game.view()) + own::energy(game.view())
}
