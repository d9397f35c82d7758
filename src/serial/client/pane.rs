//! An area of the screen that keeps the lines which have scrolled off it.

use std::collections::VecDeque;

const CAPACITY: usize = 2000;

/// How a piece of text looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Reply,
    Typed,
    Refusal,
    Notice,
    Alert,
    Bar,
    Alarm,
    /// Part of the panel, in an ANSI colour or with 0 in none.
    Instrument {
        colour: u8,
        reverse: bool,
    },
}

#[derive(Default)]
pub(super) struct Pane {
    lines: VecDeque<(Style, String)>,
    /// How many of the latest lines are scrolled out of sight.
    back: usize,
}

impl Pane {
    /// Adds a line of printable ASCII. A reader who has scrolled back stays on the same text.
    pub(super) fn add(&mut self, style: Style, text: String) {
        if self.lines.len() == CAPACITY {
            self.lines.pop_front();
        }
        self.lines.push_back((style, text));
        if self.is_scrolled() {
            self.back = (self.back + 1).min(CAPACITY - 1);
        }
    }

    pub(super) fn is_scrolled(&self) -> bool {
        self.back > 0
    }

    pub(super) fn show_latest(&mut self) {
        self.back = 0;
    }

    /// Scrolls back a page, with one line of overlap, stopping at the oldest line.
    pub(super) fn page_up(&mut self, width: usize, height: usize) {
        let fit = lines_that_fit(self.shown().rev(), width, height);
        let last_page = lines_that_fit(self.lines.iter(), width, height).max(1);
        let most = self.lines.len().saturating_sub(last_page);
        self.back = (self.back + fit.saturating_sub(1).max(1)).min(most);
    }

    pub(super) fn page_down(&mut self, width: usize, height: usize) {
        let below = self.lines.range(self.lines.len() - self.back..);
        self.back -= lines_that_fit(below, width, height.saturating_sub(1))
            .max(1)
            .min(self.back);
    }

    /// The rows on show, top first: `height` of them, or fewer while the pane is filling.
    pub(super) fn rows(&self, width: usize, height: usize) -> Vec<(Style, &str)> {
        let latest_first = self.shown().rev().flat_map(|(style, text)| {
            let starts = (0..row_count(text, width))
                .rev()
                .map(move |row| row * width);
            starts.map(move |start| (*style, &text[start..text.len().min(start + width)]))
        });
        let mut rows: Vec<_> = latest_first.take(height).collect();
        rows.reverse();
        rows
    }

    fn shown(&self) -> impl DoubleEndedIterator<Item = &(Style, String)> {
        self.lines.range(..self.lines.len() - self.back)
    }
}

fn row_count(text: &str, width: usize) -> usize {
    text.len().div_ceil(width).max(1)
}

fn lines_that_fit<'a>(
    lines: impl Iterator<Item = &'a (Style, String)>,
    width: usize,
    height: usize,
) -> usize {
    let mut rows = 0;
    let fits = |(_, text): &&(Style, String)| {
        rows += row_count(text, width);
        rows <= height
    };
    lines.take_while(fits).count()
}
