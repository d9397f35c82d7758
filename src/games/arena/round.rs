//! A round: one slot for each ship, in the order of their numbers.

use super::entrant::Pilot;
use super::referee::Stage;
use super::{Arena, Reply, ShipNumber};
use crate::contract::Tone;

impl Arena {
    /// Ships fly on after a result, so that every command still has its reply.
    pub(super) fn play_round(&mut self) {
        if self.frozen || matches!(self.stage, Stage::Lobby) {
            return;
        }
        self.clock += 1;
        self.bout.begin_round();
        for number in Vec::from_iter(self.bout.records.keys().copied()) {
            match self.entrants[&number].pilot {
                Pilot::Bot(_) => self.fly_bot(number),
                Pilot::Program(_) | Pilot::Gone => self.fly_program(number),
            }
        }
        self.director.cut(&self.bout);
        self.referee();
    }

    fn fly_bot(&mut self, number: ShipNumber) {
        let is_fighting = matches!(self.stage, Stage::Fighting) && self.bout.is_contested();
        let pilot = self.entrants.get_mut(&number).map(|bot| &mut bot.pilot);
        if let Some(Pilot::Bot(bot)) = pilot {
            let command = is_fighting.then(|| bot.plan.clone());
            if let Some(Reply::Standard(report)) = self.bout.slot(number, command) {
                bot.think(&report, &mut self.dice);
            }
        }
    }

    fn fly_program(&mut self, number: ShipNumber) {
        let program = self.program(number);
        let waiting = program.and_then(|program| Some((program.seat, program.waiting.take()?)));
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
            self.say(seat, Tone::Reply, reply.to_string());
        }
    }

    /// Tells the organiser why a command was illegal, once a match, since the reply cannot say.
    fn complain(&mut self, number: ShipNumber, line: &str, why: &str) {
        let program = self.program(number);
        if program.is_some_and(|program| !std::mem::replace(&mut program.faulted, true)) {
            let text = format!("{} sent \"{line:.60}\": {why}.", self.title(number));
            self.tell_organisers(&text);
        }
    }
}
