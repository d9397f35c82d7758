//! The war's points.

use super::table;
use crate::games::campaign::war::{Score, View};

pub(crate) fn score(view: View) -> String {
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
        format!(
            "{:<16}{points:>7}{stars:>6}{capitals:>9}{clans:>10}",
            view.side_name(side)
        )
    });
    format!(
        "{}\nA capital is {} points, and any other star 1. Clans break a tie.{note}",
        table("Side             Points Stars Capitals     Clans", rows, ""),
        Score::CAPITAL
    )
}
