//! Planning journeys from what a side knows: routes and fuel.

use super::Stride;
use super::{Good, Spot, Unit, UnitId, View};
use crate::games::campaign::formulas::{self, ENGINES, JUMP, JUMP_FUEL};

impl View<'_> {
    /// The mass of the units that a ship is carrying or towing.
    pub(crate) fn load(self, transport: UnitId) -> u32 {
        let tow = self
            .side
            .units
            .get(&transport.number)
            .and_then(|unit| unit.tow);
        let aboard = self
            .units()
            .filter(|unit| unit.aboard == Some(transport) || Some(unit.id) == tow);
        aboard.map(|unit| unit.mass(self.design(unit))).sum()
    }

    /// The fuel that a unit burns to cover a distance, if it starts with `fuel`.
    pub(crate) fn fuel_for(self, unit: &Unit, distance: u32, fuel: u32) -> u32 {
        let (design, engine) = (self.design(unit), &ENGINES[unit.drive as usize - 1]);
        let dry = unit.mass(design) + self.load(unit.id) - unit.cargo[Good::Fuel];
        let (warp, mut burnt) = (unit.true_warp(design), 0);
        for turn in 0..distance.div_ceil(warp * warp) {
            burnt += formulas::fuel_use(
                engine,
                warp,
                dry + fuel.saturating_sub(burnt),
                distance - turn * warp * warp,
            );
        }
        burnt
    }

    /// The fuel that a unit's route takes before it can next fill up.
    pub(crate) fn fuel_for_route(self, unit: &Unit) -> u32 {
        let mut burnt = 0;
        for (from, to) in unit.legs() {
            let (distance, left) = (
                from.distance(to),
                self.fuel_at_hand(unit).saturating_sub(burnt),
            );
            burnt += match unit.jumps(self.design(unit), distance) {
                true => ((distance + JUMP / 2) / JUMP).max(1) * JUMP_FUEL,
                false => self.fuel_for(unit, distance, left),
            };
            if self
                .star_at(to)
                .is_some_and(|star| self.colony(star).is_some())
            {
                break;
            }
        }
        burnt
    }

    /// The fuel that a unit will leave with, once it has topped up where it is.
    pub(crate) fn fuel_at_hand(self, unit: &Unit) -> u32 {
        let room = unit.room(self.design(unit), Good::Fuel);
        unit.cargo[Good::Fuel] + self.fuel_at(unit.at).min(room)
    }

    /// The fuel that its ships can expect to take up at a place.
    pub(super) fn fuel_at(self, spot: Spot) -> u32 {
        let survey = self.star_at(spot).and_then(|planet| self.survey(planet));
        let open = survey.filter(|survey| survey.owner.is_none_or(|owner| owner == self.id));
        open.map_or(0, |survey| survey.fuel)
    }

    /// Copies of some ships, ordered through waypoints as one squadron.
    pub(crate) fn sent(self, ships: &[UnitId], waypoints: &[Spot]) -> Vec<Unit> {
        let send = |id: &UnitId| {
            let mut unit = self.side.units[&id.number].clone();
            unit.route = self.plot_through(unit.at, waypoints);
            unit.squadron = (ships.len() > 1).then(|| ships[0].number);
            if std::mem::take(&mut unit.auto) {
                unit.release();
            }
            unit.course = None;
            unit
        };
        ships.iter().map(send).collect()
    }

    /// A route through each of some places in turn.
    pub(crate) fn plot_through(self, from: Spot, waypoints: &[Spot]) -> Vec<Spot> {
        let starts = [from].into_iter().chain(waypoints.iter().copied());
        let legs = starts.zip(waypoints).filter(|(from, to)| from != *to);
        legs.flat_map(|(from, &to)| self.plot(from, to)).collect()
    }

    /// Draws a ship that has just moved into orbit, if it has stopped in a star's warp well.
    pub(crate) fn fall_into_well(self, unit: &mut Unit, stride: &Stride) {
        const WELL: u32 = 3;
        let has_sailed = unit.at != stride.from && stride.reach.is_some_and(|reach| reach > WELL);
        let stars = self
            .stars()
            .map(|(.., at)| at)
            .filter(|at| has_sailed && at.distance(unit.at) <= WELL);
        let Some(star) = stars.min_by_key(|at| at.distance(unit.at)) else {
            return;
        };
        unit.at = star;
        if let Some(goal) = unit
            .route
            .first_mut()
            .filter(|goal| goal.distance(star) <= WELL)
        {
            *goal = star;
        }
    }

    /// Waypoints to a goal that go round the obstructions on its chart.
    pub(crate) fn plot(self, from: Spot, goal: Spot) -> Vec<Spot> {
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
