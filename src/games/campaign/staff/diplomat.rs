//! A computer side's treaties: it combines with the others against a leader, and takes a truce that it has no reason to refuse.

use super::doctrine::Doctrine;
use super::estimates::{leader, points};
use crate::games::campaign::war::{Pact, SideId, View, War};

/// It keeps its word for at least this many turns.
const HONOUR: u32 = 8;

pub(super) fn bargain(war: &mut War, side: SideId) {
    for other in Vec::from_iter(war.view(side).others()) {
        let view = war.view(side);
        let (wish, offered) = (wish(view, other), view.offer_from(other));
        let (before, common_foe) = (
            view.side.offers.get(&other).copied(),
            leader(view).map(|foe| view.side_name(foe)),
        );
        let name = &view.side.name;
        let letter = match (wish, offered) {
            (Some(pact), None) if before < wish && view.treaty(other).is_none() => Some(format!(
                "{} is winning. We offer {} until that is mended. {} {name} accepts.",
                common_foe.unwrap_or_default(),
                pact.name(),
                pact.command()
            )),
            (_, Some(pact)) if wish < offered => {
                Some(format!("We see no need of {} with you.", pact.name()))
            }
            _ => None,
        };
        war.offer(side, other, wish);
        if wish < offered {
            war.offer(other, side, wish);
        }
        if let Some(letter) = letter {
            war.post(side, other, letter);
        }
    }
}

fn wish(view: View, other: SideId) -> Option<Pact> {
    let (treaty, leader) = (
        view.treaty(other),
        leader(view).filter(|_| Doctrine::of(view).combines),
    );
    let is_bound = treaty.is_some_and(|treaty| view.turn() < treaty.signed + HONOUR);
    // A side that is at peace with everyone else can gain nothing more.
    let has_another_enemy = view
        .others()
        .any(|third| third != other && view.is_enemy(third));
    let is_weaker = points(view, view.id) < points(view, other);
    match (leader, treaty) {
        (_, Some(treaty)) if treaty.until.is_some() => None,
        (Some(leader), _) if leader != other && leader != view.id => {
            // It never takes more than a player has agreed to.
            Some(
                view.offer_from(other)
                    .or(treaty.map(|treaty| treaty.pact))
                    .unwrap_or(Pact::Alliance),
            )
        }
        (_, Some(treaty)) if is_bound => Some(treaty.pact),
        (None, None) if has_another_enemy && is_weaker => {
            view.offer_from(other).map(|_| Pact::Truce)
        }
        _ => None,
    }
}
