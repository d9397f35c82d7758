//! Maps seats to terminals, and tracks the state of each connection.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;

use super::channels::{Cord, LinkId, Order, TerminalId};
use crate::contract::{ChainPlace, PortKind, PortState, PortStatus, SeatId};
use crate::host::preferences::Preferences;
use crate::serial::chain::Screen;
use crate::serial::link::Fault;

pub(super) struct Connection {
    /// `None` once a network terminal has gone.
    pub terminal: Option<TerminalId>,
    pub kind: PortKind,
    pub device: String,
    pub settings: String,
    pub label: String,
    pub fault: Option<Fault>,
    /// The kind of terminal last seen here. `None` until a relay has been heard on the link.
    pub screen: Option<Screen>,
    pub preferences: Preferences,
    /// Whether it was last sent a panel.
    pub has_panel: bool,
    pub was_offered_panel: bool,
    /// How often its panel's page has been turned.
    pub page: usize,
    /// Its link may be open, but it has dropped off the chain.
    pub cut_off: bool,
    pub stalled: bool,
    pub made_at: Instant,
    pub heard_at: Option<Instant>,
}

impl Connection {
    pub(super) fn new(kind: PortKind, device: &str) -> Self {
        Self {
            terminal: None,
            kind,
            device: device.to_owned(),
            settings: String::new(),
            label: String::new(),
            fault: None,
            screen: None,
            preferences: Preferences::default(),
            has_panel: false,
            was_offered_panel: false,
            page: 0,
            cut_off: false,
            stalled: false,
            made_at: Instant::now(),
            heard_at: None,
        }
    }

    /// How messages to the GM name it.
    pub(super) fn title(&self, seat: SeatId) -> String {
        let port = match seat {
            SeatId::Port(number) => format!("Port {number}"),
            SeatId::Gm(_) => "The GM's port".to_owned(),
        };
        match self.label.as_str() {
            "" => format!("{port} ({})", self.device),
            label => format!("{port} ({label}, {})", self.device),
        }
    }

    fn status(&self, seat: SeatId, chain: Option<ChainPlace>) -> PortStatus {
        let screen = match self.screen {
            Some(Screen::Smart) => Some("smart terminal"),
            _ => chain.map(|_| "dumb terminal"),
        };
        let settings = [self.settings.as_str()].into_iter().chain(screen);
        PortStatus {
            seat,
            kind: self.kind,
            device: self.device.clone(),
            settings: settings.collect::<Vec<_>>().join(", "),
            label: self.label.clone(),
            state: match &self.fault {
                Some(fault) => PortState::Down(fault.to_string()),
                None if self.cut_off => PortState::Down("not answering".to_owned()),
                None if self.stalled => PortState::Stalled,
                None => PortState::Open,
            },
            silent_for: self.heard_at.map(|at| at.elapsed().as_secs()),
            chain,
        }
    }
}

#[derive(Default)]
pub(super) struct Switchboard {
    seats: BTreeMap<SeatId, Connection>,
    cords: BTreeMap<LinkId, Cord>,
    links_made: u64,
}

impl Switchboard {
    /// Connects `seat` to a new link. `start` spawns the link's thread.
    pub(super) fn plug(
        &mut self,
        seat: SeatId,
        mut connection: Connection,
        start: impl FnOnce(LinkId) -> Result<Cord>,
    ) -> Result<()> {
        let link = LinkId(self.links_made);
        self.links_made += 1;
        self.cords.insert(link, start(link)?);
        connection.terminal = Some(TerminalId { link, hop: 0 });
        self.seats.insert(seat, connection);
        Ok(())
    }

    /// Makes a seat for a terminal that shares a link with others, unless it has one.
    /// It counts as cut off until it has joined.
    pub(super) fn branch(&mut self, terminal: TerminalId) -> Option<SeatId> {
        if self.find(terminal).is_some() {
            return None;
        }
        let seat = self.free_seat()?;
        let head = &self.seats[self.seats_on(terminal.link).first()?];
        let connection = Connection {
            terminal: Some(terminal),
            settings: head.settings.clone(),
            cut_off: true,
            ..Connection::new(head.kind, &head.device)
        };
        self.seats.insert(seat, connection);
        Some(seat)
    }

    /// Reserves a seat for a terminal that has not connected yet.
    pub(super) fn hold(&mut self, seat: SeatId, connection: Connection) {
        self.seats.insert(seat, connection);
    }

    /// Disconnects a seat's terminal, but keeps the seat. If no other seat uses the link, the link
    /// closes after sending its remaining text.
    pub(super) fn hang_up(&mut self, seat: SeatId) {
        let terminal = self.seats.get_mut(&seat).and_then(|c| c.terminal.take());
        let unused = terminal.filter(|id| self.seats_on(id.link).is_empty());
        if let Some(mut cord) = unused.and_then(|id| self.cords.remove(&id.link)) {
            cord.flush();
        }
    }

    /// Moves the terminal at `from` to `to`, hanging up any that is there.
    pub(super) fn transfer(&mut self, from: SeatId, to: SeatId) {
        if self.seats.contains_key(&from) {
            self.hang_up(to);
        }
        if let Some(connection) = self.seats.remove(&from) {
            self.seats.insert(to, connection);
        }
    }

    /// Forgets a seat, and frees its number.
    pub(super) fn release(&mut self, seat: SeatId) {
        self.hang_up(seat);
        self.seats.remove(&seat);
    }

    pub(super) fn get(&self, seat: SeatId) -> Option<&Connection> {
        self.seats.get(&seat)
    }

    pub(super) fn get_mut(&mut self, seat: SeatId) -> Option<&mut Connection> {
        self.seats.get_mut(&seat)
    }

    /// The seats whose terminals are on a link, nearest first.
    pub(super) fn seats_on(&self, link: LinkId) -> Vec<SeatId> {
        let terminals = (self.seats.iter()).filter_map(|(&seat, c)| Some((c.terminal?, seat)));
        let on_link = terminals.filter(|(id, _)| id.link == link);
        let by_hop: BTreeMap<_, _> = on_link.map(|(id, seat)| (id.hop, seat)).collect();
        by_hop.into_values().collect()
    }

    /// A link's kind, or `None` if it has been hung up.
    pub(super) fn kind_of(&self, link: LinkId) -> Option<PortKind> {
        Some(self.seats[self.seats_on(link).first()?].kind)
    }

    /// Where a seat's terminal is, if it shares its link with others.
    pub(super) fn chain_place(&self, seat: SeatId) -> Option<ChainPlace> {
        let TerminalId { link, hop: hops } = self.seats.get(&seat)?.terminal?;
        match self.seats_on(link)[..] {
            [head, _, ..] => Some(ChainPlace { head, hops }),
            _ => None,
        }
    }

    pub(super) fn find(&mut self, terminal: TerminalId) -> Option<(SeatId, &mut Connection)> {
        let mut seats = self.seats.iter_mut();
        let (&seat, connection) = seats.find(|(_, c)| c.terminal == Some(terminal))?;
        Some((seat, connection))
    }

    /// The lowest port number that no seat has.
    pub(super) fn free_seat(&self) -> Option<SeatId> {
        let mut seats = (0..=u16::MAX).map(SeatId::Port);
        seats.find(|seat| !self.seats.contains_key(seat))
    }

    /// The network terminals that are connected.
    pub(super) fn callers(&self) -> impl Iterator<Item = (SeatId, &Connection)> {
        let seats = self.seats.iter().map(|(&seat, c)| (seat, c));
        seats.filter(|(_, c)| c.kind == PortKind::Network && c.terminal.is_some())
    }

    /// The seats whose terminals have lamps.
    pub(super) fn with_lamps(&self) -> Vec<SeatId> {
        self.such(|c| {
            c.preferences
                .greeting
                .is_some_and(|greeting| greeting.lamps)
        })
    }

    /// The seats whose terminals want a panel, or still have one.
    pub(super) fn with_panels(&self) -> Vec<SeatId> {
        self.such(|c| c.has_panel || c.preferences.wants_panel() == Some(true))
    }

    fn such(&self, wanted: impl Fn(&Connection) -> bool) -> Vec<SeatId> {
        let seats = self.seats.iter().filter(|(_, c)| !c.cut_off && wanted(c));
        seats.map(|(&seat, _)| seat).collect()
    }

    pub(super) fn statuses(&self) -> Vec<PortStatus> {
        let seats = self.seats.iter();
        let status = |(&seat, c): (_, &Connection)| c.status(seat, self.chain_place(seat));
        seats.map(status).collect()
    }

    /// Queues an order for a seat's terminal. Returns false if the seat has no terminal.
    pub(super) fn send(&mut self, seat: SeatId, order: Order) -> bool {
        let terminal = self.seats.get(&seat).and_then(|c| c.terminal);
        let way = terminal.and_then(|id| Some((self.cords.get_mut(&id.link)?, id.hop)));
        way.map(|(cord, hop)| cord.push(hop, order)).is_some()
    }

    pub(super) fn flush(&mut self) {
        self.cords.values_mut().for_each(Cord::flush);
    }
}
