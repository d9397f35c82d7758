//! Warships. Those that are fit go first to any colony in danger, then to attack, then to raid, and the rest gather.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::doctrine::Doctrine;
use super::estimates::{NEAR, defences, enemies_near, leader, targets, walls};
use super::{BATTERED, can_cover, fuel, send, stage_toward};
use crate::games::campaign::war::{
    CONTACT, Course, Duty, Good, Mission, PlanetId, Role, SideId, Special, Spot, Stride, Survey,
    Unit, UnitId, View, War,
};

/// Light-years in a turn at full warp.
const MARCH: u32 = Stride::STEPS;
/// Enemies this near a colony are a threat to it.
const THREAT: u32 = 100;
/// The furthest that ships go to relieve a colony, to raid, and to attack.
const RELIEF: u32 = 170;
const RAID: u32 = 3 * MARCH;
const ATTACK: u32 = 8 * MARCH;
/// Ships this near their target are not called back.
const COMMITMENT: u32 = 4 * MARCH;
/// The takings, in MC, that are worth a trip to the bank.
const LADEN: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    /// Go home for repairs, or to where the fleet is gathering.
    Go(Spot),
    Guard(Spot),
    Attack(Spot),
    Pillage(Spot),
    Hunt(UnitId),
}

struct Plan<'a> {
    view: View<'a>,
    doctrine: Doctrine,
    /// The ships that have no task yet.
    free: Vec<&'a Unit>,
    tasks: Vec<(UnitId, Task)>,
}

pub(super) fn dispatch(war: &mut War, side: SideId) {
    fuel::share(war, side);
    let view = war.view(side);
    let free = view
        .with_role(Role::Warship)
        .filter(|unit| unit.auto && unit.is_afloat())
        .collect();
    let mut plan = Plan {
        view,
        doctrine: Doctrine::of(view),
        free,
        tasks: Vec::new(),
    };
    plan.mend();
    plan.press_on();
    plan.defend();
    plan.attack();
    if plan.doctrine.manoeuvres {
        plan.raid();
    }
    plan.gather();

    let tasks = plan.tasks;
    for &(id, task) in &tasks {
        let fellows = tasks
            .iter()
            .filter(|&&(other, theirs)| theirs == task && war[other].at == war[id].at);
        let squadron = Vec::from_iter(fellows.map(|&(other, _)| other));
        give(war, id, task, &squadron);
    }
}

fn give(war: &mut War, id: UnitId, task: Task, squadron: &[UnitId]) {
    let (view, at, is_first) = (war.view(id.side), war[id].at, squadron[0] == id);
    let is_stealthy = matches!(task, Task::Attack(_) | Task::Hunt(_))
        && squadron.iter().all(|&ship| view.design(&war[ship]).cloak);
    // These two need no choosing of a target, so they are left on.
    let routine = matches!(view.side.special, Some(Special::Parade | Special::Sense))
        .then_some(Duty::Special);
    let (goal, duty) = match task {
        Task::Guard(goal) if is_first && goal == at => (Some(goal), Some(Duty::Sweep)),
        Task::Go(goal) | Task::Guard(goal) | Task::Attack(goal) => (Some(goal), routine),
        Task::Pillage(goal) => (Some(goal), Some(Duty::Special)),
        // A robber shadows its quarry for one turn, and then attacks.
        Task::Hunt(quarry) => (
            None,
            if is_stealthy
                && view.side.special == Some(Special::Rob)
                && view
                    .sighting(quarry)
                    .is_some_and(|seen| seen.at.distance(at) > CONTACT)
            {
                Some(Duty::Special)
            } else {
                routine
            },
        ),
    };
    let is_unmined = task == Task::Guard(at)
        && view.haven(at) == Some(at)
        && view.own_minefields().all(|field| field.gap(at) > 0);
    let is_miner = squadron.iter().max_by_key(|&&ship| war[ship].missiles()) == Some(&id)
        && war[id].missiles() > 0;
    send(war, id, goal);
    let unit = &mut war[id];
    (unit.duty, unit.cloaks, unit.squadron) = (duty, is_stealthy, Some(squadron[0].number));
    unit.course = if let Task::Hunt(quarry) = task {
        Some(Course::Intercept(quarry))
    } else {
        None
    };
    if is_unmined && is_miner {
        unit.mission = Mission::Lay;
    }
}

impl<'a> Plan<'a> {
    fn strength(&self, ships: &[&Unit]) -> u32 {
        ships
            .iter()
            .map(|unit| unit.strength(self.view.design(unit)))
            .sum()
    }

    /// The fewest ships from the front of a list that make up a strength, or all of them.
    fn enough<'b>(&self, ships: &'b [&'a Unit], wanted: u32) -> &'b [&'a Unit] {
        let count = (0..ships.len()).find(|&count| self.strength(&ships[..count]) >= wanted);
        &ships[..count.unwrap_or(ships.len())]
    }

    fn reaches(&self, unit: &Unit, goal: Spot, limit: u32) -> bool {
        let distance = unit.at.distance(goal);
        distance <= limit && can_cover(self.view, unit, distance)
    }

    fn assign(&mut self, ships: &[&Unit], task: Task) {
        self.free
            .retain(|unit| ships.iter().all(|ship| ship.id != unit.id));
        self.tasks.extend(ships.iter().map(|ship| (ship.id, task)));
    }

    /// The free ships at each place, the strongest squadron first.
    fn squadrons(&self) -> Vec<Vec<&'a Unit>> {
        let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
        self.free
            .iter()
            .for_each(|&unit| places.entry(unit.at).or_default().push(unit));
        let mut squadrons = Vec::from_iter(places.into_values());
        squadrons.sort_by_key(|ships| Reverse(self.strength(ships)));
        squadrons
    }

    fn mend(&mut self) {
        for unit in self.free.clone() {
            let (design, Some(home)) = (self.view.design(unit), self.view.haven(unit.at)) else {
                continue;
            };
            let is_unarmed = unit.missiles() * 5 < design.magazine();
            if (unit.damage(design) >= BATTERED || is_unarmed) && home != unit.at {
                self.assign(
                    &[unit],
                    Task::Go(stage_toward(self.view, unit, home).unwrap_or(unit.at)),
                );
            }
        }
    }

    /// A squadron that is nearly at a target that it can still beat goes on, whatever is happening at home.
    fn press_on(&mut self) {
        let view = self.view;
        for (id, survey) in targets(view) {
            let goal = view.spot(id);
            let mut ships = self.free.clone();
            ships.retain(|unit| {
                unit.route.last() == Some(&goal) && self.reaches(unit, goal, COMMITMENT)
            });
            if self.strength(&ships) * 5 >= defences(view, id, survey) * 6 {
                self.assign(&ships, Task::Attack(goal));
            }
        }
    }

    /// What a star is worth. Each capital that the side has makes the next worth more.
    fn worth(&self, id: PlanetId, survey: Survey) -> u32 {
        4 + if survey.base { 3 } else { 0 }
            + if self.view.capital_of(id).is_some() {
                10 * self.view.score().capitals.max(1)
            } else {
                0
            }
    }

    /// Sends each threatened colony what it needs to hold, if there is that much near enough. A capital gets whatever there is.
    fn defend(&mut self) {
        let view = self.view;
        let mut colonies = Vec::from_iter(
            view.colonies()
                .filter_map(|(id, _)| Some((id, view.survey(id)?))),
        );
        colonies.sort_by_key(|&(id, survey)| Reverse(self.worth(id, survey)));
        for (id, survey) in colonies {
            let (at, is_capital) = (view.spot(id), view.capital_of(id).is_some());
            let threat = enemies_near(view, at, THREAT, 1);
            let is_covered = |&(_, task): &(_, Task)| matches!(task, Task::Guard(other) if other.distance(at) <= MARCH);
            let wanted = (threat * 6 / 5).saturating_sub(walls(view, survey));
            let mut near = self.free.clone();
            near.retain(|unit| {
                self.reaches(
                    unit,
                    at,
                    if self.doctrine.manoeuvres {
                        RELIEF * (1 + u32::from(is_capital))
                    } else {
                        0
                    },
                )
            });
            near.sort_by_key(|unit| unit.at.distance(at));
            if !self.tasks.iter().any(is_covered)
                && (is_capital || self.strength(&near) * 4 >= wanted * 3)
            {
                self.assign(self.enough(&near, wanted), Task::Guard(at));
            }
        }
    }

    fn needed(&self, id: PlanetId, survey: Survey) -> u32 {
        (defences(self.view, id, survey) + self.doctrine.caution * self.view.turn())
            * self.doctrine.margin
            / 100
    }

    /// How much a squadron wants a target. The leader's stars count double, and it keeps to a target that it has set out for.
    fn appeal(&self, unit: &Unit, id: PlanetId, survey: Survey, leader: Option<SideId>) -> u32 {
        let at = self.view.spot(id);
        let urge = (1 + u32::from(survey.owner == leader))
            * (2 + u32::from(unit.route.last() == Some(&at)));
        1000 * urge * self.worth(id, survey) / (2 * MARCH + unit.at.distance(at))
    }

    /// Each squadron makes for the best target that it can beat. One that is strong enough for two splits.
    fn attack(&mut self) {
        let (view, leader) = (self.view, leader(self.view));
        let mut open = Vec::from_iter(targets(view).filter(|&(id, _)| {
            self.tasks
                .iter()
                .all(|&(_, task)| task != Task::Attack(view.spot(id)))
        }));
        for ships in self.squadrons() {
            let (mut rest, mut last) = (&ships[..], None);
            while let Some(first) = rest.first() {
                let is_beatable = |&(id, survey): &(PlanetId, Survey)| {
                    self.strength(rest) >= self.needed(id, survey)
                        && rest
                            .iter()
                            .all(|unit| self.reaches(unit, view.spot(id), ATTACK))
                };
                let best = open
                    .iter()
                    .copied()
                    .filter(is_beatable)
                    .max_by_key(|&(id, survey)| self.appeal(first, id, survey, leader));
                let Some((id, survey)) = best else { break };
                let (force, task) = (
                    self.enough(rest, self.needed(id, survey) * 3 / 2),
                    Task::Attack(view.spot(id)),
                );
                self.assign(force, task);
                open.retain(|&(other, _)| other != id);
                (rest, last) = (&rest[force.len()..], Some(task));
            }
            last.into_iter().for_each(|task| self.assign(rest, task));
        }
    }

    /// A squadron that can take no colony hunts weaker ships nearby, or sends its least ship to pillage.
    fn raid(&mut self) {
        let view = self.view;
        for ships in self.squadrons() {
            let (first, strength) = (ships[0], self.strength(&ships));
            let is_prey = |at: Spot| {
                let is_sheltered =
                    targets(view).any(|(id, _)| view.spot(id).distance(at) <= MARCH / 2);
                !is_sheltered
                    && first.at.distance(at) <= MARCH
                    && enemies_near(view, at, NEAR, 2) * 3 / 2 <= strength
            };
            let fresh = view
                .side
                .intel
                .sightings
                .iter()
                .filter(|seen| seen.turn + 1 >= view.turn() && view.is_enemy(seen.unit.side));
            let prey = fresh
                .filter(|seen| is_prey(seen.at))
                .max_by_key(|seen| view.designs()[seen.design].mass);
            let least = ships
                .iter()
                .copied()
                .min_by_key(|&unit| self.strength(&[unit]))
                .unwrap_or(first);
            let is_unguarded = |&(id, survey): &(PlanetId, Survey)| {
                let at = view.spot(id);
                !survey.base
                    && enemies_near(view, at, NEAR, 4) == 0
                    && self.reaches(least, at, RAID)
                    && self
                        .tasks
                        .iter()
                        .all(|&(_, task)| task != Task::Pillage(at))
            };
            let victim = targets(view)
                .filter(is_unguarded)
                .max_by_key(|(id, survey)| {
                    survey.clans / (MARCH + view.spot(*id).distance(least.at))
                });
            let is_laden = least.takings[Good::Money] >= LADEN;
            if let Some(prey) =
                prey.filter(|_| ships.iter().all(|unit| can_cover(view, unit, 2 * MARCH)))
            {
                self.assign(&ships, Task::Hunt(prey.unit));
            } else if let Some(home) = view.haven(least.at).filter(|_| is_laden) {
                self.assign(
                    &[least],
                    Task::Go(stage_toward(view, least, home).unwrap_or(least.at)),
                );
            } else if let Some((id, _)) =
                victim.filter(|_| view.side.special == Some(Special::Pillage))
            {
                self.assign(&[least], Task::Pillage(view.spot(id)));
            }
        }
    }

    /// The rest fill their tanks, and make for the colony nearest to the target that is best for its price, from where they are on the whole.
    fn gather(&mut self) {
        let (view, leader) = (self.view, leader(self.view));
        let appeal = |id, survey| {
            self.free
                .iter()
                .map(|unit| self.appeal(unit, id, survey, leader))
                .sum::<u32>()
        };
        let objective = targets(view).max_by_key(|&(id, survey)| {
            appeal(id, survey) / self.needed(id, survey).max(1).isqrt()
        });
        let front = objective
            .and_then(|(id, _)| view.nearest_colony(view.spot(id), |_| true))
            .map(|colony| colony.at);
        for ships in self.squadrons() {
            // A squadron that turned for each new front would spend the war in passage.
            let bound_for = ships[0].route.last().copied().filter(|&goal| {
                view.star_at(goal)
                    .is_some_and(|star| view.colony(star).is_some())
            });
            let onward = || stage_toward(view, ships[0], front.or(view.haven(ships[0].at))?);
            let stop = bound_for
                .or_else(|| fuel::depot(view, &ships))
                .or_else(onward);
            self.assign(&ships, Task::Go(stop.unwrap_or(ships[0].at)));
        }
    }
}
