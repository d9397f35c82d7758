//! A scenario or library file as it is written. `docs/scenarios.md` explains each key.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::MAX_RECORD;
use super::art::{PortraitEntry, SilhouetteEntry};
use super::class_format::ClassEntry;
use super::conversations::ConversationEntry;
use super::counters::CounterEntry;
use super::events::{EndingEntry, EventEntry, ObjectiveEntry};
use super::hazards::{BuoyEntry, MineEntry, ObstructionEntry};
use super::memory::RememberedEntry;
use super::roster::{CaptainEntry, NationEntry};
use super::skirmish::SkirmishEntry;
use super::terrain::TerrainEntry;
use super::values::{
    Angle, Count, Date, Distance, Echo, Location, Many, Name, Points, Prose, Speed, Whole,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub title: Option<Spanned<Prose>>,
    pub summary: Prose,
    #[serde(rename = "use")]
    pub libraries: Vec<Spanned<String>>,
    pub stardate: Date,
    pub news: Option<Prose>,
    pub settings: Option<SettingsEntry>,
    pub crew: Option<Spanned<CrewEntry>>,
    pub second_crew: Option<Spanned<CrewEntry>>,
    pub side: Vec<SideEntry>,
    pub nation: Vec<NationEntry>,
    pub captain: Vec<CaptainEntry>,
    pub star: Vec<StarEntry>,
    pub zone: Vec<ZoneEntry>,
    pub class: Vec<ClassEntry>,
    pub ship: Vec<ShipEntry>,
    pub mine: Vec<MineEntry>,
    pub buoy: Vec<BuoyEntry>,
    pub obstruction: Vec<ObstructionEntry>,
    pub terrain: Vec<TerrainEntry>,
    pub record: Vec<RecordEntry>,
    pub ending: Vec<EndingEntry>,
    pub event: Vec<EventEntry>,
    pub conversation: Vec<ConversationEntry>,
    pub objective: Vec<ObjectiveEntry>,
    pub notes: Prose,
    pub difficulty: Option<Name>,
    pub draw: Vec<Vec<Name>>,
    pub skirmish: Option<SkirmishEntry>,
    pub counter: Vec<CounterEntry>,
    pub silhouette: Vec<SilhouetteEntry>,
    pub portrait: Vec<PortraitEntry>,
    pub stations: Many,
    pub remembers: RememberedEntry,
}

impl File {
    /// Whether the file sets none of a mission's own keys, which would be ignored in a library.
    pub(super) fn is_library(&self) -> bool {
        self.libraries.is_empty()
            && self.event.is_empty()
            && self.conversation.is_empty()
            && self.objective.is_empty()
            && !self.sets_a_scene()
    }

    /// Whether the file holds only what can be added to a mission that is under way.
    pub(super) fn is_complication(&self) -> bool {
        self.side.is_empty()
            && self.nation.is_empty()
            && self.captain.is_empty()
            && self.star.is_empty()
            && self.zone.is_empty()
            && self.record.is_empty()
            && !self.sets_a_scene()
    }

    fn sets_a_scene(&self) -> bool {
        let lists = [
            self.ship.len(),
            self.mine.len(),
            self.buoy.len(),
            self.obstruction.len(),
            self.terrain.len(),
            self.ending.len(),
            self.draw.len(),
            self.counter.len(),
            self.remembers.counters.len(),
        ];
        lists.iter().any(|&length| length > 0)
            || self.news.is_some()
            || self.settings.is_some()
            || self.crew.is_some()
            || self.second_crew.is_some()
            || self.difficulty.is_some()
            || self.skirmish.is_some()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SettingsEntry {
    pub helm_hit: Option<bool>,
    pub overheating: Option<bool>,
    pub integrity: Option<bool>,
    pub auto_view: Option<bool>,
    pub dist_speed: Option<Speed>,
    pub heat_damage: Option<Points>,
    pub cloak_rand: Option<Echo>,
    pub move_energy: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CrewEntry {
    pub ship: Name,
    #[serde(default)]
    pub briefing: Prose,
    pub condition: Option<Name>,
    pub scale: Option<Whole<1, 999_999>>,
    #[serde(default)]
    pub autoview: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideEntry {
    pub name: Name,
    pub race: Option<Prose>,
    pub nation: Option<Name>,
    #[serde(default)]
    pub friends: Vec<Name>,
    #[serde(default)]
    pub enemies: Vec<Name>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StarEntry {
    pub name: Name,
    pub at: Location,
    #[serde(default)]
    pub status: Prose,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZoneEntry {
    pub name: Prose,
    pub owner: Name,
    pub border: Spanned<Vec<Location>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShipEntry {
    pub id: Name,
    pub name: Option<Prose>,
    pub class: Name,
    pub side: Name,
    pub at: Location,
    #[serde(default)]
    pub course: Angle,
    pub speed: Option<Spanned<Speed>>,
    pub proximity: Option<Spanned<Distance>>,
    pub passengers: Option<Spanned<Count>>,
    #[serde(default)]
    pub damage: BTreeMap<Name, Points>,
    #[serde(default)]
    pub destroyed: bool,
    #[serde(default)]
    pub known: bool,
    pub active: Option<Spanned<bool>>,
    #[serde(default)]
    pub reserve: bool,
    #[serde(default)]
    pub steadfast: bool,
    #[serde(default)]
    pub scatter: Distance,
    #[serde(default)]
    pub difficulty: Many,
    pub captain: Option<Spanned<Whole<0, 999>>>,
    pub mission: Option<Spanned<String>>,
    pub pace: Option<Speed>,
    pub obeys: Option<Name>,
    pub speaker: Option<Prose>,
    pub portrait: Option<Name>,
    pub purpose: Option<Prose>,
    pub cover: Option<Prose>,
    pub hello: Option<Prose>,
    pub news: Option<Prose>,
    #[serde(default)]
    pub replies: Vec<Spanned<ReplyEntry>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReplyEntry {
    pub words: Vec<Prose>,
    pub text: Prose,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordEntry {
    pub number: Spanned<Whole<0, MAX_RECORD>>,
    pub title: Prose,
    #[serde(default)]
    pub keys: Vec<Prose>,
    pub text: Prose,
    #[serde(default)]
    pub locked: bool,
    pub ship: Option<Name>,
}
