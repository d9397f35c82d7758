//! Requests from a game to the host, and their answers.

use super::{FileName, Job, PortStatus, SeatId, TermSettings};

/// Work for the host. Each request gets exactly one [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The ports as they are this moment: [`Answer::Ports`].
    Ports,
    /// PORT n RESET: close and reopen a serial device, or clear any other terminal.
    /// [`Answer::Done`] says what happened.
    Reset(SeatId),

    /// TERM or PANEL: change these settings of the seat's terminal. [`Answer::Done`] says how they stand.
    Term(TermSettings),
    /// Allow every terminal's panel, or forbid it: [`Answer::Done`].
    AllowPanels(bool),
    /// SAVE, RESTORE and the like. An [`Autosaver`](crate::store::Autosaver) turns these into jobs.
    Saves(SaveRequest),
    /// Work on the disk.
    Job(Job),
    /// CPU-heavy work, such as hashing a password. It has its own thread, so disk jobs never wait for it.
    Compute(Job),
    /// Write a picture to a PNG file: [`Answer::Done`].
    Snap {
        /// Where, as the GM typed it.
        file: FileName,
        /// Width and height in pixels.
        size: (u32, u32),
        /// Which of the game's scenes, or `None` for the truth.
        console: Option<usize>,
    },
    /// Open the window again: [`Answer::Done`].
    OpenWindow,
    /// Open the GM's window: [`Answer::Done`].
    OpenGmWindow,
}

/// A GM's command that concerns saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveRequest {
    /// Keep the game under a name.
    Save(FileName),
    /// List the named saves.
    List,
    /// Load a save.
    Restore(FileName),
    /// Go back this many turns.
    Rewind(u64),
    /// Go back to just before the last restore, rewind or change of scenario.
    Undo,
    /// Start another mission.
    Scenario(MissionRequest),
    /// Make sure that the game is on the disk, because the host is about to end.
    Flush,
}

/// The mission that SCENARIO asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionRequest {
    /// A shipped scenario, or a file.
    pub name: FileName,
    /// The name of a difficulty, which overrides any other.
    pub level: Option<&'static str>,
    /// Its random seed.
    pub seed: u64,
}

/// How a [`Request`] turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It worked; the sentence is shown to the officer.
    Done(String),
    /// It failed; the sentence gives the cause and the fix.
    Failed(String),
    /// It worked, and the GM should be told although nobody asked.
    News(String),
    /// Every port.
    Ports(Vec<PortStatus>),
}
