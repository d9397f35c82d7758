//! Brings the panel on a screen up to date, a character at a time, in the fewest bytes.
//!
//! It knows what is on the screen and what should be. So a new picture simply replaces an unfinished
//! one, and text can cut in between any two characters.

use std::time::Duration;

use crate::contract::panel::{Cell, Ink, Panel};
use crate::serial::types::{Code, Codes};

/// A row and a column, from 0.
pub(super) type Spot = (usize, usize);

/// A terminal's attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pen {
    colour: Option<usize>,
    bold: bool,
    reverse: bool,
}

/// A cell, as far as the terminal can show it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Mark {
    byte: u8,
    pen: Pen,
}

const BLANK: Mark = Mark {
    byte: b' ',
    pen: Pen {
        colour: None,
        bold: false,
        reverse: false,
    },
};

impl Mark {
    fn can_be_made_by(self, pen: Pen) -> bool {
        self.pen == pen || (self == BLANK && !pen.reverse)
    }
}

pub(super) struct Painter {
    codes: Codes,
    /// How long a NUL lasts, or zero if no padding is needed.
    pad_time: Duration,
    columns: usize,
    shown: Vec<Mark>,
    wanted: Vec<Mark>,
    /// Where the search for a stale cell goes on, so that a slow line still reaches every row.
    next: usize,
    pen: Pen,
    /// Where the cursor is, if that is known.
    pub cursor: Option<Spot>,
}

impl Painter {
    /// A painter for a blank screen.
    pub(super) fn new(codes: Codes, pad_time: Duration) -> Self {
        Self {
            codes,
            pad_time,
            columns: 1,
            shown: Vec::new(),
            wanted: Vec::new(),
            next: 0,
            pen: Pen::default(),
            cursor: None,
        }
    }

    /// Takes the newest picture. `encode` gives the terminal's byte for a character.
    pub(super) fn want(&mut self, panel: &Panel, encode: impl Fn(u8) -> u8) {
        if self.is_done() {
            self.next = 0;
        }
        self.columns = panel.columns();
        self.wanted = panel
            .rows()
            .flatten()
            .map(|&cell| self.mark(cell, &encode))
            .collect();
        self.shown.resize(self.wanted.len(), BLANK);
    }

    pub(super) fn is_done(&self) -> bool {
        self.shown == self.wanted
    }

    /// The bytes that put the next stale cell right.
    pub(super) fn step(&mut self) -> Option<Vec<u8>> {
        let mut places = (self.next..self.wanted.len()).chain(0..self.next);
        let at = places.find(|&at| self.shown[at] != self.wanted[at])?;
        let (spot, mark) = ((at / self.columns, at % self.columns), self.wanted[at]);
        let mut bytes = self.go_to(spot);

        let rest = at..(spot.0 + 1) * self.columns;
        let stale = self.shown[rest.clone()]
            .iter()
            .rposition(|&mark| mark != BLANK);
        let erase = self.code(&self.codes.erase_line, &[]);
        let is_worth_erasing = !erase.is_empty() && stale.is_some_and(|last| last >= erase.len());
        if !mark.can_be_made_by(self.pen) {
            bytes.extend(self.take_pen(mark.pen));
        }
        if is_worth_erasing && self.wanted[rest.clone()].iter().all(|&mark| mark == BLANK) {
            bytes.extend(erase);
            self.shown[rest].fill(BLANK);
        } else {
            bytes.push(mark.byte);
            (self.shown[at], self.cursor) = (mark, Some((spot.0, spot.1 + 1)));
        }
        self.next = at;
        Some(bytes)
    }

    /// The bytes that leave the panel, and put the cursor back at `text` with no attributes.
    pub(super) fn leave_for(&mut self, text: Spot) -> Vec<u8> {
        self.cursor = None;
        if self.codes.restore.is_empty() {
            return [self.take_pen(Pen::default()), self.jump(text)].concat();
        }
        self.pen = Pen::default();
        self.code(&self.codes.restore, &[])
    }

    /// The bytes that go to a spot from anywhere.
    pub(super) fn jump(&self, (row, column): Spot) -> Vec<u8> {
        let origin = usize::from(self.codes.origin);
        self.code(&self.codes.r#move, &[origin + row, origin + column])
    }

    fn mark(&self, cell: Cell, encode: impl Fn(u8) -> u8) -> Mark {
        let has = |code: &Code| !code.is_empty();
        let colour = match cell.ink {
            Ink::Plain => None,
            Ink::Danger => Some(1),
            Ink::Good => Some(2),
            Ink::Caution => Some(3),
            Ink::Label => Some(6),
        };
        let colour = colour.filter(|_| has(&self.codes.colour));
        let reverse = cell.is_solid && has(&self.codes.reverse);
        let bold = cell.ink == Ink::Danger && has(&self.codes.bold);
        let pen = Pen {
            colour,
            bold,
            reverse,
        };
        match cell.character {
            b' ' if !reverse => BLANK,
            Cell::FILL if reverse => Mark { byte: b' ', pen },
            character => Mark {
                byte: encode(character),
                pen,
            },
        }
    }

    /// The shortest way from the cursor to a spot on the panel.
    fn go_to(&mut self, to: Spot) -> Vec<u8> {
        let from = self.cursor.replace(to);
        if from == Some(to) {
            return Vec::new();
        }
        let mut ways = vec![self.jump(to)];
        if let Some((row, column)) = from {
            let step = if row > to.0 {
                &self.codes.up
            } else {
                &self.codes.down
            };
            let vertical = self.repeat(step, row.abs_diff(to.0));
            let via_margin = (self.repeat(&self.codes.r#return, 1).zip(self.along(0, to)))
                .map(|(back, on)| [back, on].concat());
            let horizontals = [self.along(column, to), via_margin].into_iter().flatten();
            ways.extend(
                horizontals.filter_map(|horizontal| Some([vertical.clone()?, horizontal].concat())),
            );
        }
        ways.into_iter().min_by_key(Vec::len).unwrap_or_default()
    }

    /// The shortest way along a row, which may be to write what is there again.
    fn along(&self, from: usize, (row, to): Spot) -> Option<Vec<u8>> {
        let (step, leap) = match from > to {
            true => (&self.codes.left, &self.codes.left_by),
            false => (&self.codes.right, &self.codes.right_by),
        };
        let count = from.abs_diff(to);
        let leap = (count > 0 && !leap.is_empty()).then(|| self.code(leap, &[count]));
        let between = self
            .shown
            .get(row * self.columns + from..row * self.columns + to);
        let rewrite =
            between.filter(|marks| marks.iter().all(|mark| mark.can_be_made_by(self.pen)));
        let rewrite = rewrite.map(|marks| marks.iter().map(|mark| mark.byte).collect());
        [self.repeat(step, count), leap, rewrite]
            .into_iter()
            .flatten()
            .min_by_key(Vec::len)
    }

    fn take_pen(&mut self, new: Pen) -> Vec<u8> {
        let mut old = std::mem::replace(&mut self.pen, new);
        let mut bytes = Vec::new();
        if (old.bold && !new.bold)
            || (old.reverse && !new.reverse)
            || (old.colour.is_some() && new.colour.is_none())
        {
            (bytes, old) = (self.code(&self.codes.plain, &[]), Pen::default());
        }
        for (code, is_due) in [
            (&self.codes.bold, new.bold && !old.bold),
            (&self.codes.reverse, new.reverse && !old.reverse),
        ] {
            bytes.extend(self.repeat(code, is_due.into()).unwrap_or_default());
        }
        if let Some(colour) = new.colour.filter(|_| new.colour != old.colour) {
            bytes.extend(self.code(&self.codes.colour, &[colour]));
        }
        bytes
    }

    fn repeat(&self, code: &Code, times: usize) -> Option<Vec<u8>> {
        (times == 0 || !code.is_empty()).then(|| self.code(code, &[]).repeat(times))
    }

    fn code(&self, code: &Code, numbers: &[usize]) -> Vec<u8> {
        code.fill(numbers, self.pad_time)
    }
}
