//! What a side reads. Every report but `line_up` is made from the side's [`View`](super::war::View).

mod forces;
mod map;
mod planets;
mod score;
mod status;

pub(super) use forces::{designs, enemies, fields, line_up, unit, units};
pub(super) use map::map;
pub(super) use planets::{colonies, stars, survey, tell, zone};
pub(super) use score::score;
pub(super) use status::{news, status};

use std::fmt;

use super::war::Arrival;

/// `1 turn`, `2 turns`.
pub(super) fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Rows under a heading, or `if_empty` if there are no rows.
fn table(heading: &str, rows: impl IntoIterator<Item = String>, if_empty: &str) -> String {
    let rows: String = rows.into_iter().map(|row| format!("\n{row}")).collect();
    if rows.is_empty() {
        if_empty.to_owned()
    } else {
        format!("{heading}{rows}")
    }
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
