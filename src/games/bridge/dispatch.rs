//! From a typed line to a command run: type-ahead, one command a turn, and permission.

use super::commands::{self, Access, Command};
use super::ending::Officer;
use super::line::{Line, Stop};
use super::seats::Waiting;
use super::story::{Deed, NARRATOR};
use super::{Bridge, reports};

use crate::contract::{Answer, SeatId, Station, Tone};

/// What became of a line.
enum Fate {
    /// It was blank or did not parse, which costs no turn.
    Free,
    /// It ran.
    Ran,
    /// It parses, and waits for the seat's turn.
    Later,
}

impl Bridge {
    pub(super) fn receive(&mut self, id: SeatId, typed: &str) {
        let Some(seat) = self.seats.all.get_mut(&id) else {
            return;
        };
        match seat.typed.push(typed) {
            Ok(line) => {
                self.say_to_each(
                    self.seats.watchers(id),
                    Tone::Reply,
                    &format!("{id}> {line}"),
                );
                self.serve(id, false);
            }
            Err(refusal) => {
                self.say(id, Tone::Refusal, refusal);
                self.prompt(id);
            }
        }
    }

    pub(super) fn interrupt(&mut self, id: SeatId) {
        let Some(seat) = self.seats.all.get_mut(&id) else {
            return;
        };
        if let Some(reply) = seat.typed.interrupt() {
            self.say(id, Tone::Reply, reply);
        }
        if !self.interrupt_hurry(id) {
            self.prompt(id);
        }
    }

    /// Works through a seat's type-ahead as far as it may now. At a turn, one command may run;
    /// at the GM's desk, or while the clock is stopped, any number may.
    pub(super) fn serve(&mut self, id: SeatId, mut turn: bool) {
        while let Some(seat) = self
            .seats
            .all
            .get_mut(&id)
            .filter(|seat| seat.waiting.is_none())
            && let Some(line) = seat.typed.pop()
        {
            let may_run = turn || seat.desk || !self.clock.is_running();
            let crew = seat.crew;
            let fate = self.for_crew(crew, |game| game.attempt(id, &line, may_run));
            let Some(seat) = self.seats.all.get_mut(&id) else {
                return;
            };
            match fate {
                Fate::Later => return seat.typed.put_back(line),
                Fate::Ran => turn = false,
                Fate::Free => {}
            }
            if seat.waiting.is_none() {
                self.prompt(id);
            }
        }
    }

    fn attempt(&mut self, id: SeatId, typed: &str, may_run: bool) -> Fate {
        if typed.trim().is_empty() {
            self.say(id, Tone::Reply, self.bearings(id));
            return Fate::Free;
        }
        let (refusal, fate) = match self.run(id, typed.trim(), may_run) {
            Ok(()) => return Fate::Ran,
            Err(Stop::Later) => return Fate::Later,
            Err(Stop::Unparsed(why)) => (why, Fate::Free),
            Err(Stop::Refused(why)) => (why, Fate::Ran),
        };
        self.say(id, Tone::Refusal, refusal);
        fate
    }

    fn run(&mut self, id: SeatId, typed: &str, may_run: bool) -> Result<(), Stop> {
        let seat = &self.seats.all[&id];
        let expanded = seat.macros.expand(typed).map_err(Stop::Unparsed)?;
        self.execute(id, &expanded, may_run)
    }

    /// Parses one command for a seat, and carries it out if it may run.
    pub(super) fn execute(&mut self, id: SeatId, text: &str, may_run: bool) -> Result<(), Stop> {
        let (name, arguments) = text.split_once(' ').unwrap_or((text, ""));
        let command =
            commands::find(name).ok_or_else(|| commands::unknown(name, &self.seats.all[&id]));
        let command = command.map_err(Stop::Unparsed)?;
        self.permit(id, command).map_err(Stop::Unparsed)?;
        if command.reads_sensors(self.seats.all[&id].desk) {
            self.catch_up();
        }
        self.is_warned_of_loss &= !self.seats.all[&id].desk || command.may_follow_quit;
        (command.run)(Line::new(self, id, command, arguments, may_run))?;
        if matches!(command.access, Access::Crew | Access::Stations(_)) && id != NARRATOR {
            self.crew_mut()
                .service
                .count(Officer::Seat(id), command.name);
            self.note(Deed::Command(format!("{} {arguments}", command.name)));
        }
        Ok(())
    }

    fn permit(&self, id: SeatId, command: &Command) -> Result<(), String> {
        let seat = &self.seats.all[&id];
        Err(match command.access {
            _ if id == NARRATOR && !command.suits_a_story() => format!(
                "A scenario may only change the universe or speak, so it cannot use {}.",
                command.name
            ),
            _ if command.access.admits(seat) => return Ok(()),
            Access::Gm | Access::GmOrPlot => format!("{} is for the GM only.", command.name),
            _ if seat.is_visitor() => format!(
                "{} needs a station. Ask SEC or the GM for one: GIVE HELM {id}.",
                command.name
            ),
            Access::Stations(stations) => self.not_yours(id, command.name, stations),
            Access::Anyone | Access::Crew => return Ok(()),
        })
    }

    /// Why a seat may not use `what`: who holds its station, and how to get it.
    pub(super) fn not_yours(&self, id: SeatId, what: &str, stations: &[Station]) -> String {
        let held = |&station: &Station| {
            format!(
                "{station}, held by {}",
                self.view().describe_holder(station)
            )
        };
        let holders: Vec<_> = stations.iter().map(held).collect();
        format!(
            "{what} belongs to {}. SEC or the GM can move it: GIVE {} {id}.",
            holders.join(", and to "),
            stations[0]
        )
    }

    /// Completes the command that asked the host for something.
    pub(super) fn finish(&mut self, id: SeatId, answer: Answer) {
        match self
            .seats
            .all
            .get_mut(&id)
            .and_then(|seat| seat.waiting.take())
        {
            None => return,
            Some(Waiting::Quit) => self.quit_if_saved(id, answer),
            Some(Waiting::Reply) => self.pass_on(id, answer),
            Some(Waiting::Reset(port)) => {
                self.pass_on(id, answer);
                self.tell_of_reset(id, port);
            }
        }
        self.prompt(id);
        self.serve(id, false);
    }

    fn pass_on(&mut self, id: SeatId, answer: Answer) {
        let (tone, text) = match answer {
            Answer::Done(text) | Answer::News(text) => (Tone::Reply, text),
            Answer::Failed(why) => (Tone::Refusal, why),
            Answer::Ports(ports) => (Tone::Reply, reports::ports(&ports, &self.seats)),
            Answer::Macros(macros) => {
                let seat = self.seats.all.entry(id).or_default();
                seat.macros = macros.into_iter().collect();
                (Tone::Reply, format!("Macros restored.\n{}", seat.macros))
            }
            Answer::Log(entries) if entries.is_empty() => (
                Tone::Reply,
                "The log is empty. LOG with some text makes an entry.".to_owned(),
            ),
            Answer::Log(entries) => (Tone::Reply, entries.join("\n")),
        };
        self.say(id, tone, text);
    }
}
