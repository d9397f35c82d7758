//! The officers' live instruments. Like reports, they are built from a [`CrewView`] alone, and they show
//! nothing that a report could not.
//!
//! Each station has two tiles, and a digest of a few short lines. A seat with several stations gets an
//! overview first, and then each station's own page.

mod comms;
mod comp;
mod contacts;
mod eng;
mod functions;
mod gunners;
mod helm;
mod line;
mod plot;
mod sci;
mod shield;
mod strat;

use super::view::CrewView;
use crate::contract::Station;
use crate::contract::panel::{Ink, Panel};
use crate::contract::scene::{Condition, Phase};
use line::{Line, tile};

const TILE_COLUMNS: usize = Panel::NARROWEST;
const TILE_ROWS: usize = Panel::ROWS - 1;

/// What one station has.
struct Instruments {
    /// The more important first.
    tiles: [fn(CrewView) -> Panel; 2],
    /// Up to four lines of 32 characters, the most important first.
    digest: fn(CrewView) -> Vec<Line>,
}

fn instruments(station: Station) -> Instruments {
    match station {
        Station::Helm => helm::INSTRUMENTS,
        Station::Dc => functions::DC,
        Station::Beam => gunners::BEAM,
        Station::Miss => gunners::MISS,
        Station::Comms => comms::INSTRUMENTS,
        Station::Eng => eng::INSTRUMENTS,
        Station::Sec => functions::SEC,
        Station::Shield => shield::INSTRUMENTS,
        Station::Sci => sci::INSTRUMENTS,
        Station::Strat => strat::INSTRUMENTS,
        Station::Comp => comp::INSTRUMENTS,
    }
}

/// Half of a wide page, or all of a narrow one.
#[derive(Clone, Copy)]
enum Tile<'a> {
    Own(Station, usize),
    Digests(&'a [Station]),
}

/// One page of the instruments of a seat that holds `stations`.
pub(super) fn of(view: CrewView, stations: &[Station], columns: usize, page: usize) -> Panel {
    let abreast = if columns > 2 * TILE_COLUMNS { 2 } else { 1 };
    let pages = pages(stations, abreast);
    let number = page % pages.len();

    let mut panel = Panel::new(columns, Panel::ROWS);
    header(
        view,
        &title(&pages[number]),
        (number + 1, pages.len()),
        &mut panel,
    );
    for (place, &tile) in pages[number].iter().enumerate() {
        let drawn = match tile {
            Tile::Own(station, index) => instruments(station).tiles[index](view),
            Tile::Digests(stations) => digests(view, stations),
        };
        panel.paste(1, place * (TILE_COLUMNS + 1), &drawn);
    }
    for row in (1..=TILE_ROWS).filter(|_| abreast > 1) {
        panel.write(row, TILE_COLUMNS, "|", Ink::Label, false);
    }
    panel
}

fn pages(stations: &[Station], abreast: usize) -> Vec<Vec<Tile<'_>>> {
    let overview: Vec<_> = match stations.len() {
        1 => Vec::new(),
        count if count == abreast => stations
            .iter()
            .map(|&station| Tile::Own(station, 0))
            .collect(),
        count => {
            let tiles = abreast.max(count.div_ceil(TILE_ROWS));
            stations
                .chunks(count.div_ceil(tiles))
                .map(Tile::Digests)
                .collect()
        }
    };
    let own: Vec<_> = stations
        .iter()
        .flat_map(|&station| [0, 1].map(|index| Tile::Own(station, index)))
        .collect();
    overview
        .chunks(abreast)
        .chain(own.chunks(abreast))
        .map(<[_]>::to_vec)
        .collect()
}

fn title(page: &[Tile]) -> String {
    match page {
        [Tile::Own(left, _), Tile::Own(right, _)] if left != right => format!("{left} and {right}"),
        [Tile::Own(station, _), ..] => station.to_string(),
        _ => "ALL".to_owned(),
    }
}

fn header(view: CrewView, title: &str, (page, pages): (usize, usize), panel: &mut Panel) {
    let (ship, columns) = (view.ship(), panel.columns());
    let (state, ink) = match (view.phase(), view.crew().condition) {
        (Phase::Lobby | Phase::Frozen, _) => ("FROZEN", Ink::Plain),
        (Phase::Over { .. }, _) => ("OVER", Ink::Plain),
        (_, condition @ Condition::Green) => (condition.name(), Ink::Good),
        (_, condition @ Condition::Yellow) => (condition.name(), Ink::Caution),
        (_, condition) => (condition.name(), Ink::Danger),
    };
    let hull =
        u64::from(ship.hull_before_fail()) * 100 / u64::from(ship.class.hull_before_fail().max(1));
    let key = if pages > 1 {
        format!("Tab {page}/{pages}")
    } else {
        String::new()
    };
    let right = format!(" Hull {hull:3}% {key:>9} ");

    let name = if columns > 2 * TILE_COLUMNS {
        ship.title()
    } else {
        String::new()
    };
    let state_at = columns.saturating_sub(right.len() + 8);
    panel.write(
        0,
        0,
        &format!(" {title:18}{name:columns$}"),
        Ink::Label,
        true,
    );
    let end = panel.write(0, state_at, &format!("{state:^8}"), ink, true);
    panel.write(0, end, &right, Ink::Label, true);
}

/// A share of a tile for each station. Rows that are left over go to the first.
fn digests(view: CrewView, stations: &[Station]) -> Panel {
    let lines = stations.iter().enumerate().flat_map(|(index, &station)| {
        let share = (TILE_ROWS - index).div_ceil(stations.len());
        let mut digest = (instruments(station).digest)(view);
        digest.resize_with(share, Line::default);
        let names = [station.code()].into_iter().chain(std::iter::repeat(""));
        names
            .zip(digest)
            .map(|(name, line)| Line::default().label(format!("{name:7}")).then(line))
    });
    tile(lines)
}
