//! Conditions as they are written: a table whose keys must all hold.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::build::side_named;
use super::ships::ship_named;
use super::source::Source;
use super::values::{Count, Distance, Many, Name, Percent, Prose, Whole, or};
use super::{Cited, Counts, Difficulty, MAX_RECORD, Watcher, When, Who};
use crate::contract::scene::Condition;
use crate::starship::captain::Place;
use crate::starship::sim::{ShipId, Universe, Way};

type LongTime = Whole<0, 1_000_000>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WhenEntry {
    all: Vec<Spanned<WhenEntry>>,
    any: Option<Spanned<Vec<Spanned<WhenEntry>>>>,
    at_least: Option<Spanned<Whole<1, 1000>>>,
    not: Option<Box<Spanned<WhenEntry>>>,
    turn: Option<LongTime>,
    after: Many,
    delay: Option<Spanned<LongTime>>,
    flag: Many,
    difficulty: Many,
    condition: Many,
    destroyed: Many,
    beaten: Many,
    taken: Many,
    aboard: Option<AboardEntry>,
    in_terrain: Option<TerrainEntry>,
    no_enemies: Option<bool>,
    damaged: Option<DamagedEntry>,
    working: Option<WorkingEntry>,
    near: Option<NearEntry>,
    inside: Option<InsideEntry>,
    sighted: Option<PairEntry>,
    carrying: Option<CarryingEntry>,
    hit: Option<PairEntry>,
    transported_to: Option<Name>,
    transported_from: Option<Name>,
    message: Option<MessageEntry>,
    scanned: Option<Name>,
    read: Option<Whole<0, MAX_RECORD>>,
    command: Option<Prose>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct DamagedEntry {
    ship: Option<Name>,
    percent: Percent,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorkingEntry {
    ship: Option<Name>,
    function: Name,
    percent: Option<Percent>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct NearEntry {
    ship: Option<Name>,
    place: Spanned<Prose>,
    within: Distance,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct InsideEntry {
    ship: Option<Name>,
    zone: Spanned<Prose>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AboardEntry {
    ship: Option<Name>,
    from: Option<Name>,
    function: Option<Name>,
    people: Option<Whole<1, 5000>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct TerrainEntry {
    ship: Option<Name>,
    name: Name,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PairEntry {
    ship: Option<Name>,
    by: Option<Name>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct CarryingEntry {
    ship: Option<Name>,
    passengers: Count,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct MessageEntry {
    to: Option<Name>,
    #[serde(default)]
    words: Vec<Prose>,
    counts: Option<Name>,
}

/// Looks up the names in conditions.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub universe: &'a Universe,
    /// The ship in which the first crew starts.
    pub crew: ShipId,
    /// Every event's and objective's name.
    pub names: Vec<&'a str>,
}

impl Reader<'_> {
    pub(super) fn cited(&self, entry: &Spanned<WhenEntry>) -> Result<Cited<When>> {
        Ok(self.source.cite(entry, self.when(entry)?))
    }

    fn when(&self, written: &Spanned<WhenEntry>) -> Result<When> {
        let entry = written.get_ref();
        let mut all = self.logic(entry)?;
        all.extend(self.story(entry)?);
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
            let place = Place::named(&word, self.universe, |_| true).ok_or_else(unknown)?;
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
        let functions = &self.universe[who.unwrap_or(self.crew)].class.functions;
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

    fn ship(&self, name: &Name) -> Result<ShipId> {
        ship_named(self.source, name, self.universe)
    }

    fn who(&self, name: &Option<Name>) -> Result<Who> {
        name.as_ref().map(|name| self.ship(name)).transpose()
    }
}
