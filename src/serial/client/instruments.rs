//! The panel, as the host's lines paint it.

use super::pane::Style;
use crate::common::text::COLUMNS;

const BLANK: (Style, u8) = (Style::Reply, b' ');
/// No panel is taller than a screen.
const MAX_ROWS: usize = 24;

#[derive(Default)]
pub(super) struct Instruments {
    cells: Vec<[(Style, u8); COLUMNS]>,
    row: usize,
    column: usize,
    colour: u8,
    reverse: bool,
}

impl Instruments {
    /// A blank panel, from the text of a `V` line.
    pub(super) fn new(text: &str) -> Self {
        let rows = text.bytes().next().map_or(0, number).min(MAX_ROWS);
        Self {
            cells: vec![[BLANK; COLUMNS]; rows],
            ..Self::default()
        }
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len()
    }

    /// Takes the text of an `I` line.
    pub(super) fn paint(&mut self, text: &str) {
        let mut rest = text.as_bytes();
        loop {
            rest = match rest {
                [] => return,
                [b'`', row, column, rest @ ..] => {
                    (self.row, self.column) = (number(*row), number(*column));
                    rest
                }
                [b'{', digit, rest @ ..] => {
                    match digit {
                        b'1'..=b'7' => self.colour = digit - b'0',
                        b'8' => self.reverse = true,
                        _ => (self.colour, self.reverse) = (0, false),
                    }
                    rest
                }
                [character, rest @ ..] => {
                    if let Some(cell) = self
                        .cells
                        .get_mut(self.row)
                        .and_then(|row| row.get_mut(self.column))
                    {
                        *cell = (
                            Style::Instrument {
                                colour: self.colour,
                                reverse: self.reverse,
                            },
                            *character,
                        );
                    }
                    self.column += 1;
                    rest
                }
            };
        }
    }

    /// Each row, in pieces of one style.
    pub(super) fn rows(&self) -> impl Iterator<Item = Vec<(Style, String)>> {
        let piece = |run: &[(Style, u8)]| {
            (
                run[0].0,
                run.iter().map(|cell| char::from(cell.1)).collect(),
            )
        };
        (self.cells.iter()).map(move |row| row.chunk_by(|a, b| a.0 == b.0).map(piece).collect())
    }
}

fn number(character: u8) -> usize {
    character.saturating_sub(b' ').into()
}
