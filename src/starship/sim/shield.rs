//! The four shields.

use serde::{Deserialize, Serialize};

use super::{Heading, Performance, ShieldSpec};

/// A side of a ship. Each covers 90 degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Facing {
    /// The bow.
    Front,
    /// Starboard.
    Right,
    /// The stern.
    Back,
    /// Port.
    Left,
}

impl Facing {
    /// Clockwise from the bow, which is also the order of recharging.
    pub const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Back, Self::Left];

    /// The side of the ship that faces `relative`, a direction measured from the bow.
    pub fn toward(relative: Heading) -> Self {
        Self::ALL[usize::from(relative.plus(450).tenths() / 900)]
    }

    /// Its name, as reports print it.
    pub fn name(self) -> &'static str {
        ["Front", "Right", "Back", "Left"][self as usize]
    }
}

/// One shield.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shield {
    /// Strength in hundredths, so that a slow trickle of energy is not lost.
    hundredths: u32,
    /// The most EU it takes in a turn.
    pub rate: u32,
    /// Whether it is raised. A lowered shield keeps its strength and still recharges.
    pub up: bool,
}

impl Shield {
    /// A shield raised and full.
    pub fn new(spec: &ShieldSpec) -> Self {
        Self {
            hundredths: spec.strength * 100,
            rate: spec.rate,
            up: true,
        }
    }

    /// Its strength in DV.
    pub fn strength(&self) -> u32 {
        self.hundredths / 100
    }

    /// Sets its strength in DV.
    pub fn set_strength(&mut self, strength: u32) {
        self.hundredths = strength * 100;
    }

    /// The DV that it would stop now.
    pub fn protection(&self) -> u32 {
        if self.up { self.strength() } else { 0 }
    }

    /// Takes a hit, and returns how much of it was stopped.
    pub(super) fn absorb(&mut self, damage: u32) -> u32 {
        let stopped = damage.min(self.protection());
        self.hundredths -= stopped * 100;
        stopped
    }

    /// The EU it would take this turn: its rate, or less when that would overfill it.
    pub fn demand(&self, spec: &ShieldSpec, performance: Performance) -> u32 {
        let missing = (spec.strength * 100).saturating_sub(self.hundredths);
        match performance.of(spec.efficiency * 100) {
            0 => 0,
            gain_per_hundred => self.rate.min((missing * 100).div_ceil(gain_per_hundred)),
        }
    }

    pub(super) fn recharge(&mut self, energy: u32, spec: &ShieldSpec, performance: Performance) {
        let gain = performance.of(energy.saturating_mul(spec.efficiency));
        self.hundredths = (self.hundredths + gain).min(spec.strength * 100);
    }
}
