//! What gear does to a shot: narrow and wide beams, tracking, a ZZ lock and a braced shield.

use super::{GearError, require};
use crate::starship::sim::{
    Beam, Facing, FunctionId, Heading, Kind, OrderError, Position, Relation, Ship, ShipId, Universe,
};

/// The dispersion that a beam starts with. Under it, a beam can be aimed.
pub const USUAL_ARC: u32 = 10;

/// From this dispersion up, a beam hits everything in its cone.
pub const WIDE_ARC: u32 = 300;

/// The widest that a cone gets, however wide the beam is set.
const WIDEST_ARC: u32 = 900;

/// The percent of its damage that an aimed beam does, unless it is aimed at a weak point.
const AIMED_POWER: u32 = 75;

/// Tracking gains nothing against a ship that crosses the line of fire this fast.
pub const EVASIVE_SPEED: u32 = 20;

/// How fast a ship moves across the line to something that lies at `aspect` from its bow.
pub fn crossing_speed(speed: u32, aspect: Heading) -> u32 {
    Position { x: 0.0, y: 0.0 }.moved(aspect, speed).x.abs() as u32
}

/// `amount`, and `percent` of it more.
pub(super) fn raised(amount: u32, percent: u32) -> u32 {
    (u64::from(amount) * u64::from(100 + percent) / 100).min(1 << 24) as u32
}

impl Ship {
    /// The width of a beam's cone, if it is set wide.
    pub fn cone(&self, beam: usize) -> Option<u32> {
        let arc = self.beams[beam].dispersion;
        (self.class.gear.aim > 0 && arc >= WIDE_ARC).then_some(arc.min(WIDEST_ARC))
    }

    /// A beam's damage to another ship, with what tracking adds.
    pub fn tracked(&self, other: &Self, damage: u32) -> u32 {
        if self.class.gear.tracking == 0 || other.class.kind != Kind::Ship {
            return damage;
        }
        let crossing = crossing_speed(other.true_speed(), other.relative_bearing(self.position));
        raised(
            damage,
            self.class.gear.tracking * EVASIVE_SPEED.saturating_sub(crossing) / EVASIVE_SPEED,
        )
    }

    /// How much of the damage that has passed its shields also passes its bulkheads.
    pub(crate) fn past_bulkheads(&mut self, turn: u64, damage: u32) -> u32 {
        if self.class.gear.bulkheads == 0 {
            return damage;
        }
        let most = (self.class.hull_before_fail() * self.class.gear.bulkheads).div_ceil(100);
        let taken = if self.gear.strain.0 == turn {
            self.gear.strain.1
        } else {
            0
        };
        let damage = damage.min(most.saturating_sub(taken));
        self.gear.strain = (turn, taken + damage);
        damage
    }

    /// The damage of a hit on a face. Bracing one face leaves the others softer.
    pub(crate) fn braced(&self, facing: Facing, damage: u32) -> u32 {
        let brace = self.class.gear.brace;
        match self.gear.brace {
            Some(braced) if braced == facing => {
                (u64::from(damage) * u64::from(100 - brace) / 100) as u32
            }
            Some(_) => raised(damage, brace),
            None => damage,
        }
    }
}

impl Universe {
    /// Narrows a beam onto a function of the ship that it is locked on, or sets it back to normal.
    pub(crate) fn aim(
        &self,
        id: ShipId,
        beam: &mut Beam,
        function: Option<FunctionId>,
    ) -> Result<(), OrderError> {
        require(self[id].class.gear.aim > 0, GearError::NotFitted)?;
        let Some(function) = function else {
            (beam.aim, beam.dispersion) = (None, USUAL_ARC);
            return Ok(());
        };
        let target = beam.lock.ok_or(OrderError::NoLock)?;
        let is_analysed = self[id]
            .scan_of(target)
            .is_some_and(|scan| scan.analysed.is_some());
        let is_shown = self[target]
            .class
            .functions
            .get(function.0)
            .is_some_and(|spec| spec.analysable);
        require(is_analysed && is_shown, GearError::NotAnalysed(target))?;
        (beam.aim, beam.dispersion) = (Some((target, function)), 1);
        Ok(())
    }

    /// The ships that a beam fired at `target` hits. A wide one also hits the other enemies in its cone.
    pub(crate) fn in_beam(&self, id: ShipId, beam: usize, target: ShipId) -> Vec<ShipId> {
        let (ship, mut struck) = (&self[id], vec![target]);
        if let Some(cone) = ship.cone(beam) {
            let (here, range) = (ship.position, ship.class.beams[beam].range);
            let axis = here.bearing(self[target].position);
            struck.extend(
                ship.contacts
                    .iter()
                    .map(|contact| contact.ship())
                    .filter(|&other| {
                        let there = self[other].position;
                        other != target
                            && self.relation(id, other) == Relation::Hostile
                            && here.distance(there) < range
                            && axis.turn_to(here.bearing(there)).unsigned_abs() <= cone / 2
                            && !self.is_blocked(here, there)
                    }),
            );
        }
        struck
    }

    /// A beam's damage to a ship, and the function that it is aimed at.
    pub(crate) fn beam_damage(
        &self,
        id: ShipId,
        beam: usize,
        target: ShipId,
    ) -> (u32, Option<FunctionId>) {
        let (ship, other) = (&self[id], &self[target]);
        let (spec, gear) = (&ship.class.beams[beam], ship.class.gear);
        let aim = ship.beams[beam]
            .aim
            .filter(|aim| aim.0 == target)
            .map(|aim| aim.1);
        let focus = match (aim, ship.cone(beam)) {
            (Some(_), _) if aim == self.weak_point(id, target) => 100 + gear.study,
            (Some(_), _) => AIMED_POWER,
            (None, Some(cone)) => 90 - cone / 20,
            (None, None) => 100,
        };
        let damage = ship.boosted(
            spec.function,
            spec.damage_at(self.distance(id, target)) * focus / 100,
        );
        (
            self.tuned_damage(id, target, ship.tracked(other, damage)),
            aim,
        )
    }

    /// A weapon's damage, with what a ZZ lock adds.
    pub(crate) fn tuned_damage(&self, id: ShipId, target: ShipId, damage: u32) -> u32 {
        match self[id].is_locked_on(target) {
            true => raised(damage, self[id].class.gear.tuner),
            false => damage,
        }
    }
}
