//! The eleven stations of the bridge, which the manual also calls security ids.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A post on the bridge. Each is held by one seat; a seat may hold many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Station {
    /// Course, speed and the main console.
    Helm,
    /// Damage control.
    Dc,
    /// Beam weapons.
    Beam,
    /// Missile weapons.
    Miss,
    /// Messages, and orders to other ships.
    Comms,
    /// Repairs and the transporter.
    Eng,
    /// Stations and the alert condition.
    Sec,
    /// Shields.
    Shield,
    /// Sensors and scans.
    Sci,
    /// Cloaks, tags and intelligence.
    Strat,
    /// The ship's computer.
    Comp,
}

impl Station {
    /// Every station, in the order that WHO prints them.
    pub const ALL: [Self; 11] = [
        Self::Helm,
        Self::Dc,
        Self::Beam,
        Self::Miss,
        Self::Comms,
        Self::Eng,
        Self::Sec,
        Self::Shield,
        Self::Sci,
        Self::Strat,
        Self::Comp,
    ];

    /// The security id, as typed to GIVE.
    pub fn code(self) -> &'static str {
        self.names().0
    }

    /// The officer's title.
    pub fn title(self) -> &'static str {
        self.names().1
    }

    /// The station with this security id, in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|station| station.code().eq_ignore_ascii_case(code))
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Helm => ("HELM", "Helm Officer"),
            Self::Dc => ("DC", "Damage Control Officer"),
            Self::Beam => ("BEAM", "Beam Weapons Officer"),
            Self::Miss => ("MISS", "Missile Weapons Officer"),
            Self::Comms => ("COMMS", "Communications Officer"),
            Self::Eng => ("ENG", "Engineering Officer"),
            Self::Sec => ("SEC", "Security Officer"),
            Self::Shield => ("SHIELD", "Shield Officer"),
            Self::Sci => ("SCI", "Science Officer"),
            Self::Strat => ("STRAT", "Strategy Officer"),
            Self::Comp => ("COMP", "Computer Officer"),
        }
    }
}

impl fmt::Display for Station {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
