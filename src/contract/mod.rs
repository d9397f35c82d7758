//! The small interface between the host and any game it serves.
//!
//! Lines and turns go in; text, requests and a [`Scene`] come out. A game never reads a clock,
//! opens a file or blocks, so the live host and script mode drive it alike.

mod art;
mod crew;
mod discipline;
mod file_name;
mod job;

mod message;
pub mod panel;
mod parity;
mod port;
pub mod portrait;
mod request;

pub mod scene;
mod seat;
pub mod silhouette;
mod station;
mod term;

pub use art::Art;
pub use crew::CrewScene;
pub use discipline::Discipline;
pub use file_name::FileName;
pub use job::{Job, JobId, Receipt};

pub use message::{Message, Tone};
pub use port::{ChainPlace, PortKind, PortState, PortStatus, address_in, origin_of};
pub use request::{Answer, MissionRequest, Request, SaveRequest};

pub use parity::Parity;
pub use seat::{SeatId, SeatPlan};
pub use station::Station;
pub use term::{Switched, TermSettings};

use crate::contract::panel::Panel;
use crate::contract::scene::Overview;
use crate::contract::scene::Scene;

/// The longest line an officer may type. A longer line is refused rather than truncated.
pub const MAX_LINE: usize = 240;

/// For how long `KICK port BAN` turns an address away.
pub const BAN_MINUTES: u64 = 10;

/// A game that the host can serve.
///
/// The host calls it on one thread, in this order:
///
/// 1. [`discipline`](Game::discipline) and [`remembered_ports`](Game::remembered_ports), as it starts.
/// 2. [`handle`](Game::handle), once for each input. A seat's first input is [`Input::Seated`]. Each
///    [`Output::Request`] later gets one [`Input::Answer`], and each [`Output::Ask`] one [`Input::Finished`].
///    Between inputs it may call any method but `close`.
/// 3. [`close`](Game::close), once and last.
pub trait Game: Send {
    /// Takes one input and says what the host must do about it, in order.
    fn handle(&mut self, input: Input) -> Vec<Output>;

    /// Whether people or programs use this game's ports.
    fn discipline(&self) -> Discipline {
        Discipline::People
    }

    /// What every console shows now, the main one first. Opposing crews each have their own.
    fn scenes(&self) -> Vec<Scene>;

    /// The truth, if it has a mission for the GM's window to show.
    fn overview(&self) -> Option<Overview> {
        None
    }

    /// The crews that are aboard a ship now.
    fn crews(&self) -> Vec<CrewScene> {
        Vec::new()
    }

    /// Whether its seats can ever have instruments.
    fn has_panels(&self) -> bool {
        false
    }

    /// A seat's instruments in so many columns, if it has any now. `page` counts on past the last, round
    /// to the first.
    fn panel(&self, _seat: SeatId, _columns: usize, _page: usize) -> Option<Panel> {
        None
    }

    /// The ports that a resumed game had when it was saved. The host reserves their numbers.
    fn remembered_ports(&self) -> Vec<PortStatus> {
        Vec::new()
    }

    /// Whether a network seat has no part in the game yet, and so may be hung up to make room.
    fn is_guest(&self, _seat: SeatId) -> bool {
        false
    }

    /// Whether an [`Output::Hurry`] may be granted now. If not, the host soon asks again.
    fn can_hurry(&self) -> bool {
        true
    }

    /// The final outputs, as the host shuts down. The host waits for any [`Output::Job`], and exits with
    /// an error if that job fails.
    fn close(&mut self) -> Vec<Output> {
        Vec::new()
    }
}

/// Something that happened outside the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A seat exists. Sent before anything else about it, whether or not its device opened.
    Seated(SeatId, SeatPlan),
    /// A terminal has connected to the seat: at start-up, or after a reopen, a reset or a rejoin.
    /// The game answers with its banner and a prompt.
    Attached(SeatId),
    /// A whole line was typed. The game answers each with a prompt once it has dealt with it.
    Line(SeatId, String),
    /// Ctrl-C was typed: the seat's type-ahead is thrown away.
    Interrupt(SeatId),
    /// The clock ticked. It ticks while the game is frozen too.
    Turn,
    /// The status of every port. Sent when a port changes state or chain position, or first sends input.
    Ports(Vec<PortStatus>),
    /// Something the GM should know about the hardware, such as a port that hears itself.
    Trouble(String),
    /// The outcome of a [`Request`] that the seat is waiting on.
    Answer(SeatId, Answer),
    /// The outcome of an [`Output::Ask`].
    Finished(JobId, Answer),
}

/// Something the game wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Text for a seat's terminal.
    Say(SeatId, Message),
    /// The seat is ready for a line. The text ends in `> `.
    Prompt(SeatId, String),
    /// Like `Prompt`, for a line that must be neither echoed nor kept in the terminal's history.
    SecretPrompt(SeatId, String),
    /// The seat's terminal has a new user. Its history, its screen and its queued text are discarded.
    /// Text sent after this is shown as usual.
    Wipe(SeatId),
    /// Work that needs the host. The seat runs no more commands until its [`Input::Answer`].
    Request(SeatId, Request),
    /// Work on the disk that the game itself waits on. [`Input::Finished`] follows, with the same id.
    Ask(JobId, Job),
    /// Work that nobody waits on. A failure or other news comes back as [`Input::Trouble`].
    Job(Job),
    /// The network terminal at `from` has given the right code, and takes over the seat `to`.
    /// Any terminal still at `to` is hung up. [`Input::Attached`] must follow for `to`.
    Rejoin {
        /// The seat that the terminal is leaving, which is released next.
        from: SeatId,
        /// The seat that the player had before the connection dropped.
        to: SeatId,
    },
    /// The GM has removed a network terminal. It is hung up, and [`Input::Ports`] shows it down.
    Kick {
        /// Its seat.
        seat: SeatId,
        /// Whether to also hang up the other guests from its address, and ban it for [`BAN_MINUTES`].
        ban: bool,
    },
    /// The game has forgotten a network seat that nobody needs: its number is free again.
    Release(SeatId),
    /// The game wants its next [`Input::Turn`] now, without waiting for the clock.
    Hurry,
    /// The GM has quit, so the host shuts down.
    Quit,
}
