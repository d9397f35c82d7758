//! Beams fire all at once: a ship destroyed by one still gets its own shot off.

use super::Events;
use crate::starship::sim::{Blow, Cause, Event, FunctionId, Readiness, ShipId, Universe, Weapon};

struct Shot {
    cause: Cause,
    target: ShipId,
    damage: u32,
    aim: Option<FunctionId>,
}

impl Universe {
    pub(super) fn fire_beams(&mut self, events: &mut Events) {
        let mut shots = Vec::new();
        for id in self.ship_ids() {
            for beam in 0..self[id].beams.len() {
                if self[id].in_play() && self[id].beams[beam].readiness == Readiness::Firing {
                    shots.extend(self.discharge(id, beam, events).into_iter().flatten());
                }
            }
        }
        for shot in shots {
            let from = self[shot.cause.ship].position;
            self.strike_at(
                (shot.target, shot.aim),
                from,
                shot.damage,
                shot.cause,
                events,
            );
        }
    }

    fn discharge(&mut self, id: ShipId, beam: usize, events: &mut Events) -> Option<Vec<Shot>> {
        let weapon = Weapon::Beam(beam);
        let aimed = self.beam_shot(id, beam);
        self[id].beams[beam].readiness = Readiness::Ready;
        let target = aimed
            .map_err(|why| events.push((id, Event::HeldFire(weapon, why))))
            .ok()
            .filter(|&target| self[target].is_present())?;
        self[id].beams[beam].readiness = Readiness::Empty;
        let spec = &self[id].class.beams[beam];

        let chance = self[id].performance(spec.function).percent();
        if !self.dice.chance(chance) {
            events.push((id, Event::Misfired(weapon)));
            return None;
        }
        events.push((id, Event::BeamFired(target)));
        let cause = Cause {
            ship: id,
            blow: Blow::Weapon(weapon),
        };
        let shot = |target| {
            let (damage, aim) = self.beam_damage(id, beam, target);
            Shot {
                cause,
                target,
                damage,
                aim,
            }
        };
        Some(
            self.in_beam(id, beam, target)
                .into_iter()
                .map(shot)
                .collect(),
        )
    }
}
