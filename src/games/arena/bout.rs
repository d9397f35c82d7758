//! One match: its universe, the score, and what happened in the latest round.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::command::Command;
use super::reply::Reply;
use super::ship::{Ship, ShipNumber};
use super::space::{Position, Vector};
use super::universe::{Burst, Universe};
use crate::common::dice::Dice;

/// Ships start within a square of this side, so that they soon meet.
const START_SQUARE: u32 = 24_000;
/// Ships start at least this far apart, if `START_TRIES` random places can find room.
const START_APART: f64 = 2000.0;
const START_TRIES: usize = 100;

/// What a ship has done in this match.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    /// Hit points taken from ships of other sides.
    pub damage: u32,
    pub kills: u32,
    /// The round in which it was destroyed.
    pub died: Option<u32>,
    /// How far it moved in the latest round.
    pub step: Vector,
    /// Whether its velocity changed in that round.
    pub burning: bool,
}

/// A bomb fired in the latest round. Its position is an offset from the nearest ship, `beside`, because
/// that ship may move before the round is drawn.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub owner: ShipNumber,
    pub beside: ShipNumber,
    pub offset: Vector,
    pub burst: Burst,
}

#[derive(Debug, Default)]
pub(super) struct Bout {
    pub universe: Universe,
    pub records: BTreeMap<ShipNumber, Record>,
    /// In a tournament, each ship's side, by its place in the fixture.
    pub sides: BTreeMap<ShipNumber, usize>,
    /// The ships that the match has already been held for.
    pub excused: BTreeSet<ShipNumber>,
    /// Rounds played with two ships or more.
    pub round: u32,
    pub shots: Vec<Shot>,
    /// The latest round's kills: who, and by whom.
    pub kills: Vec<(ShipNumber, ShipNumber)>,
}

impl Bout {
    /// Adds a ship at a random place away from the others.
    pub(super) fn launch(&mut self, number: ShipNumber, dice: &mut Dice) {
        let mut anywhere = || (dice.below(START_SQUARE) as i32 - START_SQUARE as i32 / 2) as i16;
        let mut at = Position::default();
        for _ in 0..START_TRIES {
            (at.x, at.y) = (anywhere(), anywhere());
            let mut ships = self.universe.ships.values();
            if ships.all(|ship| at.to(ship.at).length() > START_APART) {
                break;
            }
        }
        self.universe.ships.insert(number, Ship::new(at));
        self.records.insert(number, Record::default());
    }

    pub(super) fn withdraw(&mut self, number: ShipNumber) {
        self.universe.ships.remove(&number);
        self.records.remove(&number);
        (self.shots).retain(|shot| shot.owner != number && shot.beside != number);
    }

    pub(super) fn is_contested(&self) -> bool {
        self.records.len() > 1
    }

    pub(super) fn is_alive(&self, number: ShipNumber) -> bool {
        self.universe.ships.get(&number).is_some_and(Ship::is_alive)
    }

    pub(super) fn living(&self) -> impl Iterator<Item = ShipNumber> {
        let numbers = self.records.keys().copied();
        numbers.filter(|&number| self.is_alive(number))
    }

    /// Outside a tournament, each ship is a side of its own.
    pub(super) fn side_of(&self, ship: ShipNumber) -> usize {
        self.sides.get(&ship).copied().unwrap_or(ship.0.into())
    }

    pub(super) fn sides_flying(&self) -> usize {
        BTreeSet::from_iter(self.living().map(|ship| self.side_of(ship))).len()
    }

    fn ships_of(&self, side: usize) -> impl Iterator<Item = ShipNumber> {
        self.records
            .keys()
            .copied()
            .filter(move |&ship| self.side_of(ship) == side)
    }

    pub(super) fn damage_by(&self, side: usize) -> u32 {
        self.ships_of(side)
            .map(|ship| self.records[&ship].damage)
            .sum()
    }

    pub(super) fn has_casualties(&self) -> bool {
        self.living().count() < self.records.len()
    }

    pub(super) fn begin_round(&mut self) {
        self.round += u32::from(self.is_contested());
        self.shots.clear();
        self.kills.clear();
    }

    /// Runs a ship's slot, and gives the reply if there was a command.
    pub(super) fn slot(&mut self, number: ShipNumber, command: Option<Command>) -> Option<Reply> {
        let motion = |bout: &Self| {
            let ship = &bout.universe.ships[&number];
            (ship.at, ship.velocity)
        };
        let before = motion(self);
        let outcome = command.map(|command| self.universe.obey(number, command));
        if outcome.is_none() {
            self.universe.coast(number);
        }
        let after = motion(self);
        let record = self.record(number);
        (record.step, record.burning) = (before.0.to(after.0), before.1 != after.1);
        let (reply, burst) = outcome?;
        if let Some(burst) = burst {
            self.score(number, burst);
        }
        Some(reply)
    }

    /// The ships, best first.
    pub(super) fn ranking(&self) -> Vec<ShipNumber> {
        let mut numbers = Vec::from_iter(self.records.keys().copied());
        numbers.sort_by_key(|&number| Reverse(self.merit(number)));
        numbers
    }

    /// The best ship of the best side, if it is alive and its side has no equal. A tournament's only side has a walkover.
    pub(super) fn leader(&self) -> Option<ShipNumber> {
        let merit = |ship| {
            let all = self
                .ships_of(self.side_of(ship))
                .map(|mate| self.merit(mate));
            all.fold([0; 4], |[lasted, a, b, c], [own, x, y, z]| {
                [lasted.max(own), a + x, b + y, c + z]
            })
        };
        let mut ranking = self.ranking();
        ranking.sort_by_cached_key(|&ship| Reverse(merit(ship)));
        let first = ranking
            .first()
            .copied()
            .filter(|&first| self.is_alive(first))?;
        let rival = ranking
            .into_iter()
            .find(|&ship| self.side_of(ship) != self.side_of(first));
        rival
            .map_or(!self.sides.is_empty(), |rival| merit(first) > merit(rival))
            .then_some(first)
    }

    /// Lasting longer counts most; then damage done, hit points and fuel.
    fn merit(&self, number: ShipNumber) -> [u32; 4] {
        let (ship, record) = (&self.universe.ships[&number], self.records[&number]);
        let lasted = record.died.unwrap_or(u32::MAX);
        [lasted, record.damage, ship.hit_points, ship.fuel]
    }

    fn score(&mut self, owner: ShipNumber, burst: Burst) {
        for &(victim, lost) in &burst.hits {
            let killed = !self.is_alive(victim);
            if killed {
                self.record(victim).died = Some(self.round);
                self.kills.push((victim, owner));
            }
            if self.side_of(victim) != self.side_of(owner) {
                self.record(owner).damage += lost;
                self.record(owner).kills += u32::from(killed);
            }
        }
        let way = |number: &ShipNumber| self.universe.ships[number].at.to(burst.at);
        let ships = burst.hits.iter().map(|hit| hit.0).chain(self.living());
        let nearest = ships.min_by_key(|number| way(number).length() as u32);
        let beside = nearest.unwrap_or(owner);
        self.shots.push(Shot {
            owner,
            beside,
            offset: way(&beside),
            burst,
        });
    }

    fn record(&mut self, number: ShipNumber) -> &mut Record {
        self.records.entry(number).or_default()
    }
}
