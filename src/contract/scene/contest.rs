//! A match in the arena, as its spectators see it.

use serde::{Deserialize, Serialize};

use super::{Gauge, Motion, Phase, Point, Volume};

/// The side of the arena's universe, whose edges wrap round.
pub const ARENA_SIDE: f64 = 65_536.0;

/// A match. In `Phase::Over`, `won` says whether the first entrant in the standings won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// Ticks of the arena's clock. Motion and explosions play once when it changes.
    pub turn: u64,
    /// Whether the match is waiting, running, frozen or over.
    pub phase: Phase,
    /// The colour scheme, 0 to 4.
    pub colour: u8,
    /// How loud the sound is.
    #[serde(default)]
    pub volume: Volume,
    /// Where the view is centred, and where it was a round ago.
    pub centre: Motion,
    /// The latest few notices, oldest first.
    pub notices: Vec<String>,
    /// Which match it is, from 1.
    pub number: u32,
    /// Rounds played.
    pub round: u32,
    /// The most rounds that there can be.
    pub limit: u32,
    /// Whether the round that decided it has been shown already.
    pub is_settled: bool,
    /// The distance from the centre of the view to its edge, a round ago and now.
    pub scale: (f64, f64),
    /// The ships in space.
    pub fighters: Vec<Fighter>,
    /// The latest round's bombs.
    pub shots: Vec<Shot>,
    /// Everyone, best first.
    pub standings: Vec<Standing>,
    /// In a tournament, what comes next.
    #[serde(default)]
    pub outlook: Option<String>,
    /// Between a tournament's matches, what is shown in place of all else.
    #[serde(default)]
    pub bracket: Option<Bracket>,
}

/// How a tournament stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    /// Its name and format.
    pub title: String,
    /// A knock-out, from the draw to the champion. Each column is half as long as the last.
    pub columns: Vec<Vec<Option<String>>>,
    /// Any other format: each side, best first, with its matches, wins and points.
    pub league: Vec<(String, [u32; 3])>,
    /// The winner, once there is one.
    pub champion: Option<String>,
    /// What comes next.
    pub news: String,
}

/// A ship in the arena.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    /// Its number, which also decides its shape and colour.
    pub number: u16,
    /// Where it is. The path is not wrapped, so near an edge it may run outside the universe.
    pub at: Motion,
    /// Where it is going.
    pub heading: u16,
    /// Whether it has just used its engine.
    pub burning: bool,
    /// Its shield's strength, up to 100.
    pub shield: u32,
    /// The hit points that it lost in the latest round.
    pub lost: u32,
    /// Whether it is destroyed.
    pub wrecked: bool,
}

/// A bomb.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// The ship that fired it.
    pub owner: u16,
    /// The ship nearest to its burst.
    pub beside: u16,
    /// The vector from that ship to the burst.
    pub offset: Point,
    /// How far its damage reached.
    pub radius: f64,
}

/// A line of the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The ship's number.
    pub number: u16,
    /// Its name.
    pub name: String,
    /// Whether it is in the fight.
    pub status: Status,
    /// Its hit points.
    pub hit_points: Gauge,
    /// Its fuel.
    pub fuel: Gauge,
    /// The damage, in hit points, that it has dealt to others in this match.
    pub damage: u32,
    /// The ships that it has destroyed in this match.
    pub kills: u32,
    /// The matches that it has won.
    pub wins: u32,
}

/// Whether an entrant is in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Its port has sent nothing yet.
    Unheard,
    /// Waiting for a match.
    Ready,
    /// In the current match.
    Flying,
    /// Still in the match, though its program has hung up.
    Adrift,
    /// Destroyed.
    Dead,
    /// A winner of earlier matches, whose program has hung up.
    Gone,
}

impl Status {
    /// The word on the scoreboard.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unheard => "UNHEARD",
            Self::Ready => "READY",
            Self::Flying => "FLYING",
            Self::Adrift => "ADRIFT",
            Self::Dead => "DEAD",
            Self::Gone => "GONE",
        }
    }
}
