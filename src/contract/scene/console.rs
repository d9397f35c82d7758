//! What one crew's main console shows.

use serde::{Deserialize, Serialize};

use super::Dock;
use super::Scene;
use super::{
    Gauge, Hazard, Look, Missile, Motion, Object, Phase, Point, Port, Stance, Star, Story, Terrain,
    Volume, Zone,
};
use crate::contract::Art;

/// One crew's main console.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Console {
    /// How many turns the universe has moved. Motion and effects play once when it changes.
    pub turn: u64,
    /// The mission's title.
    pub title: String,
    /// The stardate, as printed.
    pub stardate: String,
    /// Whether the game is waiting, running, frozen or over.
    pub phase: Phase,
    /// How the helm has set the console.
    pub view: View,
    /// Where the view is centred, and where it was a turn ago.
    pub centre: Motion,
    /// Ships, bases and planets.
    pub objects: Vec<Object>,
    /// Visible missiles.
    pub missiles: Vec<Missile>,
    /// Every star.
    pub stars: Vec<Star>,
    /// Owned space, for the strategic map.
    pub zones: Vec<Zone>,
    /// Known mines, buoys and obstructions.
    pub hazards: Vec<Hazard>,
    /// Nebulae, belts, storms and glare.
    #[serde(default)]
    pub terrain: Vec<Terrain>,
    /// What happened in the latest turn.
    pub effects: Vec<Effect>,
    /// The state of the crew's ship.
    pub panel: Panel,
    /// The latest few notices, oldest first.
    pub notices: Vec<String>,
    /// Once the mission is over, a few short lines on how it went, the most important first.
    pub debrief: Vec<String>,
    /// The officers' ports, by number.
    pub ports: Vec<Port>,
    /// What the captain has been asked, told and given to do.
    #[serde(default)]
    pub story: Story,
    /// Those of the scenario's own drawings that it shows.
    #[serde(default, skip_serializing_if = "Art::is_empty")]
    pub art: Art,
    /// Between the missions of a tour, what is shown in place of all else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dock: Option<Dock>,
}

impl Console {
    /// Takes from `all` the drawings that it needs.
    pub fn illustrate(&mut self, all: &Art) {
        let looks = self.objects.iter().map(|object| &object.look);
        let names = looks
            .chain(self.panel.target.iter().map(|target| &target.look))
            .filter_map(|look| match look {
                Look::Silhouette { name, .. } => Some(name.as_str()),
                _ => None,
            });
        self.art = all.only(
            names,
            self.story
                .message
                .as_ref()
                .and_then(|message| message.portrait.as_deref()),
        );
    }
}

/// One moment of a recording.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// What each crew's console showed.
    pub crews: Vec<Console>,
    /// Everything as it really was, around the first crew.
    pub truth: Console,
    /// In a game that has no consoles, what was shown. `truth` then holds only its title, turn, phase and notices.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spectacle: Option<Scene>,
}

/// The settings of MODE, SCALE, MAGNIFY, STARS, COLOUR and VOLUME.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Tactical or strategic.
    pub mode: Mode,
    /// TSU from the centre of the square view to its edge, 1 to 999999.
    pub scale: u32,
    /// The size of ships, 1 to 300.
    pub magnify: u32,
    /// The size of stars, 1 to 100.
    pub star_size: u32,
    /// The colour scheme, 0 to 4.
    pub colour: u8,
    /// How loud the sound is.
    #[serde(default)]
    pub volume: Volume,
}

impl Default for View {
    fn default() -> Self {
        Self {
            mode: Mode::Tactical,
            scale: 2000,
            magnify: 130,
            star_size: 20,
            colour: 0,
            volume: Volume::default(),
        }
    }
}

/// The console's two modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// What the sensors see now.
    Tactical,
    /// Last known positions, with every silhouette at course 0.
    Strategic,
}

/// Something brief that happened this turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// A beam was fired.
    Beam {
        /// The firing ship.
        from: Point,
        /// Its target.
        to: Point,
        /// Who fired.
        stance: Stance,
    },
    /// A missile was launched.
    Launch {
        /// Who fired it.
        stance: Stance,
    },
    /// A missile exploded, or destroyed itself (radius 0).
    Blast {
        /// Where.
        at: Point,
        /// How far its damage reached.
        radius: f64,
    },
    /// A ship was destroyed.
    Destroyed(Point),
    /// The crew's ship was hit.
    Hit {
        /// Which shield faced it, as an index into [`Panel::shields`].
        shield: usize,
        /// Whether damage got through.
        penetrated: bool,
    },
}

/// The alert condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// Normal.
    #[default]
    Green,
    /// Man stations.
    Yellow,
    /// Under attack.
    Red,
    /// Seriously damaged.
    Blue,
}

impl Condition {
    /// Every condition, mildest first.
    pub const ALL: [Self; 4] = [Self::Green, Self::Yellow, Self::Red, Self::Blue];

    /// The word typed to CONDITION.
    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "GREEN",
            Self::Yellow => "YELLOW",
            Self::Red => "RED",
            Self::Blue => "BLUE",
        }
    }
}

/// The state of the crew's ship.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    /// Its id and name.
    pub ship: String,
    /// Where it is.
    pub at: Motion,
    /// The alert condition.
    pub condition: Condition,
    /// Its heading a turn ago and now.
    pub heading: (u16, u16),
    /// The course ordered, which it may still be turning to.
    pub course: u16,
    /// TSU a turn.
    pub speed: u32,
    /// Front, right, back and left.
    pub shields: [Shield; 4],
    /// Stored energy.
    pub battery: Gauge,
    /// Engine heat; at the maximum a blowout threatens.
    pub heat: Gauge,
    /// Damage that can still be taken before the ship falls apart.
    pub hull: Gauge,
    /// Beams, then missile tubes; at most ten of each.
    pub weapons: Vec<Weapon>,
    /// Whether any cloak is on.
    pub cloaked: bool,
    /// The contact that most weapons are locked on, or else the one that was last scanned.
    pub target: Option<Target>,
    /// Its damaged functions, the worst first.
    #[serde(default)]
    pub damage: Vec<Damage>,
    /// Each function that enemy marines are in or making for, with their number.
    #[serde(default)]
    pub boarders: Vec<(String, u32)>,
    /// The face that is braced, as an index into [`Panel::shields`].
    #[serde(default)]
    pub brace: Option<usize>,
}

/// A function that has been damaged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// Its name.
    pub function: String,
    /// The percent of its points that it has left.
    pub left: u32,
    /// Whether that is too few for it to work fully.
    pub failed: bool,
}

/// A contact that the crew is aiming at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// Its id.
    pub id: String,
    /// How clearly the sensors show it.
    pub look: Look,
    /// The course that leads to it.
    pub bearing: u16,
    /// How far off it is.
    pub distance: u32,
    /// What scans have shown of it.
    #[serde(default)]
    pub scan: Option<Scan>,
    /// What the officers have on it, each with a short name: a ZZ lock, a weak point, marines aboard.
    #[serde(default)]
    pub edges: Vec<(String, String)>,
}

/// Another ship, as scans last showed it. A part that no scan has shown is absent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// Its name, once the crew has had a clear picture of it.
    pub name: Option<String>,
    /// Seconds since the oldest of its figures was taken.
    pub age: u64,
    /// Front, right, back and left.
    pub shields: Option<[Shield; 4]>,
    /// The percent of its points that it has lost.
    pub damage: Option<u32>,
    /// The functions that had failed.
    pub failed: Vec<String>,
    /// Each beam's firing arc and range, as in [`WeaponKind::Beam`].
    pub arcs: Vec<((u16, u16), u32)>,
}

/// One of the four shields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shield {
    /// Its strength.
    pub strength: Gauge,
    /// Whether it is raised.
    pub up: bool,
}

/// One of the crew's weapons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    /// Its id, such as `FP`.
    pub id: String,
    /// Beam or tube.
    pub kind: WeaponKind,
    /// How far charging or loading has got: empty at 0, ready at the maximum.
    pub readiness: Gauge,
    /// Whether it is charging or loading.
    pub preparing: bool,
    /// Whether its function is destroyed or unmanned.
    pub out_of_action: bool,
    /// The id of the ship that it is locked on.
    pub lock: Option<String>,
}

/// What is particular to a beam or a tube.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WeaponKind {
    /// A beam weapon.
    Beam {
        /// Its firing arc, clockwise from the first angle to the second, relative to the
        /// heading. Equal angles mean all round.
        arc: (u16, u16),
        /// Where its damage falls to nothing.
        range: u32,
    },
    /// A missile tube.
    Tube {
        /// Missiles left in its magazine.
        ammo: u32,
    },
}
