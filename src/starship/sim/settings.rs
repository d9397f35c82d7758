//! The universe's settings, which the GM changes with SETP.

use serde::{Deserialize, Serialize};

/// Rules that can be switched or tuned. The names are the original's; most meanings are ours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Whether damage can fall on HELM.
    pub helm_hit: bool,
    /// Whether engines heat above their safe speed.
    pub overheating: bool,
    /// Whether ships fall apart at their failure point, or only when nothing is left.
    pub integrity: bool,
    /// Whether the console may follow the crew's ship by itself.
    pub auto_view: bool,
    /// The speed above which a ship's wake defeats its cloaks.
    pub dist_speed: u32,
    /// Points that a blowout takes from WARP.
    pub heat_damage: u32,
    /// The most echo that leaks through a cloak at random each turn.
    pub cloak_rand: u32,
    /// Whether moving costs energy.
    pub move_energy: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            helm_hit: true,
            overheating: true,
            integrity: true,
            auto_view: true,
            dist_speed: 300,
            heat_damage: 20,
            cloak_rand: 0,
            move_energy: true,
        }
    }
}
