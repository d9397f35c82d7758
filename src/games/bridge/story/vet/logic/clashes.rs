//! What follows from a condition's needs, and which needs contradict each other.

use std::collections::BTreeSet;

use super::{Logic, Verdict};
use crate::games::bridge::story::vet::needs::{Fact, Needs, covers};
use crate::games::bridge::story::vet::obstacles::DENIED;
use crate::games::bridge::story::vet::reach::{Cause, Step};
use crate::starship::captain::Place;
use crate::starship::scenario::{Difficulty, When};
use crate::starship::sim::Kind;

impl<'a> Logic<'a> {
    /// Whether, given `needs`, a condition is sure to have held `ago` turns earlier.
    pub(super) fn implies(&self, needs: &Needs<'a>, when: &When, ago: u64) -> bool {
        if !self.affords(1 + needs.now.len()) {
            return false;
        }
        let has = |fact| ago == 0 && needs.facts.contains(&fact);
        // No condition is tried before the first turn.
        let is_past = |turn: u64| needs.earliest >= turn.max(ago) + ago;
        let follows = match when {
            When::All(all) => all.iter().all(|part| self.implies(needs, part, ago)),
            When::AtLeast(count, any) => {
                let mut holding = any.iter().filter(|part| self.implies(needs, part, ago));
                holding.nth(*count as usize - 1).is_some()
            }
            When::Turn(turn) => is_past((*turn).into()),
            When::After(name, delay) => {
                let is_longer = |given: &&When| {
                    matches!(given, When::After(same, longer)
                        if same == name && u64::from(*longer) >= u64::from(*delay) + ago)
                };
                needs.now.iter().any(is_longer)
                    || (*delay == 0 && has(Fact::Taken(self.step_named(name))))
                    || self.sure_from(when).is_some_and(is_past)
            }
            When::Flag(flag) => has(Fact::Flag(flag)),
            When::Destroyed(ship) | When::Beaten(ship) => has(Fact::Wreck(*ship)),
            When::Difficulty(levels) if is_past(0) => {
                let mut others =
                    (Difficulty::NAMED.iter()).filter(|other| !levels.contains(&other.1));
                others.all(|other| needs.facts.contains(&Fact::NotAt(other.0)))
            }
            _ => false,
        };
        follows || (ago == 0 && needs.now.iter().any(|given| covers(given, when)))
    }

    /// Returns `needs`, or why they contradict each other.
    pub(super) fn consistent(&self, needs: Needs<'a>) -> Verdict<'a> {
        if !self.affords(needs.facts.len() + needs.now.len()) {
            return Ok(needs);
        }
        let now = || needs.now.iter().find_map(|when| self.denial(&needs, when));
        match self.rivals(&needs.facts).or_else(now) {
            Some(why) => Err(why),
            None => Ok(needs),
        }
    }

    fn rivals(&self, facts: &BTreeSet<Fact>) -> Option<String> {
        let levels = Difficulty::NAMED.map(|(name, _)| Fact::NotAt(name));
        if levels.iter().all(|level| facts.contains(level)) {
            return Some("there is no difficulty at which all of it can be so".to_owned());
        }
        let drawn = facts
            .iter()
            .zip(facts.iter().skip(1))
            .find_map(|pair| match pair {
                (Fact::Drawn(one, a), Fact::Drawn(other, b)) if one == other => Some(format!(
                    "it needs both {a} and {b}, and the draw turns on only one"
                )),
                _ => None,
            });
        let steps = facts.iter().filter_map(|fact| match fact {
            Fact::Taken(step) => Some(*step),
            _ => None,
        });
        let mut pairs = (steps.filter(|&a| self.affords(self.stoppers[a].len())))
            .flat_map(|a| self.stoppers[a].range(a + 1..).map(move |&b| (a, b)));
        drawn.or_else(|| {
            let (a, b) = pairs
                .find(|&(a, b)| facts.contains(&Fact::Taken(b)) && self.stoppers[b].contains(&a))?;
            let [a, b] = [a, b].map(|step| self.reach.steps[step].name);
            Some(format!(
                "it needs both {a} and {b}, and each rules out the other"
            ))
        })
    }

    /// Why one part of a condition cannot hold along with the rest.
    fn denial(&self, needs: &Needs<'a>, part: &When) -> Option<String> {
        let wreck = |ships: &[_]| {
            let mut ships = ships.iter().filter_map(|&who| self.cast.who(who));
            let ship = ships.find(|&ship| {
                self.cast[ship].class.kind != Kind::Planet
                    && needs.facts.contains(&Fact::Wreck(ship))
            })?;
            Some(format!(
                "{} is destroyed by then, and leaves nothing behind",
                self.cast[ship].id
            ))
        };
        match part {
            When::Not(not) => self.implies(needs, not, 0).then(|| DENIED.to_owned()),
            When::Alert(some) if self.affords(needs.now.len()) => {
                let is_apart = |other: &&When| match other {
                    When::Alert(others) => !some.iter().any(|alert| others.contains(alert)),
                    _ => false,
                };
                (needs.now.iter().any(is_apart))
                    .then(|| "it needs two alert conditions at once".to_owned())
            }
            When::Near(who, Place::Ship(other), _) => wreck(&[*who, Some(*other)]),
            When::Near(who, ..)
            | When::Inside(who, _)
            | When::Working(who, ..)
            | When::Carrying(who, _) => wreck(&[*who]),
            _ => None,
        }
    }

    /// The steps that rule this step out: those that its `not` names, or that set such a flag for good.
    pub(super) fn stoppers_of(&self, step: &Step<'a>) -> BTreeSet<usize> {
        let mut barred = BTreeSet::new();
        if let Some(when) = step.conditions.last() {
            collect_barred(&when.value, false, &mut barred);
        }
        barred
            .retain(|cause| !matches!(cause, Cause::Flag(flag) if self.turned_off.contains(flag)));
        let givers = barred.iter().filter_map(|cause| self.givers.get(cause));
        (givers
            .filter(|givers| self.affords(givers.len()))
            .flatten()
            .copied())
        .collect()
    }
}

/// Gathers the causes that each stop a condition from holding. Inside a `not` (`denied`), gathers those
/// that each make it hold.
fn collect_barred<'a>(when: &'a When, denied: bool, barred: &mut BTreeSet<Cause<'a>>) {
    let parts = match (when, denied) {
        (When::All(all), _) if !denied || all.len() == 1 => all,
        (When::AtLeast(1, any), true) => any,
        (When::Not(not), false) => return collect_barred(not, true, barred),
        (When::After(name, 0), true) => return barred.extend([Cause::Step(name)]),
        (When::Flag(flag), true) => return barred.extend([Cause::Flag(flag)]),
        _ => return,
    };
    for part in parts {
        collect_barred(part, denied, barred);
    }
}
