//! A round: one slot for each ship, in the order of their numbers.

use super::entrant::Pilot;
use super::referee::Stage;
use super::{Arena, Reply, ShipNumber};
use crate::common::text::printable;
use crate::contract::MAX_LINE;
use crate::contract::Tone;

impl Arena {
    pub(super) fn tick(&mut self) {
        if self.frozen {
            return;
        }
        // Ships fly on after a result, so that every command still has its reply. But where matches must come
        // out the same at any speed, commands wait for the next.
        let flies_on = matches!(self.stage, Stage::Over(_))
            && !self.settings.is_lock_step
            && self.tournament.is_none();
        let was_fighting = self.is_fighting();
        if flies_on || (was_fighting && self.takes_tick()) {
            self.play_round();
        }
        if !was_fighting {
            self.bide();
        }
    }

    fn play_round(&mut self) {
        self.clock += 1;
        self.bout.begin_round();
        for number in Vec::from_iter(self.bout.records.keys().copied()) {
            match self.entrants[&number].pilot {
                Pilot::Bot(_) => self.fly_bot(number),
                Pilot::Program(_) | Pilot::Gone => self.fly_program(number),
            }
        }
        self.director.cut(&self.bout);
        if self.is_fighting() {
            self.referee();
        }
        if self.is_fighting() {
            self.record();
        }
    }

    fn fly_bot(&mut self, number: ShipNumber) {
        let is_fighting = self.is_fighting() && self.bout.is_contested();
        let pilot = self.entrants.get_mut(&number).map(|bot| &mut bot.pilot);
        if let Some(Pilot::Bot(bot)) = pilot {
            let command = is_fighting.then(|| bot.plan.clone());
            if let Some((command, Reply::Standard(report))) =
                command.clone().zip(self.bout.slot(number, command))
            {
                bot.think(&report, &mut self.dice);
                self.log(number, || format!("sent {command}"));
                self.log(number, || format!("told {report}"));
            }
        }
    }

    fn fly_program(&mut self, number: ShipNumber) {
        let program = self.program(number);
        let waiting = program.and_then(|program| {
            program.missed = if program.waiting.is_some() {
                0
            } else {
                program.missed.saturating_add(1)
            };
            Some((program.seat, program.waiting.take()?))
        });
        match &waiting {
            Some((_, line)) => self.log(number, || format!("sent {:.MAX_LINE$}", printable(line))),
            None if self.bout.is_alive(number) => self.log(number, || "missed its slot".to_owned()),
            None => {}
        }
        let command = waiting.as_ref().and_then(|(_, line)| {
            let complain = |why: &String| self.complain(number, line, why);
            line.parse().inspect_err(complain).ok()
        });
        let reply = match self.bout.slot(number, command) {
            Some(reply) => reply,
            None if self.bout.is_alive(number) => Reply::SyntaxError,
            None => Reply::Dead,
        };
        if let Some((seat, _)) = waiting {
            self.log(number, || format!("told {reply}"));
            self.say(seat, Tone::Reply, reply.to_string());
        }
    }

    /// Tells the organiser why a command was illegal, once a match, since the reply cannot say.
    fn complain(&mut self, number: ShipNumber, line: &str, why: &str) {
        self.log(number, || format!("wrong: {:.MAX_LINE$}", printable(why)));
        let program = self.program(number);
        if program.is_some_and(|program| !std::mem::replace(&mut program.faulted, true)) {
            let text = format!("{} sent \"{line:.60}\": {why}.", self.title(number));
            self.tell_organisers(&text);
        }
    }
}
