//! A ship class as it is written. `docs/scenarios.md` explains each key.

use serde::Deserialize;
use toml::Spanned;

use super::values::{
    Angle, Count, Distance, Echo, Energy, Hundredths, Name, Percent, Points, Speed, Turns, Whole,
};
use crate::starship::sim::Gear;

/// A key that is left out is inherited whole from the class that `like` names.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassEntry {
    pub name: Name,
    pub like: Option<Name>,
    pub kind: Option<Name>,
    pub silhouette: Option<Name>,
    pub attack_rating: Option<Points>,
    pub defence_rating: Option<Points>,
    pub failure_point: Option<Spanned<Points>>,
    pub repairs: Option<bool>,
    pub reloads: Option<bool>,
    pub self_repair: Option<bool>,
    pub scannable: Option<bool>,
    pub analysable: Option<bool>,
    pub engines: Option<Spanned<EnginesEntry>>,
    pub shields: Option<Spanned<ShieldsEntry>>,
    pub transporter: Option<TransporterEntry>,
    pub self_destruct: Option<BombEntry>,
    pub cross_section: Option<CrossSectionEntry>,
    pub functions: Option<Vec<FunctionEntry>>,
    pub sensors: Option<Vec<SensorEntry>>,
    pub cloaks: Option<Vec<CloakEntry>>,
    pub beams: Option<Vec<BeamEntry>>,
    pub tubes: Option<Vec<TubeEntry>>,
    pub gear: Option<GearEntry>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GearEntry {
    pub tracking: Whole<0, 400>,
    pub aim: Percent,
    pub study: Whole<0, 400>,
    pub tuner: Whole<0, 400>,
    pub jammer: Turns,
    pub demands: bool,
    pub brace: Whole<0, 90>,
    pub overdrive: Whole<0, 400>,
    pub bulkheads: Percent,
    pub marines: Whole<0, 500>,
    pub breach: Points,
    pub decoys: Whole<0, 50>,
    pub mines: Whole<0, 50>,
    pub buoys: Whole<0, 50>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct EnginesEntry {
    pub warp_energy: Energy,
    pub impulse_energy: Energy,
    pub battery: Energy,
    pub max_speed: Speed,
    pub safe_speed: Option<Speed>,
    pub impulse_speed: Option<Speed>,
    pub turn_rate: Option<Whole<0, 180>>,
    pub speed_cost: Vec<(Whole<1, 1000>, Energy)>,
    pub heating: Option<Hundredths>,
    pub cooling: Option<Hundredths>,
    pub blowout_chance: Option<Percent>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShieldsEntry {
    pub strength: Points,
    pub efficiency: Option<Percent>,
    pub rate: Option<Energy>,
    pub max_rate: Option<Energy>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TransporterEntry {
    pub range: Distance,
    pub cost: Energy,
    pub penetration: Points,
    pub capacity: Whole<0, 1000>,
    pub max_speed: Speed,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CrossSectionEntry {
    pub em: Option<Echo>,
    pub ws: Option<Echo>,
    pub sr: Option<Echo>,
    pub se: Option<Echo>,
    pub ps: Option<Echo>,
    pub zz: Option<Echo>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FunctionEntry {
    pub name: Name,
    pub points: Whole<1, 100_000>,
    #[serde(default)]
    pub fail: Points,
    #[serde(default)]
    pub needed: Count,
    pub crew: Option<Count>,
    pub max_crew: Option<Count>,
    pub max_people: Option<Count>,
    #[serde(default)]
    pub spares: Whole<0, 999>,
    pub restore: Option<Hundredths>,
    pub scannable: Option<bool>,
    pub analysable: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SensorEntry {
    pub band: Name,
    pub function: Name,
    pub sensitivity: Option<Echo>,
    pub cost: Energy,
    pub range: Distance,
    pub speeds: (Speed, Speed),
    pub clear: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CloakEntry {
    pub band: Name,
    pub function: Name,
    pub strength: Echo,
    #[serde(default)]
    pub cost: Energy,
    #[serde(default)]
    pub delay: Turns,
    #[serde(default)]
    pub allows_beams: bool,
    #[serde(default)]
    pub allows_missiles: bool,
    #[serde(default)]
    pub unloads_beams: bool,
    #[serde(default)]
    pub unloads_missiles: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BeamEntry {
    pub id: Name,
    pub function: Name,
    pub arc: (Angle, Angle),
    pub damage: Whole<1, 100_000>,
    pub point_blank: Distance,
    pub range: Distance,
    pub charge_turns: Whole<1, 1000>,
    pub charge_cost: Energy,
    #[serde(default)]
    pub shoots_missiles: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TubeEntry {
    pub id: Name,
    pub function: Name,
    pub ammo: Whole<0, 9999>,
    pub load_cost: Energy,
    #[serde(default)]
    pub aim: Angle,
    pub damage: Whole<1, 100_000>,
    pub blast_radius: Whole<10, 10_000>,
    pub speed: Whole<1, 1000>,
    pub turn_rate: Whole<0, 180>,
    pub endurance: Whole<1, 1000>,
    pub seeker: Option<Name>,
    pub seeker_sensitivity: Option<Echo>,
    pub visible: Option<bool>,
    #[serde(default)]
    pub probe: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BombEntry {
    pub damage: Option<Points>,
    pub radius: Option<Whole<10, 10_000>>,
    pub countdown: Option<Whole<1, 1000>>,
}

impl From<&GearEntry> for Gear {
    fn from(entry: &GearEntry) -> Self {
        Self {
            tracking: entry.tracking.0,
            aim: entry.aim.0,
            study: entry.study.0,
            tuner: entry.tuner.0,
            jammer: entry.jammer.0,
            demands: entry.demands,
            brace: entry.brace.0,
            overdrive: entry.overdrive.0,
            bulkheads: entry.bulkheads.0,
            marines: entry.marines.0,
            breach: entry.breach.0,
            stores: [entry.decoys.0, entry.mines.0, entry.buoys.0],
        }
    }
}
