//! What happens in a mission and when: its events, objectives and endings.

use serde::{Deserialize, Serialize};

use super::Remembered;
use super::{Counter, Counts, Difficulty};
use crate::contract::scene::Condition;
use crate::starship::captain::Place;
use crate::starship::sim::{ShipId, SideId, Way};

/// The part of a mission that only a complication changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// What the GM should know before it starts.
    pub notes: String,
    /// Things that happen, tried in this order after each turn.
    pub events: Vec<Incident>,
    /// What the crew is to do.
    pub objectives: Vec<Objective>,
    /// The ways it can end. The first whose condition holds is used.
    pub endings: Vec<Ending>,
    /// Groups of flags. The seed sets one flag of each at the start.
    pub draws: Vec<Vec<String>>,
    /// The numbers that it keeps.
    #[serde(default)]
    pub counters: Vec<Counter>,
    /// What it shares with a tour.
    #[serde(default)]
    pub remembers: Remembered,
}

impl Plot {
    /// The conditions of its events, objectives and endings.
    pub fn conditions(&self) -> impl Iterator<Item = &Cited<When>> {
        let events = self.events.iter().flat_map(|event| &event.when);
        let objectives =
            (self.objectives.iter()).flat_map(|o| o.given.iter().chain([&o.when]).chain(&o.fails));
        let endings = self.endings.iter().map(|ending| &ending.when);
        let withdrawals = self
            .events
            .iter()
            .filter_map(|event| event.question()?.until.as_ref());
        events.chain(objectives).chain(endings).chain(withdrawals)
    }
}

/// A value from a scenario file with its location, so that a fault found later can name the line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cited<T> {
    /// What was written.
    pub value: T,
    /// `file:line`.
    pub place: String,
}

/// A scenario's `[[event]]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    /// What `after` and the GM's EVENT call it.
    pub name: String,
    /// When it fires. With no condition, only the GM fires it.
    pub when: Option<Cited<When>>,
    /// Turns after which it may fire again; otherwise it fires once.
    pub repeat: Option<u32>,
    /// Commands, as the GM would type them.
    pub effects: Vec<Cited<String>>,
    /// What the crew is told is coming, while only time stands between now and `when`.
    #[serde(default)]
    pub countdown: Option<String>,
    /// Its part in a conversation, if it has one.
    #[serde(default)]
    pub talk: Option<Talk>,
}

/// An event's part in a conversation. A `[[conversation]]` becomes one event that asks, followed by
/// one for each answer and one for silence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Talk {
    /// It asks a question.
    Asks(Question),
    /// It is an answer.
    Answers {
        /// The index of the event that asks.
        question: usize,
        /// What the crew says.
        text: String,
        /// When it is on offer, if not always.
        offered: Option<When>,
    },
    /// It happens if the question at this index runs out of time.
    Silence(usize),
}

/// What a ship asks a crew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Who asks.
    pub from: ShipId,
    /// The crew's ship.
    pub to: ShipId,
    /// The words.
    pub text: String,
    /// When it is withdrawn, with no branch taken.
    pub until: Option<Cited<When>>,
}

impl Incident {
    /// The question that it asks, if it asks one.
    pub fn question(&self) -> Option<&Question> {
        match &self.talk {
            Some(Talk::Asks(question)) => Some(question),
            _ => None,
        }
    }

    /// Its words in a conversation, or else its first effect.
    pub fn gist(&self) -> &str {
        match &self.talk {
            Some(Talk::Asks(Question { text, .. }) | Talk::Answers { text, .. }) => text,
            _ => self.effects.first().map_or("", |effect| &effect.value),
        }
    }

    /// The index of the question that it settles, if it is an answer or a silence.
    pub fn settles(&self) -> Option<usize> {
        match self.talk {
            Some(Talk::Answers { question, .. } | Talk::Silence(question)) => Some(question),
            _ => None,
        }
    }
}

/// Something that the crew is asked to do. Once done or failed, it stays so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    /// What `after` calls it.
    pub name: String,
    /// What the crew is told.
    pub text: String,
    /// When the crew is given it; from the start if this is absent.
    pub given: Option<Cited<When>>,
    /// When it is done.
    pub when: Cited<When>,
    /// When it has failed.
    pub fails: Option<Cited<When>>,
    /// Commands that automatic officers keep trying while it is open.
    #[serde(default)]
    pub auto: Vec<Cited<String>>,
    /// What doing it adds to the score.
    #[serde(default)]
    pub points: i64,
}

/// One way for a mission to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// Whether the first crew has won.
    pub won: bool,
    /// Whether it is a draw: the second crew does not win when the first loses.
    pub drawn: bool,
    /// When it comes.
    pub when: Cited<When>,
    /// What the crew is told.
    pub text: String,
    /// As for an [`Incident`].
    #[serde(default)]
    pub countdown: Option<String>,
    /// The flags that it turns on in a tour.
    #[serde(default)]
    pub remember: Vec<String>,
    /// What it adds to the score.
    #[serde(default)]
    pub points: i64,
}

/// A ship that a condition names. `None` means the ship that the first crew is aboard.
pub type Who = Option<ShipId>;

/// Whose sensors must detect a ship for `When::Sighted` to hold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Watcher {
    /// One ship's.
    Ship(Who),
    /// Those of any ship of a side.
    Side(SideId),
}

/// A condition. `docs/scenarios.md` gives the key for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum When {
    /// Every one of these holds.
    All(Vec<When>),
    /// At least so many of these hold.
    AtLeast(u32, Vec<When>),
    /// This does not hold.
    Not(Box<When>),
    /// At least so many turns have been played.
    Turn(u32),
    /// An event fired, or an objective was done, at least so many turns ago.
    After(String, u32),
    /// A flag is on.
    Flag(String),
    /// A counter is from the first value to the second.
    Count(String, i64, i64),
    /// It holds in so many turns out of ten thousand. The second number tells it from other chances.
    Chance(u32, u64),
    /// A side has from so many to so many unbeaten ships in play, of one class or of any.
    Ships(SideId, Option<String>, u32, u32),
    /// An officer of the first crew has this knack.
    Knack(String),
    /// The game is at one of these levels.
    Difficulty(Vec<Difficulty>),
    /// The first crew's alert condition is one of these.
    Alert(Vec<Condition>),
    /// A ship is destroyed.
    Destroyed(ShipId),
    /// A ship is destroyed, taken or driven off.
    Beaten(ShipId),
    /// Every active enemy of the first crew is beaten.
    NoEnemies,
    /// A ship has lost at least this percent of its hull.
    Damaged(Who, u32),
    /// A ship's function, by its name, performs at this percent or better.
    Working(Who, String, u32),
    /// A ship is within a distance of a place.
    Near(Who, Place, u32),
    /// A ship is in a zone, by its place in the universe's list.
    Inside(Who, usize),
    /// A ship is on somebody's sensors.
    Sighted(Who, Watcher),
    /// A ship has at least so many passengers.
    Carrying(Who, u32),
    /// At least so many people from the first ship are aboard the second, in the named function or any.
    Aboard(Who, Who, Option<String>, u32),
    /// A ship has surrendered or been captured.
    Taken(ShipId),
    /// A ship is in terrain, by its place in the universe's list.
    Within(Who, usize),
    /// This turn, a ship (or any) was hit by a ship (or any).
    Hit(Option<ShipId>, Option<ShipId>),
    /// This turn, a crew transported people to or from a ship.
    Transported(Way, ShipId),
    /// This turn, a crew sent a ship (or any) a message with all of these words.
    Message(
        Option<ShipId>,
        Vec<String>,
        #[serde(default)] Option<Counts>,
    ),
    /// This turn, a crew scanned or analysed a ship.
    Scanned(ShipId),
    /// This turn, a crew was shown a record.
    Read(u32),
    /// This turn, a crew gave a command that starts with these words.
    Command(String),
    /// Stands for ANSWER, which fires an answer itself. It never holds, but tells `check` that the event can fire.
    Chosen,
}

impl When {
    /// Itself, and every condition inside it.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let part = waiting.pop()?;
            match part {
                Self::All(inner) | Self::AtLeast(_, inner) => waiting.extend(inner),
                Self::Not(inner) => waiting.push(inner),
                _ => {}
            }
            Some(part)
        })
    }
}
