//! Reports on where things are.

use super::{PAGE, page, two_up};
use crate::games::bridge::view::CrewView;
use crate::starship::captain::Place;
use crate::starship::sim::{Fix, Position, ShipId, Star};

const RECON_LIMIT: usize = 30;

pub(crate) fn recon(view: CrewView) -> String {
    let ship = view.ship();
    if ship.contacts.is_empty() {
        return "Nothing is on the sensors. THINGS lists last known positions.".to_owned();
    }
    let rows = view.contacts().take(RECON_LIMIT).map(|other| {
        let (from, to) = (ship.position, other.position);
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
pub(crate) fn objects(view: CrewView, origin: Option<ShipId>, start: Option<ShipId>) -> String {
    let from = view.locate(Place::Ship(origin.unwrap_or(view.crew().ship)));
    let id = |ship: ShipId| view.id_of(ship);
    let listed = (view.known())
        .skip_while(|&(ship, _)| start.is_some_and(|start| ship != start))
        .filter(|&(ship, _)| Some(ship) != origin);
    let row = |(ship, fix): (ShipId, &Fix)| {
        let at = fix.position;
        let tag = if view.crew().untagged.contains(&ship) {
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

pub(crate) fn systems(view: CrewView, start: usize) -> String {
    let from = view.ship().position;
    let row = |star: &Star| {
        let at = star.position;
        format!(
            "{:16} {:7} {:8} {at:>14}",
            star.name,
            from.bearing(at),
            from.distance(at)
        )
    };
    let stars = view.stars().iter().skip(start);
    let header = "Name             Heading Distance            X.Y";
    page(header, stars, row, |next| format!("SYSTEMS {}", next.name))
}

pub(crate) fn zone(view: CrewView, place: Position) -> String {
    let zones: Vec<_> = view
        .zones()
        .iter()
        .filter(|zone| zone.contains(place))
        .collect();
    let claims: Vec<_> = (zones.iter())
        .map(|zone| format!("{} ({})", view.side(zone.owner).name, zone.name))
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

/// The nearest hazards and terrain.
pub(crate) fn hazards(view: CrewView) -> String {
    let here = view.ship().position;
    let hazards = view.hazards().map(|it| {
        (
            it.gap(here),
            it.name(),
            it.position,
            it.radius,
            if view.is_ours(it) { "ours" } else { "" },
        )
    });
    let terrain = view.terrain().iter().map(|it| {
        (
            it.gap(here),
            &*it.name,
            it.position,
            it.radius,
            it.kind.name(),
        )
    });
    let mut all: Vec<_> = hazards.chain(terrain).collect();
    if all.is_empty() {
        return "We know of no mines, buoys or obstructions.".to_owned();
    }
    all.sort_by_key(|&(edge, ..)| edge);
    let rows = all
        .into_iter()
        .take(PAGE)
        .map(|(edge, name, at, radius, note)| {
            format!(
                "{name:<12} {at:<14}{radius:>7}{:>9}{edge:>9}  {note}",
                here.bearing(at)
            )
        });
    super::table("Hazard       Location       Radius  Heading     Edge", rows)
}
