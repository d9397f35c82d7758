//! What TERM and PANEL set. The host keeps it, since it belongs to a terminal and not to a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Parity;

/// Some of a terminal's settings. `None` leaves one as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TermSettings {
    /// The name of its type.
    pub kind: Option<String>,
    /// The longest row that it may be sent.
    pub width: Option<usize>,
    /// Its height.
    pub rows: Option<usize>,
    /// How many rows fill its screen, after which a long reply pauses.
    pub page: Option<Switched<usize>>,
    /// The parity that the host must add and check itself.
    pub parity: Option<Switched<Parity>>,
    /// The speed in baud that its text must not outrun.
    pub speed: Option<Switched<u32>>,
    /// Whether the host echoes what is typed.
    pub echo: Option<bool>,
    /// Whether erasing uses character 8, rather than an ANSI sequence.
    pub backspace: Option<bool>,
    /// Whether a hit or an incoming message rings its bell.
    pub bell: Option<bool>,
    /// Whether the top of its screen shows instruments.
    pub panel: Option<bool>,
}

impl TermSettings {
    /// What `width` may be. Rows are never longer than 79, however wide the screen.
    pub const WIDTHS: RangeInclusive<usize> = 20..=999;
    /// What `rows` and `page` may be.
    pub const HEIGHTS: RangeInclusive<usize> = 4..=200;

    /// The settings for a window of this size. The last column is left empty, since many screens wrap
    /// there. A figure that is out of range is taken as unknown.
    pub fn of_size(columns: u16, rows: u16) -> Self {
        Self {
            width: Some(usize::from(columns))
                .filter(|width| Self::WIDTHS.contains(width))
                .map(|width| width - 1),
            rows: Some(rows.into()).filter(|rows| Self::HEIGHTS.contains(rows)),
            ..Self::default()
        }
    }

    /// These settings, with any gaps filled from `others`.
    pub fn or(self, others: &Self) -> Self {
        Self {
            kind: self.kind.or_else(|| others.kind.clone()),
            width: self.width.or(others.width),
            rows: self.rows.or(others.rows),
            page: self.page.or(others.page),
            parity: self.parity.or(others.parity),
            speed: self.speed.or(others.speed),
            echo: self.echo.or(others.echo),
            backspace: self.backspace.or(others.backspace),
            bell: self.bell.or(others.bell),
            panel: self.panel.or(others.panel),
        }
    }
}

/// A setting that has a value, or is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switched<T> {
    /// It does not apply.
    Off,
    /// It has this value.
    To(T),
}

impl<T> Switched<T> {
    /// Its value, unless it is off.
    pub fn value(self) -> Option<T> {
        match self {
            Self::Off => None,
            Self::To(value) => Some(value),
        }
    }
}
