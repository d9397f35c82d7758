//! Programs arriving, speaking and leaving.

use super::entrant::{Entrant, Pilot, Program, UNNAMED};
use super::referee::Stage;
use super::{Arena, Command, ShipNumber};
use crate::contract::{Output, PortKind, PortStatus, SeatId};

/// The most ships that coast on after their programs have hung up. Any more are taken away.
const DERELICTS: usize = 64;

/// How many hang-ups are announced in one match. Without a limit, one program that keeps reconnecting
/// would push everything else off the screen.
const HANG_UPS: u32 = 8;

impl Arena {
    /// Gives a seat the lowest free ship number. A network caller joins at once; a serial port, later.
    pub(super) fn seat(&mut self, seat: SeatId, is_caller: bool) {
        let mut numbers = (1..=u16::MAX).map(ShipNumber);
        let Some(number) = numbers.find(|number| !self.entrants.contains_key(number)) else {
            return;
        };
        let program = Pilot::Program(Program {
            seat,
            is_caller,
            present: false,
            waiting: None,
            faulted: false,
            missed: 0,
        });
        let mut entrant = Entrant::new(UNNAMED, program);
        self.seated += 1;
        entrant.joined = self.seated;
        self.entrants.insert(number, entrant);
        if is_caller {
            self.join(number);
        }
    }

    /// Holds a command until its ship's slot. `None`, for a reopened link, drops the held command.
    pub(super) fn hold(&mut self, seat: SeatId, line: Option<String>) {
        let Some(mut number) = self.number_at(seat) else {
            return;
        };
        if let Some(line) = &line {
            self.join(number);
            number = self.take_name(number, line);
            (self.entrants.entry(number)).and_modify(|entrant| entrant.heard = Some(self.seated));
        }
        if let Some(program) = self.program(number) {
            program.waiting = line;
        }
    }

    pub(super) fn note_ports(&mut self, ports: &[PortStatus]) {
        for port in ports {
            let Some(number) = self.number_at(port.seat) else {
                continue;
            };
            if port.kind == PortKind::Network && port.is_down() {
                self.outputs.push(Output::Release(port.seat));
                self.leave(number);
            } else if !port.label.is_empty() && self.entrants[&number].name == UNNAMED {
                self.rename(number, &port.label);
            }
        }
    }

    /// Whether a seat has yet to send a command, and so may be hung up to make room for a program.
    pub(super) fn is_silent(&self, seat: SeatId) -> bool {
        (self.number_at(seat)).is_some_and(|number| self.entrants[&number].heard.is_none())
    }

    pub(super) fn program(&mut self, number: ShipNumber) -> Option<&mut Program> {
        self.entrants.get_mut(&number)?.program()
    }

    fn number_at(&self, seat: SeatId) -> Option<ShipNumber> {
        let mut entrants = self.entrants.iter();
        entrants.find_map(|(&number, entrant)| entrant.is_at(seat).then_some(number))
    }

    /// A message to ship 0 is the sender's name. It is taken at once, so that the lobby shows it. Returns the sender's number.
    fn take_name(&mut self, number: ShipNumber, line: &str) -> ShipNumber {
        // A tournament knows its entrants by name, so they keep theirs.
        let is_entered = self
            .tournament
            .as_ref()
            .is_some_and(|tournament| tournament.side_of(&self.entrants[&number].name).is_some());
        match line.parse() {
            Ok(Command::Radio(ShipNumber(0), name)) if !is_entered => {
                self.rename(number, &name);
                self.reclaim(number)
            }
            _ => number,
        }
    }

    fn rename(&mut self, number: ShipNumber, name: &str) {
        (self.entrants.entry(number)).and_modify(|entrant| entrant.rename(name));
    }

    fn join(&mut self, number: ShipNumber) {
        match self.program(number) {
            Some(program) if !program.present => program.present = true,
            _ => return,
        }
        let flies = match self.stage {
            _ if self.tournament.is_some() => false,
            Stage::Lobby => false,
            _ if self.settings.open => true,
            Stage::Fighting => !self.bout.has_casualties(),
            Stage::Over(_) => false,
        };
        if flies {
            self.bout.launch(number, &mut self.dice);
        }
        if self.hang_ups < HANG_UPS {
            let when = if flies { "" } else { ", for the next match" };
            self.announce(format!("Ship {number} has joined{when}."));
        }
    }

    fn leave(&mut self, number: ShipNumber) {
        if self.hang_ups < HANG_UPS {
            self.announce(format!("{} has hung up.", self.title(number)));
        }
        self.hang_ups = self.hang_ups.saturating_add(1);
        if self.hang_ups == HANG_UPS {
            self.tell_organisers(
                "No more callers are announced until the next match. SCORE lists them.",
            );
        }
        self.bank_wins(number);
        let derelicts = self.entrants.values().filter(|entrant| entrant.is_gone());
        if self.bout.records.contains_key(&number) && derelicts.count() < DERELICTS {
            (self.entrants.entry(number)).and_modify(|entrant| entrant.pilot = Pilot::Gone);
            self.await_return(number);
        } else {
            self.entrants.remove(&number);
            self.bout.withdraw(number);
            self.director.cut(&self.bout);
        }
    }
}
