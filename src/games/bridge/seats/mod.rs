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
use crate::contract::{PortState, PortStatus, Receipt, SeatId, Station, TermSettings, Tone};
use crate::shell::{Allowance, LoginThrottle, TypeAhead};

/// Everything that belongs to one officer's place, and outlives its cable.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// The name given to ME.
    pub name: Option<String>,
    /// The crew whose stations it holds, and whose secrets it may read.
    pub crew: CrewId,
    pub stations: BTreeSet<Station>,
    pub macros: Macros,
    pub term: TermSettings,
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
    /// Whose secrets its terminal may be holding.
    #[serde(skip)]
    pub shown: Shown,
}

/// What follows the host's answer to a seat's request.
#[derive(Clone, Debug)]
pub(crate) enum Waiting {
    /// It is the reply.
    Reply,
    /// The seat's macros are replaced with these.
    Macros(Receipt<Macros>),
    /// It is the reply, and this port is told who reset it.
    Reset(SeatId),
    /// The host ends, if the game is on the disk.
    Quit,
}

impl Seat {
    /// Whether it is a network terminal that nobody has let aboard yet, or one that was removed.
    pub(crate) fn is_visitor(&self) -> bool {
        (self.rejoin_code.is_some() || self.kicked) && self.stations.is_empty() && !self.desk
    }

    /// Moves to a crew. One that comes over from another leaves its stations and its orders behind.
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
    /// The length of each chain, by its first port, as SEC and the GM were last told it.
    pub chains: BTreeMap<SeatId, usize>,
    #[serde(skip)]
    pub limits: Limits,
    /// In a campaign, the names of the other sides' officers, in capitals.
    #[serde(skip)]
    pub rivals_names: BTreeSet<String>,
}

/// What keeps one terminal from flooding the others, or the disk.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    /// Tries at REJOIN.
    pub logins: LoginThrottle,
    /// Newcomers' calls for a station, by origin: eight, and then one in half a minute.
    pub knocks: Allowance<String, 8, 15>,
    /// The news that an origin has used those up, once in five minutes.
    pub crowds: Allowance<String, 1, 150>,
    /// Commands that write a file or reset a port. A frozen game runs twenty at once, and then
    /// one a turn, as a running game does.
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
        (self.port(seat)).is_some_and(|port| matches!(port.state, PortState::Down(_)))
    }

    /// The seats with the GM's powers.
    pub(crate) fn desks(&self) -> Vec<SeatId> {
        self.such(|seat| seat.desk)
    }

    /// The desks that are watching a seat.
    pub(crate) fn watchers(&self, watched: SeatId) -> Vec<SeatId> {
        let mut desks = self.such(|seat| seat.desk && seat.watching == Some(watched));
        desks.retain(|&desk| desk != watched);
        desks
    }

    /// Every seat but visitors.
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

/// A crew's seats.
impl CrewMut<'_> {
    pub(super) fn is_vacant(&self, station: Station) -> bool {
        self.view().holder(station).is_none() && !self.crew().officers.holds(station)
    }

    /// Moves a station to a seat. One that comes over from the other crew leaves its stations behind.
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

    /// Who hears a notice for `stations`. The GM stands in for an officer who is not there,
    /// which is how one terminal gets to be the whole crew.
    pub(super) fn audience(&self, stations: &[Station], tone: Tone) -> BTreeSet<SeatId> {
        let listeners = |&station| match self.view().holder(station) {
            Some(holder) if !self.seats.is_down(holder) => vec![holder],
            _ if self.crew().officers.holds(station) => self.passed_on(station, tone),
            _ => self.seats.desks(),
        };
        stations.iter().flat_map(listeners).collect()
    }
}
