//! Who flies each ship. An entrant outlasts a match; its ship does not.

use super::bot::Bot;
use crate::contract::SeatId;

const NAME_LENGTH: usize = 16;

/// What a ship is called until its program or the wiring file names it.
pub(super) const UNNAMED: &str = "Unnamed";

#[derive(Debug)]
pub(super) struct Entrant {
    pub name: String,
    pub pilot: Pilot,
    /// The matches that it has won since it joined.
    pub wins: u32,
    /// The value of `Arena::seated` when it joined: 1 for the first program, and 0 for a bot.
    pub joined: u64,
    /// The value of `Arena::seated` when it last sent a command, if it has sent one.
    pub heard: Option<u64>,
}

#[derive(Debug)]
pub(super) enum Pilot {
    Bot(Bot),
    Program(Program),
    /// It has hung up. Its ship coasts to the end of the match.
    Gone,
}

#[derive(Debug)]
pub(super) struct Program {
    pub seat: SeatId,
    /// Whether it came over the network.
    pub is_caller: bool,
    /// Whether a program is known to be connected. A serial port counts only once it sends a command.
    pub present: bool,
    /// The command that is waiting for its slot.
    pub waiting: Option<String>,
    /// Whether the organiser has been told of a syntax error in this match.
    pub faulted: bool,
    /// How many slots in a row it has missed.
    pub missed: u32,
}

impl Entrant {
    pub(super) fn new(name: &str, pilot: Pilot) -> Self {
        let name = short(name);
        Self {
            name,
            pilot,
            wins: 0,
            joined: 0,
            heard: None,
        }
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.name = short(name);
    }

    pub(super) fn program(&mut self) -> Option<&mut Program> {
        match &mut self.pilot {
            Pilot::Program(program) => Some(program),
            _ => None,
        }
    }

    pub(super) fn is_at(&self, seat: SeatId) -> bool {
        matches!(&self.pilot, Pilot::Program(program) if program.seat == seat)
    }

    /// Whether it is a program with a command waiting.
    pub(super) fn has_spoken(&self) -> bool {
        matches!(&self.pilot, Pilot::Program(program) if program.waiting.is_some())
    }

    pub(super) fn is_gone(&self) -> bool {
        matches!(self.pilot, Pilot::Gone)
    }

    /// Whether it is there to be given a ship.
    pub(super) fn is_present(&self) -> bool {
        match &self.pilot {
            Pilot::Bot(_) => true,
            Pilot::Program(program) => program.present,
            Pilot::Gone => false,
        }
    }
}

fn short(name: &str) -> String {
    let start: String = name.chars().take(NAME_LENGTH).collect();
    start.trim_end().to_owned()
}
