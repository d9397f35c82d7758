//! The war's points, and at its end its annals.

use std::sync::Arc;

use super::{count, table};
use crate::cells;
use crate::common::document::{Document, left, right};
use crate::games::campaign::war::{Moment, Score, View};

pub(crate) fn score(view: View) -> Document {
    let last = view.final_ranks();
    let prospects = last.is_none().then(|| prospects(view));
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
        + format!("A capital is {capital} points, and any other star 1. Clans break a tie.")
        + prospects
}

/// What would win, and what is known of the other sides.
fn prospects(view: View) -> Document {
    let goal = view.victory();
    let hold = if goal.hold > 0 {
        format!(" for {}", count(goal.hold, "turn"))
    } else {
        Default::default()
    };
    let ways = format!(
        "Holding {} capitals, or {} stars{hold}, wins the war. Otherwise the most points win after turn {}.",
        goal.capitals, goal.stars, goal.turns
    );
    let easing = (goal.easing > 0).then(|| {
        format!(
            "Every {}, one star fewer will do.",
            count(goal.easing, "turn")
        )
    });
    let claim = view.claimant().filter(|&(turn, _)| turn <= goal.turns);
    let claim = claim.map(|(turn, side)| {
        format!(
            "{} will win after turn {turn}, unless it loses stars.",
            view.side_name(side)
        )
    });
    Document::from(ways) + easing + census(view) + claim
}

fn census(view: View) -> String {
    let others = view
        .others()
        .filter_map(|side| Some(format!("{} {}", view.side_name(side), view.census(side)?.1)));
    match view.census(view.id) {
        Some((turn, _)) => format!(
            "The others, at the census of turn {turn}: {}.",
            Vec::from_iter(others).join(", ")
        ),
        None => "The other sides' scores are secret until a census, or the war is over.".to_owned(),
    }
}

/// Every headline of a finished war.
pub(crate) fn annals(history: &[Arc<Moment>]) -> Document {
    let eventful = history.iter().filter(|moment| !moment.headlines.is_empty());
    let turns = eventful.map(|moment| {
        Document::labelled(format!("{:>3} ", moment.turn), moment.headlines.join(" "))
    });
    Document::from_iter(turns) + "REPLAY with a turn draws its map."
}
