//! Seats: the places at which people play. A seat outlives its cable and its terminal.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Station;

/// Identifies a seat. Seats' commands run in this type's sort order: ports by number, then GMs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SeatId {
    /// An officer's seat, by the port number that WHO prints.
    Port(u16),
    /// A Game Master's terminal.
    Gm(u8),
}

impl SeatId {
    /// The host's own standard input and output.
    pub const CONSOLE: Self = Self::Gm(0);
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Port(number) => write!(f, "{number}"),
            Self::Gm(_) => f.write_str("GM"),
        }
    }
}

/// How a seat starts out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatPlan {
    /// The stations that the wiring file assigns to it. Port 0 also gets every unassigned station,
    /// unless port 0 is a network seat.
    pub stations: Vec<Station>,
    /// Set only for a network seat: the random code with which a disconnected player gets the seat back.
    pub rejoin_code: Option<String>,
}
