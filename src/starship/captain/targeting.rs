//! Whom to fight.

use serde::{Deserialize, Serialize};

use super::{Mind, Mission, Place, Sight, Tactics};
use crate::starship::sim::{Ship, ShipId};

/// How near a hostile must come to the escorted ship for the escort to leave its station.
const ESCORT_RANGE: u32 = 2500;

/// Beyond this, a ship that is running as fast as its pursuer is let go.
const HOPELESS_CHASE: u32 = 3000;

/// Why an enemy is worth attacking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// How far away it is.
    pub range: u32,
    /// The DV a turn that it can do.
    pub firepower: u32,
    /// How many friends are already attacking it.
    pub attackers: u32,
    /// Whether it was last turn's target too.
    pub current: bool,
}

impl Threat {
    /// The threat level. The highest is attacked.
    pub fn level(self) -> u64 {
        // Even an unarmed ship scores something, and the current target scores 50% more.
        let worth = u64::from(self.firepower + 20) * if self.current { 3 } else { 2 };
        worth * 1000 / u64::from(self.range + 500) / u64::from(2 + self.attackers)
    }
}

impl Mind {
    /// Picks this turn's target, if the ship's orders allow one.
    pub(super) fn choose_target(&mut self, sight: &Sight) {
        let threat = |(id, other): (ShipId, &Ship)| {
            let current = self.target == Some(id);
            let threat = Threat {
                range: sight.range(other),
                firepower: if sight.is_being_taken(id) {
                    0
                } else {
                    sight.firepower(id).total()
                },
                attackers: sight.attackers(id).saturating_sub(current.into()),
                current,
            };
            (id, threat)
        };
        let best = match self.mission {
            _ if self.holding_fire || self.character.tactics == Tactics::Shadow => None,
            Mission::Shadow(_) | Mission::Scout(..) => None,
            Mission::Attack(quarry) if sight.picture(quarry).is_some() => {
                sight.scan(quarry).map(|ship| threat((quarry, ship)))
            }
            _ if self.character.tactics == Tactics::Charge => sight.nearest_hostile().map(threat),
            _ => sight
                .hostiles()
                .map(threat)
                .max_by_key(|&(_, threat)| (threat.level(), !threat.range)),
        };
        self.target = best.map(|(id, _)| id);
        self.threat = best.map(|(_, threat)| threat).unwrap_or_default();
    }

    /// Whether the mission lets the ship leave its route to fight a target.
    pub(super) fn would_chase(&self, sight: &Sight, id: ShipId, target: &Ship) -> bool {
        match self.mission {
            Mission::Attack(quarry) => quarry == id,
            _ if self.at_peace => false,
            Mission::Wait | Mission::Patrol(..) => {
                let running = target.relative_bearing(sight.ship.position).off_bow() > 1350
                    && target.true_speed() >= sight.ship.safe_speed();
                !running || sight.range(target) < HOPELESS_CHASE
            }
            Mission::Escort(ward) => (sight.locate(Place::Ship(ward)))
                .is_some_and(|ward| ward.distance(target.position) <= ESCORT_RANGE),
            _ => false,
        }
    }
}
