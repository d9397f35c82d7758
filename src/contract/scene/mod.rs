//! What the main console shows: plain data that, but for the GM's [`Overview`], holds only what the crew may see.
//!
//! A game makes a [`Scene`] and the display draws it. Distances are in TSU with y growing
//! northward; angles are in tenths of a degree, clockwise from north.

mod chart;
mod console;
mod contest;
mod overview;
mod story;
mod terrain;
mod volume;

use serde::{Deserialize, Serialize};

pub use chart::{Chart, Power};
pub use console::{
    Condition, Console, Damage, Effect, Frame, Mode, Panel, Scan, Shield, Target, View, Weapon,
    WeaponKind,
};
pub use contest::{ARENA_SIDE, Bracket, Contest, Fighter, Shot, Standing, Status};
pub use overview::{Known, Officer, Overview, Piece};
pub use story::{Deadline, Dock, Story, Transmission, minutes};
pub use terrain::{Terrain, TerrainKind};
pub use volume::Volume;

/// One picture of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scene {
    /// What one crew sees.
    Console(Box<Console>),
    /// What opposing sides may all see together.
    Chart(Chart),
    /// A match in the arena.
    Contest(Contest),
    /// The truth, for the GM alone.
    Overview(Box<Overview>),
}

impl Scene {
    /// The state of its game.
    pub fn phase(&self) -> &Phase {
        match self {
            Self::Console(console) => &console.phase,
            Self::Chart(chart) => &chart.phase,
            Self::Contest(contest) => &contest.phase,
            Self::Overview(overview) => &overview.truth.phase,
        }
    }

    /// The officers' ports.
    pub fn ports(&self) -> &[Port] {
        match self {
            Self::Console(console) => &console.ports,
            Self::Chart(chart) => &chart.ports,
            Self::Contest(_) | Self::Overview(_) => &[],
        }
    }

    /// The volume that has been set, if this kind of scene has one.
    pub fn volume(&self) -> Option<Volume> {
        match self {
            Self::Console(console) => Some(console.view.volume),
            Self::Chart(_) | Self::Overview(_) => None,
            Self::Contest(contest) => Some(contest.volume),
        }
    }

    /// The console, if this scene is one crew's view.
    pub fn console(&self) -> Option<&Console> {
        match self {
            Self::Console(console) => Some(console),
            _ => None,
        }
    }
}

impl Default for Scene {
    fn default() -> Self {
        Console::default().into()
    }
}

impl From<Console> for Scene {
    fn from(console: Console) -> Self {
        Self::Console(Box::new(console))
    }
}

impl From<Overview> for Scene {
    fn from(overview: Overview) -> Self {
        Self::Overview(Box::new(overview))
    }
}

impl From<Chart> for Scene {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

impl From<Contest> for Scene {
    fn from(contest: Contest) -> Self {
        Self::Contest(contest)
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
        /// Whether the mission was a draw.
        #[serde(default)]
        drawn: bool,
        /// A sentence or two on how it ended.
        text: String,
    },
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
        /// The outline's name.
        name: String,
        /// Whose it is.
        stance: Stance,
        /// Its heading a turn ago and now.
        heading: (u16, u16),
        /// Destroyed, but still there, as a planet is.
        wrecked: bool,
    },
    /// Known, but no longer on the sensors, with its stance if it was ever identified. The view draws
    /// only a pointer to it, and only when it is off screen.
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

/// An amount, out of a maximum that may be 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge {
    /// How much there is.
    pub now: u32,
    /// How much there can be.
    pub max: u32,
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
