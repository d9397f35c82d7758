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
    watch_claims(war);
    let (ranks, goal) = (war.ranks(), war.victory);
    let has_kept_stars =
        |(_, side): &&(Score, SideId)| war[*side].wins_in.is_some_and(|turn| turn <= war.turn);
    let (first, second) = (ranks[0].0, ranks[1].0);
    let leader = (first != second).then_some(ranks[0].1);
    let (winner, how) = if let Some((held, side)) = ranks
        .iter()
        .find(|(held, _)| held.capitals >= goal.capitals)
    {
        (
            Some(*side),
            format!("by holding {} capitals", held.capitals),
        )
    } else if let Some((held, side)) = ranks.iter().find(has_kept_stars) {
        (Some(*side), format!("by holding {} stars", held.stars))
    } else if war[ranks[1].1].out {
        (leader, "as the last side left".to_owned())
    } else if war.turn >= goal.turns || (played && war.humans().next().is_none()) {
        (leader, margin(first, second))
    } else {
        return take_census(war, &ranks);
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

/// Starts or stops the count of turns for each side that has gained or lost the stars that it needs.
fn watch_claims(war: &mut War) {
    for side in war.side_ids() {
        let (goal, stars, name) = (
            war.victory.in_turn(war.turn),
            war.view(side).score().stars,
            war[side].name.clone(),
        );
        let needed = war[side]
            .wins_in
            .map_or(goal, |turn| war.victory.in_turn(turn))
            .stars;
        let news = match (stars >= needed, war[side].wins_in) {
            (true, None) => {
                let turn = war.turn + goal.hold;
                war[side].wins_in = Some(turn);
                format!(
                    "{name} holds {stars} stars, and wins if it keeps {} until after turn {turn}.",
                    war.victory.in_turn(turn).stars
                )
            }
            (false, Some(_)) => {
                war[side].wins_in = None;
                format!("{name} no longer holds enough stars to win.")
            }
            _ => continue,
        };
        if goal.hold > 0 && war.turn + goal.hold <= goal.turns {
            war.announce(news);
        }
    }
}

fn take_census(war: &mut War, ranks: &[(Score, SideId)]) {
    if war.turn.is_multiple_of(war.census_every) {
        let each = ranks
            .iter()
            .map(|&(score, side)| format!("{} {}", war[side].name, score.points));
        war.announce(format!(
            "The census of turn {}: {}.",
            war.turn,
            Vec::from_iter(each).join(", ")
        ));
        war.census = Some((
            war.turn,
            war.side_ids()
                .map(|side| war.view(side).score().points)
                .collect(),
        ));
    }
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
