//! A side's reckoning of its ships' journeys: the way, the time and the fuel.

use super::{Good, Spot, Unit, UnitId, View};
use crate::campaign::formulas::{self, ENGINES, JUMP, JUMP_FUEL};

impl View<'_> {
    /// The mass of the units that a transport is carrying.
    pub fn load(self, transport: UnitId) -> u32 {
        let aboard = self.units().filter(|unit| unit.aboard == Some(transport));
        aboard.map(|unit| unit.mass(self.design(unit))).sum()
    }

    /// The warp that a unit makes: the one ordered, less a level for each tenth of damage past a half.
    pub fn warp(self, unit: &Unit) -> u32 {
        let most = (14 - unit.damage(self.design(unit)) / 10).min(formulas::MAX_WARP);
        unit.warp.min(most)
    }

    /// The turns that a unit takes to cover a distance, and the fuel that it burns if it starts with `fuel`.
    pub fn voyage(self, unit: &Unit, distance: u32, fuel: u32) -> (u32, u32) {
        let (warp, engine) = (self.warp(unit), &ENGINES[unit.drive as usize - 1]);
        let dry = unit.mass(self.design(unit)) + self.load(unit.id) - unit.cargo[Good::Fuel];
        let (turns, mut burnt) = (distance.div_ceil(warp * warp), 0);
        for turn in 0..turns {
            burnt += formulas::fuel_use(
                engine,
                warp,
                dry + fuel.saturating_sub(burnt),
                distance - turn * warp * warp,
            );
        }
        (turns, burnt)
    }

    /// The turns that a unit's route takes, and the fuel that it needs before it can next fill up.
    pub fn course(self, unit: &Unit) -> (u32, u32) {
        let (mut turns, mut burnt, mut refuelled) = (0, 0, false);
        for (from, to) in unit.legs() {
            let distance = from.distance(to);
            let (time, fuel) = match unit.jumps(self.design(unit), distance) {
                true => {
                    let jumps = ((distance + JUMP / 2) / JUMP).max(1);
                    (jumps, jumps * JUMP_FUEL)
                }
                false => self.voyage(
                    unit,
                    distance,
                    self.fuel_at_hand(unit).saturating_sub(burnt),
                ),
            };
            turns += time;
            burnt += if refuelled { 0 } else { fuel };
            refuelled |= self
                .star_at(to)
                .is_some_and(|star| self.colony(star).is_some());
        }
        (turns, burnt)
    }

    /// The fuel that a unit will leave with, once it has topped up where it is.
    pub fn fuel_at_hand(self, unit: &Unit) -> u32 {
        let survey = self.star_at(unit.at).and_then(|planet| self.survey(planet));
        let open = survey.filter(|survey| survey.owner.is_none_or(|owner| owner == self.id));
        unit.cargo[Good::Fuel]
            + open.map_or(0, |survey| {
                survey.fuel.min(unit.room(self.design(unit), Good::Fuel))
            })
    }

    /// Waypoints to a goal that go round the obstructions on its chart.
    pub fn plot(self, from: Spot, goal: Spot) -> Vec<Spot> {
        const BERTH: u32 = 4;
        let mut route = vec![from, goal];
        let mut leg = 0;
        // Each detour may meet another obstruction, so their number is bounded.
        while leg + 1 < route.len() && route.len() < 10 {
            let (a, b) = (route[leg], route[leg + 1]);
            let mut known = self.side.intel.obstructions.iter();
            let in_the_way = known.find(|o| {
                let gap = o.centre.distance_to_line(a, b);
                gap <= o.radius && gap < o.centre.distance(a) && o.centre.distance(b) > o.radius
            });
            let Some(obstruction) = in_the_way else {
                leg += 1;
                continue;
            };
            let (centre, clear) = (obstruction.centre, obstruction.radius + BERTH);
            let (dx, dy) = a.offset(b);
            let scale = |d: i32| d * (clear * 3 / 2) as i32 / a.distance(b).max(1) as i32;
            let ways = [(-dy, dx), (dy, -dx)].map(|(x, y)| centre.plus((scale(x), scale(y))));
            let shorter = ways
                .into_iter()
                .min_by_key(|way| a.distance(*way) + way.distance(b));
            route.splice(leg + 1..leg + 1, shorter);
        }
        route.split_off(1)
    }
}
