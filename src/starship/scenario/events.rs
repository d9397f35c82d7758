//! Reads a scenario's events, objectives and endings.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::faults::{both, every};
use super::source::Source;
use super::values::{Name, Prose, Whole};
use super::when::{Reader, WhenEntry};
use super::{Ending, Incident, Objective, Plot};
use crate::starship::sim::{ShipId, Universe};

/// The most events and objectives together, and the most endings.
const MAX_EVENTS: usize = 1000;

const MAX_EFFECTS: usize = 200;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EventEntry {
    name: Name,
    when: Option<Spanned<WhenEntry>>,
    repeat: Option<Whole<1, 1_000_000>>,
    #[serde(default, rename = "do")]
    effects: Vec<Spanned<Prose>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ObjectiveEntry {
    name: Name,
    text: Prose,
    given: Option<Spanned<WhenEntry>>,
    when: Spanned<WhenEntry>,
    fails: Option<Spanned<WhenEntry>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EndingEntry {
    won: bool,
    drawn: Option<Spanned<bool>>,
    when: Spanned<WhenEntry>,
    text: Prose,
}

pub(super) fn plot(source: &Source, universe: &Universe, crew: ShipId) -> Result<Plot> {
    let file = &source.file;
    let names = (file.event.iter().map(|event| &event.name))
        .chain(file.objective.iter().map(|objective| &objective.name));
    source.at_most(names.clone(), MAX_EVENTS, "events and objectives")?;
    source.at_most(
        file.ending.iter().map(|ending| &ending.when),
        MAX_EVENTS,
        "endings",
    )?;
    source.distinct(names.clone(), 24, "story step")?;
    let reader = Reader {
        source,
        universe,
        crew,
        names: names.map(|name| name.get_ref().0.as_str()).collect(),
    };
    let maybe = |entry: &Option<Spanned<WhenEntry>>| {
        entry.as_ref().map(|entry| reader.cited(entry)).transpose()
    };
    let event = |entry: &EventEntry| {
        source.at_most(entry.effects.iter(), MAX_EFFECTS, "effects to an event")?;
        Ok(Incident {
            name: entry.name.get_ref().0.clone(),
            when: maybe(&entry.when)?,
            repeat: entry.repeat.map(|turns| turns.0),
            effects: entry
                .effects
                .iter()
                .map(|effect| source.cite(effect, effect.get_ref().line()))
                .collect(),
        })
    };
    let objective = |entry: &ObjectiveEntry| {
        Ok(Objective {
            name: entry.name.get_ref().0.clone(),
            text: entry.text.line(),
            given: maybe(&entry.given)?,
            when: reader.cited(&entry.when)?,
            fails: maybe(&entry.fails)?,
        })
    };
    let ending = |entry: &EndingEntry| {
        let drawn = entry.drawn.as_ref().filter(|drawn| *drawn.get_ref());
        if let Some(drawn) = drawn {
            source.ensure(!entry.won, drawn, "nobody wins a draw: set `won = false`")?;
        }
        Ok(Ending {
            won: entry.won,
            drawn: drawn.is_some(),
            when: reader.cited(&entry.when)?,
            text: entry.text.0.clone(),
        })
    };
    let flags = |group: &Vec<Name>| group.iter().map(|flag| flag.get_ref().0.clone()).collect();
    let (events, (objectives, endings)) = both(
        every(file.event.iter().map(event)),
        both(
            every(file.objective.iter().map(objective)),
            every(file.ending.iter().map(ending)),
        ),
    )?;
    Ok(Plot {
        notes: file.notes.0.clone(),
        events,
        objectives,
        endings,
        draws: file.draw.iter().map(flags).collect(),
    })
}
