//! Wins from match to match. They stay with a name when its program hangs up.

use std::cmp::Reverse;

use super::entrant::{Entrant, Pilot, UNNAMED};
use super::rules::{FUEL, HIT_POINTS};
use super::{Arena, ShipNumber};
use crate::cells;
use crate::common::document::{Document, Table, left, right};
use crate::contract::scene::{Gauge, Standing, Status};

/// The wins of programs that hung up under one name. Only winners get one, so they cannot pile up.
#[derive(Debug)]
pub(super) struct Absentee {
    name: String,
    number: ShipNumber,
    wins: u32,
    /// The value of `Arena::seated` when the program last sent a command.
    heard: u64,
}

impl Arena {
    pub(super) fn credit_win(&mut self, number: ShipNumber) {
        (self.entrants.entry(number)).and_modify(|entrant| entrant.wins += 1);
        if self.entrants[&number].is_gone() {
            self.bank_wins(number);
        }
    }

    /// Keeps the wins of a program that has hung up, for when it calls again under the same name.
    pub(super) fn bank_wins(&mut self, number: ShipNumber) {
        let entrant = self.entrants.get_mut(&number);
        let Some(entrant) = entrant.filter(|e| e.wins > 0 && e.name != UNNAMED) else {
            return;
        };
        let key = entrant.name.to_ascii_uppercase();
        let earlier = self.absentees.get(&key).map_or(0, |absentee| absentee.wins);
        let absentee = Absentee {
            name: entrant.name.clone(),
            number,
            wins: earlier + std::mem::take(&mut entrant.wins),
            heard: entrant.heard.unwrap_or(entrant.joined),
        };
        self.absentees.insert(key, absentee);
    }

    /// All the matches that an entrant has won.
    pub(super) fn wins(&self, entrant: &Entrant) -> u32 {
        entrant.wins
            + self
                .former_self(entrant)
                .map_or(0, |absentee| absentee.wins)
    }

    /// The absentee whose wins an entrant takes over: the same name, and joined after that program's
    /// last command. A namesake that was flying at the same time is somebody else.
    fn former_self(&self, entrant: &Entrant) -> Option<&Absentee> {
        let absentee = self.absentees.get(&entrant.name.to_ascii_uppercase())?;
        let is_same = match entrant.pilot {
            Pilot::Bot(_) => false,
            Pilot::Program(_) => entrant.joined > absentee.heard,
            Pilot::Gone => true,
        };
        is_same.then_some(absentee)
    }

    /// Everyone who is there or has won, once each, with the most wins first.
    pub(super) fn by_wins(&self) -> Vec<Standing> {
        let present = || {
            self.entrants
                .iter()
                .filter(|(_, entrant)| !entrant.is_gone())
        };
        let mut standings = Vec::from_iter(present().map(|(&number, _)| self.standing(number)));
        let back = Vec::from_iter(present().filter_map(|(_, entrant)| self.former_self(entrant)));
        let is_back = |absentee| back.iter().any(|&other| std::ptr::eq(other, absentee));
        for absentee in self
            .absentees
            .values()
            .filter(|&absentee| !is_back(absentee))
        {
            let is_taken = present().any(|(&number, _)| number == absentee.number);
            standings.push(Standing {
                number: if is_taken { 0 } else { absentee.number.0 },
                name: absentee.name.clone(),
                status: Status::Gone,
                hit_points: Gauge {
                    now: 0,
                    max: HIT_POINTS,
                },
                fuel: Gauge { now: 0, max: FUEL },
                damage: 0,
                kills: 0,
                wins: absentee.wins,
            });
        }
        standings.sort_by_key(|standing| Reverse(standing.wins));
        standings
    }

    /// The winners so far, to follow another report, once there is more than one match to count.
    pub(super) fn series_so_far(&self) -> Option<Document> {
        if let Some(tournament) = &self.tournament {
            return tournament.has_begun().then(|| tournament.report());
        }
        let mut winners = self.by_wins();
        winners.retain(|standing| standing.wins > 0);
        (self.number > 1 && !winners.is_empty())
            .then(|| Document::from("The series:") + wins_table(&winners))
    }
}

/// The leader of `standings`, which are sorted by wins, unless there is a tie.
pub(super) fn champion(standings: &[Standing]) -> Option<&Standing> {
    let next = standings.get(1).map_or(0, |second| second.wins);
    standings.first().filter(|first| first.wins > next)
}

/// A table of `standings`, which are sorted by wins. Ties share a place.
pub(super) fn wins_table(standings: &[Standing]) -> Table {
    let rows = standings.iter().map(|row| {
        let place = 1 + standings.partition_point(|other| other.wins > row.wins);
        let ship = match row.status {
            Status::Gone => "gone".to_owned(),
            _ => row.number.to_string(),
        };
        cells![place, ship, row.name, row.wins]
    });
    Table::new(
        &[
            right("PLACE", 5),
            right("SHIP", 4),
            left("NAME", 16),
            right("WINS", 4),
        ],
        rows,
    )
}
