//! Programs arriving, speaking and leaving.

use super::entrant::{Entrant, Pilot, Program};
use super::referee::Stage;
use super::{Arena, Command, ShipNumber};
use crate::game::{Output, PortKind, PortState, PortStatus, SeatId};

/// The most ships that coast on after their programs have hung up. Any more are taken away.
const DERELICTS: usize = 64;

/// What a ship is called until its program or the wiring file names it.
const UNNAMED: &str = "Unnamed";

impl Arena {
    /// Keeps the lowest free number for a seat. A caller has joined by calling.
    pub(super) fn seat(&mut self, seat: SeatId, is_caller: bool) {
        let mut numbers = (1..=u16::MAX).map(ShipNumber);
        let Some(number) = numbers.find(|number| !self.entrants.contains_key(number)) else {
            return;
        };
        let program = Pilot::Program(Program {
            seat,
            present: false,
            waiting: None,
            faulted: false,
        });
        self.entrants.insert(number, Entrant::new(UNNAMED, program));
        if is_caller {
            self.join(number);
        }
    }

    /// Keeps a command for its slot, or forgets one whose link has been reopened.
    pub(super) fn hold(&mut self, seat: SeatId, line: Option<String>) {
        let Some(number) = self.number_at(seat) else {
            return;
        };
        if let Some(line) = &line {
            self.take_name(number, line);
            self.join(number);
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
            if port.kind == PortKind::Network && matches!(port.state, PortState::Down(_)) {
                self.outputs.push(Output::Release(port.seat));
                self.leave(number);
            } else if !port.label.is_empty() && self.entrants[&number].name == UNNAMED {
                self.rename(number, &port.label);
            }
        }
    }

    pub(super) fn program(&mut self, number: ShipNumber) -> Option<&mut Program> {
        self.entrants.get_mut(&number)?.program()
    }

    fn number_at(&self, seat: SeatId) -> Option<ShipNumber> {
        let mut entrants = self.entrants.iter();
        entrants.find_map(|(&number, entrant)| entrant.is_at(seat).then_some(number))
    }

    /// A message to ship 0 is the sender's name. It is taken at once, so that the lobby shows it.
    fn take_name(&mut self, number: ShipNumber, line: &str) {
        if let Ok(Command::Radio(ShipNumber(0), name)) = line.parse() {
            self.rename(number, &name);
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
            _ if self.settings.open => true,
            Stage::Fighting => !self.bout.has_casualties(),
            Stage::Lobby | Stage::Over(_) => false,
        };
        if flies {
            self.bout.launch(number, &mut self.dice);
            self.announce(format!("Ship {number} has joined."));
        } else {
            self.announce(format!("Ship {number} has joined, for the next match."));
        }
    }

    fn leave(&mut self, number: ShipNumber) {
        self.announce(format!("{} has hung up.", self.title(number)));
        let derelicts = self.entrants.values().filter(|entrant| entrant.is_gone());
        if self.bout.records.contains_key(&number) && derelicts.count() < DERELICTS {
            (self.entrants.entry(number)).and_modify(|entrant| entrant.pilot = Pilot::Gone);
        } else {
            self.entrants.remove(&number);
            self.bout.withdraw(number);
            self.director.cut(&self.bout);
        }
    }
}
