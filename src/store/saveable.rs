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

    /// Rebuilds the game, and validates it, since the file may be untrusted.
    fn unpack(packed: Self::Packed) -> Result<Self>;

    /// Removes secrets, such as rejoin codes, before the game goes into a save that may be shared.
    fn drop_secrets(&mut self);
}

/// A game that [`Autosaver`](crate::store::Autosaver) can wrap. The sim thread clones it once a turn,
/// and the store's thread saves and records the clone.
pub trait Saveable: Game + Stored {
    /// Roughly how many bytes of memory a copy keeps in use.
    fn footprint(&self) -> usize;

    /// What a recording keeps of this moment.
    fn frame(self) -> Frame;

    /// Replaces this game with `other`, frozen. The current players keep their seats, and are told `news`.
    fn give_way(&mut self, other: Self, news: &str) -> Vec<Output>;

    /// Prompts every seat again after a panic, since the answers that they were waiting for are lost.
    fn prompt_all(&mut self) -> Vec<Output>;
}

/// How far a game has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The title of the mission or campaign.
    pub title: String,
    /// Turns played.
    pub turn: u64,
    /// Whether the mission has ended.
    pub finished: bool,
    /// The name of the tour that it is part of.
    #[serde(default)]
    pub tour: Option<String>,
}
