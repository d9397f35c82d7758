//! Conditions as they are written: a table whose keys must all hold.

use serde::Deserialize;
use toml::Spanned;

use super::MAX_RECORD;
use super::counters::Amount;
use super::values::{Count, Distance, Hundredths, Many, Name, Percent, Prose, Whole};

type LongTime = Whole<0, 1_000_000>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WhenEntry {
    pub all: Vec<Spanned<WhenEntry>>,
    pub any: Option<Spanned<Vec<Spanned<WhenEntry>>>>,
    pub at_least: Option<Spanned<Whole<1, 1000>>>,
    pub not: Option<Box<Spanned<WhenEntry>>>,
    pub turn: Option<LongTime>,
    pub after: Many,
    pub delay: Option<Spanned<LongTime>>,
    pub flag: Many,
    pub knack: Option<Name>,
    pub count: Option<Spanned<CountEntry>>,
    pub chance: Option<Spanned<Hundredths>>,
    pub ships: Option<Spanned<ShipsEntry>>,
    pub difficulty: Many,
    pub condition: Many,
    pub destroyed: Many,
    pub beaten: Many,
    pub taken: Many,
    pub aboard: Option<AboardEntry>,
    pub in_terrain: Option<TerrainEntry>,
    pub no_enemies: Option<bool>,
    pub damaged: Option<DamagedEntry>,
    pub working: Option<WorkingEntry>,
    pub near: Option<NearEntry>,
    pub inside: Option<InsideEntry>,
    pub sighted: Option<PairEntry>,
    pub carrying: Option<CarryingEntry>,
    pub hit: Option<PairEntry>,
    pub transported_to: Option<Name>,
    pub transported_from: Option<Name>,
    pub message: Option<MessageEntry>,
    pub scanned: Option<Name>,
    pub read: Option<Whole<0, MAX_RECORD>>,
    pub command: Option<Prose>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CountEntry {
    pub name: Name,
    pub at_least: Option<Amount>,
    pub at_most: Option<Amount>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShipsEntry {
    pub side: Name,
    pub class: Option<Name>,
    pub at_least: Option<Count>,
    pub at_most: Option<Count>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DamagedEntry {
    pub ship: Option<Name>,
    pub percent: Percent,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WorkingEntry {
    pub ship: Option<Name>,
    pub function: Name,
    pub percent: Option<Percent>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NearEntry {
    pub ship: Option<Name>,
    pub place: Spanned<Prose>,
    pub within: Distance,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InsideEntry {
    pub ship: Option<Name>,
    pub zone: Spanned<Prose>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AboardEntry {
    pub ship: Option<Name>,
    pub from: Option<Name>,
    pub function: Option<Name>,
    pub people: Option<Whole<1, 5000>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TerrainEntry {
    pub ship: Option<Name>,
    pub name: Name,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PairEntry {
    pub ship: Option<Name>,
    pub by: Option<Name>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CarryingEntry {
    pub ship: Option<Name>,
    pub passengers: Count,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MessageEntry {
    pub to: Option<Name>,
    #[serde(default)]
    pub words: Vec<Prose>,
    pub counts: Option<Name>,
}
