//! The GM's MAP: the truth, drawn in characters.

use super::table;
use crate::bridge::Bridge;
use crate::sim::{Position, Ship};

/// MAP's cells. A terminal's characters are twice as tall as they are wide.
const COLUMNS: usize = 77;
const ROWS: usize = 19;

/// The furthest that MAP looks for ships when it chooses its own scale.
const NEIGHBOURHOOD: u32 = 30_000;

/// MAP: `scale` TSU from the centre to the top, or enough to show the ships nearby.
pub(in crate::bridge) fn map(game: &Bridge, centre: Position, scale: Option<u32>) -> String {
    let universe = &game.universe;
    let ships = || universe.ships.iter().filter(|ship| ship.is_present());
    let ranges = ships()
        .map(|ship| centre.distance(ship.position))
        .filter(|&range| range <= NEIGHBOURHOOD);
    let scale = scale.unwrap_or_else(|| ranges.max().unwrap_or(0).max(1).next_multiple_of(500));
    let per_row = f64::from(scale) / (ROWS / 2) as f64;
    let cell = |at: Position| {
        let column = ((at.x - centre.x) / per_row * 2.0).round() + (COLUMNS / 2) as f64;
        let row = ((centre.y - at.y) / per_row).round() + (ROWS / 2) as f64;
        ((0.0..COLUMNS as f64).contains(&column) && (0.0..ROWS as f64).contains(&row))
            .then_some((row as usize, column as usize))
    };
    let mark = |ship: &Ship| {
        if ship.manned {
            '@'
        } else if ship.is_cloaked() {
            '?'
        } else {
            'o'
        }
    };
    let mut things: Vec<_> = ships()
        .map(|ship| (ship.position, mark(ship), ship.id.as_str()))
        .collect();
    things.extend(
        universe
            .stars
            .iter()
            .map(|star| (star.position, '*', star.name.as_str())),
    );
    things.extend(
        universe
            .missiles
            .iter()
            .map(|missile| (missile.position, '.', "")),
    );
    let shown: Vec<_> = things
        .iter()
        .filter_map(|&(at, mark, name)| Some((cell(at)?, mark, name)))
        .collect();
    let mut grid = [[' '; COLUMNS]; ROWS];
    for &((row, column), mark, _) in shown.iter().rev() {
        grid[row][column] = mark;
    }
    let unnamed = shown
        .iter()
        .filter(|&&(place, _, name)| !label(&mut grid, place, name))
        .count();
    let off = ships().filter(|ship| cell(ship.position).is_none()).count();
    let border = format!("+{}+", "-".repeat(COLUMNS));
    let rows = grid
        .iter()
        .map(|row| format!("|{}|", String::from_iter(row)));
    let key = format!(
        "{centre} scale {scale}. @ crew, ? cloaked, . missile. {off} off map, {unnamed} unnamed"
    );
    table(&border, rows.chain([border.clone(), key]))
}

/// Writes a name beside its mark, or above or below it, if there is room.
fn label(grid: &mut [[char; COLUMNS]; ROWS], (row, column): (usize, usize), name: &str) -> bool {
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
