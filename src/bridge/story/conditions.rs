//! Whether a condition holds. The plot sees the truth.

use super::Deed;
use crate::bridge::Bridge;
use crate::bridge::line::abbreviates;
use crate::captain::{self, Morale, Place};
use crate::scenario::{Watcher, When, Who, says};
use crate::sim::{Blow, Event, People, Relation, ShipId};

/// A retreating ship this far from the crew has been driven off.
const DRIVEN_OFF: u32 = 3000;

/// So has one this far off that is lying still.
const LEFT_ADRIFT: u32 = 1000;

impl Bridge {
    /// Whether a condition holds now, after a turn in which `news` happened.
    pub(in crate::bridge) fn holds(&self, when: &When, news: &[(ShipId, Event)]) -> bool {
        let (universe, crew) = (&self.universe, &self.crews[0]);
        let id = |who: &Who| who.unwrap_or(crew.ship);
        let present = |who: &Who| Some(&universe[id(who)]).filter(|ship| ship.is_present());
        let place_of = |who: &Who| present(who).map(|ship| ship.position);
        let deeds = &self.progress.deeds;
        match when {
            When::All(all) => all.iter().all(|when| self.holds(when, news)),
            When::AtLeast(count, any) => {
                let mut holding = any.iter().filter(|when| self.holds(when, news));
                holding.nth(*count as usize - 1).is_some()
            }
            When::Not(when) => !self.holds(when, news),
            When::Turn(turn) => universe.turns >= u64::from(*turn),
            When::After(name, delay) => {
                let mark = self.progress.marks.get(name);
                mark.is_some_and(|&turn| universe.turns >= turn + u64::from(*delay))
            }
            When::Flag(flag) => self.progress.flags.contains(flag),
            When::Difficulty(levels) => levels.contains(&self.story.difficulty),
            When::Alert(conditions) => conditions.contains(&crew.condition),
            When::Destroyed(ship) => universe[*ship].destroyed,
            When::Beaten(ship) => self.is_beaten(*ship),
            When::NoEnemies => (universe.ship_ids())
                .filter(|&ship| universe[ship].active)
                .filter(|&ship| universe.relation(crew.ship, ship) == Relation::Hostile)
                .all(|ship| self.is_beaten(ship)),
            When::Damaged(who, percent) => captain::damage(&universe[id(who)]) >= *percent,
            When::Working(who, name, percent) => present(who).is_some_and(|ship| {
                let function = ship.class.function_named(name);
                function.is_some_and(|id| ship.performance(id).percent() >= *percent)
            }),
            When::Near(who, place, within) => {
                let place = match *place {
                    Place::Ship(other) => place_of(&Some(other)),
                    place => Some(self.locate(place)),
                };
                let ends = place_of(who).zip(place);
                ends.is_some_and(|(from, to)| from.distance(to) <= *within)
            }
            When::Inside(who, zone) => place_of(who)
                .zip(universe.zones.get(*zone))
                .is_some_and(|(place, zone)| zone.contains(place)),
            When::Sighted(who, Watcher::Ship(by)) => universe[id(by)].picture_of(id(who)).is_some(),
            When::Sighted(who, Watcher::Side(side)) => {
                let fix = universe[*side].chart.fix(id(who));
                let watched = present(who).is_some() && universe.buoy_sees(*side, id(who));
                fix.is_some_and(|fix| fix.live) || watched
            }
            When::Carrying(who, count) => {
                present(who).is_some_and(|ship| ship.count(People::Passengers) >= *count)
            }
            When::Hit(ship, by) => was_hit(news, *ship, *by),
            When::Transported(way, other) => news.iter().any(|(ship, event)| match event {
                Event::Transported(done, Ok(())) => {
                    universe[*ship].manned && (done.way, done.other) == (*way, *other)
                }
                _ => false,
            }),
            When::Message(to, words) => deeds.iter().any(|deed| match deed {
                Deed::Message(ship, text) => to.is_none_or(|to| to == *ship) && says(text, words),
                _ => false,
            }),
            When::Scanned(ship) => deeds.contains(&Deed::Scanned(*ship)),
            When::Read(record) => deeds.contains(&Deed::Read(*record)),
            When::Command(wanted) => (deeds.iter())
                .any(|deed| matches!(deed, Deed::Command(given) if starts_with(given, wanted))),
        }
    }

    fn is_beaten(&self, id: ShipId) -> bool {
        let (ship, running) = (
            &self.universe[id],
            self.minds[id.0].morale == Morale::Retreating,
        );
        let far_enough = if ship.true_speed() == 0 {
            LEFT_ADRIFT
        } else {
            DRIVEN_OFF
        };
        ship.destroyed || (running && self.universe.distance(self.crews[0].ship, id) >= far_enough)
    }
}

/// Whether `ship`, or any, was hit by `attacker`, or by anything. A mine is no ship's doing.
fn was_hit(news: &[(ShipId, Event)], ship: Option<ShipId>, attacker: Option<ShipId>) -> bool {
    news.iter().any(|(struck, event)| match event {
        Event::Hit(hit) => {
            ship.is_none_or(|ship| ship == *struck)
                && attacker.is_none_or(|by| by == hit.cause.ship && hit.cause.blow != Blow::Mine)
        }
        _ => false,
    })
}

/// Whether a command as it was given starts with the wanted words.
fn starts_with(given: &str, wanted: &str) -> bool {
    let canonical = |word| crate::bridge::commands::find(word).map_or(word, |command| command.name);
    let (mut given, mut wanted) = (given.split_whitespace(), wanted.split_whitespace());
    given.next() == wanted.next().map(canonical)
        && wanted.all(|wanted| given.next().is_some_and(|given| abbreviates(given, wanted)))
}
