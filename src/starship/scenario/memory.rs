//! What a mission shares with a tour: the flags and counters that last, and the knacks that it can test.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::source::Source;
use super::values::Name;
use super::{Counter, SCORE, SPAWNED};

/// What an officer can be good or bad at.
pub const KNACKS: [&str; 10] = [
    "BLUFFING",
    "BRAWLING",
    "CIPHERS",
    "ETIQUETTE",
    "GUNNERY",
    "HAGGLING",
    "LAW",
    "MEDICINE",
    "PILOTING",
    "TINKERING",
];
/// The most flags, and the most counters, that one mission remembers.
const MOST: usize = 100;

/// The names that a mission takes from a tour as it starts, and gives back as it ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    /// Of flags.
    pub flags: Vec<String>,
    /// Of counters.
    pub counters: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RememberedEntry {
    flags: Vec<Name>,
    pub counters: Vec<Name>,
}

/// Reads `remembers`, and adds to `counters` those that it names and the file does not define.
pub(super) fn read(source: &Source, counters: &mut Vec<Counter>) -> Result<Remembered> {
    let entry = &source.file.remembers;
    let names = |written: &[Name], what| {
        source.at_most(written.iter(), MOST, what)?;
        source.distinct(written.iter(), 24, "remembered name")?;
        anyhow::Ok(
            written
                .iter()
                .map(|name| name.get_ref().0.clone())
                .collect(),
        )
    };
    let remembered = Remembered {
        flags: names(&entry.flags, "remembered flags")?,
        counters: names(&entry.counters, "remembered counters")?,
    };
    for (name, written) in remembered.counters.iter().zip(&entry.counters) {
        source.ensure(
            ![SCORE, SPAWNED].contains(&name.as_str()),
            written,
            format_args!("{name} belongs to one mission"),
        )?;
        if counters.iter().all(|counter| counter.name != *name) {
            counters.push(Counter {
                name: name.clone(),
                start: 0,
                label: None,
                points: 0,
            });
        }
    }
    Ok(remembered)
}
