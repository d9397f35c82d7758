//! Lines of an instrument: labels, figures and gauges.

use std::fmt::Display;

use super::{TILE_COLUMNS, TILE_ROWS};
use crate::common::text;
use crate::contract::panel::{Cell, Ink, Panel};
use crate::games::bridge::reports::gear_entries;
use crate::games::bridge::view::CrewView;

/// Pieces of text, each with its ink and whether it is solid.
#[derive(Clone, Default)]
pub(super) struct Line(Vec<(String, Ink, bool)>);

/// A line that starts with a label.
pub(super) fn label(text: impl Display) -> Line {
    Line::default().label(text)
}

/// A line that starts in this ink.
pub(super) fn inked(ink: Ink, text: impl Display) -> Line {
    Line::default().inked(ink, text)
}

impl Line {
    pub(super) fn label(self, text: impl Display) -> Self {
        self.inked(Ink::Label, text)
    }

    pub(super) fn plain(self, text: impl Display) -> Self {
        self.inked(Ink::Plain, text)
    }

    pub(super) fn inked(mut self, ink: Ink, text: impl Display) -> Self {
        self.0.push((text.to_string(), ink, false));
        self
    }

    /// A word that must catch the eye.
    pub(super) fn lamp(mut self, ink: Ink, text: impl Display) -> Self {
        self.0.push((text.to_string(), ink, true));
        self
    }

    /// A bar that is empty only at 0, and full only at `most`.
    pub(super) fn gauge(self, ink: Ink, (now, most): (u32, u32), width: usize) -> Self {
        let filled = match now {
            0 => 0,
            _ if now >= most => width,
            _ => (now as usize * width / most as usize).clamp(1, width - 1),
        };
        let bar = char::from(Cell::FILL).to_string().repeat(filled);
        self.lamp(ink, bar).label(".".repeat(width - filled))
    }

    pub(super) fn then(mut self, rest: Self) -> Self {
        self.0.extend(rest.0);
        self
    }

    pub(super) fn draw(&self, panel: &mut Panel, row: usize, mut column: usize) {
        for (text, ink, is_solid) in &self.0 {
            column = panel.write(row, column, text, *ink, *is_solid);
        }
    }
}

/// A tile with as many of these lines as fit.
pub(super) fn tile(lines: impl IntoIterator<Item = Line>) -> Panel {
    let mut panel = Panel::new(TILE_COLUMNS, TILE_ROWS);
    for (row, line) in lines.into_iter().take(TILE_ROWS).enumerate() {
        line.draw(&mut panel, row, 0);
    }
    panel
}

/// At most `room` lines. If there are more, the last says how many.
pub(super) fn at_most(room: usize, lines: impl IntoIterator<Item = Line>) -> Vec<Line> {
    let mut lines = Vec::from_iter(lines);
    if lines.len() > room {
        let more = lines.split_off(room - 1).len();
        lines.push(label(format!("and {more} more")));
    }
    lines
}

/// The lines, or one that says that there are none.
pub(super) fn or_else(lines: impl IntoIterator<Item = Line>, none: &str) -> Vec<Line> {
    let mut lines = Vec::from_iter(lines);
    lines.extend(lines.is_empty().then(|| label(none)));
    lines
}

/// Text that hangs beside a label, across a tile.
pub(super) fn hanging(name: &str, ink: Ink, text: &str) -> Vec<Line> {
    let rows = text::wrap("", text, TILE_COLUMNS - name.len()).into_iter();
    let names = [name].into_iter().chain(std::iter::repeat(""));
    names
        .zip(rows)
        .map(|(shown, row)| label(format!("{shown:0$}", name.len())).inked(ink, row))
        .collect()
}

/// The entries of REPORT GEAR that have these labels, in this order.
pub(super) fn gear(view: CrewView, labels: &[&str]) -> Vec<Line> {
    let entries = gear_entries(view);
    let wanted = labels
        .iter()
        .flat_map(|label| entries.iter().filter(move |entry| entry.0 == *label));
    let lines = wanted.flat_map(|&(label, ref state)| {
        let ink = if matches!(label, "BOARDERS" | "Cipher") {
            Ink::Danger
        } else {
            Ink::Plain
        };
        hanging(&format!("{label} "), ink, state)
    });
    lines.collect()
}

/// The ink for something of which more is better.
pub(super) fn health((now, most): (u32, u32)) -> Ink {
    match u64::from(now) * 100 / u64::from(most.max(1)) {
        ..25 => Ink::Danger,
        25..60 => Ink::Caution,
        _ => Ink::Good,
    }
}
