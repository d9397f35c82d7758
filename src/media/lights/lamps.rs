//! What a crew's lights show at one moment, and how each kind of light shows it.

use crate::contract::scene::Condition;

/// Something that the lights show briefly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flash {
    /// A hit that the shields stopped.
    Hit,
    /// A hit that got through.
    Damage,
    /// An incoming message.
    Hail,
}

/// The state of a crew's lights. The default is dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lamps {
    /// The alert condition, if there is a crew.
    pub condition: Option<Condition>,
    /// What has just happened.
    pub flash: Option<Flash>,
}

impl Lamps {
    /// Seven plain lamps, from the lowest bit: green, yellow, red, blue, hit, damage and hail.
    pub fn bits(self) -> u8 {
        let condition = self.condition.map_or(0, |condition| match condition {
            Condition::Green => 0x01,
            Condition::Yellow => 0x02,
            Condition::Red => 0x04,
            Condition::Blue => 0x08,
        });
        let flash = self.flash.map_or(0, |flash| match flash {
            Flash::Hit => 0x10,
            Flash::Damage => 0x30,
            Flash::Hail => 0x40,
        });
        condition | flash
    }

    /// The same seven, as dimmers' levels.
    pub fn dimmers(self) -> [u8; 7] {
        std::array::from_fn(|lamp| (self.bits() >> lamp & 1) * u8::MAX)
    }

    /// The red, green and blue of one lamp that shows it all.
    pub fn colour(self) -> [u8; 3] {
        match (self.flash, self.condition) {
            (Some(Flash::Hit), _) => [0, 255, 255],
            (Some(Flash::Damage), _) => [255, 255, 255],
            (Some(Flash::Hail), _) => [255, 0, 255],
            (None, Some(Condition::Green)) => [0, 255, 0],
            (None, Some(Condition::Yellow)) => [255, 160, 0],
            (None, Some(Condition::Red)) => [255, 0, 0],
            (None, Some(Condition::Blue)) => [0, 0, 255],
            (None, None) => [0, 0, 0],
        }
    }
}
