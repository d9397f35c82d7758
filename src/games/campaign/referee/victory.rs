//! Who is out of the war, and whether it is over.

use crate::games::campaign::reports::count;
use crate::games::campaign::war::{Score, SideId, War};

pub(super) fn judge(war: &mut War) {
    let played = war.humans().next().is_some();
    for side in war.side_ids() {
        if !war[side].out && war.view(side).colonies().next().is_none() {
            war[side].out = true;
            war[side].units.clear();
            war[side].watches.clear();
            war.announce(format!(
                "{} has lost its last colony, and is out of the war.",
                war[side].name
            ));
        }
    }
    let (ranks, goal) = (war.ranks(), war.victory);
    let met = |test: &dyn Fn(Score) -> bool| ranks.iter().find(|rank| test(rank.0));
    let (first, second) = (ranks[0].0, ranks[1].0);
    let leader = (first != second).then_some(ranks[0].1);
    let (winner, how) = if let Some((held, side)) = met(&|held| held.capitals >= goal.capitals) {
        (
            Some(*side),
            format!("by holding {} capitals", held.capitals),
        )
    } else if let Some((held, side)) = met(&|held| held.stars >= goal.stars) {
        (Some(*side), format!("by holding {} stars", held.stars))
    } else if war[ranks[1].1].out {
        (leader, "as the last side left".to_owned())
    } else if war.turn >= goal.turns || (played && war.humans().next().is_none()) {
        (leader, margin(first, second))
    } else {
        return;
    };
    let verdict = match winner {
        Some(side) => format!(
            "{} has won the war in turn {}, {how}",
            war[side].name, war.turn
        ),
        None => format!("The war is drawn in turn {}", war.turn),
    };
    let text = format!("{verdict}. {}", points(war, &ranks));
    war.announce(text.clone());
    war.result = Some((winner, text));
}

/// Describes how the leader beat the runner-up: on points, clans or capitals.
fn margin(first: Score, second: Score) -> String {
    if first.points != second.points {
        "on points".to_owned()
    } else if first.clans != second.clans {
        format!(
            "level on points, by {} clans to {}",
            first.clans, second.clans
        )
    } else {
        "level on points and clans, by its capitals".to_owned()
    }
}

fn points(war: &War, ranks: &[(Score, SideId)]) -> String {
    let each = ranks.iter().map(|&(score, side)| {
        format!(
            "{} {} from {}",
            war[side].name,
            score.points,
            count(score.stars, "star")
        )
    });
    let each = Vec::from_iter(each).join(", ");
    format!("Points, with {} for a capital: {each}.", Score::CAPITAL)
}
