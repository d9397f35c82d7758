//! The ZZ band. Every ship rings on one frequency, and a tuner that finds it sees the ship through anything.

use serde::{Deserialize, Serialize};

use super::{GearError, GearEvent, require};
use crate::common::dice::Dice;
use crate::starship::sim::grid::Grid;
use crate::starship::sim::turn::Events;
use crate::starship::sim::{Event, Kind, OrderError, Relation, Ship, ShipId, Universe};

/// Frequencies run from 1 to this, so that halving finds any in four tries.
pub const FREQUENCIES: u32 = 15;

/// Turns for which a ship keeps to one frequency.
const HOP: u64 = 40;

const RANGE: u32 = 3000;

/// How many ships a tuner follows at once.
const MOST_TRACES: usize = 4;

/// What is known of one ship's frequency.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// Whose.
    pub ship: ShipId,
    /// The lowest and the highest that it can be.
    pub span: (u32, u32),
    /// How many times the ship had changed its frequency when this was found.
    hop: u64,
}

impl Ship {
    /// Whether its ZZ is tuned to another ship's frequency, and has found that out.
    pub fn is_locked_on(&self, other: ShipId) -> bool {
        let is_lock = |trace: &Trace, dial| trace.ship == other && trace.span == (dial, dial);
        (self.gear.dial).is_some_and(|dial| self.gear.traces.iter().any(|it| is_lock(it, dial)))
    }
}

impl Universe {
    pub(super) fn tune(&mut self, id: ShipId, dial: Option<u32>) -> Result<(), OrderError> {
        require(self[id].class.gear.tuner > 0, GearError::NotFitted)?;
        self[id].gear.dial = dial;
        Ok(())
    }

    /// A ship's frequency, and how often it has changed. The game's dice are not rolled for it, since
    /// a hidden ship must not change what happens to others.
    fn frequency(&self, id: ShipId) -> (u32, u64) {
        let own = self.seed ^ ((id.0 as u64) << 32);
        let hop = (self.turns + u64::from(Dice::new(own).below(HOP as u32))) / HOP;
        (
            Dice::new(own.wrapping_add(hop + 1)).between(1, FREQUENCIES),
            hop,
        )
    }

    /// Tells each tuner whether the nearest ships ring above or below its dial.
    pub(crate) fn listen(&mut self, grid: &Grid, events: &mut Events) {
        for id in self.ship_ids() {
            let ship = &self[id];
            let traces = match ship.gear.dial.filter(|_| ship.in_play()) {
                Some(dial) => self.trace(id, dial, grid),
                None => Vec::new(),
            };
            let has_hopped = |new: &&Trace| {
                ship.gear
                    .traces
                    .iter()
                    .any(|old| old.ship == new.ship && old.hop != new.hop)
            };
            events.extend(
                traces
                    .iter()
                    .filter(has_hopped)
                    .map(|trace| (id, Event::Gear(GearEvent::Hopped(trace.ship)))),
            );
            if traces != ship.gear.traces {
                self[id].gear.traces = traces;
                events.push((id, Event::Gear(GearEvent::Traced)));
            }
        }
    }

    fn trace(&self, id: ShipId, dial: u32, grid: &Grid) -> Vec<Trace> {
        let rings = |&(other, _): &(ShipId, u32)| {
            self[other].in_play()
                && self[other].class.kind != Kind::Planet
                && self.relation(id, other) != Relation::Friend
        };
        let mut near: Vec<_> = grid
            .within(self[id].position, RANGE)
            .filter(rings)
            .collect();
        // The ship that the beams are locked on is never crowded out.
        let target = self[id].beams.iter().find_map(|beam| beam.lock);
        near.sort_by_key(|&(other, distance)| (Some(other) != target, distance));
        near.truncate(MOST_TRACES);
        near.sort_unstable();
        let narrow = |(ship, _)| {
            let (frequency, hop) = self.frequency(ship);
            let known =
                (self[id].gear.traces.iter()).find(|old| (old.ship, old.hop) == (ship, hop));
            let (low, high) = known.map_or((1, FREQUENCIES), |old| old.span);
            let span = match frequency.cmp(&dial) {
                std::cmp::Ordering::Less => (low, high.min(dial - 1)),
                std::cmp::Ordering::Equal => (dial, dial),
                std::cmp::Ordering::Greater => (low.max(dial + 1), high),
            };
            Trace { ship, span, hop }
        };
        near.into_iter().map(narrow).collect()
    }
}
