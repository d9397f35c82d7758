//! What only the GM sees: every ship as it really is.

use super::captain;
use crate::games::bridge::reports::{functions, ship as own, table, weapons};
use crate::games::bridge::{Bridge, CrewMut, explain};
use crate::starship::captain::{self as captains, Intent};
use crate::starship::sim::{Facing, ShipId};

/// How many ships COMBAT lists at once: a screenful.
const SCREEN: usize = 20;

/// COMBAT: ships from `start` on, with headings and distances from `origin`.
pub(crate) fn combat(game: &Bridge, start: ShipId, origin: ShipId) -> String {
    let (universe, from) = (&game.universe, game.universe[origin].position);
    let row = |id: ShipId| {
        let ship = &universe[id];
        let shields = Facing::ALL.map(|facing| {
            match ship.shield(facing).protection() * 10 / ship.class.shields.strength.max(1) {
                10.. => '*',
                tenths => char::from_digit(tenths, 10).unwrap_or('?'),
            }
        });
        format!(
            "{:6} {:9.9} {:8.8} {:4} {:6} {:4} {:3} {:3}% {} {:.21}",
            ship.id,
            ship.class.name,
            universe[ship.side].name,
            from.bearing(ship.position),
            from.distance(ship.position),
            ship.heading,
            ship.true_speed(),
            100 - captains::damage(ship),
            String::from_iter(shields),
            doing(game, id)
        )
    };
    let mut ids = universe.ship_ids().skip(start.0);
    let mut rows: Vec<_> = ids.by_ref().take(SCREEN).map(row).collect();
    rows.extend(
        ids.next()
            .map(|next| format!("More: COMBAT {} {}", universe[next].id, universe[origin].id)),
    );
    table(
        "Id     Class     Side     Head   Dist  Crs Spd Hull FRBL Doing",
        rows,
    )
}

fn doing(game: &Bridge, id: ShipId) -> String {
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

pub(crate) fn inspect(game: &CrewMut) -> String {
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
        .map(|contact| universe[contact.ship].id.clone());
    let mut parts = vec![
        format!(
            "{} {}, {} class, side {}: {}",
            ship.id,
            ship.name,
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
    parts.extend((!ship.beams.is_empty()).then(|| weapons::beams(game.view())));
    parts.extend((!ship.tubes.is_empty()).then(|| weapons::tubes(game.view())));
    parts.extend((!ship.cloaks.is_empty()).then(|| own::cloaking(game.view())));
    parts.push(captain(game, id));
    parts.join("\n").replace("\nEnd report", "")
}

pub(crate) fn complement(game: &CrewMut) -> String {
    format!(
        "{}\n{}",
        functions::crew(game.view()),
        functions::people(game.view())
    )
}

pub(crate) fn power(game: &CrewMut) -> String {
    format!(
        "{}\n{}",
        own::engines(game.view()),
        own::energy(game.view())
    )
}
