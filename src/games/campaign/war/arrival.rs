//! Predicts when ships will arrive, by simulating their moves with only what their side knows.

use std::collections::BTreeMap;

use super::{Good, Mission, Spot, Stride, Unit, UnitId, View};

/// When a ship will reach the end of its route, if no enemy gets in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Arrival {
    /// After so many turns.
    In(u32),
    /// After about this many turns: its tank will not last, so the time depends on finding fuel.
    About(u32),
    /// A charted obstruction will stop it.
    Blocked,
    /// Not within the longest war.
    Never,
}

impl Arrival {
    /// The most turns that are simulated.
    pub(crate) const HORIZON: u32 = 500;
}

impl View<'_> {
    /// When each of some ships will arrive, as their orders stand.
    pub(crate) fn arrivals(self, ships: &[UnitId]) -> BTreeMap<UnitId, Arrival> {
        let squadrons: Vec<_> = (ships.iter())
            .filter_map(|id| self.side.units[&id.number].squadron)
            .collect();
        let matters = |unit: &&Unit| {
            ships.contains(&unit.id) || unit.squadron.is_some_and(|own| squadrons.contains(&own))
        };
        self.reckon(self.units().filter(matters).cloned().collect())
    }

    /// Like `arrivals`, but for copies of ships, which may have orders that have not been given yet.
    pub(crate) fn reckon(self, ships: Vec<Unit>) -> BTreeMap<UnitId, Arrival> {
        let mut arrivals = self.sail(ships.clone(), false);
        if arrivals.values().any(|(_, short)| *short) {
            for (id, (hoped, _)) in self.sail(ships, true) {
                if let Some((arrival, true)) = arrivals.get_mut(&id) {
                    *arrival = match hoped {
                        Arrival::In(turns) => Arrival::About(turns),
                        other => other,
                    };
                }
            }
        }
        (arrivals.into_iter().map(|(id, (arrival, _))| (id, arrival))).collect()
    }

    /// Simulates turns in the host order. Returns each ship's arrival, and whether it or its squadron
    /// was slowed by lack of fuel.
    fn sail(self, ships: Vec<Unit>, refuels: bool) -> BTreeMap<UnitId, (Arrival, bool)> {
        let mut arrivals = BTreeMap::new();
        let mut ships: Vec<_> = (ships.into_iter())
            .map(|unit| (self.load(unit.id), unit, false))
            .collect();
        let mut taken = BTreeMap::new();
        for turn in 0..=Arrival::HORIZON {
            for (_, unit, short) in ships.extract_if(.., |(_, unit, _)| unit.route.is_empty()) {
                arrivals
                    .entry(unit.id)
                    .or_insert((Arrival::In(turn), short));
            }
            let set_out = |(load, unit, _): &mut (u32, Unit, bool)| {
                if refuels {
                    let taken = taken.entry(unit.at).or_insert(0);
                    let room = unit.room(self.design(unit), Good::Fuel);
                    let found = room.min(self.fuel_at(unit.at).saturating_sub(*taken));
                    (*taken, unit.cargo[Good::Fuel]) =
                        (*taken + found, unit.cargo[Good::Fuel] + found);
                }
                unit.work_cloak(self.design(unit));
                unit.wear.take_if(|_| self.has_yard_at(unit.at));
                unit.mend(self.design(unit));
                unit.set_out(self.design(unit), *load)
            };
            let mut strides: Vec<_> = ships.iter_mut().map(set_out).collect();
            let units = ships.iter().map(|(_, unit, _)| unit);
            for squadron in Stride::keep_together(units.zip(&mut strides)) {
                let short = squadron.iter().any(|&ship| strides[ship].short);
                squadron
                    .iter()
                    .for_each(|&ship| strides[ship].short = short);
            }
            for ((load, unit, short), stride) in ships.iter_mut().zip(&strides) {
                let is_blocked = self.is_blocked(stride);
                (unit.at, *short) = (stride.to, *short || stride.short);
                self.fall_into_well(unit, stride);
                unit.pull_up(self.design(unit), *load, stride, is_blocked);
                unit.mission = Mission::default();
                arrivals.extend(is_blocked.then_some((unit.id, (Arrival::Blocked, *short))));
            }
        }
        for (_, unit, short) in ships {
            arrivals.entry(unit.id).or_insert((Arrival::Never, short));
        }
        arrivals
    }

    fn has_yard_at(self, spot: Spot) -> bool {
        let colony = self.star_at(spot).and_then(|star| self.colony(star));
        colony.is_some_and(|colony| colony.base.is_some())
    }

    fn is_blocked(self, stride: &Stride) -> bool {
        let charted = self.side.intel.obstructions.iter();
        // A step may be rounded to a light-year or so off the line.
        let mut near =
            charted.filter(|o| o.centre.distance_to_line(stride.from, stride.to) <= o.radius + 2);
        near.any(|o| (0..Stride::STEPS).any(|n| o.blocks(stride.after(n), stride.after(n + 1))))
    }
}
