//! Scenarios: TOML in, a checked universe out. `docs/scenarios.md` describes the format.

mod art;
mod build;
mod class;
mod class_format;
pub mod complication;
mod conversations;
mod counters;
mod crews;
mod events;
mod faults;
mod findings;
mod format;
mod hazards;
mod layout;
mod memory;
mod plot;
mod roster;
mod setting;
mod setup;
mod ships;
mod skirmish;
mod source;
mod spawns;
mod story;
mod terrain;
mod unused;
pub(crate) mod values;
mod when;
mod when_format;

pub use counters::{Counter, MAX_COUNT, SCORE, SPAWNED};
pub use findings::Findings;
pub use layout::Layout;
pub use memory::{KNACKS, Remembered};
pub use plot::{Cited, Ending, Incident, Objective, Plot, Question, Talk, Watcher, When, Who};
pub(crate) use setting::Setting;
pub use setup::{Briefed, Difficulty, Variation};
pub use ships::{MAX_ID, MAX_SHIPS};
pub use skirmish::Skirmish;
pub(crate) use source::Source;
pub use story::{Counts, MAX_RECORD, Record, Reply, Story, Voice};
pub use terrain::MAX_TERRAIN;
pub(crate) use unused::unsayable;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

use crate::common::files;
use crate::common::text;
use crate::contract::scene::Condition;
use crate::starship::captain::{Mind, Roster};
use crate::starship::sim::{Class, ShipId, Universe};

/// The largest scenario or library file.
pub const MAX_BYTES: u64 = 4 * 1024 * 1024;

macro_rules! shipped {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../scenarios/", $name, ".toml")))),*]
    };
}

const SHIPPED: [(&str, &str); 25] = shipped!(
    "training" "customs" "lighthouse" "rescue" "duel" "border" "hunt"
    "convoy" "quarantine" "salvage" "tribunal" "covert" "siege" "wedding"
    "mutiny" "plato" "audit" "hatching" "freeport" "regatta" "auction"
    "patrol" "skirmish" "versus" "manual"
);

const CAPTAINS: &str = include_str!("../../../scenarios/library/captains.toml");

const LIBRARIES: [(&str, &str); 5] = [
    ("gear", include_str!("../../../scenarios/library/gear.toml")),
    (
        "classes",
        include_str!("../../../scenarios/library/classes.toml"),
    ),
    (
        "galaxy",
        concat!(
            include_str!("../../../scenarios/library/galaxy.toml"),
            include_str!("../../../scenarios/library/stars.toml")
        ),
    ),
    (
        "computer",
        include_str!("../../../scenarios/library/computer.toml"),
    ),
    (
        "manual-galaxy",
        include_str!("../../../scenarios/library/galaxy.toml"),
    ),
];

/// A mission, checked and ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// The universe as written. [`Scenario::seeded`] makes it ready for a game.
    pub universe: Universe,
    /// Each ship's standing orders, in the universe's order.
    pub minds: Vec<Mind>,
    /// The nations and captains that can be appointed.
    pub roster: Roster,
    /// The words: its title, what ships say, and its plot.
    pub story: Story,
    /// How the players start: one crew, or two that oppose each other.
    pub crews: Vec<CrewPlan>,
    /// Every class that it defines or uses, for SPAWN.
    pub classes: Arc<Catalogue>,
    /// How each ship's start varies, in the universe's order.
    pub variations: Vec<Variation>,
    /// What each side is told at the start.
    pub briefed: Vec<Briefed>,
    /// A battle to add, made from the seed.
    pub skirmish: Option<Skirmish>,
    /// Problems that do not stop play. The plot is checked separately.
    pub findings: Findings,
}

/// Classes, by name.
pub type Catalogue = BTreeMap<String, Arc<Class>>;

/// How the players start.
#[derive(Clone, Debug, PartialEq)]
pub struct CrewPlan {
    /// Their ship.
    pub ship: ShipId,
    /// A few lines that every officer sees on sitting down.
    pub briefing: String,
    /// Their ship's computer, in order of number.
    pub records: Vec<Record>,
    /// The alert condition.
    pub condition: Condition,
    /// The main console's scale.
    pub scale: u32,
    /// Whether the main console follows their ship.
    pub autoview: bool,
}

/// Each shipped scenario's name and one-line summary.
pub fn shipped() -> Vec<(&'static str, String)> {
    let summary = |name, text: &str| match Source::parse(name, text.to_owned()) {
        Ok(source) => source.file.summary.line(),
        Err(error) => error.to_string(),
    };
    SHIPPED
        .map(|(name, text)| (name, summary(name, text)))
        .into()
}

/// Loads a shipped scenario by name, or else a file.
pub fn load(name_or_path: &str) -> Result<Scenario> {
    let (text, folder) = read(name_or_path)?;
    let mut scenario = assemble(Source::parse(name_or_path, text)?, folder)?;
    scenario.story.origin = Some(match folder {
        Some(_) => std::path::absolute(name_or_path)?.display().to_string(),
        None => name_or_path.to_ascii_lowercase(),
    });
    Ok(scenario)
}

/// A scenario's text, and its folder unless it is shipped.
fn read(name_or_path: &str) -> Result<(String, Option<&Path>)> {
    if let Some(text) = embedded(&SHIPPED, name_or_path) {
        return Ok((text.to_owned(), None));
    }
    let path = Path::new(name_or_path);
    if !path.exists() {
        let names = SHIPPED.map(|(name, _)| name);
        let guess = text::nearest(name_or_path, names).map(|name| format!(" Did you mean {name}?"));
        bail!(
            "there is no scenario or file called {name_or_path}.{} The shipped scenarios are: {}",
            guess.unwrap_or_default(),
            names.join(", ")
        );
    }
    Ok((files::read_text(path, MAX_BYTES)?, path.parent()))
}

/// Whether a scenario is shipped under this name.
pub fn is_shipped(name: &str) -> bool {
    embedded(&SHIPPED, name).is_some()
}

/// Whether a name is that of a TOML file in the same folder. A file may come from a stranger, so it may name no other.
pub(crate) fn is_beside(name: &str) -> bool {
    !name.contains(['/', '\\', ':']) && name.to_lowercase().ends_with(".toml")
}

/// Reads a scenario from its text. It may use shipped libraries, but no files.
pub fn parse(name: &str, text: &str) -> Result<Scenario> {
    assemble(Source::parse(name, text.to_owned())?, None)
}

fn assemble(main: Source, folder: Option<&Path>) -> Result<Scenario> {
    let mut sources = vec![Source::parse("captains", CAPTAINS.to_owned())?];
    sources.extend(main.libraries(folder)?);
    sources.push(main);
    build::scenario(&sources)
}

fn embedded(files: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    let found = files.iter().find(|file| file.0.eq_ignore_ascii_case(name));
    found.map(|&(_, text)| text)
}
