//! The map, in characters.

use crate::common::document::Document;
use crate::games::campaign::war::{Role, Spot, View};

/// With its key and the prompt, the map fills a screen of 24 rows.
const ROWS: usize = 21;

/// Columns that are left free on the right, for the easternmost star's name.
const MARGIN: usize = 9;

const KEY: [&str; 7] = [
    "+ ours",
    "! enemy",
    "o empty",
    "? unsurveyed",
    "^ our warships",
    "# theirs",
    "% mines",
];

struct Sheet {
    cells: Vec<Vec<u8>>,
    /// The south-west and north-east corners.
    corners: (Spot, Spot),
}

impl Sheet {
    fn cell(&self, spot: Spot) -> Option<(usize, usize)> {
        let ((x, y), (width, height)) = (
            self.corners.0.offset(spot),
            self.corners.0.offset(self.corners.1),
        );
        let scale = |offset: i32, span: i32, cells: usize| {
            (0..=span)
                .contains(&offset)
                .then(|| ((offset * (cells as i32 - 1) + span / 2) / span.max(1)) as usize)
        };
        Some((
            ROWS - 1 - scale(y, height, ROWS)?,
            scale(x, width, self.cells[0].len() - MARGIN)? + 1,
        ))
    }

    /// Puts a mark in a spot's cell or, if that is taken, in the nearest free one to its left.
    fn mark(&mut self, spot: Spot, mark: u8) -> Option<(usize, usize)> {
        let (row, wanted) = self.cell(spot)?;
        let column = (wanted.saturating_sub(2)..=wanted)
            .rev()
            .find(|&column| self.cells[row][column] == b' ')?;
        self.cells[row][column] = mark;
        Some((row, column))
    }

    /// Writes as much of a name as fits before the next mark.
    fn label(&mut self, (row, column): (usize, usize), name: &str) {
        let cells = &mut self.cells[row][column + 1..];
        let room = cells.iter().take_while(|&&cell| cell == b' ').count();
        let length = name
            .len()
            .min(room.saturating_sub(usize::from(room < cells.len())));
        cells[..length].copy_from_slice(&name.as_bytes()[..length]);
    }
}

/// The whole galaxy, or so many light-years round a place.
pub(crate) fn map(view: View, around: Option<(Spot, u32)>) -> Document {
    Document::drawing(|width| draw(view, around, width))
}

fn draw(view: View, around: Option<(Spot, u32)>, width: usize) -> Document {
    let extreme = |pick: fn(i32, i32) -> i32| {
        view.stars()
            .map(|(.., at)| at)
            .reduce(|a, b| Spot {
                x: pick(a.x, b.x),
                y: pick(a.y, b.y),
            })
            .unwrap_or(Spot { x: 1, y: 1 })
    };
    let corners = around.map_or(
        (extreme(i32::min), extreme(i32::max)),
        |(Spot { x, y }, reach)| {
            let reach = reach as i32;
            (
                Spot {
                    x: x - reach,
                    y: y - reach,
                },
                Spot {
                    x: x + reach,
                    y: y + reach,
                },
            )
        },
    );
    let mut sheet = Sheet {
        cells: vec![vec![b' '; width]; ROWS],
        corners,
    };
    let mut labels = Vec::new();
    for (id, name, at) in view.stars() {
        let mark = view.survey(id).map_or(b'?', |survey| match survey.owner {
            None => b'o',
            Some(owner) if owner == view.id => b'+',
            Some(_) => b'!',
        });
        labels.extend(sheet.mark(at, mark).map(|cell| (cell, name)));
    }
    let intel = &view.side.intel;
    let theirs = intel.sightings.iter().filter(|seen| {
        seen.turn + 1 >= view.turn() && view.designs()[seen.design].role == Role::Warship
    });
    let mut marks: Vec<_> = (theirs.map(|seen| (b'#', seen.at)))
        .chain(view.with_role(Role::Warship).map(|unit| (b'^', unit.at)))
        .chain(intel.minefields.iter().map(|field| (b'%', field.centre)))
        .collect();
    marks.sort_unstable();
    marks.dedup();
    for (mark, at) in marks {
        sheet.mark(at, mark);
    }
    for (cell, name) in labels {
        sheet.label(cell, name);
    }
    let rows = sheet
        .cells
        .iter()
        .map(|row| String::from_utf8_lossy(row).trim_end().to_owned() + "\n");
    Document::from_iter(rows) + Document::legend(&KEY, "  ", width)
}
