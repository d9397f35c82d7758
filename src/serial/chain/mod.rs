//! The daisy-chain protocol, as state machines with no I/O: the caller passes in the time and the bytes.
//!
//! `wiring/chain-protocol.md` is the specification. [`Head`] is the host's end of a cable and [`Relay`]
//! is a PC on the chain. Each terminal has its own session with the host, with end-to-end checksums and
//! retransmission. So a relay forwards other terminals' frames as they arrive, and holds no state for
//! them.

mod dumb;
mod forward;
mod frame;
mod head;
mod hold;
mod lane;
mod line;
mod neighbour;
mod relay;
mod session;
mod stream;

use std::time::Duration;

pub use crate::serial::link::{XOFF, XON};
pub use frame::{Direction, Frame, FrameReader, Kind};
pub use head::{Event, Head};
pub use hold::{Hold, XOFF_GRACE};
pub use line::{Line, LineReader, Tag};
pub use relay::Relay;
pub use session::Status;

/// The most terminals that one chain carries.
pub const MAX_TERMINALS: u8 = 8;

/// How often `tick` must be called on a [`Relay`], and on a [`Head`] that hears one.
pub const TICK: Duration = Duration::from_millis(50);

/// After this long without a good frame, the other end is taken to be gone.
pub const SILENCE: Duration = Duration::from_secs(4);

/// The timeout for an XOFF on a cable that carries frames. Without it, noise that stopped both ends
/// would deadlock the cable, since neither could send XON.
pub const XOFF_LIMIT: Duration = Duration::from_millis(1500);

/// Ctrl-C, with which a smart terminal empties its officer's type-ahead.
pub const INTERRUPT: u8 = 0x03;

/// What kind of terminal a session serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// It gets the same bytes as it would on a direct port, and sends each key as it is typed.
    Dumb,
    /// It edits its own input, and gets tagged [`Line`]s.
    Smart,
    /// A smart terminal that also wants its crew's lamps.
    Lit,
}

impl Screen {
    /// The text of a [`Kind::Open`] frame: the protocol's version, then the kind of terminal.
    fn greeting(self) -> &'static [u8] {
        match self {
            Self::Dumb => b"1D",
            Self::Smart => b"1S",
            Self::Lit => b"1L",
        }
    }
}
