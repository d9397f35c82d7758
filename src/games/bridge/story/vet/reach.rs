//! Works out everything that a plot can bring about, by any sequence of events.

use std::collections::{BTreeMap, BTreeSet};

use super::cast::{Cast, Effect};
use super::obstacles;
use crate::starship::captain::Place;
use crate::starship::scenario::{Cited, MAX_RECORD, Watcher, When, Who};
use crate::starship::sim::ShipId;

/// How thoroughly to check.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// Only faults that make a scenario unplayable. Never add a check here, since files that can be
    /// played today must stay playable.
    Plain,
    /// Every fault that can be found.
    Thorough,
}

/// Something that a condition may have to wait for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause<'a> {
    /// An event has fired, or an objective is done.
    Step(&'a str),
    Flag(&'a str),
    /// A ship is active.
    Awake(ShipId),
    /// A record exists, and is not locked.
    Open(u32),
}

/// An event or an objective.
pub(crate) struct Step<'a> {
    pub name: &'a str,
    /// Each must hold at some time, in this order.
    pub conditions: Vec<&'a Cited<When>>,
    pub brings: Vec<Cause<'a>>,
}

pub(crate) struct Reach<'a> {
    cast: &'a Cast<'a>,
    depth: Depth,
    /// The events, and then the objectives.
    pub steps: Vec<Step<'a>>,
    /// The steps that can be taken, each listed after the steps that first make it possible.
    pub order: Vec<usize>,
    /// The causes that can be true from the start.
    pub start: BTreeSet<Cause<'a>>,
    reached: BTreeSet<Cause<'a>>,
}

/// The plot as a network of gates, each of which opens once enough of its inputs have. Each gate is
/// visited once, however the plot is ordered.
#[derive(Default)]
struct Circuit<'a> {
    /// For each gate, how many more inputs it needs and which gate it feeds. The steps' gates come first.
    gates: Vec<(usize, Option<usize>)>,
    waiting: BTreeMap<Cause<'a>, Vec<usize>>,
}

impl Circuit<'_> {
    fn gate(&mut self, needs: usize, feeds: Option<usize>) -> usize {
        self.gates.push((needs, feeds));
        self.gates.len() - 1
    }
}

impl<'a> Reach<'a> {
    pub(super) fn of(cast: &'a Cast<'a>, depth: Depth) -> Self {
        let (plot, universe) = (cast.plot, &cast.scenario.universe);
        let events = plot.events.iter().zip(&cast.effects);
        let events = events.map(|(event, effects)| Step {
            name: &event.name,
            conditions: event.when.iter().collect(),
            brings: effects
                .iter()
                .flat_map(|e| {
                    brought(cast, e)
                        .into_iter()
                        .chain(e.turns("ON").map(Cause::Flag))
                })
                .collect(),
        });
        let objectives = plot.objectives.iter().map(|objective| Step {
            name: &objective.name,
            conditions: objective.given.iter().chain([&objective.when]).collect(),
            brings: Vec::new(),
        });
        let drawn = plot
            .draws
            .iter()
            .flatten()
            .chain(&plot.remembers.flags)
            .map(|flag| Cause::Flag(flag));
        let active = universe.ship_ids().filter(|&ship| cast[ship].active);
        let open = (0..=MAX_RECORD).filter(|&n| cast.locks(n).any(|lock| lock == Some(false)));
        let mut reach = Self {
            cast,
            depth,
            steps: events.chain(objectives).collect(),
            order: Vec::new(),
            start: (drawn
                .chain(active.map(Cause::Awake))
                .chain(open.map(Cause::Open)))
            .collect(),
            reached: BTreeSet::new(),
        };
        reach.spread();
        reach
    }

    fn spread(&mut self) {
        let mut circuit = Circuit::default();
        for step in &self.steps {
            circuit.gate(step.conditions.len(), None);
        }
        for (gate, step) in self.steps.iter().enumerate() {
            for when in &step.conditions {
                self.wire(&when.value, gate, &mut circuit);
            }
        }
        let gates = (0..circuit.gates.len()).rev();
        let mut open: Vec<_> = gates.filter(|&gate| circuit.gates[gate].0 == 0).collect();
        let mut fresh = Vec::from_iter(self.start.iter().copied());
        while !(open.is_empty() && fresh.is_empty()) {
            let mut fed = Vec::new();
            if let Some(cause) = fresh.pop() {
                self.reached.insert(cause);
                fed = circuit.waiting.remove(&cause).unwrap_or_default();
            } else if let Some(gate) = open.pop() {
                fed.extend(circuit.gates[gate].1);
                if let Some(step) = self.steps.get(gate) {
                    self.order.push(gate);
                    fresh.extend(step.brings.iter().copied().chain([Cause::Step(step.name)]));
                }
            }
            for gate in fed {
                let needs = &mut circuit.gates[gate].0;
                open.extend((*needs == 1).then_some(gate));
                *needs = needs.saturating_sub(1);
            }
        }
    }

    fn wire(&self, when: &'a When, feeds: usize, circuit: &mut Circuit<'a>) {
        if self.barrier(when).is_some() {
            return;
        }
        let (needs, parts) = match when {
            When::All(all) => (all.len(), &all[..]),
            When::AtLeast(count, any) => (*count as usize, &any[..]),
            _ => (0, &[][..]),
        };
        let causes = self.causes(when);
        let gate = circuit.gate(needs + causes.len(), Some(feeds));
        parts.iter().for_each(|part| self.wire(part, gate, circuit));
        for cause in causes {
            circuit.waiting.entry(cause).or_default().push(gate);
        }
    }

    /// Why a condition can never hold, if it cannot.
    pub(super) fn obstacle(&self, when: &When) -> Option<String> {
        let within = match when {
            When::All(all) => all.iter().find_map(|when| self.obstacle(when)),
            When::AtLeast(count, any) => {
                let mut obstacles: Vec<_> =
                    any.iter().filter_map(|when| self.obstacle(when)).collect();
                let possible = any.len() - obstacles.len();
                obstacles.pop().filter(|_| possible < *count as usize)
            }
            _ => None,
        };
        let missing = || (self.causes(when).into_iter()).find(|c| !self.reached.contains(c));
        (within.or_else(|| self.barrier(when))).or_else(|| Some(self.lack(missing()?)))
    }

    fn barrier(&self, when: &When) -> Option<String> {
        obstacles::plain(self.cast, when).or_else(|| match self.depth {
            Depth::Plain => None,
            Depth::Thorough => obstacles::thorough(self.cast, when),
        })
    }

    /// What a condition itself waits for, leaving out the conditions within it.
    pub(super) fn causes<'w>(&self, when: &'w When) -> Vec<Cause<'w>> {
        let awake = |ships: &[Who]| ships.iter().flatten().map(|&id| Cause::Awake(id)).collect();
        match when {
            When::After(name, _) => vec![Cause::Step(name)],
            When::Flag(flag) => vec![Cause::Flag(flag)],
            When::Read(number) if self.depth == Depth::Thorough => vec![Cause::Open(*number)],
            When::Sighted(ship, Watcher::Ship(by)) | When::Hit(ship, by) => awake(&[*ship, *by]),
            When::Near(ship, Place::Ship(other), _) => awake(&[*ship, Some(*other)]),
            When::Near(ship, ..)
            | When::Inside(ship, _)
            | When::Sighted(ship, _)
            | When::Carrying(ship, _)
            | When::Within(ship, _)
            | When::Aboard(_, ship, ..)
            | When::Working(ship, ..)
            | When::Message(ship, ..) => awake(&[*ship]),
            When::Destroyed(ship) | When::Beaten(ship) => match self.cast.absences(*ship).next() {
                Some(_) => Vec::new(),
                None => awake(&[Some(*ship)]),
            },
            When::Scanned(ship) | When::Taken(ship) | When::Transported(_, ship) => {
                awake(&[Some(*ship)])
            }
            _ => Vec::new(),
        }
    }

    /// Why a cause never comes about.
    pub(super) fn lack(&self, cause: Cause) -> String {
        match cause {
            Cause::Step(name) => format!("it waits for {name}, which never comes"),
            Cause::Flag(flag) => format!("no event that can fire has FLAG {flag} ON"),
            Cause::Awake(ship) if self.cast[ship].is_awaited => {
                format!("no event that can fire spawns {}", self.cast[ship].id)
            }
            Cause::Awake(ship) => format!(
                "{0} starts inactive, and no event that can fire has ACTIVATE {0}",
                self.cast[ship].id
            ),
            Cause::Open(number) if self.cast.locks(number).all(|lock| lock.is_none()) => {
                format!("there is no record {number}, and no event that can fire writes it")
            }
            Cause::Open(number) => format!(
                "record {number} is locked, and no event that can fire has COMP {number} UNLOCK"
            ),
        }
    }
}

/// The ship or record that an effect makes ready for a condition.
fn brought<'a>(cast: &Cast, effect: &'a Effect) -> Option<Cause<'a>> {
    if effect.verb == "SPAWN" {
        return cast
            .ship(effect.word(1))
            .filter(|&ship| cast[ship].is_awaited)
            .map(Cause::Awake);
    }
    if effect.wakes() {
        return cast.ship(effect.word(0)).map(Cause::Awake);
    }
    let unlocked = (effect.number(0)).filter(|_| effect.verb == "COMP" && effect.says(1, "UNLOCK"));
    let is_there = |&number: &u32| cast.locks(number).any(|lock| lock.is_some());
    let is_new = |&number: &u32| cast.locks(number).any(|lock| lock.is_none());
    let opened = unlocked.filter(is_there).or(effect.writes().filter(is_new));
    opened.map(Cause::Open)
}
