//! What a side knows: last known positions, pooled from all its friends' sensors.

use serde::{Deserialize, Serialize};

use super::{Position, ShipId};

/// A side's latest knowledge of one object.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// Where it was.
    pub position: Position,
    /// Whether it can be scanned now: somebody has it on sensors, or it is reporting in.
    pub live: bool,
    /// Whether its class and side are known, from a clear picture or from intelligence.
    pub identified: bool,
    /// Whether it was seen to be destroyed.
    pub destroyed: bool,
}

/// Every object that a side has ever known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart(Vec<Option<Fix>>);

impl Chart {
    /// What is known of `ship`, if anything.
    pub fn fix(&self, ship: ShipId) -> Option<&Fix> {
        self.0.get(ship.0)?.as_ref()
    }

    /// Everything known, in the universe's order.
    pub fn fixes(&self) -> impl Iterator<Item = (ShipId, &Fix)> {
        let places = self.0.iter().enumerate();
        places.filter_map(|(index, fix)| Some((ShipId(index), fix.as_ref()?)))
    }

    /// Records that `ship` is at `position` now. What was once identified stays so.
    pub fn plot(&mut self, ship: ShipId, position: Position, identified: bool, destroyed: bool) {
        let slot = self.slot(ship);
        *slot = Some(Fix {
            position,
            live: true,
            identified: identified || slot.is_some_and(|old| old.identified),
            destroyed,
        });
    }

    /// Records a buoy's report of `ship`, which gives its position and nothing else.
    pub(super) fn locate(&mut self, ship: ShipId, position: Position) {
        let slot = self.slot(ship);
        *slot = Some(Fix {
            position,
            live: slot.is_some_and(|old| old.live),
            identified: slot.is_some_and(|old| old.identified),
            destroyed: false,
        });
    }

    /// Copies another side's fix for `ship`, unless this side's own fix is live.
    pub(super) fn learn(&mut self, ship: ShipId, told: Fix) {
        let slot = self.slot(ship);
        if !slot.is_some_and(|fix| fix.live) {
            *slot = Some(Fix {
                live: false,
                ..told
            });
        }
    }

    fn slot(&mut self, ship: ShipId) -> &mut Option<Fix> {
        if self.0.len() <= ship.0 {
            self.0.resize(ship.0 + 1, None);
        }
        &mut self.0[ship.0]
    }

    /// Marks `ship` destroyed, if the side had it on sensors or a buoy was watching.
    pub(super) fn witness_end(&mut self, ship: ShipId, watched: bool) {
        if let Some(Some(fix)) = self.0.get_mut(ship.0) {
            fix.destroyed |= fix.live || watched;
        }
    }

    /// Marks every fix as not live, before a new sensor sweep.
    pub(super) fn age(&mut self) {
        for fix in self.0.iter_mut().flatten() {
            fix.live = false;
        }
    }
}
