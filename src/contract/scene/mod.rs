//! What the main console shows: plain data, holding only what the crew may see.
//!
//! A game makes a [`Scene`] and the display draws it. Distances are in TSU with y growing
//! northward; angles are in tenths of a degree, clockwise from north.

mod contest;

use serde::{Deserialize, Serialize};

pub use contest::{ARENA_SIDE, Contest, Fighter, Shot, Standing, Status};

/// One picture of the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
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
    /// Whether opposing sides all watch this screen. It is then a chart of the whole galaxy with
    /// the stardate, the notices and any `objects`, and no panel is drawn.
    pub shared: bool,
    /// A match in the arena, which is drawn in place of any ships, chart or panel.
    pub contest: Option<Contest>,
}

impl Scene {
    /// What the crews that see these scenes may all see together.
    pub fn shared_by(crews: &[Self]) -> Self {
        let first = crews.first().cloned().unwrap_or_default();
        let mut ports: Vec<_> = crews.iter().flat_map(|crew| crew.ports.clone()).collect();
        ports.sort_by_key(|port| port.number);
        let unowned = |zone| Zone {
            stance: Stance::Neutral,
            ..zone
        };
        Self {
            title: first.title,
            stardate: first.stardate,
            phase: first.phase,
            view: View {
                colour: first.view.colour,
                ..View::default()
            },
            stars: first.stars,
            zones: first.zones.into_iter().map(unowned).collect(),
            ports,
            shared: true,
            ..Self::default()
        }
    }
}

/// The state of the game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Waiting for the GM to start.
    Lobby,
    /// Turns are passing.
    #[default]
    Running,
    /// The GM has stopped the clock.
    Frozen,
    /// The mission has ended.
    Over {
        /// Whether the crew won.
        won: bool,
        /// Whether nobody did.
        #[serde(default)]
        drawn: bool,
        /// A sentence or two on how it ended.
        text: String,
    },
}

/// The settings of MODE, SCALE, MAGNIFY, STARS and COLOUR.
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
}

impl Default for View {
    fn default() -> Self {
        Self {
            mode: Mode::Tactical,
            scale: 2000,
            magnify: 130,
            star_size: 20,
            colour: 0,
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

/// A place in the universe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// TSU east.
    pub x: f64,
    /// TSU north.
    pub y: f64,
}

/// Where something is, and where it was seen a turn ago (the same place if it was not).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// A turn ago.
    pub from: Point,
    /// Now.
    pub to: Point,
}

/// A ship, base or planet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    /// Its id, if it is tagged.
    pub tag: Option<String>,
    /// Where it is.
    pub at: Motion,
    /// How it is drawn.
    pub look: Look,
    /// Turns until it blows itself up, if the sensors show it counting down.
    pub countdown: Option<u32>,
}

/// How much the crew can make out of an object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Look {
    /// A poor picture: something is there.
    Blob,
    /// A clear picture.
    Silhouette {
        /// Which outline, by its name in `assets/silhouettes.toml`.
        name: String,
        /// Whose it is.
        stance: Stance,
        /// Its heading a turn ago and now.
        heading: (u16, u16),
        /// Destroyed, but still there, as a planet is.
        wrecked: bool,
    },
    /// Known, but off the sensors, with its stance if it was ever identified. The view only
    /// points to it, if it is off screen.
    LastKnown(Option<Stance>),
}

/// How something stands toward the crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// The crew's own ship, or its missile.
    Own,
    /// On the crew's side, or allied to it.
    Friend,
    /// Neither friend nor foe.
    Neutral,
    /// At war with the crew.
    Foe,
}

/// A missile in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    /// Where it is.
    pub at: Motion,
    /// Where it points.
    pub heading: u16,
    /// Who fired it.
    pub stance: Stance,
    /// Whether it is a slow, heavy probe.
    pub probe: bool,
}

/// A star.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star {
    /// Its system's name.
    pub name: String,
    /// Where it is.
    pub at: Point,
}

/// A region of owned space.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// Its name.
    pub name: String,
    /// How its owner stands toward the crew.
    pub stance: Stance,
    /// The corners of its border, in order.
    pub border: Vec<Point>,
}

/// Mines, a buoy's reach or an obstruction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    /// What it is.
    pub name: String,
    /// Its centre.
    pub at: Point,
    /// How far it reaches.
    pub radius: f64,
    /// A friend's, or a danger.
    pub stance: Stance,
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
    /// The contact that most weapons are locked on.
    pub target: Option<Target>,
}

/// A contact that the crew is aiming at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// Its id.
    pub id: String,
    /// What the sensors make of it.
    pub look: Look,
    /// The course that leads to it.
    pub bearing: u16,
    /// How far off it is.
    pub distance: u32,
}

/// An amount, out of a maximum that may be 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge {
    /// How much there is.
    pub now: u32,
    /// How much there can be.
    pub max: u32,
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

/// An officer's port, for the lobby and for warning of a lost one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Port {
    /// The port number.
    pub number: u16,
    /// The wiring file's label, or else the device's name.
    pub label: String,
    /// The name given to ME, or nothing.
    pub officer: String,
    /// The codes of the stations that it holds.
    pub stations: Vec<String>,
    /// Whether it is connected.
    pub up: bool,
    /// Whether anything has been heard from it.
    pub heard: bool,
    /// On a daisy chain: the number of the chain's first port, and how many relays come before.
    pub chain: Option<(u16, u8)>,
}
