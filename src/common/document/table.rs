//! Tables, and how they are made to fit a narrow screen.
//!
//! A table first gives up its second half, then its padding. If it is still too wide, remarks wrap or go
//! under their rows, and the columns are split into bands that each repeat the first column.

use crate::common::text;

/// The gap between the halves of a table that has given up its padding.
const TIGHT_GAP: usize = 3;
/// The gap between the halves in the manual's reports.
const MANUAL_GAP: usize = 5;

/// With less room than this beside its row, a remark goes under it.
const LEAST_REMARK: usize = 20;

/// A row's cells, from anything that can be displayed.
#[macro_export]
macro_rules! cells {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}

/// A column's heading, and its least width on a wide screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    heading: &'static str,
    width: usize,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Left,
    Right,
    Remark,
}

/// A column of names.
pub const fn left(heading: &'static str, width: usize) -> Column {
    Column {
        heading,
        width,
        kind: Kind::Left,
    }
}

/// A column of figures.
pub const fn right(heading: &'static str, width: usize) -> Column {
    Column {
        heading,
        width,
        kind: Kind::Right,
    }
}

/// A last column of free text.
pub const fn remark(heading: &'static str) -> Column {
    Column {
        heading,
        width: 0,
        kind: Kind::Remark,
    }
}

/// Rows under headings. The first column names the row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<String>>,
    is_two_up: bool,
}

impl Table {
    /// A table of these rows. A row that is short of cells ends in blanks.
    pub fn new(columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let tidy = |mut row: Vec<String>| {
            row.resize(columns.len(), String::new());
            row.iter().map(|cell| text::printable(cell)).collect()
        };
        Self {
            columns: columns.to_vec(),
            rows: rows.into_iter().map(tidy).collect(),
            is_two_up: false,
        }
    }

    /// Sets it in two halves side by side, read across, as the original printed its long tables.
    pub fn two_up(mut self) -> Self {
        self.is_two_up = true;
        self
    }

    /// Itself, unless it has no rows.
    pub fn if_any(self) -> Option<Self> {
        (!self.rows.is_empty()).then_some(self)
    }

    pub(super) fn lines(&self, room: usize) -> Vec<String> {
        let wide: Vec<_> = (0..self.columns.len())
            .map(|index| {
                (
                    index,
                    self.columns[index].width.max(self.longest_cell(index)),
                )
            })
            .collect();
        let tight: Vec<_> = (0..wide.len())
            .map(|index| (index, self.least_width(index)))
            .collect();
        let (wide_lines, tight_lines) = (self.set(&wide), self.set(&tight));

        let mut layouts = Vec::new();
        if self.is_two_up {
            layouts.push(side_by_side(&wide_lines, span(&wide) + MANUAL_GAP));
            layouts.push(side_by_side(&tight_lines, span(&tight) + TIGHT_GAP));
        }
        layouts.extend([wide_lines, tight_lines]);
        let fits = |lines: &Vec<String>| lines.iter().all(|line| line.len() <= room);
        layouts
            .into_iter()
            .find(fits)
            .unwrap_or_else(|| self.in_bands(tight, room))
    }

    fn least_width(&self, index: usize) -> usize {
        self.longest_cell(index)
            .max(self.columns[index].heading.len())
    }

    fn longest_cell(&self, index: usize) -> usize {
        self.rows
            .iter()
            .map(|row| row[index].len())
            .max()
            .unwrap_or(0)
    }

    /// The headings and then each row, in these columns and widths.
    fn set(&self, band: &[(usize, usize)]) -> Vec<String> {
        let headings: Vec<_> = self
            .columns
            .iter()
            .map(|column| column.heading.to_owned())
            .collect();
        let line = |row: &Vec<String>| {
            let cells = band
                .iter()
                .map(|&(index, width)| match self.columns[index].kind {
                    Kind::Right => format!("{:>width$}", row[index]),
                    Kind::Left | Kind::Remark => format!("{:width$}", row[index]),
                });
            cells.collect::<Vec<_>>().join(" ").trim_end().to_owned()
        };
        [&headings]
            .into_iter()
            .chain(&self.rows)
            .map(line)
            .collect()
    }

    fn in_bands(&self, mut columns: Vec<(usize, usize)>, room: usize) -> Vec<String> {
        let is_remark =
            |&mut (index, _): &mut (usize, usize)| self.columns[index].kind == Kind::Remark;
        let mut remark = columns.pop_if(is_remark);
        let mut bands = vec![vec![columns[0]]];
        for &column in &columns[1..] {
            match bands.last_mut() {
                Some(band) if band.len() == 1 || span(band) + 1 + column.1 <= room => {
                    band.push(column)
                }
                _ => bands.push(vec![columns[0], column]),
            }
        }
        if let Some(last) = bands.last_mut() {
            let used = span(last);
            last.extend(remark.take_if(|(_, width)| used + 1 + *width <= room));
        }

        let mut lines = Vec::new();
        for (number, band) in (1..).zip(&bands) {
            let Some((index, _)) = remark.filter(|_| number == bands.len()) else {
                lines.extend(
                    self.set(band)
                        .iter()
                        .flat_map(|line| text::wrap("", line, room)),
                );
                continue;
            };
            let start = span(band) + 1;
            let is_beside = start + LEAST_REMARK <= room;
            let heading = if is_beside {
                self.columns[index].heading
            } else {
                ""
            };
            let remarks = [heading]
                .into_iter()
                .chain(self.rows.iter().map(|row| row[index].as_str()));
            for (line, remark) in self.set(band).iter().zip(remarks) {
                if is_beside && !remark.is_empty() {
                    lines.extend(text::wrap(&format!("{line:start$}"), remark, room));
                } else {
                    lines.extend(
                        [text::wrap("", line, room), text::wrap("  ", remark, room)].concat(),
                    );
                }
            }
        }
        lines
    }
}

/// The width of these columns, with a space between each pair.
fn span(band: &[(usize, usize)]) -> usize {
    band.iter().map(|(_, width)| width + 1).sum::<usize>() - 1
}

/// Pairs off the rows under a heading, with the right half starting at `column`.
fn side_by_side(lines: &[String], column: usize) -> Vec<String> {
    let lines: Vec<_> = lines[..1].iter().chain(lines).collect();
    let across = |pair: &[&String]| match pair {
        [left, right] => format!("{left:0$} {right}", column - 1),
        _ => pair[0].clone(),
    };
    lines.chunks(2).map(across).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const COLUMNS: [Column; 4] = [
        left("Id", 6),
        right("Range", 8),
        right("Speed", 8),
        remark("Doing"),
    ];

    #[test]
    fn a_table_gives_up_padding_then_moves_remarks_then_splits() {
        let table = Table::new(&COLUMNS, [cells!["K1", 1200, 8, "in pursuit"]]);
        assert_eq!(table.lines(79)[1], "K1         1200        8 in pursuit");
        assert_eq!(
            table.lines(25),
            ["Id Range Speed Doing", "K1  1200     8 in pursuit"]
        );
        assert_eq!(
            table.lines(20),
            ["Id Range Speed", "K1  1200     8", "  in pursuit"]
        );
        assert_eq!(
            table.lines(12),
            [
                "Id Range",
                "K1  1200",
                "Id Speed",
                "K1     8",
                "  in pursuit"
            ]
        );
    }

    #[test]
    fn a_long_cell_widens_its_whole_column() {
        let table = Table::new(&COLUMNS[..2], [cells!["LONGSHIP", 1], cells!["K1", 2]]);
        assert_eq!(
            table.lines(79),
            [
                "Id          Range",
                "LONGSHIP        1",
                "K1              2"
            ]
        );
    }

    #[test]
    fn two_halves_close_up_and_then_become_one() {
        let table = Table::new(
            &COLUMNS[..2],
            [cells!["A", 1], cells!["B", 2], cells!["C", 3]],
        )
        .two_up();
        assert_eq!(
            table.lines(19),
            ["Id Range   Id Range", "A      1   B      2", "C      3"]
        );
        assert_eq!(table.lines(18).len(), 4);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_cell_is_shown_whole_within_the_width(
            rows in prop::collection::vec(prop::collection::vec("[a-z0-9]{1,16}", 4), 0..6),
            room in 20..80_usize,
        ) {
            let lines = Table::new(&COLUMNS, rows.clone()).lines(room);
            prop_assert!(lines.iter().all(|line| line.len() <= room));
            let shown = lines.join(" ");
            prop_assert!(rows.concat().iter().all(|cell| shown.split(' ').any(|word| word == cell)));
        }
    }
}
