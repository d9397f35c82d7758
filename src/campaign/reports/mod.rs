//! What a side reads. Every report is made from its [`View`](super::war::View).

mod forces;
mod map;
mod planets;
mod status;

pub use forces::{designs, enemies, fields, line_up, unit, units};
pub use map::map;
pub use planets::{colonies, stars, survey, tell, zone};
pub use status::{news, status};

/// `1 turn`, `2 turns`.
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Rows under a heading, or else a sentence.
fn table(heading: &str, rows: impl IntoIterator<Item = String>, if_empty: &str) -> String {
    let rows: String = rows.into_iter().map(|row| format!("\n{row}")).collect();
    if rows.is_empty() {
        if_empty.to_owned()
    } else {
        format!("{heading}{rows}")
    }
}
