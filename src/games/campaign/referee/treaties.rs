//! Turns sides' offers into treaties, and ends those that have been broken.

use crate::games::campaign::war::{Pact, SideId, Treaty, War};

pub(super) fn ratify(war: &mut War) {
    let turn = war.turn;
    war.treaties
        .retain(|treaty| treaty.until.is_none_or(|last| turn <= last));
    for one in war.side_ids() {
        for other in war.side_ids().filter(|&other| other > one) {
            let wanted = war[one]
                .offers
                .get(&other)
                .min(war[other].offers.get(&one))
                .copied();
            agree(war, [one, other], wanted);
        }
    }
}

/// Makes or changes a treaty. One that is broken holds for the rest of this turn, so that nobody is taken by surprise.
pub(super) fn agree(war: &mut War, sides @ [one, other]: [SideId; 2], pact: Option<Pact>) {
    let (turn, names) = (
        war.turn,
        format!("{} and {}", war[one].name, war[other].name),
    );
    let standing = war
        .treaties
        .iter_mut()
        .find(|treaty| treaty.binds(one, other) && treaty.until.is_none());
    let news = match (standing, pact) {
        (Some(treaty), None) => {
            treaty.until = Some(turn);
            war.offer(one, other, None);
            war.offer(other, one, None);
            format!(
                "The treaty of {names} is broken. They are at war from turn {}.",
                turn + 1
            )
        }
        (standing, Some(pact)) if standing.as_ref().is_none_or(|treaty| treaty.pact != pact) => {
            war.treaties.retain(|treaty| !treaty.binds(one, other));
            war.treaties.push(Treaty {
                sides,
                pact,
                signed: turn,
                until: None,
            });
            format!("{names} have made {}.", pact.name())
        }
        _ => return,
    };
    sides.into_iter().for_each(|side| war.tell(side, &news));
    war.chronicle.headlines.push(news);
}
