//! Ion storms, which drift across the map. Every side knows where they are, and where they are going.

use serde::{Deserialize, Serialize};

use super::Spot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Storm {
    pub name: String,
    pub centre: Spot,
    pub radius: u32,
    pub voltage: u32,
    /// The light-years east and north that it moves in a turn.
    pub drift: (i32, i32),
    /// What its voltage changes by in a turn.
    pub growth: i32,
}

impl Storm {
    /// The voltage from which it damages and drags ships.
    pub(crate) const DANGEROUS: u32 = 150;

    pub(crate) fn covers(&self, spot: Spot) -> bool {
        self.centre.distance(spot) <= self.radius
    }

    pub(crate) fn is_dangerous(&self) -> bool {
        self.voltage >= Self::DANGEROUS
    }

    /// The storm so many turns on, unless it peaks or meets another.
    pub(crate) fn after(&self, turns: u32) -> Self {
        let turns = turns as i32;
        Self {
            centre: self
                .centre
                .plus((self.drift.0 * turns, self.drift.1 * turns)),
            voltage: self.voltage.saturating_add_signed(self.growth * turns),
            ..self.clone()
        }
    }

    /// Whether it would harm a ship that ended the coming move at a spot in deep space. Storms move before ships do.
    pub(crate) fn threatens(&self, spot: Spot) -> bool {
        let then = self.after(2);
        then.is_dangerous() && then.covers(spot)
    }
}
