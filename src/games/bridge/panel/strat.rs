//! STRAT's chart, stores and cloaks.

use super::Instruments;
use super::TILE_ROWS;
use super::contacts::on_chart;
use super::line::{Line, at_most, inked, label, tile};
use super::plot::Plot;
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::Store;

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [chart, means],
    digest,
};

/// The chart holds this many of the nearest things.
const NEAREST: usize = 4;
/// It does not grow beyond this radius to hold them.
const FARTHEST: u32 = 32_000;

fn chart(view: CrewView) -> Panel {
    let (ships, here) = (on_chart(view), view.ship().position);
    let distances = ships.iter().take(NEAREST).map(|ship| ship.distance);
    let mut plot = Plot::north_up(
        view,
        2000,
        distances
            .filter(|&distance| distance <= FARTHEST)
            .max()
            .unwrap_or(0),
    );
    for star in view
        .stars()
        .iter()
        .filter(|star| here.distance(star.position) <= 3 * FARTHEST)
    {
        plot.name(star.position, &format!("*{}", star.name), Ink::Plain);
    }
    plot.finish(view, &ships)
}

fn means(view: CrewView) -> Panel {
    let mut lines = at_most(4, own(view));
    lines.push(label("Id   Heading   Dist"));
    lines.extend(at_most(TILE_ROWS - lines.len(), fixes(view)));
    tile(lines)
}

/// Missiles that we have been warned of, and then our stores and cloaks.
fn own(view: CrewView) -> Vec<Line> {
    let ship = view.ship();
    let coming = Some(view.crew().missiles).filter(|&count| count > 0);
    let coming =
        coming.map(|count| Line::default().lamp(Ink::Danger, format!("MISSILES COMING: {count}")));
    let stores = Store::NAMED
        .into_iter()
        .fold(Line::default(), |line, (name, store)| {
            line.label(name).plain(format!(" {}  ", ship.stock(store)))
        });
    let cloaks = ship
        .cloaks
        .iter()
        .zip(&ship.class.cloaks)
        .map(|(cloak, spec)| {
            label(format!("Cloak {} ", spec.band.name())).then(match cloak.wait {
                _ if cloak.on => Line::default().lamp(Ink::Good, "ON"),
                0 => inked(Ink::Plain, "ready"),
                turns => inked(Ink::Caution, format!("wait {turns}")),
            })
        });
    coming
        .into_iter()
        .chain((ship.class.gear.stores != [0; 3]).then_some(stores))
        .chain(cloaks)
        .collect()
}

fn fixes(view: CrewView) -> Vec<Line> {
    let ships = on_chart(view).into_iter();
    ships
        .map(|ship| {
            ship.line().label(if view.seen(ship.ship).is_some() {
                ""
            } else {
                "  last known"
            })
        })
        .collect()
}

fn digest(view: CrewView) -> Vec<Line> {
    [own(view), fixes(view)].concat()
}
