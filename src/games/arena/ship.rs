//! One ship: its fuel, engine, shield and radio.

use std::collections::VecDeque;
use std::fmt;

use super::rules::{FUEL, HIT_POINTS, MAX_SAVED, MAX_SPEED, RADIO_QUEUE};
use super::space::{Direction, Position, Vector};

/// A ship's number, which is also the order of its slot. Ships count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShipNumber(pub u16);

impl fmt::Display for ShipNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A radio message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Radio {
    /// Who sent it.
    pub from: ShipNumber,
    /// What it says.
    pub text: String,
}

/// A ship in the universe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    /// Where it started, from which it measures every position.
    pub origin: Position,
    /// Where it is.
    pub at: Position,
    /// How far it moves in a round.
    pub velocity: Vector,
    /// The fuel left.
    pub fuel: u32,
    /// The hit points left.
    pub hit_points: u32,
    /// Its shield's strength.
    pub shield: u32,
    /// Messages waiting, oldest first.
    pub inbox: VecDeque<Radio>,
}

impl Ship {
    /// A new ship, at rest.
    pub fn new(at: Position) -> Self {
        Self {
            origin: at,
            at,
            velocity: Vector::default(),
            fuel: FUEL,
            hit_points: HIT_POINTS,
            shield: 0,
            inbox: VecDeque::new(),
        }
    }

    /// Whether it has any hit points.
    pub fn is_alive(&self) -> bool {
        self.hit_points > 0
    }

    /// Takes up to `wanted` fuel, and says how much there was to take.
    pub(super) fn spend(&mut self, wanted: u32) -> u32 {
        let spent = wanted.min(self.fuel);
        self.fuel -= spent;
        spent
    }

    pub(super) fn thrust(&mut self, direction: Direction, force: u32) {
        let push = direction.opposite().step(self.spend(force));
        self.velocity = (self.velocity + push).limited_to(MAX_SPEED);
    }

    /// What happens in every slot: the shield is paid for, or falls, and the ship moves.
    pub(super) fn coast(&mut self) {
        self.shield = self.spend(self.shield);
        self.at = self.at + self.velocity;
    }

    /// Takes a hit, and says how many hit points it lost.
    pub(super) fn suffer(&mut self, damage: u32) -> u32 {
        let saved = damage.min(self.shield).min(MAX_SAVED);
        let lost = (damage - saved).min(self.hit_points);
        self.shield -= saved;
        self.hit_points -= lost;
        if !self.is_alive() {
            (self.fuel, self.shield) = (0, 0);
        }
        lost
    }

    /// Queues a message. Each sender has its own limit, so none can crowd out another.
    pub(super) fn hear(&mut self, message: Radio) {
        let waiting = self.inbox.iter().filter(|old| old.from == message.from);
        if waiting.count() < RADIO_QUEUE {
            self.inbox.push_back(message);
        }
    }
}
