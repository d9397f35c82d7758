//! Terrain, as any console shows it.

use serde::{Deserialize, Serialize};

use super::Point;

/// What terrain does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TerrainKind {
    /// Hides what is in it.
    Nebula,
    /// Stops beams and missiles, and hurts a fast ship.
    Belt,
    /// Drains shields, and stops cloaks and transporters.
    Storm,
    /// Makes a blob of what is in it, and stops engines from cooling.
    Glare,
}

impl TerrainKind {
    /// Each, with its name.
    pub const NAMED: [(&'static str, Self); 4] = [
        ("nebula", Self::Nebula),
        ("belt", Self::Belt),
        ("storm", Self::Storm),
        ("glare", Self::Glare),
    ];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// A round region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    /// Its name.
    pub name: String,
    /// What it does.
    pub kind: TerrainKind,
    /// Its centre.
    pub at: Point,
    /// How far it reaches.
    pub radius: f64,
}
