//! Work that a game asks of the outside, and how it turned out.

use super::{FileName, Job, PortStatus, SaveRequest, SeatId};

/// Work for the host. Each request gets exactly one [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The ports as they are this moment: [`Answer::Ports`].
    Ports,
    /// PORT n RESET: close and reopen a serial device, or clear any other terminal.
    /// [`Answer::Done`] says what happened.
    Reset(SeatId),
    /// Read or write in the data folder.
    File(FileRequest),
    /// SAVE and its kin, which an [`Autosaver`](crate::store::Autosaver) turns into a job.
    Saves(SaveRequest),
    /// Any other work on the disk.
    Job(Job),
    /// Long work for the processor, such as hashing a password. It never holds up the disk's.
    Compute(Job),
    /// Write the main console to a PNG file: [`Answer::Done`].
    Snap {
        /// Where, as the GM typed it.
        file: FileName,
        /// Width and height in pixels.
        size: (u32, u32),
        /// Which of the game's scenes.
        console: usize,
    },
    /// Open the window again: [`Answer::Done`].
    OpenWindow,
}

/// Work in the data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    /// Keep an officer's macros: [`Answer::Done`].
    SaveMacros {
        /// The name given to ME. It is text, never a path.
        officer: String,
        /// Which of the officer's ten files.
        file: u8,
        /// Each macro's number and text.
        macros: Vec<(u8, String)>,
    },
    /// Fetch an officer's macros: [`Answer::Macros`].
    GetMacros {
        /// The name given to ME.
        officer: String,
        /// Which of the officer's ten files.
        file: u8,
        /// 0 for the file as it is, 1 for the one that it replaced, and so on.
        age: u32,
    },
    /// Add a line to the ship's log: [`Answer::Done`].
    AppendLog(LogEntry),
    /// Keep a debrief in a file of its own: [`Answer::Done`].
    KeepDebrief(String),
    /// The ship's log's last ten entries: [`Answer::Log`].
    ReadLog(LogBook),
}

/// Whose log it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogBook {
    /// The one log of a game with one crew.
    Shared,
    /// The log of one of two opposing crews, by its ship's id.
    Ship(String),
}

/// A line for a ship's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// Which log.
    pub book: LogBook,
    /// The line.
    pub text: String,
}

/// How a [`Request`] turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It worked; the sentence is shown to the officer.
    Done(String),
    /// It did not; the sentence names the cause and the cure.
    Failed(String),
    /// It worked, and the GM should be told although nobody asked.
    News(String),
    /// Every port.
    Ports(Vec<PortStatus>),
    /// Each macro's number and text.
    Macros(Vec<(u8, String)>),
    /// Log entries, oldest first.
    Log(Vec<String>),
}

impl Answer {
    /// The answer to [`Request::Saves`] from a game that has no autosaver.
    pub fn no_saves(request: &SaveRequest) -> Self {
        match request {
            SaveRequest::Flush => Self::Done(String::new()),
            _ => Self::Failed(
                "This game cannot be saved, rewound or changed for another.".to_owned(),
            ),
        }
    }
}
