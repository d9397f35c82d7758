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
mod outgoing;
mod packing;
mod relay;
mod session;
mod stream;

use std::time::Duration;

pub use crate::serial::link::{XOFF, XON};
pub use frame::{Direction, Frame, FrameReader, Kind};
pub use head::{Event, Head};
pub use hold::{Hold, XOFF_GRACE};
pub use line::{Line, LineReader, Tag};
pub use packing::{Packer, Unpacker};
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
/// Tab, with which a smart terminal turns its panel's page.
pub const NEXT_PAGE: u8 = 0x09;
/// Ctrl-L, with which a smart terminal asks for its whole panel again.
pub const REDRAW: u8 = 0x0c;

/// What kind of terminal a session serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// It gets the same bytes as it would on a direct port, and sends each key as it is typed.
    Dumb,
    /// It edits its own input, and gets tagged [`Line`]s.
    Smart,
}

/// What a terminal says of itself as it opens its session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Greeting {
    /// What kind it is.
    pub screen: Screen,
    /// Whether it wants its crew's lamps.
    pub lamps: bool,
    /// Whether it can show a panel.
    pub panel: bool,
    /// Whether it takes its text packed, and keeps what arrives after a gap.
    pub packs: bool,
}

impl From<Screen> for Greeting {
    fn from(screen: Screen) -> Self {
        Self {
            screen,
            lamps: false,
            panel: false,
            packs: false,
        }
    }
}

impl Greeting {
    /// The shape of the text that it is sent.
    fn text(self) -> stream::Shape {
        if self.packs {
            stream::PACKED_TEXT
        } else {
            stream::TEXT
        }
    }

    /// The text of a [`Kind::Open`] frame: the protocol's version, the kind of terminal, and its options.
    fn encode(self) -> Vec<u8> {
        let kind = match self.screen {
            Screen::Dumb => b'D',
            Screen::Smart if self.lamps => b'L',
            Screen::Smart => b'S',
        };
        [b'1', kind]
            .into_iter()
            .chain(self.panel.then_some(b'P'))
            .chain(self.packs.then_some(b'Z'))
            .collect()
    }

    /// Options that the host does not know are ignored.
    fn decode(text: &[u8]) -> Option<Self> {
        match text {
            [b'1', b'D', options @ ..] => Some(Self {
                packs: options.contains(&b'Z'),
                ..Screen::Dumb.into()
            }),
            [b'1', kind @ (b'S' | b'L'), options @ ..] => Some(Self {
                screen: Screen::Smart,
                lamps: *kind == b'L',
                panel: options.contains(&b'P'),
                packs: options.contains(&b'Z'),
            }),
            _ => None,
        }
    }
}
