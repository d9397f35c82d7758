//! Which terminal serves which seat, and how each is faring.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;

use super::channels::{Cord, LinkId, Order, TerminalId};
use crate::game::{PortKind, PortState, PortStatus, SeatId};
use crate::link::Fault;

/// A seat's connection.
pub(super) struct Connection {
    /// `None` once a network terminal has gone.
    pub terminal: Option<TerminalId>,
    pub kind: PortKind,
    pub device: String,
    pub settings: String,
    pub label: String,
    pub fault: Option<Fault>,
    pub stalled: bool,
    pub heard_at: Option<Instant>,
}

impl Connection {
    pub fn new(kind: PortKind, device: &str) -> Self {
        Self {
            terminal: None,
            kind,
            device: device.to_owned(),
            settings: String::new(),
            label: String::new(),
            fault: None,
            stalled: false,
            heard_at: None,
        }
    }

    /// How messages to the GM name it.
    pub fn title(&self, seat: SeatId) -> String {
        let port = match seat {
            SeatId::Port(number) => format!("Port {number}"),
            SeatId::Gm(_) => "The GM's port".to_owned(),
        };
        match self.label.as_str() {
            "" => format!("{port} ({})", self.device),
            label => format!("{port} ({label}, {})", self.device),
        }
    }

    fn status(&self, seat: SeatId) -> PortStatus {
        PortStatus {
            seat,
            kind: self.kind,
            device: self.device.clone(),
            settings: self.settings.clone(),
            label: self.label.clone(),
            state: match &self.fault {
                Some(fault) => PortState::Down(fault.to_string()),
                None if self.stalled => PortState::Stalled,
                None => PortState::Open,
            },
            silent_for: self.heard_at.map(|at| at.elapsed().as_secs()),
            chain: None,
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
    /// Gives `seat` a new link, whose thread `start` starts.
    pub fn plug(
        &mut self,
        seat: SeatId,
        mut connection: Connection,
        start: impl FnOnce(LinkId) -> Result<Cord>,
    ) -> Result<()> {
        let link = LinkId(self.links_made);
        self.links_made += 1;
        self.cords.insert(link, start(link)?);
        connection.terminal = Some(TerminalId { link });
        self.seats.insert(seat, connection);
        Ok(())
    }

    /// Closes a seat's link, once its last text has gone. The seat stays.
    pub fn hang_up(&mut self, seat: SeatId) {
        let terminal = self.seats.get_mut(&seat).and_then(|c| c.terminal.take());
        if let Some(mut cord) = terminal.and_then(|id| self.cords.remove(&id.link)) {
            cord.flush();
        }
    }

    /// Moves the terminal at `from` to `to`, hanging up any that is there.
    pub fn transfer(&mut self, from: SeatId, to: SeatId) {
        if let Some(connection) = self.seats.remove(&from) {
            self.hang_up(to);
            self.seats.insert(to, connection);
        }
    }

    /// Forgets a seat, and frees its number.
    pub fn release(&mut self, seat: SeatId) {
        self.hang_up(seat);
        self.seats.remove(&seat);
    }

    pub fn get(&self, seat: SeatId) -> Option<&Connection> {
        self.seats.get(&seat)
    }

    pub fn find(&mut self, terminal: TerminalId) -> Option<(SeatId, &mut Connection)> {
        let mut seats = self.seats.iter_mut();
        let (&seat, connection) = seats.find(|(_, c)| c.terminal == Some(terminal))?;
        Some((seat, connection))
    }

    /// The lowest port number that no seat has.
    pub fn free_seat(&self) -> Option<SeatId> {
        let mut seats = (0..=u16::MAX).map(SeatId::Port);
        seats.find(|seat| !self.seats.contains_key(seat))
    }

    /// How many network terminals are connected.
    pub fn callers(&self) -> usize {
        let is_caller = |c: &&Connection| c.kind == PortKind::Network && c.terminal.is_some();
        self.seats.values().filter(is_caller).count()
    }

    pub fn statuses(&self) -> Vec<PortStatus> {
        let seats = self.seats.iter();
        seats.map(|(&seat, c)| c.status(seat)).collect()
    }

    /// Queues an order for a seat's terminal, and says whether it has one.
    pub fn send(&mut self, seat: SeatId, order: Order) -> bool {
        let terminal = self.seats.get(&seat).and_then(|c| c.terminal);
        let cord = terminal.and_then(|id| self.cords.get_mut(&id.link));
        cord.map(|cord| cord.push(order)).is_some()
    }

    pub fn flush(&mut self) {
        self.cords.values_mut().for_each(Cord::flush);
    }
}
