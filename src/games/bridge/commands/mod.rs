//! The command table. Each command's name, stations, syntax, help and handler are in one entry.
//! Parsing, permission, HELP, the station cards and the reference all come from it.

pub(super) mod call;
mod crew;
mod dispatch;
mod gm;
pub(super) mod line;
pub mod reference;

use crew::help::duty;

use super::commands::line::{Done, Line};
use super::seats::Seat;
use crate::contract::Station;
use crate::shell::{self, suggest};
use crate::starship::sim::Gear;

/// Who may give a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Access {
    /// Any terminal, even a network one with no station.
    Anyone,
    /// Any officer.
    Crew,
    /// Whoever holds one of these stations.
    Stations(&'static [Station]),
    Gm,
    /// The GM, or a scenario's events: these only change the universe or speak.
    GmOrPlot,
}

impl Access {
    pub(crate) fn admits(self, seat: &Seat) -> bool {
        match self {
            Self::Anyone => true,
            Self::Crew => !seat.is_visitor(),
            Self::Stations(stations) => stations.iter().any(|&station| seat.works(station)),
            Self::Gm | Self::GmOrPlot => seat.desk,
        }
    }

    pub(crate) fn is_gms(self) -> bool {
        matches!(self, Self::Gm | Self::GmOrPlot)
    }

    pub(crate) fn belongs_to(self, station: Station) -> bool {
        matches!(self, Self::Stations(stations) if stations.contains(&station))
    }
}

/// When the sensors must catch up with the GM's changes before a command runs.
#[derive(Clone, Copy)]
pub(crate) enum Sensors {
    /// Only for an officer's command.
    IfOfficers,
    /// Unless the GM gives the command, since the GM may still be setting a scene.
    UnlessGm,
    Always,
}

pub(crate) type Command = shell::Command<Policy>;

/// Who may give a command, and how it runs.
pub(crate) struct Policy {
    pub access: Access,
    pub run: Handler,
    /// Whether it is about an officer or a terminal, and not the ship.
    is_personal: bool,
    /// Whether it gives the crew information, and changes nothing else.
    pub only_informs: bool,
    /// Whether the GM may give it after QUIT warns of unsaved play, without resetting the warning.
    pub may_follow_quit: bool,
    sensors: Sensors,
    /// Whether any officer may give it while its station is automatic, since only a person may decide it.
    is_the_captains: bool,
    /// Whether it is only for a tour.
    pub needs_tour: bool,
    /// Whether a class has the gear for it, if it needs any.
    pub is_fitted: Option<fn(&Gear) -> bool>,
}

type Handler = fn(Line) -> Done;

const fn entry(access: Access, usage: &'static str, run: Handler) -> Command {
    let policy = Policy {
        access,
        run,
        is_personal: false,
        only_informs: false,
        may_follow_quit: false,
        sensors: Sensors::IfOfficers,
        is_the_captains: false,
        is_fitted: None,
        needs_tour: false,
    };
    Command::new(usage, policy)
}

const fn anyone(usage: &'static str, run: Handler) -> Command {
    entry(Access::Anyone, usage, run)
}

const fn officer(usage: &'static str, run: Handler) -> Command {
    entry(Access::Crew, usage, run)
}

const fn station(stations: &'static [Station], usage: &'static str, run: Handler) -> Command {
    entry(Access::Stations(stations), usage, run)
}

const fn gm(usage: &'static str, run: Handler) -> Command {
    entry(Access::Gm, usage, run)
}

const fn gm_or_plot(usage: &'static str, run: Handler) -> Command {
    entry(Access::GmOrPlot, usage, run)
}

impl Command {
    const fn personal(mut self) -> Self {
        self.policy.is_personal = true;
        self
    }

    const fn on_tour(mut self) -> Self {
        self.policy.needs_tour = true;
        self.personal()
    }

    const fn for_the_captain(mut self) -> Self {
        self.policy.is_the_captains = true;
        self
    }

    const fn needing(mut self, is_fitted: fn(&Gear) -> bool) -> Self {
        self.policy.is_fitted = Some(is_fitted);
        self
    }

    pub(crate) fn suits(&self, gear: &Gear) -> bool {
        self.policy
            .is_fitted
            .is_none_or(|is_fitted| is_fitted(gear))
    }

    const fn informing(mut self) -> Self {
        self.policy.only_informs = true;
        self
    }

    const fn allowed_after_quit(mut self) -> Self {
        self.policy.may_follow_quit = true;
        self
    }

    const fn sensors(mut self, sensors: Sensors) -> Self {
        self.policy.sensors = sensors;
        self
    }

    pub(crate) fn access(&self) -> Access {
        self.policy.access
    }

    /// Whether it is an officer's command. Those count in the debrief, and the plot can react to them.
    pub(crate) fn is_officers(&self) -> bool {
        matches!(self.access(), Access::Crew | Access::Stations(_))
    }

    /// Whether a seat may learn that it exists: the GM's commands are hidden from players.
    pub(crate) fn visible_to(&self, seat: &Seat) -> bool {
        !self.access().is_gms() || seat.desk
    }

    /// Whether it is a station's command that acts on the ship.
    fn works_the_ship(&self) -> bool {
        matches!(self.access(), Access::Stations(_)) && !self.policy.is_personal
    }

    /// Whether it makes sense aboard a ship that has no players.
    pub(crate) fn is_shipboard(&self) -> bool {
        self.works_the_ship() || (self.access() == Access::Crew && !self.policy.is_personal)
    }

    /// Whether the sensors must catch up with the GM's changes before it runs.
    pub(crate) fn reads_sensors(&self, at_desk: bool) -> bool {
        match self.policy.sensors {
            Sensors::IfOfficers => self.is_officers(),
            Sensors::UnlessGm => !at_desk,
            Sensors::Always => true,
        }
    }

    /// Whether a scenario's event may give it. None of these touches a file, a port or a seat.
    pub(crate) fn suits_a_story(&self) -> bool {
        self.access() == Access::GmOrPlot || self.works_the_ship()
    }
}

pub(super) fn all() -> impl Iterator<Item = &'static Command> {
    crew::TABLES.iter().chain(gm::TABLES).copied().flatten()
}

pub(super) fn find(word: &str) -> Option<&'static Command> {
    all().find(|command| command.answers_to(word))
}

/// The refusal for an unknown command, suggesting the closest one that the seat may know of. A
/// scenario's event has no seat, and may be offered any.
pub(super) fn unknown(word: &str, seat: Option<&Seat>) -> String {
    let mut visible: Vec<_> = all()
        .filter(|command| seat.is_none_or(|seat| command.visible_to(seat)))
        .collect();
    // The seat's own commands come first, so that they win a tie.
    visible.sort_by_key(|command| seat.is_some_and(|seat| !command.access().admits(seat)));
    let guess = suggest(word, visible.into_iter().flat_map(Command::names));
    format!(
        "There is no command {:.20}.{guess} HELP lists yours.",
        word.to_uppercase()
    )
}
