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
        let done = |test: &dyn Fn(&Deed) -> bool| self.progress.deeds.iter().any(test);
        match when {
            When::All(all) => all.iter().all(|when| self.holds(when, news)),
            When::AtLeast(count, any) => any.iter().filter(|when| self.holds(when, news)).nth(*count as usize - 1).is_some(),
            When::Not(when) => !self.holds(when, news),
            When::Turn(turn) => universe.turns >= u64::from(*turn),
            When::After(name, delay) => (self.progress.marks.get(name)).is_some_and(|&turn| universe.turns >= turn + u64::from(*delay)),
            When::Flag(flag) => self.progress.flags.contains(flag),
            When::Difficulty(levels) => levels.contains(&self.story.difficulty),
            When::Alert(conditions) => conditions.contains(&crew.condition),
            When::Destroyed(ship) => universe[*ship].destroyed,
            When::Beaten(ship) => self.is_beaten(*ship),
            When::NoEnemies => universe.ship_ids().all(|ship| {
                !universe[ship].active || universe.relation(crew.ship, ship) != Relation::Hostile || self.is_beaten(ship)
            }),
            When::Damaged(who, percent) => captain::damage(&universe[id(who)]) >= *percent,
            When::Working(who, name, percent) => present(who).is_some_and(|ship| {
                (ship.class.function_named(name)).is_some_and(|function| ship.performance(function).percent() >= *percent)
            }),
            When::Near(who, place, within) => {
                let place = match *place {
                    Place::Ship(other) => present(&Some(other)).map(|other| other.position),
                    place => Some(self.locate(place)),
                };
                present(who).zip(place).is_some_and(|(ship, place)| ship.position.distance(place) <= *within)
            }
            When::Inside(who, zone) => present(who).zip(universe.zones.get(*zone)).is_some_and(|(ship, zone)| zone.contains(ship.position)),
            When::Sighted(who, Watcher::Ship(by)) => universe[id(by)].picture_of(id(who)).is_some(),
            When::Sighted(who, Watcher::Side(side)) => universe[*side].chart.fix(id(who)).is_some_and(|fix| fix.live),
            When::Carrying(who, count) => present(who).is_some_and(|ship| ship.count(People::Passengers) >= *count),
            When::Hit(ship, by) => news.iter().any(|(struck, event)| {
                matches!(event, Event::Hit(hit) if by.is_none_or(|by| by == hit.cause.ship && hit.cause.blow != Blow::Mine)) && ship.is_none_or(|ship| ship == *struck)
            }),
            When::Transported(way, other) => news.iter().any(|(ship, event)| {
                universe[*ship].manned && matches!(event, Event::Transported(t, Ok(())) if (t.way, t.other) == (*way, *other))
            }),
            When::Message(to, words) => done(&|deed| {
                matches!(deed, Deed::Message(ship, text) if to.is_none_or(|to| to == *ship) && says(text, words))
            }),
            When::Scanned(ship) => done(&|deed| *deed == Deed::Scanned(*ship)),
            When::Read(record) => done(&|deed| *deed == Deed::Read(*record)),
            When::Command(wanted) => done(&|deed| matches!(deed, Deed::Command(given) if starts_with(given, wanted))),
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

/// Whether a command as it was given starts with the wanted words.
fn starts_with(given: &str, wanted: &str) -> bool {
    let canonical = |word| crate::bridge::commands::find(word).map_or(word, |command| command.name);
    let (mut given, mut wanted) = (given.split_whitespace(), wanted.split_whitespace());
    given.next() == wanted.next().map(canonical)
        && wanted.all(|wanted| given.next().is_some_and(|given| abbreviates(given, wanted)))
}
