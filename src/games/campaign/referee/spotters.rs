//! TCS's air units: a fighter flies to a far point and back, once everything else has moved.

use super::lookout;
use crate::games::campaign::war::{CONTACT, Mission, Role, Spot, UnitId, War};

/// How far a spotter sees on each side of its track.
const SIGHT: u32 = 50;

pub(super) fn fly(war: &mut War) {
    for id in war.such(|unit| unit.is_afloat() && unit.fighters > 0) {
        if let Mission::Spot(goal) = war[id].mission {
            // A carrier may have moved away since the order was given.
            let (from, distance) = (war[id].at, war[id].at.distance(goal));
            sortie(
                war,
                id,
                from.toward(goal, distance.min(Mission::SORTIE), distance),
            );
        }
    }
}

fn sortie(war: &mut War, id: UnitId, goal: Spot) {
    let (side, from) = (id.side, war[id].at);
    let gap = |at: Spot| at.distance_to_line(from, goal);
    lookout::look_along(war, side, (from, goal), SIGHT);
    let seen = war.such(|unit| unit.id.side != side && unit.is_visible() && gap(unit.at) <= SIGHT);
    seen.iter().for_each(|&unit| war.sight(side, unit));
    let is_shot_down = seen.iter().any(|&unit| {
        war.are_enemies(side, unit.side) && war[unit].fighters > 0 && gap(war[unit].at) <= CONTACT
    });
    war[id].fighters -= u32::from(is_shot_down);

    // Only the ships that a player commands report it, or the news would be little else.
    for other in war.side_ids().filter(|&other| other != side) {
        let view = war.view(other);
        let watcher = view
            .units()
            .find(|unit| !unit.auto && gap(unit.at) <= unit.sight(view.design(unit)));
        if let Some(at) = watcher
            .map(|unit| unit.at)
            .filter(|_| war.are_enemies(side, other))
        {
            war.tell(
                other,
                format!(
                    "A {} spotter flew by {}.",
                    war[side].name,
                    war.whereabouts(at)
                ),
            );
        }
    }
    let is_routine = war[id].auto;
    // A starbase cannot be given back to the staff with AUTO, so it goes back by itself.
    war[id].auto |= war.design(&war[id]).role == Role::Base;
    let found = if seen.is_empty() {
        "no ships".to_owned()
    } else {
        war.view(side).tags(seen)
    };
    let fate = if is_shot_down {
        ", and was shot down"
    } else {
        ""
    };
    if is_shot_down || !is_routine {
        war.tell(
            side,
            format!(
                "{}'s spotter saw {found} on the way to {}{fate}.",
                war.tag(id),
                war.place(goal)
            ),
        );
    }
}
