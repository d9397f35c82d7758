//! A campaign file as it is written. `docs/campaign.md` explains each key.

use serde::Deserialize;
use toml::Spanned;

use crate::starship::scenario::values::{Date, Name, Percent, Prose, Whole};

type Amount = Whole<0, 100_000>;
type Grade = Whole<1, 10>;
type LightYears = Whole<0, 1000>;

/// A star's name, or `"x.y"`.
pub(super) type Place = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub title: Prose,
    #[serde(default)]
    pub briefing: Prose,
    #[serde(default, rename = "use")]
    pub libraries: Vec<Spanned<String>>,
    #[serde(default)]
    pub stardate: Date,
    pub victory: VictoryEntry,
    #[serde(default)]
    pub storms: Whole<0, 10>,
    #[serde(default)]
    pub census: Whole<0, 500>,
    #[serde(default)]
    pub event: Vec<EventEntry>,
    pub side: Spanned<Vec<SideEntry>>,
    pub design: Spanned<Vec<DesignEntry>>,
    #[serde(default)]
    pub planet: Vec<PlanetEntry>,
    #[serde(default)]
    pub unit: Vec<UnitEntry>,
    #[serde(default)]
    pub minefield: Vec<MinefieldEntry>,
    #[serde(default)]
    pub obstruction: Vec<ObstructionEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct VictoryEntry {
    pub stars: Spanned<Whole<2, 1000>>,
    pub capitals: Spanned<Whole<2, 4>>,
    pub turns: Whole<1, 500>,
    #[serde(default)]
    pub hold: Whole<0, 50>,
    #[serde(default)]
    pub easing: Whole<0, 500>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideEntry {
    pub name: Name,
    pub prefix: Name,
    #[serde(default)]
    pub human: bool,
    pub capital: Name,
    #[serde(default)]
    pub colonies: Vec<Name>,
    #[serde(default)]
    pub starbases: Vec<Name>,
    #[serde(default)]
    pub knows: Vec<Name>,
    pub rally: Option<Name>,
    pub builds: Spanned<Vec<Name>>,
    pub economy: Option<Name>,
    pub special: Option<Name>,
    #[serde(default)]
    pub names: Vec<Spanned<Prose>>,
    pub attack: Option<Whole<1, 30>>,
    pub defence: Option<Whole<1, 30>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DesignEntry {
    pub name: Name,
    pub class: Option<Name>,
    pub role: Name,
    pub firepower: Option<Whole<1, 1000>>,
    pub strength: Option<Whole<1, 10_000>>,
    #[serde(default)]
    pub mass: Whole<0, 5000>,
    #[serde(default)]
    pub hold: Whole<0, 5000>,
    #[serde(default)]
    pub tank: Whole<0, 5000>,
    /// MC, duranium, tritanium and molybdenum.
    #[serde(default)]
    pub cost: [Amount; 4],
    #[serde(default)]
    pub tech: Grade,
    pub drive: Option<Whole<1, 9>>,
    #[serde(default)]
    pub beam_grade: Grade,
    #[serde(default)]
    pub missile_grade: Grade,
    #[serde(default)]
    pub carries: Whole<0, 5000>,
    #[serde(default)]
    pub strike: LightYears,
    #[serde(default)]
    pub hyperdrive: bool,
    pub alchemy: Option<Name>,
    #[serde(default)]
    pub cloak: bool,
    #[serde(default)]
    pub bays: Whole<0, 12>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlanetEntry {
    pub star: Name,
    pub temperature: Option<Percent>,
    pub terrain: Option<Name>,
    pub clans: Option<Spanned<Whole<1, 100_000>>>,
    pub natives: Option<Amount>,
    pub race: Option<Name>,
    pub government: Option<Whole<1, 9>>,
    pub factories: Option<Whole<0, 1000>>,
    pub mines: Option<Whole<0, 1000>>,
    pub defences: Option<Whole<0, 1000>>,
    pub fuel: Option<Amount>,
    /// The amount of each of the three metals.
    pub metals: Option<Amount>,
    pub supplies: Option<Amount>,
    pub money: Option<Amount>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UnitEntry {
    pub side: Name,
    pub designs: Vec<Name>,
    pub at: Place,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MinefieldEntry {
    pub side: Name,
    pub at: Place,
    pub mines: Whole<1, 22_500>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ObstructionEntry {
    pub at: Place,
    pub radius: Whole<1, 200>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EventEntry {
    pub name: Name,
    pub when: WhenEntry,
    #[serde(default)]
    pub news: Prose,
    pub to: Option<Name>,
    #[serde(default)]
    pub unit: Vec<UnitEntry>,
    #[serde(default)]
    pub grant: Vec<GrantEntry>,
    #[serde(default)]
    pub cede: Vec<HoldingEntry>,
    pub treaty: Option<TreatyEntry>,
    pub storm: Option<Place>,
    pub mission: Option<MissionEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WhenEntry {
    pub turn: Option<Whole<1, 500>>,
    pub after: Option<Name>,
    pub won: Option<Name>,
    pub lost: Option<Name>,
    pub flag: Option<Name>,
    #[serde(default)]
    pub delay: Whole<0, 500>,
    pub holds: Option<HoldingEntry>,
    pub stars: Option<StarsEntry>,
    pub chance: Option<Whole<1, 100>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HoldingEntry {
    pub side: Name,
    pub star: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StarsEntry {
    pub side: Name,
    pub at_least: Whole<1, 1000>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GrantEntry {
    pub star: Name,
    #[serde(default)]
    pub fuel: Amount,
    #[serde(default)]
    pub metals: Amount,
    #[serde(default)]
    pub supplies: Amount,
    #[serde(default)]
    pub money: Amount,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TreatyEntry {
    pub sides: [Name; 2],
    pub pact: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MissionEntry {
    pub side: Name,
    pub scenario: Spanned<String>,
}
