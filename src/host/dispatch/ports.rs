//! Terminals arriving, failing, returning and being reset.

use std::time::Instant;

use anyhow::Result;

use super::Dispatcher;
use crate::game::{Answer, Input, Message, PortKind, SeatId, SeatPlan, Tone};
use crate::host::channels::{Order, Report, TerminalId};
use crate::host::console::{self, RawMode};
use crate::host::listener::{self, MAX_CALLERS};
use crate::host::port;
use crate::host::switchboard::Connection;
use crate::link::{Fault, Link};
use crate::terminal::{Profile, Terminal};
use crate::wiring::{self, Device};

impl Dispatcher {
    /// Seats the console and every wired port, whether or not its device opened.
    pub fn seat_all(
        &mut self,
        raw: &RawMode,
        ports: Vec<(SeatId, &wiring::Port, Link)>,
    ) -> Result<()> {
        let (events, running) = (self.events.clone(), self.running.clone());
        let connection = Connection::new(PortKind::Console, "console");
        let start = |id| console::spawn(id, raw, events, running);
        self.board.plug(SeatId::CONSOLE, connection, start)?;
        let console = Input::Seated(SeatId::CONSOLE, SeatPlan::default());
        self.inputs.push_back(console);
        for (seat, port, link) in ports {
            let mut terminal = Terminal::new(port.profile());
            terminal.restart();
            let connection = describe(port, &link);
            self.plug(seat, port.seat.clone(), connection, link, terminal)?;
        }
        self.publish();
        // The console comes first, so that the GM reads of faults after the banner.
        self.inputs.push_back(Input::Attached(SeatId::CONSOLE));
        let seats = self.board.statuses().into_iter().map(|port| port.seat);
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
        let room = self.board.callers() < MAX_CALLERS;
        let Some(seat) = self.board.free_seat().filter(|_| room) else {
            let text = format!("All {MAX_CALLERS} network seats are taken. Try again later.");
            let lines = Message::new(Tone::Refusal, text).lines();
            return link.send((lines.join("\r\n") + "\r\n").as_bytes());
        };
        let plan = SeatPlan {
            rejoin_code: Some(listener::rejoin_code()),
            ..SeatPlan::default()
        };
        let mut connection = Connection::new(PortKind::Network, link.name());
        "tcp".clone_into(&mut connection.settings);
        let terminal = Terminal::new(Profile {
            xon_xoff: true,
            ..Profile::default()
        });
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
        // How the link started is dealt with here, so its thread reports only changes.
        link.tend();
        connection.fault = link.fault().cloned();
        let (events, running) = (self.events.clone(), self.running.clone());
        let start = |id| port::spawn(id, link, terminal, events, running);
        self.board.plug(seat, connection, start)?;
        self.inputs.push_back(Input::Seated(seat, plan));
        Ok(())
    }

    pub(super) fn hear_terminal(&mut self, terminal: TerminalId, report: Report) {
        let Some((seat, connection)) = self.board.find(terminal) else {
            // It was hung up while this was on its way.
            if let Report::WasReset(asker) = report {
                self.answer(
                    asker,
                    Answer::Failed("That terminal has hung up.".to_owned()),
                );
            }
            return;
        };
        match report {
            Report::Line(line) => self.inputs.push_back(Input::Line(seat, line)),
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
                let is_news = connection.fault.replace(fault.clone()) != Some(fault.clone());
                self.went_down(seat, &fault, is_news);
            }
            Report::WasReset(asker) => self.answer(asker, self.reset_outcome(seat)),
        }
    }

    fn went_down(&mut self, seat: SeatId, fault: &Fault, is_news: bool) {
        if self.board.get(seat).map(|c| c.kind) == Some(PortKind::Network) {
            log::debug!("Port {seat}: {fault}.");
            self.board.hang_up(seat);
        } else if let Some(text) = self.fault_at(seat).filter(|_| is_news) {
            self.tell_gm(text);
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
        match self.board.get(seat).map(|connection| connection.kind) {
            Some(PortKind::Serial) => Answer::Done(format!("Port {seat} was closed and reopened.")),
            Some(_) => Answer::Done(format!("Port {seat} was cleared.")),
            None => Answer::Failed(format!("There is no port {seat}. PORT lists them.")),
        }
    }

    pub(super) fn rejoin(&mut self, from: SeatId, to: SeatId) {
        self.say(to, Tone::Notice, "This seat has moved to another terminal.");
        self.board.transfer(from, to);
        self.attach(to);
    }

    pub(super) fn release(&mut self, seat: SeatId) {
        self.board.release(seat);
        self.publish();
    }

    fn attach(&mut self, seat: SeatId) {
        self.publish();
        self.inputs.push_back(Input::Attached(seat));
    }

    /// Tells the game how the ports stand.
    fn publish(&mut self) {
        // An older list might name a seat that the game has since released.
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
        Device::Serial(_) => (PortKind::Serial, port.line.to_string()),
    };
    Connection {
        settings,
        label: port.label.clone(),
        ..Connection::new(kind, link.name())
    }
}
