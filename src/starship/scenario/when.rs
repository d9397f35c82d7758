//! Reads conditions, and looks up the names in them.

use std::cell::Cell;

use anyhow::Result;
use toml::Spanned;

use super::KNACKS;
use super::build::side_named;
use super::ships::class_named;
use super::ships::ship_named;
use super::source::Source;
use super::spawns::Spawns;
use super::values::{Name, Prose, or};
use super::when_format::{CountEntry, ShipsEntry, WhenEntry};
use super::{Catalogue, SCORE};
use super::{Cited, Counts, Difficulty, Watcher, When, Who};
use crate::contract::scene::Condition;
use crate::starship::captain::Place;
use crate::starship::sim::Ship;
use crate::starship::sim::{ShipId, Universe, Way};

/// Looks up the names in conditions.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub universe: &'a Universe,
    pub classes: &'a Catalogue,
    pub spawns: Spawns,
    /// The ship in which the first crew starts.
    pub crew: ShipId,
    /// Every event's and objective's name.
    pub names: Vec<&'a str>,
    /// How many chances have been read.
    pub chances: Cell<u64>,
}

impl Reader<'_> {
    pub(super) fn cited(&self, entry: &Spanned<WhenEntry>) -> Result<Cited<When>> {
        Ok(self.source.cite(entry, self.when(entry)?))
    }

    fn when(&self, written: &Spanned<WhenEntry>) -> Result<When> {
        let entry = written.get_ref();
        let mut all = self.logic(entry)?;
        all.extend(self.story(entry)?);
        all.extend(self.numbers(entry)?);
        all.extend(self.ships(entry)?);
        all.extend(self.gear(entry)?);
        all.extend(self.deeds(entry)?);
        self.source.ensure(
            !all.is_empty(),
            written,
            "a condition needs at least one key, such as turn = 1",
        )?;
        Ok(When::All(all))
    }

    fn logic(&self, entry: &WhenEntry) -> Result<Vec<When>> {
        let each = |entries: &[Spanned<WhenEntry>]| {
            entries
                .iter()
                .map(|entry| self.when(entry))
                .collect::<Result<Vec<_>>>()
        };
        let mut all = each(&entry.all)?;
        let choices = entry.any.as_ref().map_or(0, |any| any.get_ref().len());
        let mut needed = 1;
        if let Some(at_least) = &entry.at_least {
            needed = at_least.get_ref().0;
            let too_few =
                format_args!("`at_least = {needed}` needs an `any` with that many conditions");
            self.source
                .ensure(needed as usize <= choices, at_least, too_few)?;
        }
        if let Some(any) = &entry.any {
            self.source
                .ensure(choices > 0, any, "`any` needs at least one condition")?;
            all.push(When::AtLeast(needed, each(any.get_ref())?));
        }
        if let Some(not) = &entry.not {
            all.push(When::Not(Box::new(self.when(not)?)));
        }
        Ok(all)
    }

    fn story(&self, entry: &WhenEntry) -> Result<Vec<When>> {
        let source = self.source;
        let mut all: Vec<_> = entry.turn.iter().map(|turn| When::Turn(turn.0)).collect();
        let delay = or(entry.delay.as_ref().map(|delay| *delay.get_ref()), 0);
        for name in entry.after.names() {
            source.find(&name, "event or objective", self.names.iter().copied())?;
            all.push(When::After(name.into_inner().0, delay));
        }
        if let Some(delay) = &entry.delay {
            let alone = "`delay` counts from an `after`: add one, or use `turn`";
            source.ensure(entry.after.names().next().is_some(), delay, alone)?;
        }
        all.extend(
            entry
                .flag
                .names()
                .map(|flag| When::Flag(flag.get_ref().0.clone())),
        );
        let levels = source.choose_each(&entry.difficulty, "difficulty", &Difficulty::NAMED)?;
        all.extend((!levels.is_empty()).then_some(When::Difficulty(levels)));
        let alerts = source.choose_each(
            &entry.condition,
            "condition",
            &Condition::ALL.map(|c| (c.name(), c)),
        )?;
        all.extend((!alerts.is_empty()).then_some(When::Alert(alerts)));
        Ok(all)
    }

    /// Conditions on counters, knacks, chance and the size of a force.
    fn numbers(&self, entry: &WhenEntry) -> Result<Vec<When>> {
        const NO_RANGE: &str = "give `at_least`, `at_most` or both, with `at_least` no greater";
        let (source, mut all) = (self.source, Vec::new());
        if let Some(written) = &entry.count {
            let CountEntry {
                name,
                at_least,
                at_most,
            } = written.get_ref();
            let names = source
                .file
                .counter
                .iter()
                .map(|counter| &counter.name)
                .chain(&source.file.remembers.counters)
                .map(|name| name.get_ref().0.as_str());
            source.find(name, "counter", names.chain([SCORE]))?;
            let (least, most) = (
                at_least.map_or(i64::MIN, |it| it.0),
                at_most.map_or(i64::MAX, |it| it.0),
            );
            source.ensure(
                at_least.or(*at_most).is_some() && least <= most,
                written,
                NO_RANGE,
            )?;
            all.push(When::Count(name.get_ref().0.clone(), least, most));
        }
        if let Some(written) = &entry.ships {
            let ShipsEntry {
                side,
                class,
                at_least,
                at_most,
            } = written.get_ref();
            let class = class
                .as_ref()
                .map(|name| class_named(source, name, self.classes))
                .transpose()?;
            let (least, most) = (or(*at_least, 0), or(*at_most, u32::MAX));
            source.ensure(
                at_least.or(*at_most).is_some() && least <= most,
                written,
                NO_RANGE,
            )?;
            let side = side_named(source, side, &self.universe.sides)?;
            all.push(When::Ships(
                side,
                class.map(|class| class.name.clone()),
                least,
                most,
            ));
        }
        if let Some(name) = &entry.knack {
            all.push(When::Knack(
                KNACKS[source.find(name, "knack", KNACKS.into_iter())?].to_owned(),
            ));
        }
        if let Some(chance) = &entry.chance {
            source.ensure(
                chance.get_ref().0 > 0,
                chance,
                "a `chance` is a percent above 0",
            )?;
            all.push(When::Chance(
                chance.get_ref().0,
                self.chances.replace(self.chances.get() + 1),
            ));
        }
        Ok(all)
    }

    /// Conditions on the state of ships.
    fn ships(&self, entry: &WhenEntry) -> Result<Vec<When>> {
        let mut all = Vec::new();
        for name in entry.destroyed.names() {
            all.push(When::Destroyed(self.ship(&name)?));
        }
        for name in entry.beaten.names() {
            all.push(When::Beaten(self.ship(&name)?));
        }
        all.extend(entry.no_enemies.map(|none| {
            if none {
                When::NoEnemies
            } else {
                When::Not(Box::new(When::NoEnemies))
            }
        }));
        if let Some(damaged) = &entry.damaged {
            all.push(When::Damaged(self.who(&damaged.ship)?, damaged.percent.0));
        }
        if let Some(working) = &entry.working {
            let who = self.who(&working.ship)?;
            let name = self.function(who, &working.function)?;
            all.push(When::Working(who, name, or(working.percent, 100)));
        }
        if let Some(near) = &entry.near {
            let word = near.place.get_ref().line();
            let unknown = || {
                self.source.fault(
                    &near.place,
                    format!("{word} is no ship, star or x.y location"),
                )
            };
            let spawned = || {
                self.spawns
                    .expect(&word.to_ascii_uppercase())
                    .map(Place::Ship)
            };
            let place = Place::named(&word, self.universe, |_| true)
                .or_else(spawned)
                .ok_or_else(unknown)?;
            all.push(When::Near(self.who(&near.ship)?, place, near.within.0));
        }
        if let Some(inside) = &entry.inside {
            let zones = self.universe.zones.iter().map(|zone| zone.name.as_str());
            let zone = self.source.find_text(
                &inside.zone,
                &inside.zone.get_ref().line(),
                "zone",
                zones,
            )?;
            all.push(When::Inside(self.who(&inside.ship)?, zone));
        }
        if let Some(sighted) = &entry.sighted {
            let side = sighted
                .by
                .as_ref()
                .and_then(|name| side_named(self.source, name, &self.universe.sides).ok());
            let watcher = side.map_or_else(
                || self.who(&sighted.by).map(Watcher::Ship),
                |side| Ok(Watcher::Side(side)),
            )?;
            all.push(When::Sighted(self.who(&sighted.ship)?, watcher));
        }
        if let Some(carrying) = &entry.carrying {
            all.push(When::Carrying(
                self.who(&carrying.ship)?,
                carrying.passengers.0,
            ));
        }
        Ok(all)
    }

    /// Conditions on boarding and terrain.
    fn gear(&self, entry: &WhenEntry) -> Result<Vec<When>> {
        let mut all = Vec::new();
        for name in entry.taken.names() {
            all.push(When::Taken(self.ship(&name)?));
        }
        if let Some(aboard) = &entry.aboard {
            let host = self.who(&aboard.ship)?;
            let function = aboard
                .function
                .as_ref()
                .map(|name| self.function(host, name));
            all.push(When::Aboard(
                self.who(&aboard.from)?,
                host,
                function.transpose()?,
                or(aboard.people, 1),
            ));
        }
        if let Some(within) = &entry.in_terrain {
            let names = self
                .universe
                .terrain
                .iter()
                .map(|terrain| terrain.name.as_str());
            all.push(When::Within(
                self.who(&within.ship)?,
                self.source.find(&within.name, "terrain", names)?,
            ));
        }
        Ok(all)
    }

    /// The name of one of a ship's functions.
    fn function(&self, who: Who, name: &Name) -> Result<String> {
        let functions = &self.as_written(who.unwrap_or(self.crew)).class.functions;
        self.source.find(
            name,
            "function",
            functions.iter().map(|function| function.name.as_str()),
        )?;
        Ok(name.get_ref().0.clone())
    }

    /// Conditions that hold only in the turn when something is done.
    fn deeds(&self, entry: &WhenEntry) -> Result<Vec<When>> {
        let mut all = Vec::new();
        if let Some(hit) = &entry.hit {
            all.push(When::Hit(self.who(&hit.ship)?, self.who(&hit.by)?));
        }
        all.extend(
            self.who(&entry.transported_to)?
                .map(|ship| When::Transported(Way::To, ship)),
        );
        all.extend(
            self.who(&entry.transported_from)?
                .map(|ship| When::Transported(Way::From, ship)),
        );
        if let Some(message) = &entry.message {
            let counts = |name| self.source.choose(name, "kind of message", &Counts::NAMED);
            all.push(When::Message(
                self.who(&message.to)?,
                message.words.iter().map(Prose::line).collect(),
                message.counts.as_ref().map(counts).transpose()?,
            ));
        }
        all.extend(self.who(&entry.scanned)?.map(When::Scanned));
        all.extend(entry.read.map(|record| When::Read(record.0)));
        all.extend(
            entry
                .command
                .as_ref()
                .map(|words| When::Command(words.line())),
        );
        Ok(all)
    }

    /// A ship of the file's, or one that its plot spawns.
    pub(super) fn ship(&self, name: &Name) -> Result<ShipId> {
        ship_named(self.source, name, self.universe)
            .or_else(|fault| self.spawns.expect(&name.get_ref().0).ok_or(fault))
    }

    pub(super) fn as_written(&self, id: ShipId) -> &Ship {
        self.universe
            .ships
            .get(id.0)
            .unwrap_or_else(|| self.spawns.ship(id))
    }

    fn who(&self, name: &Option<Name>) -> Result<Who> {
        name.as_ref().map(|name| self.ship(name)).transpose()
    }
}
