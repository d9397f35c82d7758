//! Decoys, mines and buoys, which a ship lays where it is.

use super::{GearError, require};
use crate::starship::sim::{Hazard, HazardKind, Missile, OrderError, Ship, ShipId, Universe};

/// How far a decoy reaches.
pub const DECOY_RADIUS: u32 = 400;
const DECOY_TURNS: u32 = 2;

/// How far a laid minefield reaches.
pub const MINE_RADIUS: u32 = 300;
const BUOY_RADIUS: u32 = 1500;

/// Something that can be laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Store {
    /// Draws missiles off for a few turns.
    Decoy,
    /// A small, thin minefield.
    Mines,
    /// A watch buoy.
    Buoy,
}

impl Store {
    /// Each, with the word typed to LAY.
    pub const NAMED: [(&'static str, Self); 3] = [
        ("DECOY", Self::Decoy),
        ("MINES", Self::Mines),
        ("BUOY", Self::Buoy),
    ];
}

impl Ship {
    /// How many of a store it has left.
    pub fn stock(&self, store: Store) -> u32 {
        self.class.gear.stores[store as usize].saturating_sub(self.gear.laid[store as usize])
    }
}

impl Universe {
    pub(super) fn lay(&mut self, id: ShipId, store: Store) -> Result<(), OrderError> {
        let ship = &mut self.ships[id.0];
        require(
            ship.class.gear.stores[store as usize] > 0,
            GearError::NotFitted,
        )?;
        require(ship.stock(store) > 0, GearError::NoneLeft)?;
        ship.gear.laid[store as usize] += 1;
        let (radius, kind) = match store {
            Store::Decoy => (DECOY_RADIUS, HazardKind::Decoy { turns: DECOY_TURNS }),
            Store::Mines => (
                MINE_RADIUS,
                HazardKind::Mines {
                    count: 2,
                    damage: 200,
                    spacing: 100,
                },
            ),
            Store::Buoy => (
                BUOY_RADIUS,
                HazardKind::Buoy {
                    reported: Vec::new(),
                },
            ),
        };
        let (position, side) = (ship.position, Some(ship.side));
        self.hazards.push(Hazard {
            position,
            radius,
            side,
            kind,
            known_to: Vec::new(),
        });
        Ok(())
    }

    /// Whether a missile is within reach of a decoy that is not its own side's. A ZZ lock sees through that.
    pub(crate) fn is_decoyed(&self, missile: &Missile) -> bool {
        self.hazards.iter().any(|hazard| {
            matches!(hazard.kind, HazardKind::Decoy { turns: 1.. })
                && hazard.contains(missile.position)
                && !self.spares(hazard, missile.side)
        }) && !missile
            .target
            .is_some_and(|target| self[missile.fired_by].is_locked_on(target))
    }

    pub(crate) fn age_decoys(&mut self) {
        for hazard in &mut self.hazards {
            if let HazardKind::Decoy { turns } = &mut hazard.kind {
                *turns = turns.saturating_sub(1);
            }
        }
    }
}
