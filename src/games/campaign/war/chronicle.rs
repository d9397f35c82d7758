//! What really happened in each turn, for the replay. Nobody is shown it until the war is over.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Role, SideId, Spot, Storm, War};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Chronicle {
    pub turns: Vec<Arc<Moment>>,
    /// The battles and the headlines of the turn being played.
    pub battles: Vec<Spot>,
    pub headlines: Vec<String>,
}

/// The whole war as a turn ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// 0 is the start.
    pub turn: u32,
    /// For each planet.
    pub owners: Vec<Option<SideId>>,
    /// The strength of each side's warships at each place.
    pub forces: Vec<(SideId, Spot, u32)>,
    pub storms: Vec<Storm>,
    pub battles: Vec<Spot>,
    pub headlines: Vec<String>,
}

impl War {
    /// Adds the turn that is ending to the chronicle.
    pub(crate) fn close_chapter(&mut self) {
        let mut forces = BTreeMap::new();
        for unit in self
            .units()
            .filter(|unit| self.design(unit).role == Role::Warship)
        {
            *forces.entry((unit.id.side, unit.at)).or_insert(0) += unit.strength(self.design(unit));
        }
        let moment = Moment {
            turn: self.turn,
            owners: self.planets.iter().map(|planet| planet.owner).collect(),
            forces: forces
                .into_iter()
                .map(|((side, at), strength)| (side, at, strength))
                .collect(),
            storms: self.storms.clone(),
            battles: std::mem::take(&mut self.chronicle.battles),
            headlines: std::mem::take(&mut self.chronicle.headlines),
        };
        self.chronicle.turns.push(Arc::new(moment));
    }

    /// Every turn that has been chronicled, once the war is over.
    pub(crate) fn history(&self) -> &[Arc<Moment>] {
        if self.result.is_some() {
            &self.chronicle.turns
        } else {
            &[]
        }
    }
}
