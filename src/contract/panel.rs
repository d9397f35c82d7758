//! An officer's live instruments: a grid of characters for the top of a terminal's screen.

use crate::common::text;

/// What a character means, which a terminal shows by colour or brightness if it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// A figure or a name.
    #[default]
    Plain,
    /// A heading, a scale or a frame.
    Label,
    /// Sound, ready or friendly.
    Good,
    /// Worth watching.
    Caution,
    /// Failed or hostile.
    Danger,
}

/// One place on a panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Printable ASCII.
    pub character: u8,
    /// What it means.
    pub ink: Ink,
    /// Whether it is in reverse video, where there is any. [`Cell::FILL`] then becomes a plain block.
    pub is_solid: bool,
}

impl Cell {
    /// The character of a gauge's bar.
    pub const FILL: u8 = b'#';
    /// An empty place.
    pub const BLANK: Self = Self {
        character: b' ',
        ink: Ink::Plain,
        is_solid: false,
    };
}

/// A picture in characters. Nothing but printable ASCII can be put on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    columns: usize,
    cells: Vec<Cell>,
}

impl Panel {
    /// The height of the panels that games give.
    pub const ROWS: usize = 10;
    /// The least width that they can be drawn in.
    pub const NARROWEST: usize = 39;

    /// A blank panel.
    pub fn new(columns: usize, rows: usize) -> Self {
        Self {
            columns,
            cells: vec![Cell::BLANK; columns * rows],
        }
    }

    /// Its width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.cells.chunks(self.columns)
    }

    /// Its rows' characters, without the blanks at their ends.
    pub fn lines(&self) -> Vec<String> {
        let line =
            |row: &[Cell]| String::from_iter(row.iter().map(|cell| char::from(cell.character)));
        self.rows()
            .map(|row| line(row).trim_end().to_owned())
            .collect()
    }

    /// Writes as much of `text` as fits, and returns the column after it.
    pub fn write(
        &mut self,
        row: usize,
        column: usize,
        text: &str,
        ink: Ink,
        is_solid: bool,
    ) -> usize {
        let text = text::printable(text);
        let cells = self
            .cells
            .chunks_mut(self.columns)
            .nth(row)
            .into_iter()
            .flatten();
        for (cell, character) in cells.skip(column).zip(text.bytes()) {
            *cell = Cell {
                character,
                ink,
                is_solid,
            };
        }
        column + text.len()
    }

    /// Copies as much of another panel as fits, with its top left corner here.
    pub fn paste(&mut self, row: usize, column: usize, other: &Self) {
        for (own, theirs) in self
            .cells
            .chunks_mut(self.columns)
            .skip(row)
            .zip(other.rows())
        {
            own.iter_mut()
                .skip(column)
                .zip(theirs)
                .for_each(|(cell, new)| *cell = *new);
        }
    }
}
