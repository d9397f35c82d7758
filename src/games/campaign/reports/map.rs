//! The map, in characters.

use std::collections::BTreeSet;

use crate::common::document::Document;
use crate::games::campaign::war::{Moment, Role, Spot, Storm, View, War};

/// With its key and the prompt, the map fills a screen of 24 rows.
const ROWS: usize = 20;
/// Columns that are left free on the right, for the easternmost star's name.
const MARGIN: usize = 9;
const KEY: [&str; 8] = [
    "+ ours",
    "! other",
    "o empty",
    "? unsurveyed",
    "^ warships",
    "# theirs",
    "% mines",
    "~ storm",
];
/// What stands for a name that does not fit. An `o` is an empty star.
const FOOTNOTES: &[u8] = b"abcdefghijklmnpqrstuvwxyz";

/// What is to be drawn.
#[derive(Default)]
struct Features<'a> {
    stars: Vec<(Spot, u8, &'a str)>,
    /// Ships and fields.
    marks: Vec<(Spot, u8)>,
    storms: &'a [Storm],
    key: Vec<String>,
}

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

    /// Puts a mark in a spot's cell or, if that is taken, in a free one nearby in its row.
    fn mark(&mut self, spot: Spot, mark: u8) -> Option<(usize, usize)> {
        let (row, wanted) = self.cell(spot)?;
        let free = (0..self.cells[row].len()).filter(|&column| self.cells[row][column] == b' ');
        // A name goes on the right.
        let column = free.min_by_key(|&column| {
            if column > wanted {
                4 * (column - wanted)
            } else {
                wanted - column
            }
        })?;
        self.cells[row][column] = mark;
        Some((row, column))
    }

    /// Writes a whole label against a mark, on its right or else its left, with a space beyond. Says whether it fitted.
    fn label(&mut self, (row, column): (usize, usize), label: &[u8]) -> bool {
        let (cells, length) = (&mut self.cells[row], label.len());
        let is_clear = |column: usize| cells.get(column).is_none_or(|&cell| cell == b' ');
        let right = Some(column + 1).filter(|&start| {
            start + length <= cells.len() && (start..=start + length).all(is_clear)
        });
        let left = column
            .checked_sub(length)
            .filter(|&start| (start.saturating_sub(1)..column).all(is_clear));
        right
            .or(left)
            .inspect(|&start| cells[start..start + length].copy_from_slice(label))
            .is_some()
    }
}

/// The whole galaxy, or so many light-years round a place, as a side knows it.
pub(crate) fn map(view: View, around: Option<(Spot, u32)>) -> Document {
    let star = |(id, name, at)| {
        let mark = view.survey(id).map_or(b'?', |survey| match survey.owner {
            None => b'o',
            Some(owner) if owner == view.id => b'+',
            Some(_) => b'!',
        });
        (at, mark, name)
    };
    let marks = (view.warships_seen(1).map(|seen| (seen.at, b'#')))
        .chain(view.with_role(Role::Warship).map(|unit| (unit.at, b'^')))
        .chain(
            view.side
                .intel
                .minefields
                .iter()
                .map(|field| (field.centre, b'%')),
        );
    let key = KEY
        .into_iter()
        .filter(|entry| !(entry.starts_with('~') && view.storms().is_empty()))
        .map(str::to_owned)
        .collect();
    let features = Features {
        stars: view.stars().map(star).collect(),
        marks: marks.collect(),
        storms: view.storms(),
        key,
    };
    Document::drawing(|width| draw(&features, around, width))
}

/// A turn of a finished war, as it really was.
pub(crate) fn true_map(war: &War, moment: &Moment) -> Document {
    const FLEETS: &[u8] = b"^#&@";
    let owners = war.planets.iter().zip(&moment.owners);
    let stars = owners.map(|(planet, owner)| {
        (
            planet.at,
            owner.map_or(b'o', |side| b"+!=$"[side.0]),
            planet.name.as_str(),
        )
    });
    let marks = (moment
        .forces
        .iter()
        .map(|&(side, at, _)| (at, FLEETS[side.0])))
    .chain(moment.battles.iter().map(|&at| (at, b'*')));
    let sides = war
        .sides
        .iter()
        .zip("+!=$".chars())
        .zip(FLEETS)
        .map(|((side, star), &fleet)| format!("{star}{} {}", char::from(fleet), side.name));
    let key = sides
        .chain(["(stars, warships)", "* battle"].map(str::to_owned))
        .collect();
    let features = Features {
        stars: stars.collect(),
        marks: marks.collect(),
        storms: &moment.storms,
        key,
    };
    Document::drawing(|width| draw(&features, None, width))
        + format!("Turn {}. {}", moment.turn, moment.headlines.join(" "))
}

fn draw(features: &Features, around: Option<(Spot, u32)>, width: usize) -> Document {
    let extreme = |pick: fn(i32, i32) -> i32| {
        let spots = features.stars.iter().map(|&(at, ..)| at);
        spots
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
    let mut stars = Vec::from_iter(
        features
            .stars
            .iter()
            .filter_map(|&(at, mark, name)| Some((sheet.mark(at, mark)?, name))),
    );
    for (at, mark) in BTreeSet::from_iter(features.marks.iter().copied()) {
        sheet.mark(at, mark);
    }

    // From the left, so that a name pushed to its star's left finds the room that is really there.
    stars.sort_unstable();
    let (mut letters, mut footnotes) = (FOOTNOTES.iter(), Vec::new());
    for (cell, name) in stars {
        if !sheet.label(cell, name.as_bytes()) {
            let letter = letters
                .clone()
                .next()
                .filter(|&&letter| sheet.label(cell, &[letter]))
                .and_then(|_| letters.next());
            footnotes.extend(letter.map(|&letter| format!("{} {name}", char::from(letter))));
        }
    }
    for storm in features.storms {
        for (row, column) in Vec::from_iter(
            storm
                .centre
                .circle(storm.radius)
                .filter_map(|edge| sheet.cell(Spot::near(edge))),
        ) {
            let is_clear = sheet.cells[row]
                .iter()
                .skip(column - 1)
                .take(3)
                .all(|cell| b" ~".contains(cell));
            sheet.cells[row][column] = if is_clear {
                b'~'
            } else {
                sheet.cells[row][column]
            };
        }
    }

    let rows = sheet
        .cells
        .iter()
        .map(|row| String::from_utf8_lossy(row).trim_end().to_owned() + "\n");
    let legend = |entries: &[String]| {
        Document::legend(
            &Vec::from_iter(entries.iter().map(String::as_str)),
            "  ",
            width,
        )
    };
    Document::from_iter(rows) + legend(&footnotes) + legend(&features.key)
}
