//! Who sits where, and who holds which station.

pub(super) mod dealing;
pub(super) mod handover;
pub(super) mod macros;
mod reseating;
pub(super) mod seating;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::CrewMut;
use super::crew::CrewId;
use super::seats::handover::Shown;
use super::seats::macros::Macros;
use crate::contract::{PortStatus, Receipt, SeatId, Station, TermSettings, Tone};
use crate::shell::{Allowance, LoginThrottle, TypeAhead};

/// One officer's place. It survives the loss of its terminal.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// The name given to ME.
    pub name: Option<String>,
    /// The crew whose stations it holds, and whose secrets it may read.
    pub crew: CrewId,
    pub stations: BTreeSet<Station>,
    pub macros: Macros,
    /// The TERM settings in a version 1 save, until the host has taken them.
    #[serde(default, skip_serializing)]
    pub term: Option<TermSettings>,
    #[serde(skip)]
    pub typed: TypeAhead,
    /// What its last command is waiting for, if the host has yet to answer it.
    #[serde(skip)]
    pub waiting: Option<Waiting>,
    /// Whether it has the GM's powers: its own, or lent by GMGM.
    pub desk: bool,
    /// The port that it is watching, while it has the desk.
    pub watching: Option<SeatId>,
    /// The code that takes this seat back. Only network seats have one.
    pub rejoin_code: Option<String>,
    /// Whether the GM has removed its user with KICK, and it has had no station since.
    #[serde(default)]
    pub kicked: bool,
    /// Turns of play since its last command.
    #[serde(skip)]
    pub idle_turns: u32,
    /// Whose secrets its terminal may still be showing.
    #[serde(skip)]
    pub shown: Shown,
}

/// What to do when the host answers a seat's request.
#[derive(Clone, Debug)]
pub(crate) enum Waiting {
    /// Show the answer as the reply.
    Reply,
    /// Show the answer only if it is a refusal, since the rest is for a GM.
    Failure,
    /// Replace the seat's macros with these.
    Macros(Receipt<Macros>),
    /// Show the answer, and tell this port who reset it.
    Reset(SeatId),
    /// Start the complication with this name and text.
    Trouble(Receipt<(String, String)>),
    /// Quit, if the game was saved.
    Quit,
}

impl Seat {
    /// Whether the seat is not aboard: a network terminal with no station or desk, or one that was kicked.
    pub(crate) fn is_visitor(&self) -> bool {
        (self.rejoin_code.is_some() || self.kicked) && self.stations.is_empty() && !self.desk
    }

    /// Moves the seat to a crew. If it leaves another crew, it loses its stations and type-ahead.
    pub(crate) fn join(&mut self, crew: CrewId) {
        if std::mem::replace(&mut self.crew, crew) != crew && !self.is_visitor() {
            self.stations.clear();
            self.typed.clear();
        }
    }

    /// Whether it may work `station`. The GM may work them all.
    pub(crate) fn works(&self, station: Station) -> bool {
        self.desk || self.stations.contains(&station)
    }

    /// Its stations' codes, or `no station`.
    pub(crate) fn holdings(&self) -> String {
        if self.stations.is_empty() {
            return "no station".to_owned();
        }
        let codes: Vec<_> = self.stations.iter().map(|station| station.code()).collect();
        codes.join(" ")
    }
}

/// Every seat, and the state of the ports that they are on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seats {
    pub all: BTreeMap<SeatId, Seat>,
    pub ports: Vec<PortStatus>,
    /// Whether the game freezes when a port that holds stations is lost.
    pub freeze_on_loss: bool,
    /// The length of each chain, by its first port, as last reported to SEC and the GM.
    pub chains: BTreeMap<SeatId, usize>,
    #[serde(skip)]
    pub limits: Limits,
    /// In a campaign, the names of the other sides' officers, in capitals.
    #[serde(skip)]
    pub rivals_names: BTreeSet<String>,
}

/// Rate limits that keep one terminal from flooding the others, or the disk.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    /// Tries at REJOIN.
    pub logins: LoginThrottle,
    /// Announcements of newcomers, for each address: eight, and then one every half minute.
    pub knocks: Allowance<String, 8, 15>,
    /// Warnings to the GM that an address has used up its `knocks`: one every five minutes.
    pub crowds: Allowance<String, 1, 150>,
    /// Commands that write a file or reset a port: twenty at once, and then one a turn. Only a frozen
    /// game could run them faster.
    pub requests: Allowance<SeatId, 20, 1>,
}

impl Limits {
    pub(crate) fn tick(&mut self) {
        self.logins.tick();
        self.knocks.tick();
        self.crowds.tick();
        self.requests.tick();
    }
}

impl Seats {
    pub(crate) fn port(&self, seat: SeatId) -> Option<&PortStatus> {
        self.ports.iter().find(|port| port.seat == seat)
    }

    pub(crate) fn is_down(&self, seat: SeatId) -> bool {
        (self.port(seat)).is_some_and(|port| port.is_down())
    }

    pub(crate) fn desks(&self) -> Vec<SeatId> {
        self.such(|seat| seat.desk)
    }

    /// The desks that are watching a seat.
    pub(crate) fn watchers(&self, watched: SeatId) -> Vec<SeatId> {
        let mut desks = self.such(|seat| seat.desk && seat.watching == Some(watched));
        desks.retain(|&desk| desk != watched);
        desks
    }

    pub(crate) fn everyone(&self) -> Vec<SeatId> {
        self.such(|seat| !seat.is_visitor())
    }

    /// A seat as others are told of it: `port 2 (Ann)`.
    pub(crate) fn describe(&self, id: SeatId) -> String {
        let place = match id {
            SeatId::Port(number) => format!("port {number}"),
            SeatId::Gm(_) => "the GM".to_owned(),
        };
        match self.all.get(&id).and_then(|seat| seat.name.as_ref()) {
            Some(name) => format!("{place} ({name})"),
            None => place,
        }
    }

    pub(crate) fn such(&self, wanted: impl Fn(&Seat) -> bool) -> Vec<SeatId> {
        let seats = self.all.iter().filter(|(_, seat)| wanted(seat));
        seats.map(|(&id, _)| id).collect()
    }
}

impl CrewMut<'_> {
    pub(super) fn is_vacant(&self, station: Station) -> bool {
        self.view().holder(station).is_none() && !self.crew().officers.holds(station)
    }

    /// Moves a station to a seat. A seat that comes from the other crew loses its old stations.
    pub(super) fn give(&mut self, station: Station, to: SeatId) {
        let Some(crew) = self.id() else { return };
        self.crew_mut().officers.relieve(station);
        for seat in self.seats.all.values_mut().filter(|seat| seat.crew == crew) {
            seat.stations.remove(&station);
        }
        if let Some(seat) = self.seats.all.get_mut(&to) {
            seat.join(crew);
            seat.stations.insert(station);
            seat.kicked = false;
        }
    }

    pub(super) fn aboard(&self) -> Vec<SeatId> {
        self.seats
            .such(|seat| Some(seat.crew) == self.id() && !seat.is_visitor())
    }

    /// Who hears a notice for `stations`. The GM gets those for absent officers, which lets the GM's
    /// terminal play as the whole crew.
    pub(super) fn audience(&self, stations: &[Station], tone: Tone) -> BTreeSet<SeatId> {
        let listeners = |&station| match self.view().holder(station) {
            Some(holder) if !self.seats.is_down(holder) => vec![holder],
            _ if self.crew().officers.holds(station) => self.passed_on(station, tone),
            _ => self.seats.desks(),
        };
        stations.iter().flat_map(listeners).collect()
    }
}
