//! From a typed line to a command run: type-ahead, one command a turn, and permission.

use super::line::{Line, Stop};
use super::{Access, Command};
use crate::games::bridge::ending::Officer;
use crate::games::bridge::seats::Waiting;
use crate::games::bridge::story::Deed;
use crate::games::bridge::{Bridge, CrewMut, commands, reports};
use crate::shell::first_word;

use crate::contract::{Answer, SeatId, Station, Tone};

/// What became of a line.
enum Fate {
    /// It was blank or did not parse, which costs no turn.
    Free,
    /// It ran, or was tried and refused. Either uses the turn.
    Ran,
    /// It parses, and waits for the seat's turn.
    Later,
}

impl Bridge {
    pub(crate) fn receive(&mut self, id: SeatId, typed: &str) {
        let Some(seat) = self.seats.all.get_mut(&id) else {
            return;
        };
        match seat.typed.push(typed) {
            Ok(line) => {
                self.say_to_each(
                    self.seats.watchers(id),
                    Tone::Reply,
                    format!("{id}> {line}"),
                );
                self.serve(id, false);
            }
            Err(refusal) => {
                self.say(id, Tone::Refusal, refusal);
                self.prompt(id);
            }
        }
    }

    pub(crate) fn interrupt(&mut self, id: SeatId) {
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

    /// Runs as much of a seat's type-ahead as is allowed now: one command if this is a `turn`, or any
    /// number at the GM's desk or while the clock is stopped.
    pub(crate) fn serve(&mut self, id: SeatId, mut turn: bool) {
        while let Some(seat) = self
            .seats
            .all
            .get_mut(&id)
            .filter(|seat| seat.waiting.is_none())
            && let Some(line) = seat.typed.pop()
        {
            let may_run = turn || seat.desk || !self.clock.is_running();
            let crew = seat.crew;
            let fate = self.for_crew(crew).attempt(id, &line, may_run);
            let Some(seat) = self.seats.all.get_mut(&id) else {
                return;
            };
            match fate {
                Fate::Later => return seat.typed.put_back(line),
                Fate::Ran => (turn, seat.idle_turns) = (false, 0),
                Fate::Free => {}
            }
            if seat.waiting.is_none() {
                self.prompt(id);
            }
        }
    }

    /// Completes the command that asked the host for something.
    pub(crate) fn finish(&mut self, id: SeatId, answer: Answer) {
        match self
            .seats
            .all
            .get_mut(&id)
            .and_then(|seat| seat.waiting.take())
        {
            None => return,
            Some(Waiting::Quit) => self.quit_if_saved(id, answer),
            Some(Waiting::Failure) if !matches!(answer, Answer::Failed(_)) => {}
            Some(Waiting::Reply | Waiting::Failure) => self.pass_on(id, answer),
            Some(Waiting::Macros(receipt)) => match receipt.take() {
                Some(macros) => self.restore_macros(id, macros),
                None => self.pass_on(id, answer),
            },
            Some(Waiting::Trouble(receipt)) => match receipt.take() {
                Some((name, text)) => self.start_trouble(id, &name, &text),
                None => self.pass_on(id, answer),
            },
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
            Answer::Done(text) | Answer::News(text) => (Tone::Reply, text.into()),
            Answer::Failed(why) => (Tone::Refusal, why.into()),
            Answer::Ports(ports) => (Tone::Reply, reports::ports(&ports, &self.seats)),
        };
        self.say(id, tone, text);
    }
}

impl CrewMut<'_> {
    fn attempt(&mut self, id: SeatId, typed: &str, may_run: bool) -> Fate {
        if typed.trim().is_empty() {
            let bearings = self.bearings(id);
            self.say(id, Tone::Reply, bearings);
            return Fate::Free;
        }
        let text = self.seats.all[&id].macros.expand(typed.trim());
        let outcome = text
            .map_err(Stop::Unparsed)
            .and_then(|text| self.execute(Some(id), &text, may_run));
        let (refusal, fate) = match outcome {
            Ok(()) => return Fate::Ran,
            Err(Stop::Later) => return Fate::Later,
            Err(Stop::Unparsed(why)) => (why, Fate::Free),
            Err(Stop::Refused(why)) => (why, Fate::Ran),
        };
        self.say(id, Tone::Refusal, refusal);
        fate
    }

    /// Parses a command, and runs it if `may_run`. A `caller` of `None` is a scenario's event.
    pub(crate) fn execute(
        &mut self,
        caller: Option<SeatId>,
        text: &str,
        may_run: bool,
    ) -> Result<(), Stop> {
        let (name, arguments) = first_word(text);
        let seat = caller.map(|id| &self.seats.all[&id]);
        let command = commands::find(name).ok_or_else(|| commands::unknown(name, seat))?;
        let at_desk = seat.is_none_or(|seat| seat.desk);
        self.permit(caller, command)?;
        if command.policy.needs_tour {
            commands::crew::tour::tour_of(self)?;
        }
        if !command.suits(&self.ship().class.gear) {
            return Err(format!(
                "{} has no gear for {}, which is not in the 1995 manual.",
                self.ship().id,
                command.name
            )
            .into());
        }
        if command.reads_sensors(at_desk) {
            self.catch_up();
        }
        self.is_warned_of_loss &= !at_desk || command.policy.may_follow_quit;
        (command.policy.run)(Line::new(
            self.reborrow(),
            caller,
            command,
            arguments,
            may_run,
        ))?;
        if let Some(id) = caller.filter(|_| command.is_officers()) {
            self.crew_mut()
                .service
                .count(Officer::Seat(id), command.name);
            if let Access::Stations(stations) = command.access() {
                self.note_duty(id, stations, command.name);
            }
            self.note(Deed::Command(format!("{} {arguments}", command.name)));
        }
        Ok(())
    }

    fn permit(&self, caller: Option<SeatId>, command: &Command) -> Result<(), String> {
        let Some(id) = caller else {
            let refusal = format!(
                "A scenario may only change the universe or speak, so it cannot use {}.",
                command.name
            );
            return command.suits_a_story().then_some(()).ok_or(refusal);
        };
        let seat = &self.seats.all[&id];
        Err(match command.access() {
            _ if command.access().admits(seat) => return Ok(()),
            Access::Gm | Access::GmOrPlot => format!("{} is for the GM only.", command.name),
            _ if seat.is_visitor() => format!(
                "{} needs a station. Ask SEC or the GM for one: GIVE HELM {id}.",
                command.name
            ),
            Access::Stations(stations)
                if command.policy.is_the_captains && self.crew().officers.holds(stations[0]) =>
            {
                return Ok(());
            }
            Access::Stations(stations) => self.not_yours(id, command.name, stations),
            Access::Anyone | Access::Crew => return Ok(()),
        })
    }

    /// Why a seat may not use `what`: who holds its station, and how to get it.
    pub(crate) fn not_yours(&self, id: SeatId, what: &str, stations: &[Station]) -> String {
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
}
