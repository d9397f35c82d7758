//! What only the Game Master sees: the truth, and how the evening is going.

use serde::{Deserialize, Serialize};

use super::{Console, Point, Shield, Stance};

/// The whole of a mission, for the GM's window.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// The first crew's console with every hazard, missile and effect on it, but no ships.
    pub truth: Console,
    /// Every ship, whether or not it is active or seen.
    pub ships: Vec<Piece>,
    /// Objectives, countdowns and counters, each with its state or figure first.
    pub plot: Vec<(String, String)>,
    /// Each seated officer.
    pub officers: Vec<Officer>,
    /// The events that can be fired now, each with when it is due and what it does.
    pub events: Vec<[String; 3]>,
    /// The latest messages to and from the crews, oldest first.
    pub talk: Vec<String>,
    /// The messages that wait for the GM, each with its number.
    pub inbox: Vec<(u32, String)>,
    /// The classes that can be spawned.
    pub classes: Vec<String>,
    /// The sides, and how each stands toward the first crew.
    pub sides: Vec<(String, Stance)>,
    /// The shipped complications, each with its summary.
    pub complications: Vec<(String, String)>,
    /// The latest lines at the GM's desk.
    pub desk: Vec<String>,
}

/// A ship as it really is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// Its id.
    pub id: String,
    /// Its name, class and side.
    pub title: String,
    /// The name of its outline.
    pub silhouette: String,
    /// How it stands toward the first crew.
    pub stance: Stance,
    /// Where it is.
    pub at: Point,
    /// Where its bow points.
    pub heading: u16,
    /// TSU a turn.
    pub speed: u32,
    /// Whether it takes part.
    pub is_active: bool,
    /// Whether it is destroyed.
    pub is_wreck: bool,
    /// Whether players crew it.
    pub is_manned: bool,
    /// The percent of its hull that it has left.
    pub hull: u32,
    /// Front, right, back and left.
    pub shields: [Shield; 4],
    /// What is wrong with it, if players crew it.
    pub troubles: Vec<String>,
    /// How far its sensors reach.
    pub sensor_range: u32,
    /// What its captain is doing.
    pub doing: String,
    /// Where its captain is heading, or the ship that is being attacked.
    pub aim: Option<Point>,
    /// What the first crew knows of it.
    pub known: Known,
}

/// What a crew knows of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Known {
    /// It has a clear picture.
    Clearly,
    /// It sees a blob.
    Poorly,
    /// It is not on the sensors, and was last known to be here.
    LastAt(Point),
    /// Nothing.
    Not,
}

/// A player at a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Officer {
    /// Their port and name.
    pub who: String,
    /// The codes of their stations.
    pub stations: Vec<String>,
    /// Seconds of play since their last command.
    pub idle_seconds: u64,
    /// Whether that is too long.
    pub is_idle: bool,
}
