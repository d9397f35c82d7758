//! The war's points.

use super::table;
use crate::cells;
use crate::common::document::{Document, left, right};
use crate::games::campaign::war::{Score, View};

pub(crate) fn score(view: View) -> Document {
    let (goal, last) = (view.victory(), view.final_ranks());
    let note = match last {
        Some(_) => String::new(),
        None => format!(
            "\nHolding {} stars or {} capitals wins at once, or else the most points after turn {}.\n\
             The other sides' scores are secret until the war is over.",
            goal.stars, goal.capitals, goal.turns
        ),
    };
    let ranks = last.unwrap_or_else(|| vec![(view.score(), view.id)]);
    let rows = ranks.into_iter().map(|(score, side)| {
        let Score {
            points,
            clans,
            capitals,
            stars,
        } = score;
        cells![view.side_name(side), points, stars, capitals, clans]
    });
    let columns = [
        left("Side", 16),
        right("Points", 6),
        right("Stars", 5),
        right("Capitals", 8),
        right("Clans", 9),
    ];
    let capital = Score::CAPITAL;
    table(&columns, rows, "")
        + format!("A capital is {capital} points, and any other star 1. Clans break a tie.{note}")
}
