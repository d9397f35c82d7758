//! Starts matches, and decides them.

use super::bout::Bout;
use super::entrant::Pilot;
use super::series::{champion, wins_table};
use super::standings::table;
use super::{Arena, ShipNumber};
use crate::common::dice::Dice;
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
    /// Gives a new ship to everyone who is there, or to those of a tournament's next match.
    pub(super) fn start_match(&mut self) {
        self.entrants.retain(|_, entrant| !entrant.is_gone());
        self.number += 1;
        (self.hang_ups, self.has_called, self.grace) = (0, false, 0);
        // Each match has dice of its own, so that it does not depend on how long the last was shown.
        self.dice = Dice::new(
            self.settings
                .seed
                .wrapping_add(u64::from(self.number - 1) << 32),
        );
        self.bout = Bout::default();
        for (&number, entrant) in &mut self.entrants {
            match &mut entrant.pilot {
                Pilot::Bot(bot) => bot.restart(),
                Pilot::Program(program) => (program.faulted, program.missed) = (false, 0),
                Pilot::Gone => {}
            }
            if entrant.is_present() && self.tournament.is_none() {
                self.bout.launch(number, &mut self.dice);
            }
        }
        let line_up = self
            .tournament
            .iter()
            .flat_map(|tournament| self.line_up(tournament));
        for (number, side) in
            Vec::from_iter(line_up.filter_map(|(_, side, number)| Some((number?, side))))
        {
            self.bout.launch(number, &mut self.dice);
            self.bout.sides.insert(number, side);
        }
        self.stage = Stage::Fighting;
        self.director = Default::default();
        self.director.cut(&self.bout);
        self.notices.clear();
        self.announce(format!("{} has begun.", self.billing()));
    }

    pub(super) fn is_fighting(&self) -> bool {
        matches!(self.stage, Stage::Fighting)
    }

    /// Whether no match is being played, and any result has had half its time on the projector.
    pub(super) fn is_interval(&self) -> bool {
        match &self.stage {
            Stage::Lobby => true,
            Stage::Fighting => false,
            Stage::Over(verdict) => verdict.shown > self.settings.pause / 2,
        }
    }

    /// Counts a tick outside a match, and starts the next if it is time to.
    pub(super) fn bide(&mut self) {
        let is_full = self.is_full();
        match &mut self.stage {
            Stage::Over(verdict) => {
                verdict.shown = verdict.shown.saturating_add(1);
                if verdict.shown > self.settings.pause {
                    self.go_on();
                }
            }
            Stage::Lobby if self.tournament.is_some() => self.go_on(),
            Stage::Lobby if is_full => self.start_match(),
            Stage::Lobby | Stage::Fighting => {}
        }
    }

    /// After a round: announces kills, and ends a match that is decided.
    pub(super) fn referee(&mut self) {
        for (victim, killer) in self.bout.kills.clone() {
            self.announce(if victim == killer {
                format!("{} blew itself up.", self.title(victim))
            } else {
                format!("{} destroyed {}.", self.title(killer), self.title(victim))
            });
        }
        let has_run_its_course = self.bout.has_casualties() && self.bout.sides_flying() <= 1;
        if has_run_its_course || self.bout.round >= self.settings.rounds {
            self.end_match();
        }
    }

    pub(super) fn end_match(&mut self) {
        let winner = self.bout.leader();
        let reason = match (winner, self.bout.living().count()) {
            (Some(_), _) if self.bout.round == 0 && self.bout.sides_flying() == 1 => "a walkover",
            (Some(_), 1) => "the last ship flying",
            (Some(_), _) if self.bout.sides_flying() == 1 => "the last side flying",
            (Some(_), _) => "ahead on points",
            (None, 0) => "no ship is left",
            (None, 1) => "there was nobody to fight",
            (None, _) => "the leaders are level",
        };
        winner.inspect(|&winner| self.credit_win(winner));
        let result = match winner {
            Some(winner) if self.tournament.is_some() => {
                format!("is won by {}", self.side_name(winner))
            }
            Some(winner) => format!("is won by {}", self.title(winner)),
            None => "is drawn".to_owned(),
        };
        self.announce(format!("Match {} {result}: {reason}.", self.number));
        let standings = self.standings();
        self.tell_organisers(table(&standings));
        if !self.settings.open && !self.is_last_match() && self.tournament.is_none() {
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
        self.record();
        self.enter_result(winner);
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
        let has_champion = self
            .tournament
            .as_ref()
            .is_some_and(|tournament| tournament.champion.is_some());
        if self.is_last_match() || (has_champion && self.settings.open) {
            self.outputs.push(Output::Quit);
        } else if self.tournament.is_some() {
            // It is tried again at every tick, and the lobby says what it waits for.
            let _ = self.call_match(false);
        } else if self.settings.open {
            self.start_match();
        }
    }

    fn is_last_match(&self) -> bool {
        (self.settings.matches).is_some_and(|last| self.number >= last)
    }
}
