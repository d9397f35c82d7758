//! Terminals arriving, failing, returning and being reset.

use std::time::Instant;

use anyhow::Result;

use super::Dispatcher;
use crate::contract::{Answer, Discipline, Input, Message, PortKind, SeatId, SeatPlan, Tone};
use crate::host::live::channels::{LinkId, Order, Report, TerminalId};
use crate::host::live::stdio;
use crate::serial::chain::Screen;
use crate::store::terminals::Terminals;

use crate::host::live::switchboard::Connection;
use crate::host::live::{listener, port, program};
use crate::serial::link::{Fault, Link};
use crate::serial::terminal::Terminal;
use crate::serial::tty::RawMode;
use crate::serial::wiring::{self, Device, Wiring};

impl Dispatcher {
    /// Seats the console and every wired port, whether or not its device opened.
    pub(crate) fn seat_all(
        &mut self,
        raw: &RawMode,
        wiring: &Wiring,
        ports: Vec<(SeatId, &wiring::Port, Link)>,
        remembered: Terminals,
    ) -> Result<()> {
        (self.types, self.network, self.remembered) =
            (wiring.types.clone(), wiring.network.clone(), remembered);
        let (events, running) = (self.events.clone(), self.running.clone());
        let connection = Connection::new(PortKind::Console, "console");
        let start = |id| stdio::spawn(id, raw, events, running);
        self.board.plug(SeatId::CONSOLE, connection, start)?;
        let console = Input::Seated(SeatId::CONSOLE, SeatPlan::default());
        self.inputs.push_back(console);
        for (seat, port, link) in ports {
            let (profile, term) = match port.device {
                Device::Server(_) => port.over_network(),
                _ => (port.profile(), port.term.clone()),
            };
            let mut terminal = Terminal::new(profile);
            terminal.restart();
            let mut connection = describe(port, &link);
            connection.preferences.wired = term;
            self.plug(seat, port.seat.clone(), connection, link, terminal)?;
        }
        let wired = self.board.statuses();
        self.hold_remembered_seats();
        for port in self
            .board
            .statuses()
            .iter()
            .filter(|port| port.kind != PortKind::Network)
        {
            self.recall(port.seat);
        }
        self.publish();
        // The console comes first, so that the GM reads of faults after the banner.
        self.inputs.push_back(Input::Attached(SeatId::CONSOLE));
        let seats = wired.into_iter().map(|port| port.seat);
        for seat in seats.filter(|&seat| seat != SeatId::CONSOLE) {
            match self.fault_at(seat) {
                Some(text) => self.tell_gm(text + " The game goes on, and keeps trying it."),
                None => self.inputs.push_back(Input::Attached(seat)),
            }
        }
        Ok(())
    }

    /// Seats a network terminal, if there is room.
    pub(super) fn admit(&mut self, mut link: Link) {
        let room = self.make_room(link.name());
        let seat = room.and_then(|()| self.board.free_seat().ok_or_else(String::new));
        let seat = match seat {
            Ok(seat) => seat,
            Err(_) if self.game.discipline() == Discipline::Programs => return,
            Err(text) => {
                let lines = Message::new(Tone::Refusal, text).lines();
                return link.send((lines.join("\r\n") + "\r\n").as_bytes());
            }
        };
        let plan = SeatPlan {
            rejoin_code: Some(listener::rejoin_code()),
            ..SeatPlan::default()
        };
        let mut connection = Connection::new(PortKind::Network, link.name());
        "tcp".clone_into(&mut connection.settings);
        let (profile, term) = self.network.over_network();
        let terminal = Terminal::new(profile);
        connection.preferences.wired = term;
        link.set_pace(self.network.pace);
        match self.plug(seat, plan, connection, link, terminal) {
            Ok(()) => self.attach(seat),
            Err(error) => self.tell_gm(format!("A network terminal was turned away: {error:#}.")),
        }
    }

    fn plug(
        &mut self,
        seat: SeatId,
        plan: SeatPlan,
        mut connection: Connection,
        mut link: Link,
        terminal: Terminal,
    ) -> Result<()> {
        // Consume the link's initial state here, so that its thread reports only later changes.
        link.tend();
        connection.fault = link.fault().cloned();
        let (events, running) = (self.events.clone(), self.running.clone());
        let start = |id| match (seat, self.game.discipline()) {
            (SeatId::Port(_), Discipline::Programs) => program::spawn(id, link, events, running),
            _ => port::spawn(id, link, terminal, events, running),
        };
        self.board.plug(seat, connection, start)?;
        self.inputs.push_back(Input::Seated(seat, plan));
        Ok(())
    }

    pub(super) fn hear_terminal(&mut self, terminal: TerminalId, report: Report) {
        match &report {
            Report::Down(fault) if self.board.kind_of(terminal.link) == Some(PortKind::Network) => {
                return self.lose_caller(terminal.link, fault);
            }
            Report::Joined(_) => self.seat_chained(terminal),
            _ => {}
        }
        let Some((seat, connection)) = self.board.find(terminal) else {
            return self.hear_unseated(terminal, report);
        };
        match report {
            Report::Line(line) => {
                if connection.cut_off {
                    self.found(seat, Screen::Dumb);
                }
                self.inputs.push_back(Input::Line(seat, line));
            }
            Report::Joined(greeting) => self.joined(seat, greeting),
            Report::Found(found) => self.learn(seat, found),
            Report::NextPage => self.turn_page(seat),
            Report::Left => {
                connection.cut_off = true;
                self.publish();
            }
            Report::Interrupt => self.inputs.push_back(Input::Interrupt(seat)),
            Report::Heard => {
                if connection.heard_at.replace(Instant::now()).is_none() {
                    self.publish();
                }
            }
            Report::Stalled(stalled) => {
                connection.stalled = stalled;
                self.publish();
            }
            Report::Trouble(trouble) => {
                let text = format!("{} {}", connection.title(seat), trouble.advice());
                self.tell_gm(text);
            }
            Report::Up => {
                connection.stalled = false;
                if connection.fault.take().is_some() {
                    let text = format!("{} is open again.", connection.title(seat));
                    self.tell_gm(text);
                }
                self.attach(seat);
            }
            Report::Down(fault) => {
                let is_news = connection.fault.replace(fault.clone()) != Some(fault);
                if let Some(text) = self.fault_at(seat).filter(|_| is_news) {
                    self.tell_gm(text);
                }
                self.publish();
            }
            Report::WasReset(asker) => self.answer(asker, self.reset_outcome(seat)),
        }
    }

    /// Handles a terminal that was hung up or whose seat moved, while its link still serves others.
    fn hear_unseated(&mut self, terminal: TerminalId, report: Report) {
        match report {
            Report::WasReset(asker) => {
                let why = "That terminal has hung up.".to_owned();
                self.answer(asker, Answer::Failed(why));
            }
            // Somebody is still there, and gets a new seat.
            Report::Line(_) => self.hear_terminal(terminal, Report::Joined(Screen::Dumb.into())),
            _ => {}
        }
    }

    fn lose_caller(&mut self, link: LinkId, fault: &Fault) {
        for seat in self.board.seats_on(link) {
            self.hang_up(seat, fault);
        }
    }

    pub(super) fn hang_up(&mut self, seat: SeatId, fault: &Fault) {
        log::debug!("Port {seat}: {fault}.");
        self.board.hang_up(seat);
        if let Some(connection) = self.board.get_mut(seat) {
            connection.fault = Some(fault.clone());
        }
        self.publish();
    }

    pub(super) fn reset(&mut self, asker: SeatId, target: SeatId) {
        if !self.board.send(target, Order::Reset(asker)) {
            self.answer(asker, self.reset_outcome(target));
        }
    }

    fn reset_outcome(&self, seat: SeatId) -> Answer {
        if let Some(text) = self.fault_at(seat) {
            return Answer::Failed(text);
        }
        let Some(connection) = self.board.get(seat) else {
            return Answer::Failed(format!("There is no port {seat}. PORT lists them."));
        };
        let is_first = connection.terminal.is_some_and(|id| id.hop == 0);
        let is_framed = connection.screen == Some(Screen::Smart) && !connection.cut_off;
        if connection.cut_off && !is_first {
            let cure = "PORT shows where its chain is broken.";
            Answer::Failed(format!("Port {seat} is not answering. {cure}"))
        } else if connection.kind == PortKind::Serial && is_first && !is_framed {
            Answer::Done(format!("Port {seat} was closed and reopened."))
        } else {
            Answer::Done(format!("Port {seat} was cleared."))
        }
    }

    pub(super) fn rejoin(&mut self, from: SeatId, to: SeatId) {
        self.say(to, Tone::Notice, "This seat has moved to another terminal.");
        self.board.transfer(from, to);
        self.recall(to);
        self.attach(to);
    }

    pub(super) fn release(&mut self, seat: SeatId) {
        self.board.release(seat);
        self.forget(seat);
        self.publish();
    }

    pub(super) fn attach(&mut self, seat: SeatId) {
        self.publish();
        self.inputs.push_back(Input::Attached(seat));
    }

    /// Queues the ports' current status for the game.
    pub(super) fn publish(&mut self) {
        // Replace any list still queued, which might name a seat that the game has since released.
        let ports = Input::Ports(self.board.statuses());
        match self
            .inputs
            .iter_mut()
            .find(|input| matches!(input, Input::Ports(_)))
        {
            Some(older) => *older = ports,
            None => self.inputs.push_back(ports),
        }
    }

    /// What is wrong with a seat's link, and the cure.
    fn fault_at(&self, seat: SeatId) -> Option<String> {
        let connection = self.board.get(seat)?;
        let fault = connection.fault.as_ref()?;
        Some(format!(
            "{}: {fault}. {}",
            connection.title(seat),
            fault.cure()
        ))
    }
}

fn describe(port: &wiring::Port, link: &Link) -> Connection {
    let (kind, settings) = match port.device {
        Device::Pty if port.pace.char_time.is_zero() => (PortKind::Pty, "virtual".to_owned()),
        Device::Pty => (PortKind::Pty, port.line.to_string()),
        Device::Serial(_) | Device::Server(_) => (PortKind::Serial, port.line.to_string()),
    };
    Connection {
        settings,
        label: port.label.clone(),
        ..Connection::new(kind, link.name())
    }
}
