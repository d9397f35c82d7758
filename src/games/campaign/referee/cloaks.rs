//! Cloaking on the map.

use super::is_on;
use crate::games::campaign::battle::is_fierce;
use crate::games::campaign::war::{CONTACT, Course, Special, Unit, War};

pub(super) fn work(war: &mut War) {
    let designs = war.designs.clone();
    for id in war.such(Unit::is_afloat) {
        let unit = &mut war[id];
        let was_hidden = unit.is_hidden;
        unit.work_cloak(&designs[unit.design]);
        if was_hidden && unit.cloaks && !unit.is_hidden && !unit.auto {
            war.tell(
                id.side,
                format!(
                    "{}'s cloak has failed, from damage or want of fuel.",
                    war.tag(id)
                ),
            );
        }
    }
}

/// A cloaked warship shows itself to attack: at the enemy colony that it was sent to, or on catching its quarry.
pub(super) fn spring_ambushes(war: &mut War) {
    let has_prey = |unit: &Unit| {
        let is_foe = |side| war.are_enemies(unit.id.side, side);
        match unit.course {
            Some(Course::Intercept(quarry)) => war.unit(quarry).is_some_and(|prey| {
                prey.is_visible() && is_foe(quarry.side) && prey.at.distance(unit.at) <= CONTACT
            }),
            _ => {
                unit.route.is_empty()
                    && war
                        .planet_at(unit.at)
                        .and_then(|planet| war[planet].owner)
                        .is_some_and(is_foe)
            }
        }
    };
    for id in war.such(|unit| {
        unit.is_hidden && is_fierce(war, unit) && !is_on(war, unit, Special::Rob) && has_prey(unit)
    }) {
        war[id].is_hidden = false;
    }
}
