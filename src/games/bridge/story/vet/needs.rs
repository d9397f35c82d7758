//! What must be true whenever a condition holds.

use std::collections::BTreeSet;

use crate::starship::scenario::When;
use crate::starship::sim::ShipId;

/// Something that stays true once it becomes true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact<'a> {
    /// The event or objective with this index among the steps has happened.
    Taken(usize),
    /// The draw with this index turned this flag on.
    Drawn(usize, &'a str),
    /// A flag that nothing turns off is on.
    Flag(&'a str),
    /// A ship that nothing brings back is destroyed.
    Wreck(ShipId),
    /// The game is not at the difficulty with this name.
    NotAt(&'static str),
}

/// What must be true whenever a condition holds. An omission can hide a fault, but never invents one.
#[derive(Clone, Default)]
pub(crate) struct Needs<'a> {
    /// At least this many turns have been played.
    pub earliest: u64,
    pub facts: BTreeSet<Fact<'a>>,
    /// The parts of the condition that must hold at the same moment.
    pub now: Vec<&'a When>,
}

impl Needs<'_> {
    /// The needs when both conditions must hold.
    pub(super) fn and(mut self, other: Self) -> Self {
        self.earliest = self.earliest.max(other.earliest);
        self.facts.extend(other.facts);
        self.now.extend(other.now);
        self
    }

    /// The needs when either condition will do.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            earliest: self.earliest.min(other.earliest),
            facts: &self.facts & &other.facts,
            now: Vec::new(),
        }
    }

    /// The needs that are still true at any later time.
    pub(super) fn lasting(mut self) -> Self {
        self.now.clear();
        self
    }
}

/// Whether one simple condition holds whenever another does.
pub(super) fn covers(given: &When, wanted: &When) -> bool {
    match (given, wanted) {
        (When::Destroyed(a), When::Beaten(b)) => a == b,
        (When::Damaged(a, more), When::Damaged(b, less))
        | (When::Carrying(a, more), When::Carrying(b, less)) => a == b && more >= less,
        (When::Working(a, f, more), When::Working(b, g, less)) => (a, f) == (b, g) && more >= less,
        (When::Near(a, p, near), When::Near(b, q, far)) => (a, p) == (b, q) && near <= far,
        (When::Alert(few), When::Alert(many)) => few.iter().all(|alert| many.contains(alert)),
        _ => given == wanted,
    }
}
