//! Reports on where things are.

use super::{PAGE, page, two_up};
use crate::games::bridge::Bridge;
use crate::starship::captain::Place;
use crate::starship::sim::{Fix, Position, ShipId, Star};

/// The most contacts that RECON lists.
const RECON_LIMIT: usize = 30;

pub(in crate::games::bridge) fn recon(game: &Bridge) -> String {
    let ship = game.ship();
    if ship.contacts.is_empty() {
        return "Nothing is on the sensors. THINGS lists last known positions.".to_owned();
    }
    let rows = ship.contacts.iter().take(RECON_LIMIT).map(|contact| {
        let (from, other) = (ship.position, &game.universe[contact.ship]);
        let to = other.position;
        format!(
            "{:6} {:7} {:8}",
            other.id,
            from.bearing(to),
            from.distance(to)
        )
    });
    two_up("Id     Heading Distance", rows)
}

/// THINGS, or with an `origin` FROM, which leaves the origin itself out.
pub(in crate::games::bridge) fn objects(
    game: &Bridge,
    origin: Option<ShipId>,
    start: Option<ShipId>,
) -> String {
    let from = game.locate(Place::Ship(origin.unwrap_or(game.crew().ship)));
    let id = |ship: ShipId| &game.universe[ship].id;
    let listed = (game.known())
        .skip_while(|&(ship, _)| start.is_some_and(|start| ship != start))
        .filter(|&(ship, _)| Some(ship) != origin);
    let row = |(ship, fix): (ShipId, &Fix)| {
        let at = fix.position;
        let tag = if game.crew().untagged.contains(&ship) {
            ""
        } else {
            "Tagged"
        };
        format!(
            "{:6} {:7} {:8} {at:>14} {tag}",
            id(ship),
            from.bearing(at),
            from.distance(at)
        )
    };
    let more = |(next, _)| match origin {
        Some(origin) => format!("FROM {} {}", id(origin), id(next)),
        None => format!("THINGS {}", id(next)),
    };
    page(
        "Id     Heading Distance      Xpos.Ypos Tagged",
        listed,
        row,
        more,
    )
}

pub(in crate::games::bridge) fn systems(game: &Bridge, start: usize) -> String {
    let from = game.ship().position;
    let row = |star: &Star| {
        let at = star.position;
        format!(
            "{:16} {:7} {:8} {at:>14}",
            star.name,
            from.bearing(at),
            from.distance(at)
        )
    };
    let stars = game.universe.stars.iter().skip(start);
    let header = "Name             Heading Distance            X.Y";
    page(header, stars, row, |next| format!("SYSTEMS {}", next.name))
}

/// Who owns the space at a place.
pub(in crate::games::bridge) fn zone(game: &Bridge, place: Position) -> String {
    let universe = &game.universe;
    let zones: Vec<_> = universe
        .zones
        .iter()
        .filter(|zone| zone.contains(place))
        .collect();
    let claims: Vec<_> = (zones.iter())
        .map(|zone| format!("{} ({})", universe[zone.owner].name, zone.name))
        .collect();
    match zones.first() {
        None => format!("The space at {place} is unclaimed."),
        Some(first) if zones.iter().all(|zone| zone.owner == first.owner) => {
            format!("The space at {place} belongs to {}.", claims[0])
        }
        Some(_) => format!(
            "The space at {place} is contested by {}.",
            claims.join(" and ")
        ),
    }
}

/// The nearest hazards on the crew's chart.
pub(in crate::games::bridge) fn hazards(game: &Bridge) -> String {
    let ship = game.ship();
    let mut hazards: Vec<_> = game.universe.hazards_known_to(ship.side).collect();
    if hazards.is_empty() {
        return "We know of no mines, buoys or obstructions.".to_owned();
    }
    hazards.sort_by_key(|hazard| hazard.gap(ship.position));
    let rows = hazards.iter().take(PAGE).map(|hazard| {
        let ours = if game.universe.spares(hazard, ship.side) {
            "  ours"
        } else {
            ""
        };
        let (heading, edge) = (
            ship.position.bearing(hazard.position),
            hazard.gap(ship.position),
        );
        format!(
            "\n{:<13}{:<14}{:>7}{heading:>9}{edge:>9}{ours}",
            hazard.name(),
            hazard.position,
            hazard.radius
        )
    });
    format!(
        "Hazard       Location       Radius  Heading     Edge{}",
        rows.collect::<String>()
    )
}
