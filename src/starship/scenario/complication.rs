//! Complications: short plots that the GM drops into any mission.

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::source::Source;
use super::values::{Many, Prose};
use super::{Catalogue, Cited, Plot, Talk, When, art, build, embedded, events, spawns};
use crate::common::files;
use crate::contract::{Art, Station};
use crate::starship::sim::{Ship, ShipId, Universe};

/// The largest file.
pub const MAX_BYTES: u64 = 64 * 1024;

const SHIPPED: [(&str, &str); 7] = [
    (
        "distress",
        include_str!("../../../scenarios/complications/distress.toml"),
    ),
    (
        "saboteur",
        include_str!("../../../scenarios/complications/saboteur.toml"),
    ),
    (
        "failure",
        include_str!("../../../scenarios/complications/failure.toml"),
    ),
    (
        "storm",
        include_str!("../../../scenarios/complications/storm.toml"),
    ),
    (
        "ambush",
        include_str!("../../../scenarios/complications/ambush.toml"),
    ),
    (
        "hulk",
        include_str!("../../../scenarios/complications/hulk.toml"),
    ),
    (
        "pedlar",
        include_str!("../../../scenarios/complications/pedlar.toml"),
    ),
];

/// A shipped complication, as the GM is offered it.
#[derive(Clone, Debug)]
pub struct Listing {
    /// What TROUBLE calls it.
    pub name: &'static str,
    /// What happens, in a line.
    pub summary: String,
    /// The stations that it gives something to do.
    pub stations: Vec<Station>,
}

/// The keys above the first table, which can be read before the blanks are filled in.
#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    summary: Prose,
    stations: Vec<String>,
}

impl Heading {
    fn of(text: &str) -> Result<Self> {
        files::parse_toml("", text.split("\n[").next().unwrap_or_default().trim_end())
    }
}

/// Every shipped complication.
pub fn shipped() -> &'static [Listing] {
    static ALL: std::sync::LazyLock<[Listing; SHIPPED.len()]> = std::sync::LazyLock::new(|| {
        SHIPPED.map(|(name, text)| {
            let heading = Heading::of(text).expect("it is built in");
            let suits =
                |station: &Station| heading.stations.iter().any(|code| code == station.code());
            Listing {
                name,
                summary: heading.summary.line(),
                stations: Station::ALL.into_iter().filter(suits).collect(),
            }
        })
    });
    &*ALL
}

/// The text of a shipped complication.
pub fn text_of(name: &str) -> Option<&'static str> {
    embedded(&SHIPPED, name)
}

/// Whether a file's text is a complication, and not a scenario.
pub fn is_one(text: &str) -> bool {
    Heading::of(text).is_ok()
}

/// A complication, fitted to one game.
pub struct Complication {
    /// Its steps. The first event has no condition.
    pub plot: Plot,
    /// The classes that it spawns.
    pub classes: Catalogue,
    /// Its own drawings.
    pub art: Art,
    /// Ships to add to the universe, which keep places for those that it spawns.
    pub awaited: Vec<Ship>,
}

/// Reads a complication whose blanks have been filled in. A class in `known` is used in place of its own.
pub fn read(
    name: &str,
    text: String,
    universe: &Universe,
    known: &Catalogue,
    crew: ShipId,
) -> Result<Complication> {
    let main = Source::parse(name, text)?;
    ensure!(
        main.file.is_complication(),
        "{name}: a complication holds only events, objectives, conversations, classes, silhouettes and portraits"
    );
    let stations: &Many = &main.file.stations;
    main.choose_each(
        stations,
        "station",
        &Station::ALL.map(|station| (station.code(), station)),
    )?;
    let mut sources = main.libraries(None)?;
    sources.push(main);
    let (main, art) = (&sources[sources.len() - 1], art::build(&sources)?);
    let own = build::classes(&sources, &art)?;
    let spawned = spawns::of(&main.file)
        .filter_map(|[class, ..]| Some((class.clone(), Arc::clone(own.get(&class)?))));
    let mut classes: Catalogue = spawned.collect();
    classes.extend(known.clone());
    let (plot, awaited) = events::plot(main, universe, &classes, crew)?;
    let starts = plot
        .events
        .first()
        .is_some_and(|event| event.when.is_none());
    ensure!(
        starts,
        "{name}: a complication starts with an [[event]] that has no `when`"
    );
    Ok(Complication {
        plot,
        classes,
        art,
        awaited,
    })
}

impl Plot {
    /// Appends another plot's steps, with `tag` before each name and with its turns counted from `now`.
    pub fn graft(&mut self, mut other: Self, tag: &str, now: u32) {
        let first = self.events.len();
        let shift = |when: &mut When| shift(when, tag, now, first as u64);
        let each = |whens: [Option<&mut Cited<When>>; 3]| {
            whens
                .into_iter()
                .flatten()
                .for_each(|when| shift(&mut when.value))
        };
        for event in &mut other.events {
            event.name.insert_str(0, tag);
            let mut until = None;
            match &mut event.talk {
                Some(Talk::Asks(question)) => until = question.until.as_mut(),
                Some(Talk::Answers {
                    question, offered, ..
                }) => {
                    *question += first;
                    offered.iter_mut().for_each(shift);
                }
                Some(Talk::Silence(question)) => *question += first,
                None => {}
            }
            each([event.when.as_mut(), until, None]);
        }
        for objective in &mut other.objectives {
            objective.name.insert_str(0, tag);
            // An objective that would be given from the start is given at once.
            let place = objective.when.place.clone();
            objective.given.get_or_insert(Cited {
                value: When::Turn(0),
                place,
            });
            each([
                objective.given.as_mut(),
                Some(&mut objective.when),
                objective.fails.as_mut(),
            ]);
        }
        self.events.extend(other.events);
        self.objectives.extend(other.objectives);
    }
}

fn shift(when: &mut When, tag: &str, now: u32, serial: u64) {
    match when {
        When::All(parts) | When::AtLeast(_, parts) => parts
            .iter_mut()
            .for_each(|part| shift(part, tag, now, serial)),
        When::Not(part) => shift(part, tag, now, serial),
        When::Turn(turn) => *turn = turn.saturating_add(now),
        When::After(name, _) => name.insert_str(0, tag),
        When::Chance(_, which) => *which += (serial + 1) << 20,
        _ => {}
    }
}
