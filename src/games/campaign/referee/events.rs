//! Fires a campaign file's events.

use super::{treaties, weather};
use crate::games::campaign::war::{Deed, Event, Good, MAX_UNITS, Mark, Trigger, War};

/// Tries each event in the file's order, so that one may follow another in the same turn.
pub(super) fn fire(war: &mut War) {
    for (index, event) in war.events.clone().iter().enumerate() {
        let is_due = war.marked(&Mark::Fired(index)).is_none()
            && event.when.iter().all(|trigger| holds(war, event, trigger));
        if !is_due {
            continue;
        }
        war.marks.push((Mark::Fired(index), war.turn));
        match event.to {
            _ if event.news.is_empty() => {}
            Some(side) => war.tell(side, &event.news),
            None => war.announce(event.news.clone()),
        }
        event.deeds.iter().for_each(|deed| carry_out(war, deed));
    }
}

fn holds(war: &War, event: &Event, trigger: &Trigger) -> bool {
    match *trigger {
        Trigger::Turn(turn) => war.turn >= turn,
        Trigger::After(ref mark, delay) => war
            .marked(mark)
            .is_some_and(|turn| war.turn >= turn + delay),
        Trigger::Holds(side, planet) => war[planet].owner == Some(side),
        Trigger::Stars(side, stars) => war.view(side).score().stars >= stars,
        Trigger::Chance(percent) => war.dice(&format!("event {}", event.name)).chance(percent),
    }
}

/// A deed for a side that is out of the war does nothing.
fn carry_out(war: &mut War, deed: &Deed) {
    match *deed {
        Deed::Launch(side, design, at) if !war[side].out && war[side].units.len() < MAX_UNITS => {
            let unit = war.launch(side, design, at);
            war[unit].cargo[Good::Fuel] = war.designs[design].tank;
        }
        Deed::Grant(planet, stock) => war[planet].stock = war[planet].stock + stock,
        Deed::Cede(planet, side) if !war[side].out && war[planet].owner != Some(side) => {
            const SETTLERS: u32 = 100;
            war.conquer(planet, side, war[planet].clans().max(SETTLERS));
        }
        Deed::Treaty(sides @ [one, other], pact) if sides.iter().all(|&side| !war[side].out) => {
            war.offer(one, other, pact);
            war.offer(other, one, pact);
            treaties::agree(war, sides, pact);
        }
        Deed::Storm(centre) => weather::form(war, centre),
        Deed::Launch(..) | Deed::Cede(..) | Deed::Treaty(..) => {}
    }
}
