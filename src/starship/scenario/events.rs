//! Reads a scenario's events, objectives and endings.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::Catalogue;
use super::conversations::ConversationEntry;
use super::counters::{self, Amount};
use super::faults::{both, every};
use super::memory;
use super::source::Source;
use super::spawns::Spawns;
use super::values::Many;
use super::values::{Name, Prose, Whole};
use super::when::Reader;
use super::when_format::WhenEntry;
use super::{Cited, Ending, Incident, Objective, Plot, When};
use crate::starship::sim::Ship;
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
    pub effects: Vec<Spanned<Prose>>,
    countdown: Option<Spanned<Prose>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ObjectiveEntry {
    name: Name,
    text: Prose,
    given: Option<Spanned<WhenEntry>>,
    when: Spanned<WhenEntry>,
    fails: Option<Spanned<WhenEntry>>,
    #[serde(default)]
    auto: Vec<Spanned<Prose>>,
    #[serde(default)]
    points: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EndingEntry {
    won: bool,
    #[serde(default)]
    remember: Many,
    drawn: Option<Spanned<bool>>,
    countdown: Option<Spanned<Prose>>,
    when: Spanned<WhenEntry>,
    text: Prose,
    #[serde(default)]
    points: Amount,
}

/// The plot, and the ships that must be added to the universe to keep places for those that it spawns.
pub(super) fn plot(
    source: &Source,
    universe: &Universe,
    classes: &Catalogue,
    crew: ShipId,
) -> Result<(Plot, Vec<Ship>)> {
    let file = &source.file;
    let names = (file.event.iter().map(|event| &event.name))
        .chain(file.objective.iter().map(|objective| &objective.name))
        .chain(file.conversation.iter().flat_map(ConversationEntry::names));
    source.at_most(names.clone(), MAX_EVENTS, "events and objectives")?;
    source.at_most(
        file.ending.iter().map(|ending| &ending.when),
        MAX_EVENTS,
        "endings",
    )?;
    source.distinct(names.clone(), 24, "story step")?;
    let mut counters = counters::read(source)?;
    let remembers = memory::read(source, &mut counters)?;
    let reader = Reader {
        classes,
        chances: Default::default(),
        spawns: Spawns::new(file, universe, classes, universe[crew].position),
        source,
        universe,
        crew,
        names: names.map(|name| name.get_ref().0.as_str()).collect(),
    };
    let maybe = |entry: &Option<Spanned<WhenEntry>>| {
        entry.as_ref().map(|entry| reader.cited(entry)).transpose()
    };
    let event = |entry: &EventEntry| {
        let when = maybe(&entry.when)?;
        Ok(Incident {
            name: entry.name.get_ref().0.clone(),
            countdown: countdown(source, &entry.countdown, when.as_ref())?,
            when,
            repeat: entry.repeat.map(|turns| turns.0),
            effects: effects(source, &entry.effects)?,
            talk: None,
        })
    };
    let objective = |entry: &ObjectiveEntry| {
        Ok(Objective {
            name: entry.name.get_ref().0.clone(),
            text: entry.text.line(),
            given: maybe(&entry.given)?,
            when: reader.cited(&entry.when)?,
            fails: maybe(&entry.fails)?,
            auto: effects(source, &entry.auto)?,
            points: entry.points.0,
        })
    };
    let ending = |entry: &EndingEntry| {
        let drawn = entry.drawn.as_ref().filter(|drawn| *drawn.get_ref());
        if let Some(drawn) = drawn {
            source.ensure(!entry.won, drawn, "nobody wins a draw: set `won = false`")?;
        }
        let when = reader.cited(&entry.when)?;
        Ok(Ending {
            won: entry.won,
            remember: entry
                .remember
                .names()
                .map(|name| name.into_inner().0)
                .collect(),
            drawn: drawn.is_some(),
            countdown: countdown(source, &entry.countdown, Some(&when))?,
            when,
            text: entry.text.0.clone(),
            points: entry.points.0,
        })
    };
    let flags = |group: &Vec<Name>| group.iter().map(|flag| flag.get_ref().0.clone()).collect();
    let (mut events, (objectives, endings)) = both(
        every(file.event.iter().map(event)),
        both(
            every(file.objective.iter().map(objective)),
            every(file.ending.iter().map(ending)),
        ),
    )?;
    for entry in &file.conversation {
        events.extend(entry.events(&reader, events.len())?);
    }
    let plot = Plot {
        remembers,
        counters,
        notes: file.notes.0.clone(),
        events,
        objectives,
        endings,
        draws: file.draw.iter().map(flags).collect(),
    };
    Ok((plot, reader.spawns.into_awaited()))
}

pub(super) fn effects(source: &Source, written: &[Spanned<Prose>]) -> Result<Vec<Cited<String>>> {
    source.at_most(written.iter(), MAX_EFFECTS, "effects to an event")?;
    let cite = |effect: &Spanned<Prose>| source.cite(effect, effect.get_ref().line());
    Ok(written.iter().map(cite).collect())
}

/// A `countdown`, which needs a time to count down to.
fn countdown(
    source: &Source,
    text: &Option<Spanned<Prose>>,
    when: Option<&Cited<When>>,
) -> Result<Option<String>> {
    let Some(text) = text else {
        return Ok(None);
    };
    let mut parts = when.into_iter().flat_map(|when| when.value.parts());
    let is_timed = parts.any(|part| matches!(part, When::Turn(1..) | When::After(_, 1..)));
    source.ensure(
        is_timed,
        text,
        "a `countdown` needs a `turn` or a `delay` in its `when`",
    )?;
    Ok(Some(text.get_ref().line()))
}
