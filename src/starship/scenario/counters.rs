//! Counters: numbers that a plot keeps.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::source::Source;
use super::values::{Name, Prose};

/// The counter that every mission has. It adds up every kind of `points`.
pub const SCORE: &str = "SCORE";
/// In text, the id of the last ship that the plot has spawned.
pub const SPAWNED: &str = "SPAWNED";
/// A counter stays within this of 0.
pub const MAX_COUNT: i64 = 1_000_000;
const MAX_COUNTERS: usize = 200;
/// What the main console has room for.
const MAX_LABELLED: usize = 6;
const LONGEST_LABEL: usize = 24;

/// A scenario's `[[counter]]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counter {
    /// What COUNT, conditions and text call it.
    pub name: String,
    /// Its value at the start.
    pub start: i64,
    /// What the crew is shown it as. Without this it is a secret.
    pub label: Option<String>,
    /// What each one adds to the score.
    pub points: i64,
}

/// A whole number that may be negative.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Amount(pub i64);

impl TryFrom<i64> for Amount {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        match (-MAX_COUNT..=MAX_COUNT).contains(&value) {
            true => Ok(Self(value)),
            false => Err(format!(
                "expected a whole number from -{MAX_COUNT} to {MAX_COUNT}"
            )),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CounterEntry {
    pub name: Name,
    #[serde(default)]
    start: Amount,
    label: Option<Spanned<Prose>>,
    #[serde(default)]
    points: Amount,
}

pub(super) fn read(source: &Source) -> Result<Vec<Counter>> {
    let entries = &source.file.counter;
    let names = entries.iter().map(|entry| &entry.name);
    source.at_most(names.clone(), MAX_COUNTERS, "counters")?;
    source.distinct(names, 24, "counter")?;
    source.at_most(
        entries.iter().flat_map(|entry| &entry.label),
        MAX_LABELLED,
        "counters with a `label`",
    )?;
    let counter = |entry: &CounterEntry| {
        let name = entry.name.get_ref().0.clone();
        let is_free = ![SCORE, SPAWNED].contains(&name.as_str());
        source.ensure(
            is_free,
            &entry.name,
            format_args!("every mission has {name} already"),
        )?;
        let label = entry.label.as_ref().map(|label| label.get_ref().line());
        let fits = label
            .as_ref()
            .is_none_or(|label| (1..=LONGEST_LABEL).contains(&label.len()));
        source.ensure(
            fits,
            &entry.name,
            format_args!("a `label` has 1 to {LONGEST_LABEL} characters"),
        )?;
        let secret = "a counter with `points` needs a `label`, since the score gives it away";
        source.ensure(label.is_some() || entry.points.0 == 0, &entry.name, secret)?;
        Ok(Counter {
            name,
            start: entry.start.0,
            label,
            points: entry.points.0,
        })
    };
    entries.iter().map(counter).collect()
}
