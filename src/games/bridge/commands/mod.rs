//! The command table. A command's name, stations, syntax, help and handler stand together once;
//! parsing, permission, HELP, the station cards and the reference all come from here.

mod beams;
mod comms;
mod computer;
mod engineering;
mod fleet;
mod gm_captains;
mod gm_clock;
mod gm_hurry;
mod gm_saves;
mod gm_seats;
mod gm_ships;
mod gm_sight;
mod gm_staging;
mod gm_story;
mod gm_voice;
mod gm_world;
mod helm;
mod help;
mod macros;
mod missiles;
mod navigation;
mod science;
mod security;
mod shields;
mod status;
mod strategy;
mod terminal;
mod viewer;

pub(super) use help::duty;

use super::line::{Done, Line};
use super::seats::Seat;
use crate::contract::Station;
use crate::shell::{abbreviates, suggest, usage};

/// Who may give a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Access {
    /// Any terminal, even a network one with no station.
    Anyone,
    /// Any officer.
    Crew,
    /// Whoever holds one of these stations.
    Stations(&'static [Station]),
    /// The GM.
    Gm,
    /// The GM, or a scenario's events: these only change the universe or speak.
    GmOrPlot,
}

impl Access {
    pub fn admits(self, seat: &Seat) -> bool {
        match self {
            Self::Anyone => true,
            Self::Crew => !seat.is_visitor(),
            Self::Stations(stations) => stations.iter().any(|&station| seat.works(station)),
            Self::Gm | Self::GmOrPlot => seat.desk,
        }
    }

    pub fn is_gms(self) -> bool {
        matches!(self, Self::Gm | Self::GmOrPlot)
    }

    pub fn belongs_to(self, station: Station) -> bool {
        matches!(self, Self::Stations(stations) if stations.contains(&station))
    }
}

/// When the sensors must catch up with the GM's changes before a command runs.
#[derive(Clone, Copy)]
pub(super) enum Sensors {
    /// If it is an officer's command.
    IfOfficers,
    /// Unless the GM gives it, who may still be setting a scene.
    UnlessGm,
    Always,
}

/// One command. An entry ends with `..Command::USUAL`, and so states only what is unusual.
pub(super) struct Command {
    pub name: &'static str,
    /// Another name for it.
    pub alias: Option<&'static str>,
    pub access: Access,
    /// What follows the name.
    pub syntax: &'static str,
    pub help: &'static str,
    /// A line that shows the syntax.
    pub example: &'static str,
    pub run: fn(Line) -> Done,
    /// Whether it is about an officer or a terminal, and not the ship.
    pub is_personal: bool,
    /// Whether it gives the crew information, and changes nothing else.
    pub only_informs: bool,
    /// Whether the GM may give it between a QUIT that warns of a loss and the QUIT that agrees to it.
    pub may_follow_quit: bool,
    pub sensors: Sensors,
}

impl Command {
    const USUAL: Self = Self {
        name: "",
        alias: None,
        access: Access::Gm,
        syntax: "",
        help: "",
        example: "",
        run: |line| line.end().map(drop),
        is_personal: false,
        only_informs: false,
        may_follow_quit: false,
        sensors: Sensors::IfOfficers,
    };

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.alias)
    }

    pub fn usage(&self) -> String {
        usage(self.name, self.syntax)
    }

    /// Its help, and its other name.
    pub fn about(&self) -> String {
        let alias = self.alias.map(|alias| format!(" Also called {alias}."));
        format!("{}{}", self.help, alias.unwrap_or_default())
    }

    /// Whether a seat may learn that it exists: the GM's commands are hidden from players.
    pub fn visible_to(&self, seat: &Seat) -> bool {
        !self.access.is_gms() || seat.desk
    }

    /// Whether it is a station's work on the ship itself.
    fn works_the_ship(&self) -> bool {
        matches!(self.access, Access::Stations(_)) && !self.is_personal
    }

    /// Whether it makes sense aboard a ship that has no players.
    pub fn is_shipboard(&self) -> bool {
        self.works_the_ship() || (self.access == Access::Crew && !self.is_personal)
    }

    /// Whether its answer rests on the crew's sensors.
    pub fn reads_sensors(&self, at_desk: bool) -> bool {
        match self.sensors {
            Sensors::IfOfficers => matches!(self.access, Access::Crew | Access::Stations(_)),
            Sensors::UnlessGm => !at_desk,
            Sensors::Always => true,
        }
    }

    /// Whether a scenario's event may give it. None of these touches a file, a port or a seat.
    pub fn suits_a_story(&self) -> bool {
        self.access == Access::GmOrPlot || self.works_the_ship()
    }
}

const TABLES: &[&[Command]] = &[
    help::COMMANDS,
    terminal::COMMANDS,
    status::COMMANDS,
    navigation::COMMANDS,
    macros::COMMANDS,
    helm::COMMANDS,
    viewer::COMMANDS,
    beams::COMMANDS,
    missiles::COMMANDS,
    comms::COMMANDS,
    fleet::COMMANDS,
    engineering::COMMANDS,
    security::COMMANDS,
    shields::COMMANDS,
    science::COMMANDS,
    strategy::COMMANDS,
    computer::COMMANDS,
    gm_clock::COMMANDS,
    gm_saves::COMMANDS,
    gm_staging::COMMANDS,
    gm_captains::COMMANDS,
    gm_hurry::COMMANDS,
    gm_sight::COMMANDS,
    gm_ships::COMMANDS,
    gm_world::COMMANDS,
    gm_voice::COMMANDS,
    gm_story::COMMANDS,
    gm_seats::COMMANDS,
];

pub(super) fn all() -> impl Iterator<Item = &'static Command> {
    TABLES.iter().copied().flatten()
}

/// The command that a typed word means.
pub(super) fn find(word: &str) -> Option<&'static Command> {
    all().find(|command| command.names().any(|name| abbreviates(word, name)))
}

/// The refusal for a word that is no command, with the nearest that the seat may see.
pub(super) fn unknown(word: &str, seat: &Seat) -> String {
    // The seat's own commands come first, so that they win a tie.
    let (own, others): (Vec<_>, Vec<_>) = (all().filter(|command| command.visible_to(seat)))
        .partition(|command| command.access.admits(seat));
    let guess = suggest(word, own.into_iter().chain(others).flat_map(Command::names));
    format!(
        "There is no command {:.20}.{guess} HELP lists yours.",
        word.to_uppercase()
    )
}
