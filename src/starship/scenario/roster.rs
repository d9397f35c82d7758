//! Nations and numbered captains.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::art::portrait_named;
use super::build::{MAX_SIDES, merged};
use super::source::Source;
use super::values::{Name, Percent, Prose, Whole};
use crate::contract::Art;
use crate::starship::captain::{Captain, Nation, Roster, Span, Speech, Tactics, Traits};

const TACTICS: [(&str, Tactics); 3] = [
    ("full", Tactics::Full),
    ("charge", Tactics::Charge),
    ("shadow", Tactics::Shadow),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NationEntry {
    name: Name,
    bravery: SpanEntry,
    aggression: SpanEntry,
    loyalty: SpanEntry,
    fanaticism: SpanEntry,
    #[serde(default)]
    says: SpeechEntry,
    portrait: Option<Name>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SpeechEntry {
    obeying: Vec<Prose>,
    refusing: Vec<Prose>,
    retreating: Vec<Prose>,
    returning: Vec<Prose>,
    ramming: Vec<Prose>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CaptainEntry {
    number: Spanned<Whole<1, 999>>,
    title: Prose,
    tactics: Option<Name>,
    bravery: Option<SpanEntry>,
    aggression: Option<SpanEntry>,
    loyalty: Option<SpanEntry>,
    fanaticism: Option<SpanEntry>,
}

/// `[lowest, highest]`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "(Percent, Percent)")]
struct SpanEntry(Span);

impl TryFrom<(Percent, Percent)> for SpanEntry {
    type Error = &'static str;

    fn try_from((low, high): (Percent, Percent)) -> Result<Self, Self::Error> {
        (low.0 <= high.0)
            .then_some(Self((low.0, high.0)))
            .ok_or("a trait is [lowest, highest]")
    }
}

pub(super) fn build(sources: &[Source], art: &Art) -> Result<Roster> {
    let nations = merged(
        sources,
        |f| &f.nation,
        |n| &n.name,
        (MAX_SIDES, 16, "nation"),
    )?;
    let names = nations
        .iter()
        .map(|(_, entry)| entry.name.get_ref().0.as_str());
    let sides = merged(sources, |f| &f.side, |s| &s.name, (MAX_SIDES, 16, "side"))?;
    let nations = sides.iter().map(|(source, side)| {
        let given = side
            .nation
            .as_ref()
            .map(|name| source.find(name, "nation", names.clone()));
        let (source, entry) = nations[given.transpose()?.unwrap_or(0)];
        Ok(nation(entry, portrait_named(source, &entry.portrait, art)?))
    });
    Ok(Roster {
        nations: nations.collect::<Result<_>>()?,
        captains: captains(sources)?,
    })
}

fn nation(entry: &NationEntry, portrait: Option<String>) -> Nation {
    let lines = |lines: &[Prose]| lines.iter().map(Prose::line).collect();
    Nation {
        name: entry.name.get_ref().0.clone(),
        portrait,
        traits: Traits {
            bravery: entry.bravery.0,
            aggression: entry.aggression.0,
            loyalty: entry.loyalty.0,
            fanaticism: entry.fanaticism.0,
        },
        speech: Speech {
            obeying: lines(&entry.says.obeying),
            refusing: lines(&entry.says.refusing),
            retreating: lines(&entry.says.retreating),
            returning: lines(&entry.says.returning),
            ramming: lines(&entry.says.ramming),
        },
    }
}

fn captains(sources: &[Source]) -> Result<BTreeMap<u32, Captain>> {
    let mut all = BTreeMap::new();
    for source in sources {
        let mut own = BTreeMap::new();
        for entry in &source.file.captain {
            let tactics =
                (entry.tactics.as_ref()).map(|name| source.choose(name, "tactic", &TACTICS));
            let span = |entry: Option<SpanEntry>| entry.map(|span| span.0);
            let captain = Captain {
                title: entry.title.line(),
                tactics: tactics.transpose()?.unwrap_or_default(),
                traits: Traits {
                    bravery: span(entry.bravery),
                    aggression: span(entry.aggression),
                    loyalty: span(entry.loyalty),
                    fanaticism: span(entry.fanaticism),
                },
            };
            let number = entry.number.get_ref().0;
            let twice = format_args!("there is already a captain {number}");
            source.ensure(own.insert(number, captain).is_none(), &entry.number, twice)?;
        }
        all.append(&mut own);
    }
    Ok(all)
}
