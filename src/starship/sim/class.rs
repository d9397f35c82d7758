//! Ship classes: everything about a ship that the scenario designer decides and play never changes.

use serde::{Deserialize, Serialize};

use super::{FiringArc, FunctionId, Gear, Heading};

/// With a smaller proximity, a fast ship can slip past even a slow missile between two tests.
const MIN_PROXIMITY: u32 = 60;

/// A design of ship, base or planet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// Its name, such as `MONARCH`.
    pub name: String,
    /// Ship, base or planet.
    pub kind: Kind,
    /// The outline that the console draws.
    pub silhouette: String,
    /// The attack and defence ratings that DETAIL prints.
    pub ratings: (u32, u32),
    /// It falls apart when its functions' remaining points total less than this.
    pub failure_point: u32,
    /// Up to twenty functions.
    pub functions: Vec<FunctionSpec>,
    /// The function, if any, that fills each [`Role`], in the order of [`Role::ALL`].
    pub roles: [Option<FunctionId>; Role::ALL.len()],
    /// Power, speed and heat.
    pub engines: EngineSpec,
    /// Each of the four shields.
    pub shields: ShieldSpec,
    /// Its echo in each band, in the order of [`Band::ALL`].
    pub cross_section: [u32; Band::ALL.len()],
    /// Its sensors.
    pub sensors: Vec<SensorSpec>,
    /// Its cloaking devices.
    pub cloaks: Vec<CloakSpec>,
    /// Its beam weapons.
    pub beams: Vec<BeamSpec>,
    /// Its missile tubes.
    pub tubes: Vec<TubeSpec>,
    /// Its transporter, whose range also limits repairs and reloading.
    pub transporter: TransporterSpec,
    /// What it does when it destroys itself.
    pub self_destruct: BombSpec,
    /// What it can do for itself and others.
    pub services: Services,
    /// Whether SCAN can read it.
    pub scannable: bool,
    /// Whether ANALYSE can read it.
    pub analysable: bool,
    /// What it has beyond the manual.
    #[serde(default)]
    pub gear: Gear,
}

impl Class {
    /// Scales the damage of its beams and missiles to `percent`.
    pub fn scale_weapons(&mut self, percent: u32) {
        let beams = self.beams.iter_mut().map(|beam| &mut beam.damage);
        for damage in beams.chain(self.tubes.iter_mut().map(|tube| &mut tube.damage)) {
            *damage = (*damage * percent).div_ceil(100);
        }
    }

    /// Whether this is an empty placeholder for a class that a save stores separately.
    pub fn is_blank(&self) -> bool {
        self.name.is_empty()
    }

    /// The function with this name, in any letter case.
    pub fn function_named(&self, name: &str) -> Option<FunctionId> {
        let named = |spec: &FunctionSpec| spec.name.eq_ignore_ascii_case(name);
        self.functions.iter().position(named).map(FunctionId)
    }

    /// The function that fills `role`, if the class has one.
    pub fn role(&self, role: Role) -> Option<FunctionId> {
        self.roles[role as usize]
    }

    /// The damage that an unharmed ship can take before it falls apart.
    pub fn hull_before_fail(&self) -> u32 {
        let points: u32 = self.functions.iter().map(|spec| spec.points).sum();
        points.saturating_sub(self.failure_point)
    }

    /// The missiles in its magazines when they are full.
    pub fn ammo(&self) -> u32 {
        self.tubes.iter().map(|tube| tube.ammo).sum()
    }
}

/// The manual's three kinds of object that have functions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A starship.
    #[default]
    Ship,
    /// A starbase or outpost.
    Base,
    /// A planet or asteroid, which stays in sight when destroyed.
    Planet,
}

/// A job done by the ship function of the same name. If a class has no such function, damage never
/// affects the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Sets the rate of turn.
    Helm,
    /// Lets crew move between any two functions.
    Dc,
    /// Sends and receives messages.
    Comms,
    /// Makes energy and warp speed.
    Warp,
    /// Makes energy and sub-light speed.
    Impulse,
    /// Recharges the shields.
    Shield,
    /// Searches the records.
    Comp,
    /// Sets the transporter's capacity.
    Trans,
    /// Sets the safe speed.
    Hull,
    /// Sets how far the battery can be charged.
    Other,
}

impl Role {
    /// Every role, with the name of the function that fills it.
    pub const ALL: [(Self, &'static str); 10] = [
        (Self::Helm, "HELM"),
        (Self::Dc, "DC"),
        (Self::Comms, "COMMS"),
        (Self::Warp, "WARP"),
        (Self::Impulse, "IMPULSE"),
        (Self::Shield, "SHIELD"),
        (Self::Comp, "COMP"),
        (Self::Trans, "TRANS"),
        (Self::Hull, "HULL"),
        (Self::Other, "OTHER"),
    ];
}

/// One part of a ship, which takes damage and needs crew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FunctionSpec {
    /// Its name, such as `WARP`.
    pub name: String,
    /// Its hit points when unharmed.
    pub points: u32,
    /// Below this many points it works at less than 100%.
    pub fail: u32,
    /// The crew it needs to work at 100%.
    pub needed: u32,
    /// The crew it starts with.
    pub crew: u32,
    /// The most crew that can work in it.
    pub max_crew: u32,
    /// The most crew and passengers that fit in it.
    pub max_people: u32,
    /// The spares it starts with.
    pub spares: u32,
    /// Hundredths of a point that each surplus crew member restores a turn.
    pub restore: u32,
    /// Whether another ship's SCAN shows it.
    pub scannable: bool,
    /// Whether another ship's ANALYSE shows it.
    pub analysable: bool,
}

/// Power, speed and heat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EngineSpec {
    /// EU a turn from WARP.
    pub warp_energy: u32,
    /// EU a turn from IMPULSE.
    pub impulse_energy: u32,
    /// EU that the battery holds.
    pub battery: u32,
    /// Top speed on WARP.
    pub max_speed: u32,
    /// Top speed without heating.
    pub safe_speed: u32,
    /// Top speed on IMPULSE alone.
    pub impulse_speed: u32,
    /// Degrees a turn.
    pub turn_rate: u32,
    /// Speeds, rising, each with its cost in EU a turn.
    pub speed_cost: Vec<(u32, u32)>,
    /// Hundredths of an HSU gained a turn for each point of speed above the safe speed.
    pub heating: u32,
    /// Hundredths of an HSU lost a turn at or below the safe speed.
    pub cooling: u32,
    /// The percent chance of a blowout in each turn at full heat.
    pub blowout_chance: u32,
}

impl EngineSpec {
    /// EU a turn at `speed`, on a straight line between the listed speeds.
    pub fn cost(&self, speed: u32) -> u32 {
        let (mut low, mut low_cost) = (0, 0);
        for &(high, high_cost) in &self.speed_cost {
            if speed <= high {
                let rise = (high_cost - low_cost) * (speed - low);
                return low_cost + rise.div_ceil(high - low);
            }
            (low, low_cost) = (high, high_cost);
        }
        low_cost
    }
}

/// Each of a ship's four shields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShieldSpec {
    /// Full strength, in DV.
    pub strength: u32,
    /// The percent of the energy put in that becomes strength.
    pub efficiency: u32,
    /// The charge rate that it starts with, in EU a turn.
    pub rate: u32,
    /// The highest charge rate.
    pub max_rate: u32,
}

/// A frequency on which ships echo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band(usize);

impl Band {
    /// Every band's name, in the order of REPORT CROSSSECTION.
    pub const ALL: [&'static str; 6] = ["EM", "WS", "SR", "SE", "PS", "ZZ"];

    /// The band of the usual long-range sensor.
    pub const SR: Self = Self(2);

    /// The band at this place in [`Band::ALL`].
    pub fn at(index: usize) -> Self {
        Self(index)
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        Self::ALL[self.0]
    }

    /// Its place in [`Band::ALL`].
    pub fn index(self) -> usize {
        self.0
    }
}

/// A sensor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SensorSpec {
    /// The band it listens on, which is also its name.
    pub band: Band,
    /// The function that it relies on.
    pub function: FunctionId,
    /// The weakest echo that it detects.
    pub sensitivity: u32,
    /// EU a turn while on.
    pub cost: u32,
    /// TSU, when unharmed.
    pub range: u32,
    /// The slowest and fastest ships that it sees.
    pub speeds: (u32, u32),
    /// Whether it gives a clear picture, or only a blob.
    pub clear: bool,
}

/// A cloaking device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CloakSpec {
    /// The band it hides from, which is also its name.
    pub band: Band,
    /// The function that it relies on.
    pub function: FunctionId,
    /// How much it takes off the echo, when unharmed.
    pub strength: u32,
    /// EU a turn while on.
    pub cost: u32,
    /// Turns after going off before it can go on again.
    pub delay: u32,
    /// Whether beams may fire while it is on.
    pub allows_beams: bool,
    /// Whether missiles may fire while it is on.
    pub allows_missiles: bool,
    /// Whether going off empties the beams.
    pub unloads_beams: bool,
    /// Whether going off unloads the tubes.
    pub unloads_missiles: bool,
}

/// A beam weapon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeamSpec {
    /// Its id, such as `FP`.
    pub id: String,
    /// The function that it relies on.
    pub function: FunctionId,
    /// Where it can fire.
    pub arc: FiringArc,
    /// DV at point-blank range.
    pub damage: u32,
    /// How far it does full damage.
    pub point_blank: u32,
    /// Where its damage has fallen to nothing.
    pub range: u32,
    /// Turns to charge.
    pub charge_turns: u32,
    /// EU in each turn of charging.
    pub charge_cost: u32,
    /// Whether it is quick enough to shoot down missiles. Any beam can hit a probe.
    pub shoots_missiles: bool,
}

impl BeamSpec {
    /// How far it does at least half its damage.
    pub fn effective_range(&self) -> u32 {
        self.point_blank.midpoint(self.range)
    }

    /// DV done to a ship `distance` away.
    pub fn damage_at(&self, distance: u32) -> u32 {
        if distance <= self.point_blank {
            return self.damage;
        }
        let left = u64::from(self.range.saturating_sub(distance));
        (u64::from(self.damage) * left / u64::from(self.range - self.point_blank)) as u32
    }
}

/// A missile tube, and the missiles that it fires.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TubeSpec {
    /// Its id, such as `PT1`.
    pub id: String,
    /// The function that it relies on.
    pub function: FunctionId,
    /// Missiles in a full magazine.
    pub ammo: u32,
    /// EU to load one.
    pub load_cost: u32,
    /// The launch direction, relative to the bow.
    pub aim: Heading,
    /// DV of a direct hit.
    pub damage: u32,
    /// Where the damage has fallen to 1.
    pub blast_radius: u32,
    /// TSU a turn.
    pub speed: u32,
    /// Degrees a turn.
    pub turn_rate: u32,
    /// Turns of flight.
    pub endurance: u32,
    /// The band of the missile's own sensor, and the weakest echo that it can follow.
    pub seeker: (Band, u32),
    /// Whether it shows on consoles.
    pub visible: bool,
    /// Whether it is a probe: slow enough to be avoided, or shot by any beam.
    pub probe: bool,
}

impl TubeSpec {
    /// The proximity that the manual's golden rules advise. It is the missile's speed, so that the
    /// missile bursts on the target's near side, but at most half the blast radius, so that the blast is
    /// not wasted. It is never under half the speed, or the missile could fly past.
    pub fn usual_proximity(&self) -> u32 {
        let near_side = self.speed.max(MIN_PROXIMITY).min(self.blast_radius / 2);
        near_side.max(self.speed.div_ceil(2)).min(self.blast_radius)
    }

    /// The farthest that a still target dead ahead can be hit.
    pub fn reach(&self, proximity: u32) -> u32 {
        self.speed * self.endurance + proximity
    }
}

/// A ship's self-destruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BombSpec {
    /// DV at the centre; 0 if the ship cannot destroy itself.
    pub damage: u32,
    /// Where the damage has fallen to 1.
    pub radius: u32,
    /// Turns from the order to the blast.
    pub countdown: u32,
}

/// A transporter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TransporterSpec {
    /// TSU.
    pub range: u32,
    /// EU for each person.
    pub cost: u32,
    /// The transporter works through a shield weaker than this.
    pub penetration: u32,
    /// People at a time.
    pub capacity: u32,
    /// The fastest that the ship may be going.
    pub max_speed: u32,
}

/// What a class can do for itself and others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Services {
    /// It repairs other ships fully.
    pub repairs: bool,
    /// It refills magazines, its own included.
    pub reloads: bool,
    /// It can fit its own spares.
    pub self_repair: bool,
}
