//! What a game offers so that it can be saved, rewound and recorded.

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Envelope;
use crate::contract::scene::Frame;
use crate::contract::{Game, Output};

/// A game's state, which can be written to the disk and read back.
pub trait Stored: Clone + Send + Sync + 'static {
    /// Which format it is written in.
    const ENVELOPE: Envelope;

    /// The game as it is written out.
    type Packed: Serialize + DeserializeOwned;

    /// How far it has got.
    fn progress(&self) -> Progress;

    /// The game, ready to write out.
    fn pack(self) -> Self::Packed;

    /// The game that was packed, if it makes sense. It may come from a stranger.
    fn unpack(packed: Self::Packed) -> Result<Self>;

    /// Forgets what must not travel in a file that is passed around, such as rejoin codes.
    fn drop_secrets(&mut self);
}

/// A game that [`Autosaver`](crate::store::Autosaver) can look after. It is cloned once a turn, and all
/// the rest is done with the clone, away from the sim thread.
pub trait Saveable: Game + Stored {
    /// Roughly how many bytes of memory a copy keeps in use.
    fn footprint(&self) -> usize;

    /// What a recording keeps of this moment.
    fn frame(self) -> Frame;

    /// Becomes `other`, stopped, with the people who are seated now, and tells them `news`.
    fn give_way(&mut self, other: Self, news: &str) -> Vec<Output>;

    /// Prompts every seat afresh, because what they were waiting for has been lost.
    fn prompt_all(&mut self) -> Vec<Output>;
}

/// How far a game has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The mission's title.
    pub title: String,
    /// Turns played.
    pub turn: u64,
    /// Whether the mission has ended.
    pub finished: bool,
}
