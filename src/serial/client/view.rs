//! Draws a [`ClientState`]: reports, messages, the input line and the function keys.

use std::io::{self, Write};

use crossterm::style::{Color, ContentStyle, PrintStyledContent, Stylize};
use crossterm::{cursor, queue, terminal};

use super::pane::{Pane, Style};
use super::state::ClientState;
use crate::serial::chain::{Screen, Status};

/// The two bars, the input line and the function keys.
const FIXED_ROWS: usize = 4;

const FEWEST_REPORT_ROWS: usize = 3;
const WIDEST_KEY: usize = 13;

/// A row's pieces, from the left.
type Row = Vec<(Style, String)>;

/// How a screen is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub width: usize,
    /// Rows for reports.
    pub reports: usize,
    /// Rows for messages.
    pub messages: usize,
}

impl Layout {
    /// Uses 80 by 24 if the size is 0, as reported by a serial console that does not know its size.
    pub(super) fn new(size: (u16, u16)) -> Self {
        let (width, height) = if size.0 == 0 || size.1 == 0 {
            (80, 24)
        } else {
            size
        };
        let shared = usize::from(height).saturating_sub(FIXED_ROWS).max(2);
        let messages = (shared / 5).max(1);
        Self {
            width: width.into(),
            reports: shared - messages,
            messages,
        }
    }

    /// How the reports' rows are shared with a panel of this height, which gets the first figure.
    pub(super) fn share(self, panel: usize) -> (usize, usize) {
        let panel = panel.min(self.reports.saturating_sub(FEWEST_REPORT_ROWS));
        (panel, self.reports - panel)
    }
}

/// What is on the screen, so that only the rows that change are sent again.
pub(super) struct View {
    pub layout: Layout,
    shown: Vec<Row>,
}

impl View {
    pub(super) fn new(layout: Layout) -> Self {
        let shown = Vec::new();
        Self { layout, shown }
    }

    pub(super) fn draw(&mut self, state: &ClientState, out: &mut impl Write) -> io::Result<()> {
        let Layout {
            width, messages, ..
        } = self.layout;
        let (panel, reports) = self.layout.share(state.panel.height());
        let (input, column) = input_row(state, width);
        let mut rows: Vec<_> = state.panel.rows().take(panel).collect();
        rows.push(reports_bar(state, width));
        rows.extend(pane_rows(&state.reports, width, reports));
        rows.push(messages_bar(state, width));
        rows.extend(pane_rows(&state.messages, width, messages));
        let cursor = cursor::MoveTo(column as u16, rows.len() as u16);
        rows.extend([input, keys_row(state, width)]);

        queue!(out, cursor::Hide)?;
        for (index, row) in rows.iter().enumerate() {
            if self.shown.get(index) != Some(row) {
                draw_row(out, index as u16, row, width)?;
            }
        }
        self.shown = rows;
        queue!(out, cursor, cursor::Show)?;
        out.flush()
    }
}

fn draw_row(out: &mut impl Write, index: u16, row: &Row, mut room: usize) -> io::Result<()> {
    queue!(out, cursor::MoveTo(0, index))?;
    for (style, text) in row {
        let text = &text[..text.len().min(room)];
        room -= text.len();
        queue!(out, PrintStyledContent(look(*style).apply(text)))?;
    }
    if room > 0 {
        queue!(out, terminal::Clear(terminal::ClearType::UntilNewLine))?;
    }
    Ok(())
}

/// Bars use reverse video, so that they still show on a monochrome screen.
fn look(style: Style) -> ContentStyle {
    let plain = ContentStyle::new();
    match style {
        Style::Reply => plain,
        Style::Typed => plain.bold(),
        Style::Refusal => plain.dark_red().bold(),
        Style::Notice => plain.dark_cyan(),
        Style::Alert => plain.dark_yellow().bold(),
        Style::Bar => plain.dark_cyan().reverse(),
        Style::Alarm => plain.dark_red().reverse().bold(),
        Style::Instrument { colour, reverse } => {
            let inked = match colour {
                0 => plain,
                // Dark red is hard to read on black.
                1 => plain.red(),
                _ => plain.with(Color::AnsiValue(colour)),
            };
            if reverse { inked.reverse() } else { inked }
        }
    }
}

fn pane_rows(pane: &Pane, width: usize, height: usize) -> Vec<Row> {
    let rows = pane.rows(width, height).into_iter();
    let mut rows: Vec<_> = rows
        .map(|(style, text)| vec![(style, text.into())])
        .collect();
    rows.resize(height, Row::new());
    rows
}

fn reports_bar(state: &ClientState, width: usize) -> Row {
    let hint = match state.reports.is_scrolled() {
        _ if state.state.status == Status::Calling => "Check the cable and the speed",
        true => "PgDn for the latest",
        false => "PgUp scrolls",
    };
    let up = match state.state.status {
        Status::Calling => (Style::Alarm, " up: no host "),
        Status::Denied(_) => (Style::Alarm, " up: no seat "),
        Status::Open => (Style::Bar, " up: on line "),
    };
    let down = match state.state.downstream {
        None => "",
        Some(Screen::Dumb) => "  down: plain text ",
        Some(Screen::Smart) => "  down: relay ",
    };
    bar("Reports", hint, &[up, (Style::Bar, down)], width)
}

fn messages_bar(state: &ClientState, width: usize) -> Row {
    let hint = match state.messages.is_scrolled() {
        true => "Alt-PgDn for the latest",
        false => "Alt-PgUp scrolls",
    };
    let help = (Style::Bar, " F4=text sets a key   Ctrl-Q exits ");
    bar("Messages", hint, &[help], width)
}

/// On a narrow screen the title and hint are truncated, and the text on the right is kept.
fn bar(title: &str, hint: &str, right: &[(Style, &str)], width: usize) -> Row {
    let room = width.saturating_sub(right.iter().map(|(_, text)| text.len()).sum());
    let left = format!("{:room$.room$}", format!(" {title:<11}{hint}"));
    let right = right.iter().map(|&(style, text)| (style, text.to_owned()));
    [(Style::Bar, left)].into_iter().chain(right).collect()
}

/// The row, and the cursor's column. A long line slides left to keep the cursor on the screen.
fn input_row(state: &ClientState, width: usize) -> (Row, usize) {
    let (typed, cursor) = if state.secrecy.hides() {
        ("", 0)
    } else {
        (state.input.text(), state.input.cursor())
    };
    let (whole, cursor) = (state.prompt.clone() + typed, state.prompt.len() + cursor);
    let hidden = cursor.saturating_sub(width - 1);
    let row = vec![(Style::Typed, whole[hidden..].to_owned())];
    (row, cursor - hidden)
}

/// Divides the row among the keys that are set. The last column stays empty, because writing in the
/// bottom right corner scrolls some screens.
fn keys_row(state: &ClientState, width: usize) -> Row {
    let keys = (1..).zip(state.keys.texts());
    let keys: Vec<_> = keys.filter(|(_, text)| !text.is_empty()).collect();
    let slot = (width / keys.len().max(1)).min(WIDEST_KEY);
    let margin = if slot == WIDEST_KEY { " " } else { "" };
    let mut row = Row::new();
    for (number, text) in keys {
        let gap = if row.is_empty() { "" } else { " " };
        let name = format!("F{number}");
        let room = slot.saturating_sub(name.len() + 1);
        let label = format!("{:room$.room$}", [margin, text].concat());
        row.extend([(Style::Reply, [gap, &name].concat()), (Style::Bar, label)]);
    }
    row
}
