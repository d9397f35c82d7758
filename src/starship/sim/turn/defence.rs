//! Beams shooting down the missiles and probes that are coming at their ship.

use super::Events;
use crate::starship::sim::orders::cloaks_allow;
use crate::starship::sim::{Event, Missile, Readiness, ShipId, Universe};

impl Universe {
    /// Removes the missiles that are shot down. A wide beam takes all that it can reach with one charge.
    pub(super) fn defend(&mut self, missiles: &mut Vec<Missile>, events: &mut Events) {
        let mut swept = Vec::new();
        missiles.retain(|missile| !self.shoot_down(missile, &mut swept, events));
        for (id, beam) in swept {
            self[id].beams[beam].readiness = Readiness::Empty;
        }
    }

    /// Lets a missile's target fire one beam at the missile, and returns whether the shot hit.
    fn shoot_down(
        &mut self,
        missile: &Missile,
        swept: &mut Vec<(ShipId, usize)>,
        events: &mut Events,
    ) -> bool {
        let tube = &self[missile.fired_by].class.tubes[missile.tube];
        let Some(id) = missile.target.filter(|_| tube.visible) else {
            return false;
        };
        let ship = &self[id];
        let distance = ship.position.distance(missile.position);
        let mut beams = ship.beams.iter().zip(&ship.class.beams).enumerate();
        let able = beams.position(|(index, (beam, spec))| {
            beam.defending
                && beam.readiness == Readiness::Ready
                && (tube.probe || spec.shoots_missiles || ship.cone(index).is_some())
                && distance <= spec.effective_range()
                && spec
                    .arc
                    .turn_needed(ship.relative_bearing(missile.position))
                    == 0
        });
        let Some(beam) = able.filter(|_| {
            self.watches(id, missile.position)
                && cloaks_allow(ship, |cloak| cloak.allows_beams).is_ok()
        }) else {
            return false;
        };
        let chance = ship.performance(ship.class.beams[beam].function).percent();
        match ship.cone(beam) {
            Some(_) => swept.push((id, beam)),
            None => self[id].beams[beam].readiness = Readiness::Empty,
        }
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
