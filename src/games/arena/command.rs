//! What a ship may do in its slot, and how a program writes that.

use std::fmt;
use std::str::FromStr;

use super::rules::{MAX_EXPLOSIVE, MAX_FUSE, MAX_SHIELD, MAX_THRUST, RADIO_LENGTH};
use super::ship::ShipNumber;
use super::space::Direction;
use crate::common::text::printable;
use crate::contract::MAX_LINE;
use crate::serial::link::DAMAGED;

/// One ship's one command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Asks for the standard reply, and no more.
    Null,
    /// One burn, which pushes the ship the opposite way.
    Thrust {
        /// Where the exhaust goes.
        direction: Direction,
        /// The change in speed, and its cost.
        force: u32,
    },
    /// Fires a space bomb.
    Bomb(Bomb),
    /// Sets the shield's strength.
    Shield(u32),
    /// A long range scan.
    Scan,
    /// Sends a ship printable text with no commas.
    Radio(ShipNumber, String),
}

/// A space bomb's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bomb {
    /// Its course.
    pub direction: Direction,
    /// How far it flies if it hits nothing.
    pub range: u32,
    /// Its explosive, and its cost.
    pub strength: u32,
}

impl FromStr for Command {
    /// What is wrong, in words for the program's author.
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        if line.len() > MAX_LINE {
            return Err(format!("a command has at most {MAX_LINE} characters"));
        }
        if line.contains(char::from(DAMAGED)) {
            return Err("a character was damaged on the wire".to_owned());
        }
        let mut words = Words(line);
        let command = match words.next().to_ascii_uppercase().as_str() {
            "NULL" => Self::Null,
            "THRUST" => Self::Thrust {
                direction: words.direction()?,
                force: words.whole("force", MAX_THRUST)?,
            },
            "BOMB" => Self::Bomb(Bomb {
                direction: words.direction()?,
                range: words.whole("range", MAX_FUSE)?,
                strength: words.whole("strength", MAX_EXPLOSIVE)?,
            }),
            "SHIELD" => Self::Shield(words.whole("strength", MAX_SHIELD)?),
            "SCAN" => Self::Scan,
            "RADIO" => {
                let ship = words.whole("ship", u16::MAX.into())?;
                Self::Radio(ShipNumber(ship as u16), words.message()?)
            }
            _ => return Err("the commands are NULL THRUST BOMB SHIELD SCAN RADIO".to_owned()),
        };
        match words.next() {
            "" => Ok(command),
            extra => Err(format!("{extra} is one word too many")),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => write!(f, "NULL"),
            Self::Thrust { direction, force } => write!(f, "THRUST {direction} {force}"),
            Self::Bomb(Bomb {
                direction,
                range,
                strength,
            }) => write!(f, "BOMB {direction} {range} {strength}"),
            Self::Shield(strength) => write!(f, "SHIELD {strength}"),
            Self::Scan => write!(f, "SCAN"),
            Self::Radio(ship, text) => write!(f, "RADIO {ship} {text}"),
        }
    }
}

struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn next(&mut self) -> &'a str {
        let rest = self.0.trim_start();
        let word;
        (word, self.0) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        word
    }

    fn whole(&mut self, name: &str, most: u32) -> Result<u32, String> {
        let number = self.next().parse().ok().filter(|&number| number <= most);
        number.ok_or_else(|| format!("the {name} must be a whole number from 0 to {most}"))
    }

    fn direction(&mut self) -> Result<Direction, String> {
        match self.next().parse() {
            Ok(degrees @ 0.0..=360.0) => Ok(Direction::from_degrees(degrees)),
            _ => Err("the direction must be a number from 0 to 360".to_owned()),
        }
    }

    /// The rest of the line, cleaned and cut so that it can go in another ship's reply.
    fn message(&mut self) -> Result<String, String> {
        let whole = printable(std::mem::take(&mut self.0)).replace(',', " ");
        let whole = whole.trim_start();
        match whole[..whole.len().min(RADIO_LENGTH)].trim_end() {
            "" => Err("the message is missing".to_owned()),
            text => Ok(text.to_owned()),
        }
    }
}
