//! The state of beam weapons and missile tubes.

use serde::{Deserialize, Serialize};

use super::{BeamSpec, FunctionId, ShipId, USUAL_ARC};

/// One of a ship's weapons, by its place in the class's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weapon {
    /// A beam weapon.
    Beam(usize),
    /// A missile tube.
    Tube(usize),
}

/// How near a weapon is to firing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Readiness {
    /// Neither charged nor loaded.
    #[default]
    Empty,
    /// Charging or loading, and needs energy for this many more turns.
    Preparing(u32),
    /// Charged or loaded.
    Ready,
    /// Ready, and ordered to fire this turn.
    Firing,
}

impl Readiness {
    /// Whether the weapon holds a charge or a missile.
    pub fn is_armed(self) -> bool {
        matches!(self, Self::Ready | Self::Firing)
    }
}

/// One beam weapon.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beam {
    /// Its charge.
    pub readiness: Readiness,
    /// Its target.
    pub lock: Option<ShipId>,
    /// The angle set by ARC. Without gear for aiming it changes nothing, as in the original.
    pub dispersion: u32,
    /// The ship and the function that it is narrowed onto.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<(ShipId, FunctionId)>,
    /// Whether it spends its charge on any missile or probe that it can shoot down.
    pub defending: bool,
}

impl Beam {
    /// The beam as built.
    pub fn new(spec: &BeamSpec) -> Self {
        Self {
            readiness: Readiness::Empty,
            lock: None,
            dispersion: USUAL_ARC,
            aim: None,
            defending: spec.shoots_missiles,
        }
    }
}

/// One missile tube.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tube {
    /// Whether it is loaded.
    pub readiness: Readiness,
    /// Its target.
    pub lock: Option<ShipId>,
    /// How near a ship its missiles explode.
    pub proximity: u32,
    /// Whether its missiles hold off while a friend is within their blast.
    pub fused: bool,
    /// Missiles in its magazine, not counting one in the tube.
    pub ammo: u32,
}
