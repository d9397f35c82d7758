//! Reports on where things are.

use super::{PAGE, page};
use crate::cells;
use crate::common::document::{Column, Document, Table, left, right};
use crate::games::bridge::view::CrewView;
use crate::starship::captain::Place;
use crate::starship::sim::{Fix, Position, ShipId, Star};

const RECON_LIMIT: usize = 30;
const ID: Column = left("Id", 6);
const HEADING: Column = right("Heading", 7);
const DISTANCE: Column = right("Distance", 8);

pub(crate) fn recon(view: CrewView) -> Document {
    let ship = view.ship();
    if ship.contacts.is_empty() {
        return "Nothing is on the sensors. THINGS lists last known positions.".into();
    }
    let rows = view.contacts().take(RECON_LIMIT).map(|other| {
        let (from, to) = (ship.position, other.position);
        cells![other.id, from.bearing(to), from.distance(to)]
    });
    Table::new(&[ID, HEADING, DISTANCE], rows).two_up().into()
}

/// THINGS, or with an `origin` FROM, which leaves the origin itself out.
pub(crate) fn objects(view: CrewView, origin: Option<ShipId>, start: Option<ShipId>) -> Document {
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
        cells![id(ship), from.bearing(at), from.distance(at), at, tag]
    };
    let more = |(next, _)| match origin {
        Some(origin) => format!("FROM {} {}", id(origin), id(next)),
        None => format!("THINGS {}", id(next)),
    };
    page(
        &[
            ID,
            HEADING,
            DISTANCE,
            right("Xpos.Ypos", 14),
            left("Tagged", 0),
        ],
        listed,
        row,
        more,
    )
}

pub(crate) fn systems(view: CrewView, start: usize) -> Document {
    let from = view.ship().position;
    let row = |star: &Star| {
        let at = star.position;
        cells![star.name, from.bearing(at), from.distance(at), at]
    };
    let stars = view.stars().iter().skip(start);
    let columns = [left("Name", 16), HEADING, DISTANCE, right("X.Y", 14)];
    page(&columns, stars, row, |next| {
        format!("SYSTEMS {}", next.name)
    })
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
pub(crate) fn hazards(view: CrewView) -> Document {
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
        return "We know of no mines, buoys or obstructions.".into();
    }
    all.sort_by_key(|&(edge, ..)| edge);
    let rows = all
        .into_iter()
        .take(PAGE)
        .map(|(edge, name, at, radius, note)| {
            cells![name, at, radius, here.bearing(at), edge, note]
        });
    let columns = [
        left("Hazard", 12),
        left("Location", 14),
        right("Radius", 6),
        right("Heading", 8),
        right("Edge", 8),
        left("", 0),
    ];
    Table::new(&columns, rows).into()
}
