//! Finds the faults in a plot that need the command table: bad effects, and what can never happen.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use crate::bridge::{Bridge, Start, commands};
use crate::captain::Place;
use crate::scenario::{Cited, Plot, Scenario, Watcher, When};
use crate::sim::ShipId;

/// How many faults are listed at once.
const LISTED: usize = 20;

impl Bridge {
    /// Checks a scenario's events, objectives and endings, and lists every fault with its line.
    pub fn vet(scenario: &Scenario) -> Result<()> {
        let plot = &scenario.story.plot;
        let mut faults = Self::rehearsal(scenario).faulty_effects(plot);
        faults.extend(Reach::of(scenario).impossible(plot));
        if faults.is_empty() {
            return Ok(());
        }
        let more = faults.len().saturating_sub(LISTED);
        faults.truncate(LISTED);
        faults.extend((more > 0).then(|| format!("and {more} more")));
        bail!(faults.join("\n"))
    }

    /// A game in which every ship is whole and known to all, so that any effect can name it.
    fn rehearsal(scenario: &Scenario) -> Self {
        let mut game = Self::new(scenario.clone(), 0, Start::Lobby);
        for ship in &mut game.universe.ships {
            ship.destroyed = false;
        }
        game
    }

    fn faulty_effects(mut self, plot: &Plot) -> Vec<String> {
        let effects = || plot.events.iter().flat_map(|event| &event.effects);
        let mut faults = Vec::new();
        let (spawns, others): (Vec<_>, Vec<_>) =
            effects().partition(|effect| verb(&effect.value).0 == "SPAWN");
        let mut spawned = BTreeSet::new();
        for effect in spawns {
            // Two events may each spawn the same ship, if only one of them is to fire.
            if spawned.insert(verb(&effect.value).1.get(1).cloned()) {
                faults.extend(
                    self.narrate(&effect.value, true)
                        .err()
                        .map(|why| fault(effect, &why)),
                );
            }
        }
        self.universe.disclose_everything();
        for effect in others {
            faults.extend(
                self.narrate(&effect.value, false)
                    .err()
                    .map(|why| fault(effect, &why)),
            );
        }
        faults
    }
}

fn fault(effect: &Cited<String>, why: &str) -> String {
    format!("{}: {why}\n    {:.120}", effect.place, effect.value)
}

/// An effect's command, by its full name, and its arguments in capitals.
fn verb(effect: &str) -> (&'static str, Vec<String>) {
    let mut words = effect.split_whitespace();
    let command = words.next().and_then(commands::find);
    (
        command.map_or("", |command| command.name),
        words.map(str::to_ascii_uppercase).collect(),
    )
}

/// Everything that a plot can bring about, by any road.
struct Reach<'a> {
    scenario: &'a Scenario,
    flags: BTreeSet<String>,
    /// Events that can fire, and objectives that can be done.
    steps: BTreeSet<&'a str>,
    /// The ids of ships that start inactive and can be activated.
    woken: BTreeSet<String>,
}

impl<'a> Reach<'a> {
    fn of(scenario: &'a Scenario) -> Self {
        let plot = &scenario.story.plot;
        let mut reach = Self {
            scenario,
            flags: plot.draws.concat().into_iter().collect(),
            steps: BTreeSet::new(),
            woken: BTreeSet::new(),
        };
        loop {
            let known = reach.steps.len();
            for event in &plot.events {
                if !reach.steps.contains(event.name.as_str()) && reach.allows(&event.when) {
                    reach.steps.insert(&event.name);
                    event
                        .effects
                        .iter()
                        .for_each(|effect| reach.apply(&effect.value));
                }
            }
            for objective in &plot.objectives {
                if reach.allows(&objective.given) && reach.obstacle(&objective.when.value).is_none()
                {
                    reach.steps.insert(&objective.name);
                }
            }
            if reach.steps.len() == known {
                return reach;
            }
        }
    }

    fn apply(&mut self, effect: &str) {
        match verb(effect) {
            ("FLAG", words) if words.last().is_some_and(|last| last != "OFF") => {
                self.flags.extend(words.into_iter().take(1))
            }
            ("ACTIVATE" | "EXHUME", words) => self.woken.extend(words),
            _ => {}
        }
    }

    fn allows(&self, when: &Option<Cited<When>>) -> bool {
        when.as_ref()
            .is_none_or(|when| self.obstacle(&when.value).is_none())
    }

    fn impossible(&self, plot: &Plot) -> Vec<String> {
        let events = plot.events.iter().flat_map(|event| &event.when);
        let objectives = plot
            .objectives
            .iter()
            .flat_map(|o| o.given.iter().chain([&o.when]).chain(&o.fails));
        let all = events
            .chain(objectives)
            .chain(plot.endings.iter().map(|ending| &ending.when));
        all.filter_map(|when| {
            Some(format!(
                "{}: this can never happen: {}",
                when.place,
                self.obstacle(&when.value)?
            ))
        })
        .collect()
    }

    /// Whether a crew starts with a record, or an effect writes it.
    fn has_record(&self, number: u32) -> bool {
        let mut records = self.scenario.crews.iter().flat_map(|crew| &crew.records);
        let events = &self.scenario.story.plot.events;
        let mut effects = events.iter().flat_map(|event| &event.effects);
        let writes = |effect: &Cited<String>| {
            let (command, words) = verb(&effect.value);
            command == "COMP" && words.first() == Some(&number.to_string())
        };
        records.any(|record| record.number == number) || effects.any(writes)
    }

    /// Why a condition can never hold, if it cannot.
    fn obstacle(&self, when: &When) -> Option<String> {
        let asleep = |ships: &[Option<ShipId>]| {
            let mut named = ships
                .iter()
                .flatten()
                .map(|&id| &self.scenario.universe[id]);
            let ship = named.find(|ship| !ship.active && !self.woken.contains(&ship.id))?;
            Some(format!(
                "{0} starts inactive, and no event that can fire has ACTIVATE {0}",
                ship.id
            ))
        };
        match when {
            When::All(all) => all
                .iter()
                .find_map(|when| self.obstacle(when))
                .or_else(|| contradiction(all)),
            When::AtLeast(count, any) => {
                let mut obstacles: Vec<_> =
                    any.iter().filter_map(|when| self.obstacle(when)).collect();
                let possible = any.len() - obstacles.len();
                obstacles.pop().filter(|_| possible < *count as usize)
            }
            When::After(name, _) => (!self.steps.contains(name.as_str()))
                .then(|| format!("it waits for {name}, which never comes")),
            When::Flag(flag) => (!self.flags.contains(flag))
                .then(|| format!("no event that can fire has FLAG {flag} ON")),
            When::Read(number) => {
                (!self.has_record(*number)).then(|| format!("there is no record {number}"))
            }
            When::Command(words) => verb(words)
                .0
                .is_empty()
                .then(|| format!("`{words}` is not a command")),
            When::Sighted(ship, Watcher::Ship(by)) if ship == by => {
                Some("a ship cannot sight itself: give `ship` or `by`".to_owned())
            }
            When::Sighted(ship, Watcher::Ship(by)) | When::Hit(ship, by) => asleep(&[*ship, *by]),
            When::Near(ship, Place::Ship(other), _) => asleep(&[*ship, Some(*other)]),
            When::Near(ship, ..)
            | When::Inside(ship, _)
            | When::Sighted(ship, _)
            | When::Carrying(ship, _)
            | When::Working(ship, ..)
            | When::Message(ship, ..) => asleep(&[*ship]),
            When::Destroyed(ship)
            | When::Beaten(ship)
            | When::Scanned(ship)
            | When::Transported(_, ship) => asleep(&[Some(*ship)]),
            When::Not(_)
            | When::Turn(_)
            | When::Difficulty(_)
            | When::Alert(_)
            | When::NoEnemies
            | When::Damaged(..) => None,
        }
    }
}

/// Finds a `not` that denies what the rest of its table demands.
fn contradiction(all: &[When]) -> Option<String> {
    let implied = |wanted: &When| {
        all.iter().any(|given| match (given, wanted) {
            (When::Turn(given), When::Turn(wanted)) => given >= wanted,
            _ => given == wanted,
        })
    };
    let is_implied = |when: &When| matches!(when, When::All(parts) if parts.iter().all(implied));
    let denied = (all.iter()).any(|when| matches!(when, When::Not(not) if is_implied(not)));
    denied.then(|| "its `not` denies what the rest of it needs".to_owned())
}
