//! The GM's MAP: the truth, drawn in characters.

use crate::common::document::Document;
use crate::games::bridge::Bridge;
use crate::starship::sim::{Hazard, Position, Ship, Terrain};

/// MAP's most rows. A terminal's characters are twice as tall as they are wide.
const ROWS: usize = 19;
/// The furthest that MAP looks for ships and hazards when it chooses its own scale.
const NEIGHBOURHOOD: u32 = 30_000;

const KEY: [&str; 8] = [
    "@ crew",
    "? cloaked",
    "z inactive",
    "x wreck",
    ". missile",
    "# obstruction",
    "% mines",
    "! buoy",
];
const TERRAIN_KEY: [&str; 4] = ["~ nebula", ": belt", "/ storm", "' glare"];

type Cell = (usize, usize);
type Grid = Vec<Vec<char>>;

struct Frame {
    centre: Position,
    per_row: f64,
    rows: usize,
    columns: usize,
}

impl Frame {
    fn cell(&self, at: Position) -> Option<Cell> {
        let column =
            ((at.x - self.centre.x) / self.per_row * 2.0).round() + (self.columns / 2) as f64;
        let row = ((self.centre.y - at.y) / self.per_row).round() + (self.rows / 2) as f64;
        ((0.0..self.columns as f64).contains(&column) && (0.0..self.rows as f64).contains(&row))
            .then_some((row as usize, column as usize))
    }

    /// The middle of a cell, which may be just off the grid.
    fn place(&self, row: f64, column: f64) -> Position {
        Position {
            x: self.centre.x + (column - (self.columns / 2) as f64) * self.per_row / 2.0,
            y: self.centre.y - (row - (self.rows / 2) as f64) * self.per_row,
        }
    }

    /// Whether a cell is inside a hazard, and beside one that is not.
    fn is_on_rim(&self, (row, column): Cell, hazard: &Hazard) -> bool {
        let is_inside =
            |(down, right)| hazard.contains(self.place(row as f64 + down, column as f64 + right));
        let beside = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
        is_inside((0.0, 0.0)) && !beside.into_iter().all(is_inside)
    }
}

/// MAP: `scale` TSU from the centre to the top, or enough to show the ships and hazards nearby.
pub(crate) fn map(game: &Bridge, centre: Position, scale: Option<u32>) -> Document {
    Document::drawing(|width| draw(game, centre, scale, width))
}

fn draw(game: &Bridge, centre: Position, scale: Option<u32>, width: usize) -> Document {
    let columns = width - 2;
    let rows = ROWS.min((columns / 2) | 1);
    let universe = &game.universe;
    let ships = || universe.ships.iter().filter(|ship| !ship.is_left_out());
    let hazards = || universe.hazards.iter().filter(|hazard| !hazard.is_spent());
    let places = ships()
        .map(|ship| ship.position)
        .chain(hazards().map(|hazard| hazard.position));
    let ranges = (places.clone().map(|place| centre.distance(place)))
        .filter(|&range| range <= NEIGHBOURHOOD);
    let scale = scale.unwrap_or_else(|| ranges.max().unwrap_or(0).max(1).next_multiple_of(500));
    let frame = Frame {
        centre,
        per_row: f64::from(scale) / (rows / 2) as f64,
        rows,
        columns,
    };

    // Where two share a cell, the earlier shows.
    let (afloat, others): (Vec<_>, Vec<_>) = ships().partition(|ship| ship.in_play());
    let things = (afloat.into_iter().chain(others))
        .map(|ship| (ship.position, ship_mark(ship), ship.id.as_str()))
        .chain((universe.stars.iter()).map(|star| (star.position, '*', star.name.as_str())))
        .chain((universe.missiles.iter()).map(|missile| (missile.position, '.', "")))
        .chain(hazards().map(|hazard| (hazard.position, hazard.mark(), "")))
        .chain(
            universe
                .terrain
                .iter()
                .map(|it| (it.position, it.mark(), it.name.as_str())),
        );
    let shown: Vec<_> = things
        .filter_map(|(at, mark, name)| Some((frame.cell(at)?, mark, name)))
        .collect();

    let mut grid = vec![vec![' '; columns]; rows];
    for &((row, column), mark, _) in shown.iter().rev() {
        grid[row][column] = mark;
    }
    let unnamed = (shown.iter())
        .filter(|&&(place, _, name)| !label(&mut grid, place, name))
        .count();
    for (row, cells) in grid.iter_mut().enumerate() {
        for (column, cell) in cells
            .iter_mut()
            .enumerate()
            .filter(|(_, cell)| **cell == ' ')
        {
            let rim = hazards().find(|hazard| frame.is_on_rim((row, column), hazard));
            let terrain = || {
                universe
                    .terrain
                    .iter()
                    .find(|it| it.contains(frame.place(row as f64, column as f64)))
            };
            *cell = rim
                .map(Hazard::mark)
                .or_else(|| terrain().map(Terrain::mark))
                .unwrap_or(' ');
        }
    }

    let off = places.filter(|&place| frame.cell(place).is_none()).count();
    let around = hazards().filter(|hazard| hazard.contains(centre));
    let around: String = around
        .take(1)
        .map(|hazard| format!(" (within the {})", hazard.name().to_lowercase()))
        .collect();
    let border = format!("+{}+", "-".repeat(columns));
    let rows = grid
        .iter()
        .map(|row| format!("|{}|", String::from_iter(row)));
    let figures = format!("{centre}{around}, scale {scale}. {off} off map, {unnamed} unnamed");
    let terrain_key = universe
        .terrain
        .first()
        .map(|_| Document::legend(&TERRAIN_KEY, " ", width));
    Document::from(&border)
        + Document::from_iter(rows)
        + border
        + figures
        + Document::legend(&KEY, " ", width)
        + terrain_key
}

fn ship_mark(ship: &Ship) -> char {
    match () {
        () if ship.destroyed => 'x',
        () if ship.manned => '@',
        () if !ship.active => 'z',
        () if ship.is_cloaked() => '?',
        () => 'o',
    }
}

/// Writes a name beside its mark, or above or below it, if there is room.
fn label(grid: &mut Grid, (row, column): Cell, name: &str) -> bool {
    let places = [
        (row, column + 1),
        (row, column.wrapping_sub(name.len())),
        (row + 1, column),
        (row.wrapping_sub(1), column),
    ];
    places.into_iter().any(|(row, start)| {
        let cells = grid
            .get_mut(row)
            .and_then(|row| row.get_mut(start..start.wrapping_add(name.len())));
        let free = cells.filter(|cells| cells.iter().all(|&cell| cell == ' '));
        free.map(|cells| {
            cells
                .iter_mut()
                .zip(name.chars())
                .for_each(|(cell, letter)| *cell = letter)
        })
        .is_some()
    })
}
