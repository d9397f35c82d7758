//! Who is out of the war, and whether it is over.

use crate::campaign::war::{SideId, War};

/// What a capital is worth on points, besides being a star.
const CAPITAL_POINTS: u32 = 3;

/// How a side stands. The order of the fields is the order in which they decide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    points: u32,
    clans: u32,
    capitals: u32,
    stars: u32,
}

fn standing(war: &War, side: SideId) -> Standing {
    let view = war.view(side);
    let capitals = view
        .colonies()
        .filter(|&(id, _)| view.capital_of(id).is_some())
        .count() as u32;
    let (stars, clans) = (
        view.colonies().count() as u32,
        view.colonies().map(|(_, colony)| colony.clans()).sum(),
    );
    Standing {
        points: stars + CAPITAL_POINTS * capitals,
        clans,
        capitals,
        stars,
    }
}

pub fn judge(war: &mut War) {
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
    let mut ranks: Vec<_> = war
        .side_ids()
        .map(|side| (standing(war, side), side))
        .collect();
    ranks.sort_by_key(|&(standing, _)| std::cmp::Reverse(standing));
    let goal = war.victory;
    let met = |test: &dyn Fn(Standing) -> bool| {
        ranks
            .iter()
            .find(|&&(standing, _)| test(standing))
            .map(|&(_, side)| side)
    };
    let leader = (ranks[0].0 != ranks[1].0).then_some(ranks[0].1);
    let (winner, how) = if let Some(side) = met(&|held| held.capitals >= goal.capitals) {
        (Some(side), format!("by holding {} capitals", goal.capitals))
    } else if let Some(side) = met(&|held| held.stars >= goal.stars) {
        (Some(side), format!("by holding {} stars", goal.stars))
    } else if war[ranks[1].1].out {
        (leader, "as the last side left".to_owned())
    } else if war.turn >= goal.turns || (played && war.humans().next().is_none()) {
        (leader, "on points".to_owned())
    } else {
        return;
    };
    let stars = ranks
        .iter()
        .map(|&(held, side)| format!("{} {}", war[side].name, held.stars));
    let stars = stars.collect::<Vec<_>>().join(", ");
    let text = match winner {
        Some(side) => format!(
            "{} has won the war in turn {}, {how}. Stars held: {stars}.",
            war[side].name, war.turn
        ),
        None => format!(
            "The war is drawn in turn {}. Stars held: {stars}.",
            war.turn
        ),
    };
    war.announce(text.clone());
    war.result = Some((winner, text));
}
