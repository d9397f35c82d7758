//! The values of counters, the score, and text that quotes them.

use std::borrow::Cow;

use crate::common::dice::Dice;
use crate::games::bridge::Bridge;
use crate::games::bridge::story::Standing;
use crate::starship::scenario::{Counter, MAX_COUNT, SCORE, SPAWNED};

impl Bridge {
    /// A counter's value, if there is one of that name.
    pub(crate) fn count(&self, name: &str) -> Option<i64> {
        if name == SCORE {
            return Some(
                self.score_sheet()
                    .iter()
                    .fold(0, |sum, (_, points)| sum.saturating_add(*points)),
            );
        }
        self.story
            .plot
            .counters
            .iter()
            .find(|counter| counter.name == name)
            .map(|counter| self.value_of(counter))
    }

    pub(crate) fn value_of(&self, counter: &Counter) -> i64 {
        self.progress
            .counters
            .get(&counter.name)
            .copied()
            .unwrap_or(counter.start)
    }

    /// Adds to a counter. What is added to the score is kept apart from the points that make it up.
    pub(crate) fn add_to(&mut self, name: &str, amount: i64) {
        let start = self
            .story
            .plot
            .counters
            .iter()
            .find(|counter| counter.name == name)
            .map_or(0, |counter| counter.start);
        let value = self
            .progress
            .counters
            .entry(name.to_owned())
            .or_insert(start);
        *value = value.saturating_add(amount).clamp(-MAX_COUNT, MAX_COUNT);
    }

    /// Whether the mission keeps a score.
    pub(crate) fn is_scored(&self) -> bool {
        let plot = &self.story.plot;
        self.progress.counters.contains_key(SCORE)
            || plot.counters.iter().any(|counter| counter.points != 0)
            || plot
                .objectives
                .iter()
                .any(|objective| objective.points != 0)
            || plot.endings.iter().any(|ending| ending.points != 0)
    }

    /// What the score is made of. The crew knows all of it.
    pub(crate) fn score_sheet(&self) -> Vec<(&str, i64)> {
        let (plot, progress) = (&self.story.plot, &self.progress);
        let counters = plot.counters.iter().filter_map(|it| {
            Some((
                it.label.as_deref()?,
                self.value_of(it).saturating_mul(it.points),
            ))
        });
        let done = progress
            .objectives
            .iter()
            .filter(|(_, standing)| **standing == Standing::Done);
        let objectives = done
            .filter_map(|(&index, _)| plot.objectives.get(index))
            .fold(0, |sum: i64, it| sum.saturating_add(it.points));
        let ending = progress
            .outcome
            .and_then(|index| plot.endings.get(index))
            .map_or(0, |ending| ending.points);
        let rest = [
            ("Objectives", objectives),
            ("Outcome", ending),
            (
                "Conduct",
                progress.counters.get(SCORE).copied().unwrap_or(0),
            ),
        ];
        counters
            .chain(rest)
            .filter(|&(_, points)| points != 0)
            .collect()
    }

    /// A scenario's text, with each `{NAME}` of a counter replaced by its value.
    /// A player's words must never come here, since most counters are secret.
    pub(crate) fn fill<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Some((start, rest)) = text.split_once('{') else {
            return text.into();
        };
        let value = |name: String| match name.as_str() {
            SPAWNED => Some(
                self.universe
                    .ships
                    .get(self.progress.spawned.last()?.0)?
                    .id
                    .clone(),
            ),
            name => self.count(name).map(|value| value.to_string()),
        };
        let filled = rest.split('{').map(|piece| {
            let found = piece
                .split_once('}')
                .and_then(|(name, after)| Some(value(name.to_ascii_uppercase())? + after));
            found.unwrap_or_else(|| format!("{{{piece}"))
        });
        filled
            .fold(start.to_owned(), |text, piece| text + &piece)
            .into()
    }

    /// Dice for one purpose in one turn. They leave the game's own dice alone, and roll the same however often they are asked for.
    pub(crate) fn turn_dice(&self, turn: u64, purpose: u64) -> Dice {
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |seed: u64, part: u64| (seed.rotate_left(29) ^ part).wrapping_mul(SPREAD);
        Dice::new(
            [self.universe.seed, turn, purpose]
                .into_iter()
                .fold(SPREAD, mix),
        )
    }
}
