//! What sets one side apart from another: one of the Infolist's racial economies, and one of its special missions.

use serde::{Deserialize, Serialize};

/// How a side earns more than the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Economy {
    /// Its people pay double taxes.
    Taxes,
    /// It gathers the debris of the battles that it wins.
    Salvage,
    /// Its natives become colonists.
    Conversion,
    /// Its warships' holds are gaming rooms.
    Gaming,
}

/// What only one side's ships can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Special {
    /// Cheers the colony below.
    Parade,
    /// Loots the enemy colony below, which cannot fire back.
    Pillage,
    /// Surveys every star within a long range.
    Sense,
    /// Steals fuel and cargo from enemy ships.
    Rob,
}

impl Economy {
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("taxes", Self::Taxes),
        ("salvage", Self::Salvage),
        ("conversion", Self::Conversion),
        ("gaming", Self::Gaming),
    ];

    /// What it means, as its own side is told.
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Taxes => "Our people pay double taxes.",
            Self::Salvage => {
                "Our ships gather the wrecks of a battle that they win, and bank the metal at a starbase."
            }
            Self::Conversion => "Each turn, each clan of our colonists converts a clan of natives.",
            Self::Gaming => {
                "Our warships' holds are gaming rooms, whose takings they bank at a starbase."
            }
        }
    }
}

impl Special {
    /// Each, with the command that orders it.
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("PARADE", Self::Parade),
        ("PILLAGE", Self::Pillage),
        ("SENSE", Self::Sense),
        ("ROB", Self::Rob),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}
