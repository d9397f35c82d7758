//! Beams shooting down the missiles and probes that are coming at their ship.

use super::Events;
use crate::starship::sim::orders::cloaks_allow;
use crate::starship::sim::{Event, Missile, Readiness, Universe};

impl Universe {
    /// Lets a missile's target fire one beam at the missile, and returns whether the shot hit.
    pub(super) fn shoot_down(&mut self, missile: &Missile, events: &mut Events) -> bool {
        let tube = &self[missile.fired_by].class.tubes[missile.tube];
        let Some(id) = missile.target.filter(|_| tube.visible) else {
            return false;
        };
        let ship = &self[id];
        let distance = ship.position.distance(missile.position);
        let mut beams = ship.beams.iter().zip(&ship.class.beams);
        let able = beams.position(|(beam, spec)| {
            beam.defending
                && beam.readiness == Readiness::Ready
                && (tube.probe || spec.shoots_missiles)
                && distance <= spec.effective_range()
                && spec
                    .arc
                    .turn_needed(ship.relative_bearing(missile.position))
                    == 0
        });
        let Some(beam) = able.filter(|_| {
            distance < ship.sensor_reach() && cloaks_allow(ship, |cloak| cloak.allows_beams).is_ok()
        }) else {
            return false;
        };
        let chance = ship.performance(ship.class.beams[beam].function).percent();
        self[id].beams[beam].readiness = Readiness::Empty;
        let hit = self.dice.chance(chance);
        if hit {
            events.push((
                id,
                Event::ShotDown {
                    beam,
                    fired_by: missile.fired_by,
                    tube: missile.tube,
                    at: missile.position,
                },
            ));
        }
        hit
    }
}
