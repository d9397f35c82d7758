//! What a ship's weapons are worth, and whether to attack mainly with beams or missiles.

use serde::{Deserialize, Serialize};

use crate::starship::sim::{Readiness, Ship};

/// A kind of weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arm {
    /// Beams, which want a close range.
    Beams,
    /// Missiles, which want a long one.
    Missiles,
}

/// For beams and for missiles: the DV a turn that a ship can sustain, and the range of the threat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Firepower {
    pub beams: u32,
    pub missiles: u32,
    pub beam_range: u32,
    pub missile_range: u32,
}

impl Firepower {
    /// As other ships see it. Scans do not show magazines, so every tube is assumed to have missiles.
    pub(super) fn scanned(ship: &Ship) -> Self {
        Self::with_tubes(ship, |_| true)
    }

    /// As the ship's own captain knows it.
    pub(super) fn own(ship: &Ship) -> Self {
        Self::with_tubes(ship, |tube| {
            ship.tubes[tube].ammo > 0 || ship.tubes[tube].readiness != Readiness::Empty
        })
    }

    fn with_tubes(ship: &Ship, stocked: impl Fn(usize) -> bool) -> Self {
        let mut power = Self::default();
        for spec in &ship.class.beams {
            let rate = ship
                .performance(spec.function)
                .of(spec.damage)
                .div_ceil(spec.charge_turns + 1);
            if rate > 0 {
                power.beams += rate;
                power.beam_range = power.beam_range.max(spec.effective_range());
            }
        }
        // About half of the engines' output can go to the tubes, and each takes a turn to fire.
        let energy = (ship.generation() / 2 / ship.tubes.len().max(1) as u32).max(1);
        for (index, spec) in ship.class.tubes.iter().enumerate() {
            let turns = spec.load_cost.div_ceil(energy) + 1;
            let rate = ship
                .performance(spec.function)
                .of(spec.damage)
                .div_ceil(turns);
            if rate > 0 && stocked(index) && !spec.probe {
                power.missiles += rate;
                power.missile_range = power.missile_range.max(spec.reach(0));
            }
        }
        power
    }

    pub(super) fn total(self) -> u32 {
        self.beams + self.missiles
    }

    pub(super) fn range(self) -> u32 {
        self.beam_range.max(self.missile_range)
    }
}

/// What a ship is worth in a battle. Strengths can be added to give the strength of a force.
pub fn strength(ship: &Ship) -> u32 {
    // Lanchester's square law. About two shields are worn through before a ship dies.
    let endurance = ship.hull_before_fail() + 2 * ship.class.shields.strength;
    (u64::from(Firepower::own(ship).total()) * u64::from(endurance)).isqrt() as u32
}

/// A prime weapon, and the comparison that chose it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The weapon that the attack is built on.
    pub arm: Arm,
    /// The score for beams: our firepower, weighted by the captain's aggression, less half of theirs.
    pub beams: i32,
    /// The score for missiles, which is weighted by lack of aggression instead.
    pub missiles: i32,
}

impl Choice {
    /// Picks the weapon that does most harm for the least in return, unless `ordered` names one.
    pub(super) fn make(
        ours: Firepower,
        theirs: Firepower,
        aggression: u32,
        ordered: Option<Arm>,
    ) -> Self {
        let worth =
            |ours: u32, taste: u32, theirs: u32| (ours * taste / 50) as i32 - (theirs / 2) as i32;
        let beams = worth(ours.beams, aggression, theirs.beams);
        let missiles = worth(ours.missiles, 100 - aggression, theirs.missiles);
        let arm = match ordered {
            _ if ours.missiles == 0 => Arm::Beams,
            _ if ours.beams == 0 => Arm::Missiles,
            Some(arm) => arm,
            None if beams >= missiles => Arm::Beams,
            None => Arm::Missiles,
        };
        Self {
            arm,
            beams,
            missiles,
        }
    }
}
