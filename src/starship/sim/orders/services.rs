//! Repairs and reloading: from a base, a tender or the ship's own stores.

use crate::starship::sim::{FunctionId, OrderError, Picture, Relation, ShipId, Universe};

impl Universe {
    pub(super) fn repair(
        &mut self,
        id: ShipId,
        at: ShipId,
        function: FunctionId,
    ) -> Result<(), OrderError> {
        if at == id {
            return self.fit_spare(id, function);
        }
        self.willing(id, at)?;
        if !self[at].class.services.repairs {
            return Err(OrderError::NoRepairs(at));
        }
        self.alongside(id, at)?;
        let (&(mut state), spec) = self[id].function(function);
        if state.remain == spec.points && state.spares >= spec.spares {
            return Err(OrderError::Undamaged(function));
        }
        state.remain = spec.points;
        state.spares = state.spares.max(spec.spares);
        self[id].functions[function.0] = state;
        Ok(())
    }

    fn fit_spare(&mut self, id: ShipId, function: FunctionId) -> Result<(), OrderError> {
        let ship = &mut self[id];
        let (state, spec) = ship.function(function);
        if !ship.class.services.self_repair {
            Err(OrderError::NoRepairs(id))
        } else if state.remain == spec.points {
            Err(OrderError::Undamaged(function))
        } else if state.remain > 0 {
            Err(OrderError::NotDestroyed(function))
        } else if state.spares == 0 {
            Err(OrderError::NoSpares(function))
        } else {
            ship.functions[function.0].spares -= 1;
            ship.functions[function.0].remain = 1;
            Ok(())
        }
    }

    pub(super) fn reload(&mut self, id: ShipId, at: ShipId) -> Result<(), OrderError> {
        if at != id {
            self.willing(id, at)?;
        }
        if !self[at].class.services.reloads {
            return Err(OrderError::NoReloads(at));
        }
        self.within(id, at, self[id].class.transporter.range)?;
        let ship = &mut self[id];
        for (tube, spec) in ship.tubes.iter_mut().zip(&ship.class.tubes) {
            tube.ammo = tube.ammo.max(spec.ammo);
        }
        if at != id {
            ship.gear.laid = [0; 3];
        }
        Ok(())
    }

    /// Checks that `other` is in sight, in one piece and not an enemy.
    fn willing(&self, id: ShipId, other: ShipId) -> Result<(), OrderError> {
        self.sees(id, other, Picture::Poor)?;
        if self[other].destroyed {
            Err(OrderError::Wreck(other))
        } else if self.relation(id, other) == Relation::Hostile {
            Err(OrderError::Hostile(other))
        } else {
            Ok(())
        }
    }

    /// Checks that `id` is within transporter range of `other`, and slow enough.
    pub(super) fn alongside(&self, id: ShipId, other: ShipId) -> Result<(), OrderError> {
        let transporter = self[id].class.transporter;
        self.within(id, other, transporter.range)?;
        if self[id].speed > transporter.max_speed {
            return Err(OrderError::TooFast(transporter.max_speed));
        }
        Ok(())
    }
}
