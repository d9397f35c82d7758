//! A scenario's ships and effects, and the facts that no effect can change.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::games::bridge::commands;
use crate::shell::abbreviates;
use crate::starship::scenario::{Cited, Difficulty, Plot, Scenario, Who};
use crate::starship::sim::{Class, Position, Relation, Ship, ShipId};

/// An effect, split into its command and arguments.
pub(crate) struct Effect<'a> {
    pub written: &'a Cited<String>,
    /// The id of the ship that AS names.
    pub ship: Option<String>,
    /// The command's full name.
    pub verb: &'static str,
    /// Its arguments, in capitals.
    pub words: Vec<String>,
}

impl<'a> Effect<'a> {
    fn new(written: &'a Cited<String>) -> Self {
        let mut words = (written.value.split_whitespace()).map(str::to_ascii_uppercase);
        let name = |word: Option<String>| {
            let command = word.and_then(|word| commands::find(&word));
            command.map_or("", |command| command.name)
        };
        let (ship, verb) = match name(words.next()) {
            "AS" => (words.next(), name(words.next())),
            verb => (None, verb),
        };
        Self {
            written,
            ship,
            verb,
            words: words.collect(),
        }
    }

    /// An argument, or an empty string if there are too few.
    pub(super) fn word(&self, place: usize) -> &str {
        self.words.get(place).map_or("", String::as_str)
    }

    pub(super) fn says(&self, place: usize, keyword: &str) -> bool {
        abbreviates(self.word(place), keyword)
    }

    pub(super) fn number(&self, place: usize) -> Option<u32> {
        self.word(place).parse().ok()
    }

    /// The flags that the effect may turn `how` (ON or OFF).
    pub(super) fn turns(&self, how: &str) -> impl Iterator<Item = &str> + use<'_> {
        let flags = match self.verb {
            "DRAW" => &self.words[..],
            "FLAG" if self.says(1, how) => &self.words[..1],
            "TEST" => self.words.get(2..).unwrap_or_default(),
            _ => &[],
        };
        flags.iter().map(String::as_str)
    }

    /// The record that the effect writes a line of. Writing creates a missing record.
    pub(super) fn writes(&self) -> Option<u32> {
        (self.number(0)).filter(|_| self.verb == "COMP" && self.number(1).is_some())
    }

    /// Whether the effect activates the ship that it names. KILL does, so that the death is seen.
    pub(super) fn wakes(&self) -> bool {
        ["ACTIVATE", "EXHUME", "KILL"].contains(&self.verb)
    }
}

/// What is true of a scenario however it is played. Of the ships made by SPAWN, it has those that conditions name.
pub(crate) struct Cast<'a> {
    pub scenario: &'a Scenario,
    pub plot: &'a Plot,
    /// Each event's effects.
    pub effects: Vec<Vec<Effect<'a>>>,
    /// How many passengers there are in all, unless ADJUST can make more.
    pub passengers: Option<u32>,
    ids: BTreeMap<&'a str, ShipId>,
    /// Each command that is given, with its first argument.
    given: BTreeSet<(&'static str, String)>,
    /// The pairs of sides that RELATION names.
    shifting: BTreeSet<[String; 2]>,
    /// The ids of the ships that a BOARD can move a crew to.
    berths: BTreeSet<String>,
}

impl<'a> Cast<'a> {
    pub(super) fn of(scenario: &'a Scenario) -> Self {
        let (universe, plot) = (&scenario.universe, &*scenario.story.plot);
        let effects: Vec<Vec<_>> = (plot.events.iter())
            .map(|event| event.effects.iter().map(Effect::new).collect())
            .collect();
        let all = || effects.iter().flatten();
        let adjusts = all().any(|effect| effect.verb == "ADJUST" && effect.says(0, "PASSENGERS"));
        let aboard = |ship: &Ship| ship.count(crate::starship::sim::People::Passengers);
        let mut cast = Self {
            scenario,
            plot,
            passengers: (!adjusts).then(|| universe.ships.iter().map(aboard).sum()),
            ids: (universe.ship_ids().map(|id| (universe[id].id.as_str(), id))).collect(),
            given: all().map(|e| (e.verb, e.word(0).to_owned())).collect(),
            shifting: (all().filter(|effect| effect.verb == "RELATION"))
                .flat_map(|e| [[0, 1], [1, 0]].map(|pair| pair.map(|n| e.word(n).to_owned())))
                .collect(),
            berths: BTreeSet::new(),
            effects,
        };
        cast.berths = cast.find_berths();
        cast
    }

    fn find_berths(&self) -> BTreeSet<String> {
        let crews = || self.scenario.crews.iter().map(|crew| crew.ship);
        let is_open =
            |id: &&str| (self.ship(id)).is_none_or(|id| !self[id].manned && self.wakes(id));
        let is_friend = |id: &&str| {
            let befriends = |ship| crews().any(|crew| self.may_stand(crew, ship, Relation::Friend));
            self.ship(id).is_none_or(befriends)
        };
        // A crew that boards a ship of another side has that side's friends.
        let is_foreign = |id: &&str| {
            self.ship(id).is_none_or(|ship| {
                self[ship].is_awaited
                    || self.is_given("SIDE", ship)
                    || crews().all(|crew| self[crew].side != self[ship].side)
            })
        };
        let boards = self.all_effects().filter(|effect| effect.verb == "BOARD");
        let mut open: Vec<_> = boards
            .map(|effect| effect.word(0))
            .filter(is_open)
            .collect();
        if !open.iter().any(|id| is_friend(id) && is_foreign(id)) {
            open.retain(is_friend);
        }
        open.into_iter().map(str::to_owned).collect()
    }

    pub(super) fn all_effects(&self) -> impl Iterator<Item = &Effect<'a>> {
        self.effects.iter().flatten()
    }

    /// The ship with an id, if the file has it.
    pub(super) fn ship(&self, id: &str) -> Option<ShipId> {
        self.ids.get(id).copied()
    }

    /// The ship that a condition or effect means, unless that depends on where the crew has moved.
    pub(super) fn who(&self, who: Who) -> Option<ShipId> {
        who.or(self.berths.is_empty().then(|| self.scenario.crews[0].ship))
    }

    /// Whether any effect gives this command, with this word first.
    pub(super) fn is_said(&self, verb: &'static str, word: &str) -> bool {
        self.given.contains(&(verb, word.to_owned()))
    }

    /// Whether any effect gives this command with this ship as its first argument.
    pub(super) fn is_given(&self, verb: &'static str, ship: ShipId) -> bool {
        self.is_said(verb, &self[ship].id)
    }

    /// Whether a ship is ever active.
    pub(super) fn wakes(&self, ship: ShipId) -> bool {
        let exhumed = self.is_given("EXHUME", ship) && self.absences(ship).next().is_some();
        self[ship].active
            || self[ship].gear.is_reserve
            || self[ship].is_awaited
            || self.is_given("ACTIVATE", ship)
            || self.is_given("KILL", ship)
            || exhumed
    }

    /// The difficulty levels at which a ship is left out, and counts as destroyed.
    pub(super) fn absences(
        &self,
        ship: ShipId,
    ) -> impl Iterator<Item = (&'static str, Difficulty)> {
        let variation = self.scenario.variations.get(ship.0);
        let variation = variation.filter(|_| !self[ship].manned);
        (Difficulty::NAMED.into_iter())
            .filter(move |&(_, level)| variation.is_some_and(|it| it.leaves_out(level)))
    }

    pub(super) fn is_ever_manned(&self, ship: ShipId) -> bool {
        self[ship].manned || self.berths.contains(&self[ship].id)
    }

    pub(super) fn is_always_manned(&self, ship: ShipId) -> bool {
        self[ship].manned && self.berths.is_empty()
    }

    /// The crew's ship, if there is one crew and it never changes ship.
    pub(super) fn only_crew(&self) -> Option<ShipId> {
        self.who(None).filter(|_| self.scenario.crews.len() == 1)
    }

    /// The relation between two ships, if nothing can change it.
    pub(super) fn fixed_relation(&self, a: ShipId, b: ShipId) -> Option<Relation> {
        let universe = &self.scenario.universe;
        let sides = [a, b].map(|ship| universe[self[ship].side].name.clone());
        let shifts = self[a].is_awaited
            || self[b].is_awaited
            || self.is_given("SIDE", a)
            || self.is_given("SIDE", b)
            || self.can_be_taken(a)
            || self.can_be_taken(b)
            || self.shifting.contains(&sides);
        (!shifts).then(|| universe.relation(a, b))
    }

    /// Whether a ship could surrender or be captured.
    pub(super) fn can_be_taken(&self, ship: ShipId) -> bool {
        let takes_prizes = |class: &Arc<Class>| class.gear.demands || class.gear.marines > 0;
        !self[ship].gear.is_steadfast
            && !self.is_always_manned(ship)
            && self.scenario.classes.values().any(takes_prizes)
    }

    fn may_stand(&self, a: ShipId, b: ShipId, relation: Relation) -> bool {
        (self.fixed_relation(a, b)).is_none_or(|fixed| fixed == relation)
    }

    /// Where a ship is, if nothing can move it.
    pub(super) fn fixed_place(&self, ship: ShipId) -> Option<Position> {
        let variation = self.scenario.variations.get(ship.0);
        let is_scattered = variation.is_some_and(|variation| variation.scatter > 0);
        let moves = self[ship].is_awaited
            || self[ship].class.engines.max_speed > 0
            || self[ship].gear.is_reserve
            || self.is_given("DMOVE", ship);
        (!moves && !is_scattered).then_some(self[ship].position)
    }

    /// For each crew, whether the record starts locked, or `None` if the crew lacks it.
    pub(super) fn locks(&self, number: u32) -> impl Iterator<Item = Option<bool>> {
        self.scenario.crews.iter().map(move |crew| {
            let record = crew.records.iter().find(|record| record.number == number);
            record.map(|record| record.locked)
        })
    }
}

impl std::ops::Index<ShipId> for Cast<'_> {
    type Output = Ship;

    fn index(&self, id: ShipId) -> &Ship {
        &self.scenario.universe[id]
    }
}
