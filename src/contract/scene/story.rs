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

/// Seconds as a countdown shows them: `1:30`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
