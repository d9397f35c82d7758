//! Missiles are launched, tested, moved and tested again.
//!
//! Proximity is tested only before and after a move, so a missile can jump over its target. That is
//! deliberate: the manual teaches it, under the name granularity.

use std::sync::Arc;

use super::Events;
use crate::starship::sim::grid::Grid;
use crate::starship::sim::{
    Blow, Cause, Event, Missile, Readiness, Relation, ShipId, TerrainKind, Universe, Weapon,
    blast_damage,
};

impl Universe {
    pub(super) fn launch_missiles(&mut self, id: ShipId, events: &mut Events) {
        for tube in 0..self[id].tubes.len() {
            if self[id].tubes[tube].readiness != Readiness::Firing {
                continue;
            }
            match self.missile_shot(id, tube) {
                Ok(target) => self.launch(id, tube, target, events),
                Err(why) => {
                    self[id].tubes[tube].readiness = Readiness::Ready;
                    events.push((id, Event::HeldFire(Weapon::Tube(tube), why)));
                }
            }
        }
    }

    fn launch(&mut self, id: ShipId, tube: usize, target: ShipId, events: &mut Events) {
        self[id].tubes[tube].readiness = Readiness::Empty;
        let ship = &self.ships[id.0];
        let spec = &ship.class.tubes[tube];
        let good = self.dice.chance(ship.performance(spec.function).percent());
        if !good {
            if self.dice.chance(50) {
                return events.push((id, Event::Misfired(Weapon::Tube(tube))));
            }
            events.push((id, Event::WeakLaunch(tube)));
        }
        events.push((id, Event::Launched(tube)));
        let rated = |figure: u32| if good { figure } else { figure.div_ceil(2) };
        self.missiles.push(Missile {
            fired_by: id,
            tube,
            side: ship.side,
            target: Some(target),
            position: ship.position,
            previous: ship.position,
            heading: ship.heading.plus(spec.aim.tenths()),
            speed: rated(spec.speed),
            turn_rate: rated(spec.turn_rate * 10),
            endurance: rated(spec.endurance),
            proximity: ship.tubes[tube].proximity,
            fused: ship.tubes[tube].fused,
        });
    }

    pub(super) fn fly_missiles(&mut self, grid: &Grid, events: &mut Events) {
        let mut missiles = std::mem::take(&mut self.missiles);
        self.defend(&mut missiles, events);
        self.discard(&mut missiles, events);
        missiles.retain(|missile| !self.test_missile(missile, grid, events));
        for missile in &mut missiles {
            self.move_missile(missile);
        }
        missiles.retain(|missile| !self.test_missile(missile, grid, events));
        self.discard(&mut missiles, events);
        self.missiles = missiles;
    }

    /// Removes the missiles that have run out, or have met a decoy or a belt.
    fn discard(&self, missiles: &mut Vec<Missile>, events: &mut Events) {
        let is_spent = |missile: &mut Missile| {
            missile.endurance == 0
                || self.is_decoyed(missile)
                || self.is_in(TerrainKind::Belt, missile.position)
        };
        for missile in missiles.extract_if(.., is_spent) {
            let (tube, at) = (missile.tube, missile.position);
            events.push((missile.fired_by, Event::Spent { tube, at }));
        }
    }

    /// Like a ship, a missile moves and then turns.
    fn move_missile(&self, missile: &mut Missile) {
        missile.previous = missile.position;
        missile.position = missile.position.moved(missile.heading, missile.speed);
        missile.endurance -= 1;
        let (band, sensitivity) = self[missile.fired_by].class.tubes[missile.tube].seeker;
        missile.target = missile.target.filter(|&id| {
            let target = &self[id];
            let is_heard = target.echo(band, self.settings.dist_speed) >= sensitivity
                && missile.position.distance(target.position) <= self.sight_into(target.position);
            target.in_play() && (is_heard || self[missile.fired_by].is_locked_on(id))
        });
        if let Some(target) = missile.target {
            let bearing = missile.position.bearing(self[target].position);
            missile.heading = missile.heading.toward(bearing, missile.turn_rate);
        }
    }

    /// Explodes a missile if any ship but a friend is within its proximity, and says if it did.
    fn test_missile(&mut self, missile: &Missile, grid: &Grid, events: &mut Events) -> bool {
        let (tube, at) = (missile.tube, missile.position);
        let any_within = |radius, friendly: bool| {
            grid.within(at, radius).any(|(id, _)| {
                let ship = &self[id];
                !ship.destroyed
                    && (self.side_relation(missile.side, ship.side) == Relation::Friend) == friendly
            })
        };
        let radius = self[missile.fired_by].class.tubes[tube].blast_radius;
        if !any_within(missile.proximity, false) || (missile.fused && any_within(radius, true)) {
            return false;
        }
        events.push((missile.fired_by, Event::Blast { tube, at }));
        let class = Arc::clone(&self[missile.fired_by].class);
        let spec = &class.tubes[tube];
        let cause = Cause {
            ship: missile.fired_by,
            blow: Blow::Weapon(Weapon::Tube(tube)),
        };
        for (ship, distance) in grid.within(at, spec.blast_radius) {
            // A blast at distance 0 has no direction, so it hits the side that the missile came from.
            let from = if distance == 0 { missile.previous } else { at };
            let damage = blast_damage(spec.damage, spec.blast_radius, distance);
            self.strike(
                ship,
                from,
                self.tuned_damage(cause.ship, ship, damage),
                cause,
                events,
            );
        }
        true
    }
}
