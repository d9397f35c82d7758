//! A tile that shows the space round the ship. A character is twice as tall as it is wide.

use super::contacts::Sighting;
use super::{TILE_COLUMNS, TILE_ROWS};
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{HazardKind, Heading, Position};

const MIDDLE: (usize, usize) = (TILE_ROWS / 2, TILE_COLUMNS / 2);
/// The rows from the middle to the top.
const REACH: f64 = MIDDLE.0 as f64;

pub(super) struct Plot {
    panel: Panel,
    centre: Position,
    /// The heading that points up the screen.
    up: Heading,
    per_row: f64,
    /// The cells that a mark or a name has taken.
    taken: Vec<(usize, usize)>,
}

impl Plot {
    /// A plot that reaches `radius` from the middle to the top.
    pub(super) fn new(view: CrewView, up: Heading, radius: u32) -> Self {
        Self {
            panel: Panel::new(TILE_COLUMNS, TILE_ROWS),
            centre: view.ship().position,
            up,
            per_row: f64::from(radius.max(1)) / REACH,
            taken: vec![MIDDLE],
        }
    }

    /// A plot with north up, which doubles `least` until it holds `distance`. Its scale seldom changes,
    /// since that costs a slow line a whole picture.
    pub(super) fn north_up(view: CrewView, least: u32, distance: u32) -> Self {
        let radius = least * distance.div_ceil(least).next_power_of_two();
        let mut plot = Self::new(view, Heading::NORTH, radius);
        plot.shade(view);
        plot.caption(0, "North up");
        plot.caption(TILE_ROWS - 1, &format!("Row {}", radius / MIDDLE.0 as u32));
        plot
    }

    /// Words at the left edge.
    pub(super) fn caption(&mut self, row: usize, text: &str) {
        self.put((row, 0), text, Ink::Label);
    }

    /// Marks a ring of this radius. `mark` is given each point's direction from the top.
    pub(super) fn ring(&mut self, radius: u32, mark: impl Fn(Heading) -> Option<(char, Ink)>) {
        for direction in (0..Heading::CIRCLE).step_by(150).map(Heading::new) {
            let cell = self.cell(self.centre.moved(self.up.plus(direction.tenths()), radius));
            if let Some(((row, column), (mark, ink))) = cell.zip(mark(direction)) {
                self.panel.write(row, column, &mark.to_string(), ink, false);
            }
        }
    }

    /// Writes a name as near to a place as there is room. It is left out if the place is off the plot.
    pub(super) fn name(&mut self, at: Position, name: &str, ink: Ink) {
        let Some((row, column)) = self.cell(at) else {
            return;
        };
        let last = TILE_COLUMNS.saturating_sub(name.len());
        let starts = [
            (row, column),
            (row, column + 1),
            (row, column.saturating_sub(name.len())),
            (row.saturating_sub(1), column),
            ((row + 1).min(TILE_ROWS - 1), column),
        ];
        let is_free = |&(row, start): &(usize, usize)| {
            (start..start + name.len()).all(|column| !self.taken.contains(&(row, column)))
        };
        if let Some(start) = starts
            .map(|(row, start)| (row, start.min(last)))
            .into_iter()
            .find(is_free)
        {
            self.put(start, name, ink);
        }
    }

    /// Adds ships, and our own in the middle. An enemy that is off the plot goes on its edge, in brackets.
    pub(super) fn finish(mut self, view: CrewView, ships: &[Sighting]) -> Panel {
        for ship in ships.iter().take(TILE_COLUMNS) {
            let (right, above) = self.offset(ship.at);
            let beyond = (above.abs() / REACH).max(right.abs() / MIDDLE.1 as f64);
            match self.cell(ship.at) {
                Some(_) => self.name(ship.at, ship.id, ship.ink),
                None if ship.is_foe => {
                    let edge = self
                        .centre
                        .moved(ship.heading, f64::from(ship.distance) / beyond);
                    self.name(edge, &format!("({})", ship.id), ship.ink);
                }
                None => {}
            }
        }
        let bow = view.ship().heading.relative_to(self.up);
        let arrow = ["^", ">", "v", "<"][usize::from(bow.plus(450).tenths() / 900)];
        self.panel
            .write(MIDDLE.0, MIDDLE.1, arrow, Ink::Good, false);
        self.panel
    }

    /// Terrain and hazards, in the marks of the GM's map.
    fn shade(&mut self, view: CrewView) {
        let hazards: Vec<_> = view
            .hazards()
            .filter(|it| !matches!(it.kind, HazardKind::Buoy { .. }))
            .collect();
        for (row, column) in
            (0..TILE_ROWS).flat_map(|row| (0..TILE_COLUMNS).map(move |column| (row, column)))
        {
            let place = Position {
                x: self.centre.x + (column as f64 - MIDDLE.1 as f64) * self.per_row / 2.0,
                y: self.centre.y - (row as f64 - REACH) * self.per_row,
            };
            let hazard = hazards
                .iter()
                .find(|it| it.contains(place))
                .map(|it| (it.mark(), Ink::Caution));
            let terrain = view
                .terrain()
                .iter()
                .find(|it| it.contains(place))
                .map(|it| (it.mark(), Ink::Label));
            if let Some((mark, ink)) = hazard.or(terrain) {
                self.panel.write(row, column, &mark.to_string(), ink, false);
            }
        }
    }

    /// How many columns right of the middle a place is, and how many rows above it.
    fn offset(&self, at: Position) -> (f64, f64) {
        let origin = Position { x: 0.0, y: 0.0 };
        let turned = origin.moved(
            self.centre.bearing(at).relative_to(self.up),
            self.centre.distance(at),
        );
        (turned.x / self.per_row * 2.0, turned.y / self.per_row)
    }

    fn cell(&self, at: Position) -> Option<(usize, usize)> {
        let (right, above) = self.offset(at);
        let row = MIDDLE.0.checked_add_signed(-above.round() as isize)?;
        let column = MIDDLE.1.checked_add_signed(right.round() as isize)?;
        (row < TILE_ROWS && column < TILE_COLUMNS).then_some((row, column))
    }

    fn put(&mut self, (row, column): (usize, usize), text: &str, ink: Ink) {
        let end = self.panel.write(row, column, text, ink, false);
        self.taken.extend((column..end).map(|column| (row, column)));
    }
}
