//! What a side reads. Until the war is over, every report but `line_up` is made from the side's [`View`](super::war::View).

mod forces;
mod map;
mod planets;
mod score;
mod status;
mod treaties;

pub(super) use forces::{designs, enemies, fields, line_up, unit, units};
pub(super) use map::{map, true_map};
pub(super) use planets::{colonies, stars, survey, tell, zone};
pub(super) use score::{annals, score};
pub(super) use status::{news, status};
pub(super) use treaties::{letter, treaties};

use std::fmt;

use super::war::Arrival;
use crate::common::document::{Column, Document, Table};

/// `1 turn`, `2 turns`.
pub(super) fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Rows under headings, or `if_empty` if there are no rows.
fn table(
    columns: &[Column],
    rows: impl IntoIterator<Item = Vec<String>>,
    if_empty: &str,
) -> Document {
    Document::from(Table::new(columns, rows).if_any()).or(if_empty)
}

impl fmt::Display for Arrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::In(turns) => f.write_str(&count(turns, "turn")),
            Self::About(turns) => write!(f, "about {}", count(turns, "turn")),
            Self::Blocked => f.write_str("blocked"),
            Self::Never => write!(f, "more than {} turns", Self::HORIZON),
        }
    }
}
