//! Text that is laid out only once the width of its terminal is known.

mod table;

use std::fmt;
use std::ops::{Add, AddAssign};

pub use table::{Column, Table, left, remark, right};

use super::text::{self, COLUMNS};

/// The widths that a drawing is made in: screens of 80, 72, 64, 40, 32 and 20 columns.
const DRAWING_WIDTHS: [usize; 6] = [COLUMNS, 71, 63, 39, 31, 19];

/// A reply, report or notice. Adding to it starts a new line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document(Vec<Block>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Block {
    Prose(String),
    Labelled(String, String),
    Table(Table),
    /// The same thing in each of `DRAWING_WIDTHS`.
    Drawing(Vec<Document>),
}

impl Document {
    /// Text that hangs beside its label, or under it where that would leave too little room.
    pub fn labelled(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self(vec![Block::Labelled(label.into(), text.into())])
    }

    /// Something that cannot be broken into lines, such as a map. `draw` makes it in a given width.
    pub fn drawing(draw: impl Fn(usize) -> Self) -> Self {
        Self(vec![Block::Drawing(DRAWING_WIDTHS.map(draw).to_vec())])
    }

    /// A drawing's key, in lines of at most `width` that break only between entries.
    pub fn legend(entries: &[&str], gap: &str, width: usize) -> Self {
        let mut lines = Vec::<String>::new();
        for &entry in entries {
            match lines.last_mut() {
                Some(line) if line.len() + gap.len() + entry.len() <= width => {
                    line.extend([gap, entry])
                }
                _ => lines.push(entry.to_owned()),
            }
        }
        lines.into_iter().collect()
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Itself, or `instead` if it is empty.
    pub fn or(self, instead: &str) -> Self {
        if self.is_empty() {
            instead.into()
        } else {
            self
        }
    }

    /// Printable lines of at most `columns`. The first starts with `mark`, and the rest line up with it.
    pub fn lines(&self, mark: &str, columns: usize) -> Vec<String> {
        let room = columns.saturating_sub(mark.len());
        let lines = self.0.iter().flat_map(|block| block.lines(room));
        let indent = " ".repeat(mark.len());
        let margins = [mark].into_iter().chain(std::iter::repeat(&*indent));
        let marked = margins
            .zip(lines)
            .map(|(margin, line)| format!("{margin}{line}").trim_end().to_owned());
        marked.collect()
    }
}

impl Block {
    fn lines(&self, columns: usize) -> Vec<String> {
        match self {
            Self::Prose(prose) => text::wrap("", prose, columns),
            Self::Labelled(label, text) if label.len() * 3 <= columns || text.is_empty() => {
                text::wrap(&text::printable(label), text, columns)
            }
            Self::Labelled(label, text) => {
                let indent = if label.starts_with(' ') { "    " } else { "  " };
                let mut lines = text::wrap("", label.trim_end(), columns);
                lines.extend(text::wrap(indent, text, columns));
                lines
            }
            Self::Table(table) => table.lines(columns),
            Self::Drawing(sizes) => {
                let too_wide = DRAWING_WIDTHS.partition_point(|&width| width > columns);
                sizes[too_wide.min(sizes.len() - 1)].lines("", columns)
            }
        }
    }
}

/// Prose just as it was given, and everything else in the full width.
impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let blocks = self.0.iter().map(|block| match block {
            Block::Prose(prose) => prose.clone(),
            other => other.lines(COLUMNS).join("\n"),
        });
        f.write_str(&blocks.collect::<Vec<_>>().join("\n"))
    }
}

impl From<String> for Document {
    fn from(prose: String) -> Self {
        Self(Vec::from_iter(
            (!prose.is_empty()).then_some(Block::Prose(prose)),
        ))
    }
}

impl From<&str> for Document {
    fn from(prose: &str) -> Self {
        prose.to_owned().into()
    }
}

impl From<&String> for Document {
    fn from(prose: &String) -> Self {
        prose.clone().into()
    }
}

impl From<&Self> for Document {
    fn from(document: &Self) -> Self {
        document.clone()
    }
}

impl From<Table> for Document {
    fn from(table: Table) -> Self {
        Self(vec![Block::Table(table)])
    }
}

impl<T: Into<Self>> From<Option<T>> for Document {
    fn from(part: Option<T>) -> Self {
        part.map(T::into).unwrap_or_default()
    }
}

impl<T: Into<Self>> FromIterator<T> for Document {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        Self(parts.into_iter().flat_map(|part| part.into().0).collect())
    }
}

impl<T: Into<Self>> AddAssign<T> for Document {
    fn add_assign(&mut self, below: T) {
        self.0.extend(below.into().0);
    }
}

impl<T: Into<Self>> Add<T> for Document {
    type Output = Self;

    fn add(mut self, below: T) -> Self {
        self += below;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_hangs_under_its_mark() {
        let lines = Document::from("one two three").lines("? ", 10);
        assert_eq!(lines, ["? one two", "  three"]);
    }

    #[test]
    fn a_label_that_would_crowd_its_text_goes_above_it() {
        let entry = Document::labelled("Name    ", "one two three four");
        assert_eq!(
            entry.lines("", 24),
            ["Name    one two three", "        four"]
        );
        assert_eq!(entry.lines("", 20), ["Name", "  one two three four"]);
    }

    #[test]
    fn a_drawing_is_the_widest_that_fits() {
        let drawing = Document::drawing(|width| width.to_string().into());
        let chosen = [79, 72, 64, 40, 20].map(|columns| drawing.lines("", columns).concat());
        assert_eq!(chosen, ["79", "71", "63", "39", "19"]);
    }
}
