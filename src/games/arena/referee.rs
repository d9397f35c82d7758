//! Starts matches, and decides them.

use super::bout::Bout;
use super::entrant::Pilot;
use super::series::{champion, wins_table};
use super::standings::table;
use super::{Arena, ShipNumber};
use crate::contract::Output;
use crate::contract::scene::Standing;

#[derive(Debug)]
pub(super) enum Stage {
    /// Before the first match.
    Lobby,
    Fighting,
    Over(Verdict),
}

/// The result of a match or, after the last match, of the series. Ships fly on afterwards, but cannot
/// change it.
#[derive(Debug)]
pub(super) struct Verdict {
    /// Whether the first in the standings won.
    pub won: bool,
    pub reason: &'static str,
    pub round: u32,
    pub standings: Vec<Standing>,
    /// For how many rounds it has been shown.
    shown: u32,
}

impl Arena {
    /// Gives a new ship to everyone who is there.
    pub(super) fn start_match(&mut self) {
        self.entrants.retain(|_, entrant| !entrant.is_gone());
        self.number += 1;
        self.hang_ups = 0;
        self.bout = Bout::default();
        for (&number, entrant) in &mut self.entrants {
            match &mut entrant.pilot {
                Pilot::Bot(bot) => bot.restart(),
                Pilot::Program(program) => program.faulted = false,
                Pilot::Gone => {}
            }
            if entrant.is_present() {
                self.bout.launch(number, &mut self.dice);
            }
        }
        self.stage = Stage::Fighting;
        self.director = Default::default();
        self.director.cut(&self.bout);
        self.notices.clear();
        self.announce(format!("Match {} has begun.", self.number));
    }

    /// After a round: announces kills and ends a decided match, or moves on from a result.
    pub(super) fn referee(&mut self) {
        if let Stage::Over(verdict) = &mut self.stage {
            verdict.shown = verdict.shown.saturating_add(1);
            if verdict.shown > self.settings.pause {
                self.go_on();
            }
            return;
        }
        for (victim, killer) in self.bout.kills.clone() {
            self.announce(if victim == killer {
                format!("{} blew itself up.", self.title(victim))
            } else {
                format!("{} destroyed {}.", self.title(killer), self.title(victim))
            });
        }
        let has_run_its_course = self.bout.has_casualties() && self.bout.living().count() <= 1;
        if has_run_its_course || self.bout.round >= self.settings.rounds {
            self.end_match();
        }
    }

    pub(super) fn end_match(&mut self) {
        let winner = self.bout.leader();
        let reason = match (winner, self.bout.living().count()) {
            (Some(_), 1) => "the last ship flying",
            (Some(_), _) => "ahead on points",
            (None, 0) => "no ship is left",
            (None, 1) => "there was nobody to fight",
            (None, _) => "the leaders are level",
        };
        winner.inspect(|&winner| self.credit_win(winner));
        let result = match winner {
            Some(winner) => format!("is won by {}", self.title(winner)),
            None => "is drawn".to_owned(),
        };
        self.announce(format!("Match {} {result}: {reason}.", self.number));
        let standings = self.standings();
        self.tell_organisers(table(&standings));
        if !self.settings.open && !self.is_last_match() {
            self.tell_organisers("RESUME starts the next match.");
        }
        self.frozen = false;
        self.director.winner = winner;
        self.stage = Stage::Over(Verdict {
            won: winner.is_some(),
            reason,
            round: self.bout.round,
            standings,
            shown: 0,
        });
        if self.is_last_match() && self.number > 1 {
            self.end_series();
        }
    }

    /// Shows the whole series in place of its last match.
    fn end_series(&mut self) {
        let standings = self.by_wins();
        let champion = champion(&standings);
        self.announce(match champion {
            Some(Standing { name, wins, .. }) => {
                format!(
                    "{name} takes the series, winning {wins} of {}.",
                    self.number
                )
            }
            None => "The series is drawn.".to_owned(),
        });
        self.tell_organisers(wins_table(&standings));
        let number = champion.map(|champion| ShipNumber(champion.number));
        self.director.winner = number.filter(|number| self.bout.records.contains_key(number));
        if let Stage::Over(verdict) = &mut self.stage {
            (verdict.won, verdict.reason) = match champion {
                Some(_) => (true, "most wins in the series"),
                None => (false, "the series ends level on wins"),
            };
            verdict.standings = standings;
        }
    }

    fn go_on(&mut self) {
        if self.is_last_match() {
            self.outputs.push(Output::Quit);
        } else if self.settings.open {
            self.start_match();
        }
    }

    fn is_last_match(&self) -> bool {
        (self.settings.matches).is_some_and(|last| self.number >= last)
    }
}
