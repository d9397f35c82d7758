//! One ship's standing orders, and the captain who follows them.

use serde::{Deserialize, Serialize};

use super::{Mission, Pace, Place, Post, Sight, combat};
use crate::sim::{Facing, Order, Relation, ShipId};

/// How long LOWER keeps the shields down.
const LOWER_TURNS: u32 = 10;

/// How near its ward a hostile must come for an escort to leave its post.
const ESCORT_RANGE: u32 = 2500;

/// When a ship takes the crew's orders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obedience {
    /// Always.
    Always,
    /// Only under condition red or blue.
    Alert,
    /// Never.
    #[default]
    Never,
}

/// Something that a captain has to report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dispatch {
    /// The ship has reached where it was sent.
    Arrived(Place),
    /// The ship that its mission was about has been destroyed.
    SubjectDestroyed(ShipId),
}

/// What a ship has been told, and how far it has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    /// Its captain's number. With captain 0, nobody, it holds course and speed and never fires.
    pub captain: u32,
    /// When it takes the crew's orders.
    pub obedience: Obedience,
    /// Its standing order.
    pub mission: Mission,
    /// Its speed on that mission.
    pub pace: Pace,
    /// Its station, when it follows a ship; `None` until it is told or takes one up.
    pub post: Option<Post>,
    /// Tenths of a degree a turn by which the station circles the leader.
    pub rotate: i32,
    /// Which end of its route it is making for: the first, or the second.
    pub(super) returning: bool,
    /// Turns spent at the end of its route.
    pub(super) paused: u32,
    /// Turns until it raises the shields that LOWER dropped.
    lowered: u32,
}

impl Mind {
    /// The captain who takes over a ship that has none when it is given a mission.
    pub const ACTING_CAPTAIN: u32 = 1;

    /// Starts a new mission.
    pub fn assign(&mut self, mission: Mission) {
        self.mission = mission;
        self.returning = false;
        self.paused = 0;
    }

    /// Lowers the shields for ten turns, and then carries on.
    pub fn lower_shields(&mut self) {
        self.lowered = LOWER_TURNS + 1;
    }

    /// Adds this turn's orders to `orders`.
    pub(super) fn decide(&mut self, sight: &Sight, orders: &mut Vec<Order>) -> Option<Dispatch> {
        if self.lowered > 0 {
            self.lowered -= 1;
            let up = self.lowered == 0;
            orders.extend(Facing::ALL.map(|facing| Order::ShieldUp(facing, up)));
            // The transporter's range is short, so the ship heaves to meanwhile.
            if self.captain != 0 && !up {
                orders.push(Order::Speed(0));
                return None;
            }
        }
        if self.captain == 0 {
            return None;
        }
        if let Some(subject) = self.mission.subject()
            && sight.fix(subject).is_some_and(|fix| fix.destroyed)
        {
            self.assign(Mission::Wait);
            return Some(Dispatch::SubjectDestroyed(subject));
        }
        let target = self.target(sight);
        if let Some(target) = target {
            combat::shoot(sight, target, orders);
        }
        match target.filter(|&target| self.would_chase(sight, target)) {
            Some(target) => {
                combat::close(sight, target, self.pace.speed(sight.ship), orders);
                None
            }
            None => self.navigate(sight, orders),
        }
    }

    /// The ship to shoot at, if the mission allows any.
    fn target(&self, sight: &Sight) -> Option<ShipId> {
        match self.mission {
            Mission::Shadow(_) | Mission::Scout(..) => None,
            Mission::Attack(quarry) if sight.picture(quarry).is_some() => Some(quarry),
            _ => (sight.contacts(Relation::Hostile))
                .min_by_key(|(_, other)| sight.ship.position.distance(other.position))
                .map(|(id, _)| id),
        }
    }

    /// Whether the mission lets the ship leave its way to fight `target`.
    fn would_chase(&self, sight: &Sight, target: ShipId) -> bool {
        match self.mission {
            Mission::Wait | Mission::Patrol(..) => true,
            Mission::Attack(quarry) => quarry == target,
            Mission::Escort(ward) => {
                let places = [ward, target].map(|ship| sight.locate(Place::Ship(ship)));
                matches!(places, [Some(a), Some(b)] if a.distance(b) <= ESCORT_RANGE)
            }
            _ => false,
        }
    }
}
