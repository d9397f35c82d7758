//! What the main console tells the captain of the mission.

use serde::{Deserialize, Serialize};

/// What the ship must do, how long it has, and what the captain must decide.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// The open objectives.
    pub objectives: Vec<String>,
    /// The deadlines, the nearest first.
    pub deadlines: Vec<Deadline>,
    /// The briefing, question or message that is on screen.
    pub message: Option<Transmission>,
    /// How many messages have reached COMMS. A rise is a hail.
    pub hails: u32,
    /// The counters that the crew is shown, each with its label, and then any score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tallies: Vec<(String, i64)>,
}

/// Something that will happen unless the crew prevents it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    /// What will happen.
    pub text: String,
    /// Seconds of play until it does.
    pub seconds: u64,
}

/// Somebody's words, and their face.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transmission {
    /// Who is speaking.
    pub speaker: String,
    /// A portrait's name. With none, the picture is static.
    pub portrait: Option<String>,
    /// What they say.
    pub text: String,
    /// If it is a question, each answer with the number that ANSWER takes.
    pub answers: Vec<(u32, String)>,
    /// Seconds of play left in which to answer.
    pub seconds: Option<u64>,
}

/// A tour, between missions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dock {
    /// The ship, and how far the tour has got.
    pub heading: String,
    /// The story so far, each paragraph after its title.
    pub story: Vec<(String, String)>,
    /// The purse, the standings and the ship, each after its label.
    pub facts: Vec<(String, String)>,
    /// The officers who are here, each with a line about them.
    pub officers: Vec<(String, String)>,
    /// The missions to choose among, in the order of NEXT's numbers. There are none once the tour is over.
    pub offers: Vec<String>,
}

/// Seconds as a countdown shows them: `1:30`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
