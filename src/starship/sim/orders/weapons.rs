//! Locking, arming and firing.

use super::at_most;
use crate::starship::sim::{
    CloakSpec, FunctionId, OrderError, Picture, Readiness, Relation, Ship, ShipId, USUAL_ARC,
    Universe, Weapon,
};

/// What a beam weapon can be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BeamOrder {
    /// Set the dispersion angle.
    Arc(u32),
    /// Narrow it onto a function of its target, or stop aiming.
    Aim(Option<FunctionId>),
    /// Lock on a ship.
    Lock(ShipId),
    /// Drop the lock.
    Unlock,
    /// Shoot down missiles and probes, or keep the charge for ships.
    Defend(bool),
    /// Start charging.
    Charge,
    /// Fire this turn, after the ships have moved.
    Fire,
}

/// What a missile tube can be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TubeOrder {
    /// Set how near a ship its missiles explode.
    Proximity(u32),
    /// Lock on a ship.
    Lock(ShipId),
    /// Drop the lock.
    Unlock,
    /// Make its missiles hold off, or not, while a friend is within their blast.
    Fuse(bool),
    /// Load a missile.
    Load,
    /// Fire this turn, before the ships move.
    Fire,
}

impl Universe {
    pub(super) fn work_beam(
        &mut self,
        id: ShipId,
        beam: usize,
        order: BeamOrder,
    ) -> Result<(), OrderError> {
        let spec = &self[id].class.beams[beam];
        let mut state = self[id].beams[beam];
        match order {
            BeamOrder::Arc(angle) => {
                state.dispersion = angle;
                state.aim = state.aim.filter(|_| angle < USUAL_ARC);
            }
            BeamOrder::Aim(function) => self.aim(id, &mut state, function)?,
            BeamOrder::Lock(target) => {
                self.sees(id, target, Picture::Poor)?;
                state.lock = Some(target);
                if state.aim.take_if(|aim| aim.0 != target).is_some() {
                    state.dispersion = USUAL_ARC;
                }
            }
            BeamOrder::Unlock => state.lock = None,
            BeamOrder::Defend(on) => state.defending = on,
            BeamOrder::Charge => {
                self.working(id, spec.function)?;
                empty(state.readiness)?;
                state.readiness = Readiness::Preparing(spec.charge_turns);
            }
            BeamOrder::Fire => {
                self.beam_shot(id, beam)?;
                state.readiness = Readiness::Firing;
            }
        }
        self[id].beams[beam] = state;
        Ok(())
    }

    pub(super) fn work_tube(
        &mut self,
        id: ShipId,
        tube: usize,
        order: TubeOrder,
    ) -> Result<(), OrderError> {
        let spec = &self[id].class.tubes[tube];
        let mut state = self[id].tubes[tube];
        match order {
            TubeOrder::Proximity(range) => {
                at_most(range, spec.blast_radius)?;
                state.proximity = range;
            }
            TubeOrder::Lock(target) => {
                self.sees(id, target, Picture::Clear)?;
                if self.relation(id, target) == Relation::Friend {
                    return Err(OrderError::Friendly(target));
                }
                state.lock = Some(target);
            }
            TubeOrder::Unlock => state.lock = None,
            TubeOrder::Fuse(on) => state.fused = on,
            TubeOrder::Load => {
                self.working(id, spec.function)?;
                empty(state.readiness)?;
                if state.ammo == 0 {
                    return Err(OrderError::NoAmmo);
                }
                state.readiness = Readiness::Preparing(1);
            }
            TubeOrder::Fire => {
                self.missile_shot(id, tube)?;
                state.readiness = Readiness::Firing;
            }
        }
        self[id].tubes[tube] = state;
        Ok(())
    }

    /// The target that a beam would hit if it fired now.
    pub(in crate::starship::sim) fn beam_shot(
        &self,
        id: ShipId,
        beam: usize,
    ) -> Result<ShipId, OrderError> {
        let ship = &self[id];
        let (state, spec) = (&ship.beams[beam], &ship.class.beams[beam]);
        self.working(id, ship.weapon_function(Weapon::Beam(beam)))?;
        armed(state.readiness)?;
        let target = state.lock.ok_or(OrderError::NoLock)?;
        cloaks_allow(ship, |cloak| cloak.allows_beams)?;
        self.within(id, target, spec.range - 1)?;
        if self.is_blocked(ship.position, self[target].position) {
            return Err(OrderError::Blocked(target));
        }
        // A ship in the very same place lies in every direction.
        let place = self[target].position;
        match spec.arc.turn_needed(ship.relative_bearing(place)) {
            turn if turn != 0 && place != ship.position => {
                Err(OrderError::OutOfArc { target, turn })
            }
            _ => Ok(target),
        }
    }

    /// The target that a tube would fire at now.
    pub(in crate::starship::sim) fn missile_shot(
        &self,
        id: ShipId,
        tube: usize,
    ) -> Result<ShipId, OrderError> {
        let ship = &self[id];
        self.working(id, ship.weapon_function(Weapon::Tube(tube)))?;
        armed(ship.tubes[tube].readiness)?;
        let target = ship.tubes[tube].lock.ok_or(OrderError::NoLock)?;
        cloaks_allow(ship, |cloak| cloak.allows_missiles)?;
        Ok(target)
    }
}

fn empty(readiness: Readiness) -> Result<(), OrderError> {
    match readiness {
        Readiness::Empty => Ok(()),
        Readiness::Preparing(turns) => Err(OrderError::Preparing(turns)),
        Readiness::Ready | Readiness::Firing => Err(OrderError::AlreadyArmed),
    }
}

fn armed(readiness: Readiness) -> Result<(), OrderError> {
    match readiness {
        Readiness::Empty => Err(OrderError::Empty),
        Readiness::Preparing(turns) => Err(OrderError::Preparing(turns)),
        Readiness::Ready | Readiness::Firing => Ok(()),
    }
}

pub(in crate::starship::sim) fn cloaks_allow(
    ship: &Ship,
    allows: impl Fn(&CloakSpec) -> bool,
) -> Result<(), OrderError> {
    let mut cloaks = ship.cloaks.iter().zip(&ship.class.cloaks);
    match cloaks.find(|(cloak, spec)| cloak.on && !allows(spec)) {
        Some((_, spec)) => Err(OrderError::Cloaked(spec.band)),
        None => Ok(()),
    }
}
