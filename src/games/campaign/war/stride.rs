//! One turn of a ship's journey, used both to move ships and to predict their arrival.

use std::collections::BTreeMap;

use super::{Design, Good, Mission, Spot, Unit};
use crate::games::campaign::formulas::{self, ENGINES, JUMP_FUEL, MAX_WARP};

/// A ship with an empty tank scoops 1 kT of fuel a turn for every this many kT of its mass.
const SCOOP: u32 = 50;

/// The move that a unit sets out on in one turn.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub from: Spot,
    pub to: Spot,
    /// Light-years a turn, or `None` for a hyperjump, which touches nothing on the way.
    pub reach: Option<u32>,
    /// Whether it set out with no fuel.
    pub adrift: bool,
    /// Whether it has too little fuel for the move that it wants.
    pub short: bool,
    /// Whether it is holding back for a slower ship.
    waits: bool,
}

impl Stride {
    /// Steps in a turn: enough that the fastest ship never skips a light-year.
    pub(crate) const STEPS: u32 = MAX_WARP * MAX_WARP;

    /// Where it is after so many of the turn's steps, if nothing stops it.
    pub(crate) fn after(&self, step: u32) -> Spot {
        let whole = self.from.distance(self.to).max(1) * Self::STEPS;
        match self.reach {
            _ if step >= Self::STEPS => self.to,
            Some(reach) => self.from.toward(self.to, (step * reach).min(whole), whole),
            None => self.from,
        }
    }

    /// Slows each squadron to its slowest ship, and returns each squadron's indexes in `moves`. A ship
    /// that has been separated from the rest, or that jumps, moves alone.
    pub(crate) fn keep_together<'a>(
        moves: impl Iterator<Item = (&'a Unit, &'a mut Self)>,
    ) -> Vec<Vec<usize>> {
        let mut squadrons: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (place, (unit, stride)) in moves.enumerate() {
            if unit.squadron.is_some() && stride.reach.is_some() && !unit.route.is_empty() {
                let key = (unit.id.side, unit.squadron, unit.at, &unit.route);
                squadrons.entry(key).or_default().push((place, stride));
            }
        }
        for ships in squadrons.values_mut() {
            let strides = ships.iter().map(|(_, stride)| **stride);
            if let Some(slowest) = strides.min_by_key(|stride| stride.reach) {
                for (_, stride) in ships {
                    stride.waits = stride.reach != slowest.reach;
                    (stride.to, stride.reach) = (slowest.to, slowest.reach);
                }
            }
        }
        let places = |ships: Vec<(usize, _)>| ships.into_iter().map(|ship| ship.0).collect();
        squadrons.into_values().map(places).collect()
    }
}

impl Unit {
    /// The warp that it makes: the one ordered, less a level for each tenth of damage past a half.
    pub(crate) fn true_warp(&self, design: &Design) -> u32 {
        self.warp.min(14 - self.damage(design) / 10).min(MAX_WARP)
    }

    /// Starts a turn's move, with the mass of the units that it carries as its `load`.
    pub(crate) fn set_out(&mut self, design: &Design, load: u32) -> Stride {
        let adrift = self.cargo[Good::Fuel] == 0 && !self.route.is_empty();
        if adrift {
            self.cargo[Good::Fuel] = self.mass(design).div_ceil(SCOOP);
        }
        let (from, fuel) = (self.at, self.cargo[Good::Fuel]);
        let holding = matches!(self.mission, Mission::Strike(_));
        let goal = self.route.first().copied().filter(|_| !holding);
        let goal = goal.unwrap_or(from);
        let (offset, distance) = (from.offset(goal), from.distance(goal));
        let (jumps, needed) = (
            self.jumps(design, distance),
            self.burn(design, load, distance),
        );
        let full = self.true_warp(design).pow(2);
        let reach = match needed > fuel {
            _ if jumps && fuel >= JUMP_FUEL => None,
            _ if holding => Some(0),
            true => Some(distance.min(full) * fuel / needed),
            false => Some(full),
        };
        let step = reach.map_or_else(
            || formulas::hyperjump(offset),
            |reach| formulas::warp_step(offset, reach),
        );
        Stride {
            from,
            to: from.plus(step),
            reach,
            adrift,
            short: reach.is_some() && (jumps || needed > fuel),
            waits: false,
        }
    }

    /// Ends a turn's move: burns the fuel, and removes the waypoint if it was reached. Returns whether
    /// the move needed more fuel than the ship had.
    pub(crate) fn pull_up(
        &mut self,
        design: &Design,
        load: u32,
        stride: &Stride,
        halted: bool,
    ) -> bool {
        let (from, goal) = (stride.from, self.route.first().copied());
        let spent = match stride.reach {
            None => JUMP_FUEL,
            Some(reach) if halted || stride.waits || Some(self.at) == goal => {
                self.burn(design, load, from.distance(self.at).min(reach))
            }
            Some(_) if matches!(self.mission, Mission::Strike(_)) => 0,
            Some(_) => self.burn(design, load, goal.map_or(0, |goal| from.distance(goal))),
        };
        if halted {
            self.route.clear();
        } else if goal == Some(self.at) {
            self.route.remove(0);
        }
        self.cargo.take(Good::Fuel, spent) < spent
    }

    /// The fuel that it needs to go so far this turn.
    fn burn(&self, design: &Design, load: u32, distance: u32) -> u32 {
        let (engine, mass) = (&ENGINES[self.drive as usize - 1], self.mass(design) + load);
        formulas::fuel_use(engine, self.true_warp(design), mass, distance)
    }
}
