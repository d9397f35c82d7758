//! A missile in flight.

use serde::{Deserialize, Serialize};

use super::{Heading, Position, ShipId, SideId};

/// A blast does its full damage this far out.
const DIRECT_HIT: u32 = 10;

/// A missile in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    /// The ship that fired it.
    pub fired_by: ShipId,
    /// The tube that it came from.
    pub tube: usize,
    /// The side whose friends it will not explode for.
    pub side: SideId,
    /// The ship that it is following; `None` once it has lost the echo.
    pub target: Option<ShipId>,
    /// Where it is.
    pub position: Position,
    /// Where it was a turn ago.
    pub previous: Position,
    /// Where it points.
    pub heading: Heading,
    /// TSU a turn.
    pub speed: u32,
    /// Tenths of a degree a turn.
    pub turn_rate: u32,
    /// Turns of flight left.
    pub endurance: u32,
    /// How near a ship it explodes.
    pub proximity: u32,
    /// Whether it holds off while a friend is within its blast.
    pub fused: bool,
}

/// DV done to a ship `distance` from a blast of this damage and radius.
pub fn blast_damage(damage: u32, radius: u32, distance: u32) -> u32 {
    if distance <= DIRECT_HIT {
        damage
    } else if distance <= radius {
        let left = u64::from(damage - 1) * u64::from(radius - distance);
        1 + (left / u64::from(radius - DIRECT_HIT)) as u32
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_blast_that_a_campaign_can_refit_does_not_overflow() {
        assert_eq!(blast_damage(1_000_000, 10_000, 5005), 500_000);
    }
}
