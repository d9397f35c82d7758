//! Things that lie in space and are not ships: mines, watch buoys and obstructions.

use serde::{Deserialize, Serialize};

use super::{Position, ShipId, SideId};

/// A round piece of space that does something to ships that enter it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    /// Its centre.
    pub position: Position,
    /// How far it reaches.
    pub radius: u32,
    /// Its owner, whose friends it spares and reports to. An obstruction spares nobody.
    pub side: Option<SideId>,
    /// What it does.
    pub kind: HazardKind,
    /// The sides that have it on their charts, besides its own side's friends.
    pub known_to: Vec<SideId>,
}

/// What a hazard does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HazardKind {
    /// Strikes ships that move in it, at most once a turn each.
    Mines {
        /// How many are left.
        count: u32,
        /// The DV of each.
        damage: u32,
        /// The mean TSU that a ship travels between hits; 0 if it is hit at once.
        spacing: u32,
    },
    /// Plots every intruder on its side's chart, cloaked or not.
    Buoy {
        /// The ships that it has raised the alarm for. It does so once for each.
        reported: Vec<ShipId>,
    },
    /// Stops ships short.
    Obstruction,
    /// Makes the missiles of all but its friends burst harmlessly.
    Decoy {
        /// How much longer it lasts.
        turns: u32,
    },
}

impl Hazard {
    /// What officers call it.
    pub fn name(&self) -> &'static str {
        match self.kind {
            HazardKind::Mines { .. } => "Mines",
            HazardKind::Buoy { .. } => "Buoy",
            HazardKind::Obstruction => "Obstruction",
            HazardKind::Decoy { .. } => "Decoy",
        }
    }

    /// Its character on a map.
    pub fn mark(&self) -> char {
        match self.kind {
            HazardKind::Obstruction => '#',
            HazardKind::Mines { .. } => '%',
            HazardKind::Buoy { .. } | HazardKind::Decoy { .. } => '!',
        }
    }

    /// Whether it is a minefield with no mines left, or a decoy that has run down.
    pub fn is_spent(&self) -> bool {
        matches!(
            self.kind,
            HazardKind::Mines { count: 0, .. } | HazardKind::Decoy { turns: 0 }
        )
    }

    /// How far a place is from its edge: 0 on it or inside.
    pub fn gap(&self, place: Position) -> u32 {
        self.position.distance(place).saturating_sub(self.radius)
    }

    /// Whether a place is inside it.
    pub fn contains(&self, place: Position) -> bool {
        self.position.distance(place) < self.radius
    }

    /// How near a straight move comes to its centre. Testing this stops fast ships jumping over it.
    pub fn approach(&self, from: Position, to: Position) -> u32 {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let along = (self.position.x - from.x) * dx + (self.position.y - from.y) * dy;
        let share = if along > 0.0 {
            (along / (dx * dx + dy * dy)).min(1.0)
        } else {
            0.0
        };
        self.position.distance(Position {
            x: from.x + dx * share,
            y: from.y + dy * share,
        })
    }
}
