//! A terminal's settings as they are in force.

use std::sync::Arc;
use std::time::Duration;

use crate::common::text::COLUMNS;
use crate::contract::panel::Panel;
use crate::contract::{Parity, Switched, TermSettings};
use crate::serial::types::{AUTO, DUMB, TerminalType, Types};

/// A screen with fewer rows than this pages unless it is told not to.
const SHORT_SCREEN: usize = 16;
/// The fewest rows that leave room for text under a panel.
const PANEL_SCREEN: usize = Panel::ROWS + 6;

/// Every setting, with a value. The default is a terminal that nobody has described.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Its type.
    pub kind: Arc<TerminalType>,
    /// The types that it could turn out to be.
    pub types: Types,
    /// Whether it is to be asked what it is.
    pub asks: bool,
    /// The longest row that it is sent.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
    /// Its paging, unless that is left to the size of the screen.
    pub page: Option<Switched<usize>>,
    /// The parity that the host adds and checks.
    pub parity: Option<Parity>,
    /// The speed in baud that its text is held to.
    pub speed: Option<u32>,
    /// Whether the host echoes what is typed.
    pub echo: bool,
    /// Whether erasing uses the type's own code, rather than an ANSI sequence.
    pub backspace: bool,
    /// Whether alarms ring.
    pub bell: bool,
}

impl Setup {
    /// Fills the gaps in `settings` from the type that they name.
    pub fn new(settings: &TermSettings, types: &Types) -> Self {
        let name = settings.kind.as_deref().unwrap_or(DUMB);
        let kind = types
            .find(name)
            .or_else(|_| types.find(DUMB))
            .cloned()
            .unwrap_or_default();
        let width = settings.width.unwrap_or(kind.columns);
        let width = width - usize::from(kind.wraps && width == kind.columns);
        Self {
            types: types.clone(),
            asks: name == AUTO,
            columns: width.clamp(*TermSettings::WIDTHS.start() - 1, COLUMNS),
            rows: (settings.rows.unwrap_or(kind.rows))
                .clamp(*TermSettings::HEIGHTS.start(), *TermSettings::HEIGHTS.end()),
            page: settings.page,
            parity: settings.parity.and_then(Switched::value),
            speed: settings.speed.and_then(Switched::value),
            echo: settings.echo.unwrap_or(true),
            backspace: settings.backspace.unwrap_or(true),
            bell: settings.bell.unwrap_or(true),
            kind,
        }
    }

    /// The least time from one character to the next.
    pub fn char_time(&self) -> Duration {
        let ten_bits = self
            .speed
            .and_then(|baud| Duration::from_secs(10).checked_div(baud));
        ten_bits.unwrap_or_default()
    }

    /// How many rows of text fill the screen, if it pages. `area` is what a panel leaves.
    pub fn page_rows(&self, area: Option<usize>) -> Option<usize> {
        let rows = match self.page {
            Some(page) => page.value()?,
            None if area.is_some() || self.rows < SHORT_SCREEN => self.rows,
            None => return None,
        };
        Some(rows.min(area.unwrap_or(rows)).max(2))
    }

    /// Why it cannot show a panel, if it cannot.
    pub fn why_no_panel(&self) -> Option<String> {
        let (kind, narrowest) = (&self.kind, Panel::NARROWEST);
        if !kind.moves_cursor() {
            Some(format!(
                "The type {} has no cursor codes. TERM TYPE lists the others.",
                kind.name
            ))
        } else if self.columns < narrowest || self.rows < PANEL_SCREEN {
            Some(format!(
                "Instruments need {narrowest} columns and {PANEL_SCREEN} rows."
            ))
        } else if !self.echo && kind.codes.save.is_empty() {
            Some("On this type, instruments need TERM ECHO ON.".to_owned())
        } else {
            None
        }
    }

    /// The byte that shows a printable ASCII character.
    pub(super) fn encode(&self, ascii: u8) -> u8 {
        let instead = self
            .kind
            .lacks
            .position(ascii)
            .and_then(|at| self.kind.instead.byte(at));
        instead.unwrap_or_else(|| self.kind.letters.encode(ascii))
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(&TermSettings::default(), &Types::default())
    }
}
