//! A crew, as the host needs to know it to work the lights.

use super::SeatId;
use super::scene::Console;

/// A crew that is aboard its ship.
#[derive(Clone, Debug, PartialEq)]
pub struct CrewScene {
    /// What a wiring file calls it, from 1: its place in the scenario, or its side's in the campaign.
    pub number: usize,
    /// Whether the game has other players from whom it keeps secrets.
    pub has_rivals: bool,
    /// The seats that may see its console.
    pub seats: Vec<SeatId>,
    /// Its console, whether or not the projector may show it.
    pub console: Console,
}
