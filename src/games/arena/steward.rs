//! Runs a tournament: closes the entries, calls each match, and waits for entrants who restart.

use super::entrant::{Pilot, UNNAMED};
use super::tournament::{Played, Side};
use super::{Arena, ShipNumber, Tournament};
use crate::common::dice::Dice;
use crate::contract::scene::Bracket;

impl Arena {
    /// The tournament, once its entries have closed.
    pub(super) fn drawn_tournament(&self) -> Option<&Tournament> {
        self.tournament
            .as_ref()
            .filter(|tournament| tournament.has_begun())
    }

    /// The entrants who can be called by name. Of namesakes, it is the first to have joined.
    fn named(&self) -> Vec<(ShipNumber, &str)> {
        let mut all = Vec::from_iter(
            self.entrants
                .iter()
                .filter(|(_, entrant)| entrant.is_present() && entrant.name != UNNAMED),
        );
        all.sort_by_key(|(_, entrant)| (entrant.name.to_ascii_uppercase(), entrant.joined));
        all.dedup_by(|later, first| later.1.name.eq_ignore_ascii_case(&first.1.name));
        all.into_iter()
            .map(|(&number, entrant)| (number, entrant.name.as_str()))
            .collect()
    }

    /// Each ship of the next match: its name, its side's place in the fixture, and its number if it is here.
    pub(super) fn line_up<'a>(
        &self,
        tournament: &'a Tournament,
    ) -> Vec<(&'a str, usize, Option<ShipNumber>)> {
        let (named, fixture) = (self.named(), tournament.fixture());
        let sides = fixture.iter().enumerate().filter_map(|(place, name)| {
            Some((
                place,
                tournament.sides.iter().find(|side| side.name == *name)?,
            ))
        });
        let number = |ship: &str| {
            named
                .iter()
                .find(|(_, name)| name.eq_ignore_ascii_case(ship))
                .map(|&(number, _)| number)
        };
        sides
            .flat_map(|(place, side)| {
                side.ships
                    .iter()
                    .map(move |ship| (ship.as_str(), place, number(ship)))
            })
            .collect()
    }

    /// Whether as many entrants as were asked for are ready to begin.
    pub(super) fn is_full(&self) -> bool {
        let heard = || {
            self.entrants
                .values()
                .filter(|entrant| entrant.has_spoken() || matches!(entrant.pilot, Pilot::Bot(_)))
                .count()
        };
        self.settings.entrants.is_some_and(|wanted| {
            wanted
                <= if self.tournament.is_some() {
                    self.named().len()
                } else {
                    heard()
                }
        })
    }

    /// Makes the draw. The error says why it cannot be made.
    fn close_entries(&mut self) -> Result<(), String> {
        let Some(tournament) = self
            .tournament
            .as_ref()
            .filter(|tournament| !tournament.has_begun())
        else {
            return Ok(());
        };
        let mut sides: Vec<Side> = Vec::new();
        for (_, ship) in self.named() {
            let team = tournament.team_of(ship);
            match sides
                .iter_mut()
                .find(|side| side.name.eq_ignore_ascii_case(team))
            {
                Some(side) => side.ships.push(ship.to_owned()),
                None => sides.push(Side {
                    name: team.to_owned(),
                    ships: vec![ship.to_owned()],
                }),
            }
        }
        if sides.len() < 2 {
            return Err(
                "A tournament needs two sides. A program enters by sending RADIO 0 and its name."
                    .to_owned(),
            );
        }
        let mut dice = Dice::new(self.settings.seed);
        (1..sides.len())
            .rev()
            .for_each(|place| sides.swap(place, dice.below(place as u32 + 1) as usize));
        self.announce(format!("Entries have closed, with {} sides.", sides.len()));
        if let Some(tournament) = &mut self.tournament {
            tournament.sides = sides;
        }
        self.outputs.extend(self.save_tournament());
        Ok(())
    }

    /// Starts the tournament's next match if its ships are all here. If the organiser `insists`, it starts without them.
    pub(super) fn call_match(&mut self, insists: bool) -> Result<(), String> {
        if insists || self.is_full() {
            self.close_entries()?;
        }
        let Some(tournament) = self.drawn_tournament() else {
            return Ok(());
        };
        let line_up = self.line_up(tournament);
        if line_up.is_empty() {
            return Err("The tournament is over. SCORE shows how it ended.".to_owned());
        }
        if insists || line_up.iter().all(|(.., number)| number.is_some()) {
            self.start_match();
            if self.bout.sides_flying() < 2 {
                self.end_match();
            }
        } else if !std::mem::replace(&mut self.has_called, true) {
            self.tell_organisers(format!("{}. RESUME plays without them.", self.outlook()));
        }
        Ok(())
    }

    /// Enters the result of the match that has just ended.
    pub(super) fn enter_result(&mut self, winner: Option<ShipNumber>) {
        let Some(tournament) = &mut self.tournament else {
            return;
        };
        let sides = Vec::from_iter(tournament.fixture().into_iter().map(str::to_owned));
        let winner = winner.and_then(|ship| sides.get(self.bout.side_of(ship)).cloned());
        let damage = (0..sides.len())
            .map(|side| self.bout.damage_by(side))
            .collect();
        tournament.add(Played {
            sides,
            damage,
            winner,
        });
        if let Some((champion, report)) = tournament.champion.clone().zip(Some(tournament.report()))
        {
            self.announce(format!("{champion} wins the tournament."));
            self.tell_organisers(report);
        }
        self.outputs.extend(self.save_tournament());
    }

    /// Holds the match for a program that has hung up, but only once for each ship.
    pub(super) fn await_return(&mut self, number: ShipNumber) {
        if self.tournament.is_some()
            && self.is_fighting()
            && self.bout.is_alive(number)
            && self.bout.excused.insert(number)
        {
            self.grace = self.settings.grace;
            self.announce(format!(
                "The match waits a moment for {}.",
                self.title(number)
            ));
        }
    }

    /// Gives a program that has called again the ship that it left adrift, and returns its number.
    pub(super) fn reclaim(&mut self, number: ShipNumber) -> ShipNumber {
        let name = &self.entrants[&number].name;
        let adrift = self
            .entrants
            .iter()
            .find(|(_, other)| other.is_gone() && other.name.eq_ignore_ascii_case(name));
        let adrift = adrift
            .map(|(&old, _)| old)
            .filter(|_| self.tournament.is_some() && !self.bout.records.contains_key(&number));
        let Some((old, entrant)) =
            adrift.and_then(|old| Some((old, self.entrants.remove(&number)?)))
        else {
            return number;
        };
        self.entrants.insert(old, entrant);
        self.grace = 0;
        self.announce(format!("{} is back.", self.title(old)));
        old
    }

    /// What the tournament is waiting for.
    pub(super) fn outlook(&self) -> String {
        let Some(tournament) = self.drawn_tournament() else {
            let wanted = self
                .settings
                .entrants
                .map_or("RESUME closes the entries".to_owned(), |wanted| {
                    format!("it starts with {wanted}")
                });
            return format!("{} named entrants so far; {wanted}", self.named().len());
        };
        let absent = Vec::from_iter(
            self.line_up(tournament)
                .into_iter()
                .filter(|(.., number)| number.is_none())
                .map(|(name, ..)| name),
        );
        match (&tournament.champion, &tournament.fixture()[..]) {
            (Some(champion), _) => format!("{champion} is the champion"),
            _ if !absent.is_empty() => format!("Waiting for {}", absent.join(", ")),
            (_, [a, b]) => format!("Next: {a} against {b}"),
            _ => format!("Next: match {}", tournament.played.len() + 1),
        }
    }

    /// The name of this match in a recording.
    pub(super) fn billing(&self) -> String {
        let mut names = Vec::from_iter(self.bout.records.keys().map(|ship| self.side_name(*ship)));
        names.sort_unstable();
        names.dedup();
        match &names[..] {
            [a, b] if self.tournament.is_some() => {
                format!("Match {}, {a} against {b}", self.number)
            }
            _ => format!("Match {}", self.number),
        }
    }

    /// The name of a ship's team, or else its own.
    pub(super) fn side_name(&self, ship: ShipNumber) -> &str {
        let name = &self.entrants[&ship].name;
        self.tournament
            .as_ref()
            .and_then(|tournament| tournament.side_of(name))
            .map_or(name, |side| &side.name)
    }

    /// The bracket, while it has the projector.
    pub(super) fn bracket(&self) -> Option<Bracket> {
        let tournament = self.drawn_tournament().filter(|_| self.is_interval())?;
        Some(tournament.bracket(self.outlook()))
    }
}
