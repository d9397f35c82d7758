//! What a ship is told, and how that is written for a program.

use std::fmt;

use super::ship::{Radio, ShipNumber};
use super::space::{Direction, Position, Vector};

/// The one answer to a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The standard reply.
    Standard(Report),
    /// The ship has no hit points.
    Dead,
    /// The command was illegal.
    SyntaxError,
}

/// All that a ship knows after its slot. Positions are measured from where it started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Its number.
    pub ship: ShipNumber,
    /// Where it is.
    pub at: Position,
    /// How far it moves in a round.
    pub velocity: Vector,
    /// The fuel left.
    pub fuel: u32,
    /// The hit points left.
    pub hit_points: u32,
    /// Its shield's strength.
    pub shield: u32,
    /// The short range scan, nearest first.
    pub near: Vec<Position>,
    /// The long range scan, if one was paid for.
    pub scan: Option<Scan>,
    /// The message that has waited longest.
    pub radio: Option<Radio>,
}

/// The nearest object beyond the short range scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scan {
    /// There is none.
    Nothing,
    /// It lies this way, no further than [`FAR`](super::rules::FAR).
    Close(Direction),
    /// It lies this way, and further.
    Far(Direction),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard(report) => report.fmt(f),
            Self::Dead => f.write_str("You are dead"),
            Self::SyntaxError => f.write_str("Syntax error in command"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OK SHIP {} X {} Y {}", self.ship, self.at.x, self.at.y)?;
        write!(f, " VX {} VY {}", self.velocity.x, self.velocity.y)?;
        write!(f, " FUEL {} HP {}", self.fuel, self.hit_points)?;
        write!(f, " SHIELD {} NEAR {}", self.shield, self.near.len())?;
        for object in &self.near {
            write!(f, " {} {}", object.x, object.y)?;
        }
        match self.scan {
            None => {}
            Some(Scan::Nothing) => write!(f, " SCAN 0.0 NONE")?,
            Some(Scan::Close(direction)) => write!(f, " SCAN {direction} CLOSE")?,
            Some(Scan::Far(direction)) => write!(f, " SCAN {direction} FAR")?,
        }
        match &self.radio {
            None => Ok(()),
            Some(Radio { from, text }) => write!(f, " RADIO {from} {text}"),
        }
    }
}
