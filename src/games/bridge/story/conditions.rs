//! Whether a condition holds. Conditions test the true state, not what the crew knows.

use super::reading::is_decision;
use super::{Deed, read};
use crate::games::bridge::Bridge;
use crate::shell::abbreviates;
use crate::starship::captain::{self, Morale, Place};
use crate::starship::scenario::{Counts, Watcher, When, Who};
use crate::starship::sim::{Blow, Event, Party, People, Relation, ShipId};

/// A retreating ship this far from the crew has been driven off.
const DRIVEN_OFF: u32 = 3000;

/// So has a retreating ship that has stopped this far away.
const LEFT_ADRIFT: u32 = 1000;

impl Bridge {
    /// Whether a condition holds now, after a turn in which `news` happened.
    /// A message must use its words as `counts` says, unless the condition has its own rule.
    pub(crate) fn holds(&self, when: &When, counts: Counts, news: &[(ShipId, Event)]) -> bool {
        self.truth_of(when, counts, news, self.universe.turns) == Some(true)
    }

    /// Turns until a condition will hold if nothing changes but the time.
    pub(crate) fn turns_until(&self, when: &When) -> Option<u64> {
        let now = self.universe.turns;
        let due = when.parts().filter_map(|part| match part {
            When::Turn(turn) => Some(u64::from(*turn)),
            When::After(name, delay) => Some(self.progress.marks.get(name)? + u64::from(*delay)),
            _ => None,
        });
        let holds =
            |&turn: &u64| turn > now && self.truth_of(when, Counts::Plain, &[], turn) == Some(true);
        due.filter(holds).min().map(|turn| turn - now)
    }

    /// `None` if the condition asks about a destroyed or inactive ship. Its `not` is then `None` too.
    fn truth_of(
        &self,
        when: &When,
        counts: Counts,
        news: &[(ShipId, Event)],
        now: u64,
    ) -> Option<bool> {
        let (universe, crew) = (&self.universe, &self.crews[0]);
        let id = |who: &Who| who.unwrap_or(crew.ship);
        let present = |who: &Who| Some(&universe[id(who)]).filter(|ship| ship.is_present());
        let place_of = |who: &Who| present(who).map(|ship| ship.position);
        let deeds = &self.progress.deeds;
        Some(match when {
            When::All(all) => {
                let mut answered = true;
                for when in all {
                    match self.truth_of(when, counts, news, now) {
                        Some(false) => return Some(false),
                        truth => answered &= truth.is_some(),
                    }
                }
                answered.then_some(true)?
            }
            When::AtLeast(count, any) => self.at_least(*count as usize, any, counts, news, now)?,
            // Under `not`, any mention of the words counts, even a denial.
            When::Not(when) => !self.truth_of(when, Counts::Mention, news, now)?,
            When::Turn(turn) => now >= u64::from(*turn),
            When::After(name, delay) => {
                let mark = self.progress.marks.get(name);
                mark.is_some_and(|&turn| now >= turn + u64::from(*delay))
            }
            When::Flag(flag) => self.progress.flags.contains(flag),
            When::Count(name, least, most) => (*least..=*most).contains(&self.count(name)?),
            // A countdown must not foretell a chance.
            When::Chance(..) if now != universe.turns => return None,
            When::Chance(odds, which) => self.turn_dice(now, *which).below(10_000) < *odds,
            When::Ships(side, class, least, most) => {
                let counts = |&id: &ShipId| {
                    let ship = &universe[id];
                    ship.side == *side
                        && ship.in_play()
                        && class.as_ref().is_none_or(|name| ship.class.name == *name)
                        && !self.is_beaten(id)
                };
                (*least..=*most).contains(&(universe.ship_ids().filter(counts).count() as u32))
            }
            When::Knack(knack) => self.has_knack(knack),
            When::Difficulty(levels) => levels.contains(&self.story.difficulty),
            When::Alert(conditions) => conditions.contains(&crew.condition),
            When::Destroyed(ship) => universe[*ship].destroyed,
            When::Beaten(ship) => self.is_beaten(*ship),
            When::NoEnemies => (universe.ship_ids())
                .filter(|&ship| universe[ship].active)
                .filter(|&ship| universe.relation(crew.ship, ship) == Relation::Hostile)
                .all(|ship| self.is_beaten(ship)),
            When::Damaged(who, percent) => captain::damage(&universe[id(who)]) >= *percent,
            When::Working(who, name, percent) => {
                let ship = present(who)?;
                let function = ship.class.function_named(name);
                function.is_some_and(|id| ship.performance(id).percent() >= *percent)
            }
            When::Near(who, place, within) => {
                let place = match *place {
                    Place::Ship(other) => place_of(&Some(other))?,
                    place => place.position(universe),
                };
                place_of(who)?.distance(place) <= *within
            }
            When::Inside(who, zone) => universe.zones.get(*zone)?.contains(place_of(who)?),
            When::Sighted(who, Watcher::Ship(by)) => {
                // A watcher that is gone has seen nothing. Only for the crew's ship is there no answer.
                present(who).filter(|_| id(by) != crew.ship || present(by).is_some())?;
                universe[id(by)].picture_of(id(who)).is_some()
            }
            When::Sighted(who, Watcher::Side(side)) => {
                present(who)?;
                let fix = universe[*side].chart.fix(id(who));
                fix.is_some_and(|fix| fix.live) || universe.buoy_sees(*side, id(who))
            }
            When::Carrying(who, count) => present(who)?.count(People::Passengers) >= *count,
            When::Taken(ship) => universe[*ship].gear.is_prize,
            When::Within(who, terrain) => universe.terrain.get(*terrain)?.contains(place_of(who)?),
            When::Aboard(from, host, function, people) => {
                let host = present(host)?;
                let is_there = |party: &&Party| {
                    party.home == id(from)
                        && function.as_ref().is_none_or(|name| {
                            party.marching == 0 && host.function(party.at).1.name == *name
                        })
                };
                host.gear
                    .parties
                    .iter()
                    .filter(is_there)
                    .map(|party| party.count)
                    .sum::<u32>()
                    >= *people
            }
            When::Hit(ship, by) => was_hit(news, *ship, *by),
            When::Transported(way, other) => news.iter().any(|(ship, event)| match event {
                Event::Transported(done, Ok(())) => {
                    universe[*ship].manned && (done.way, done.other) == (*way, *other)
                }
                _ => false,
            }),
            When::Message(to, words, own) => deeds.iter().any(|deed| match deed {
                Deed::Message(ship, text) if to.is_none_or(|to| to == *ship) => {
                    let counts = match (*own, counts) {
                        (_, Counts::Mention) => counts,
                        (None, Counts::Plain) if !is_decision(words) => Counts::Statement,
                        (own, _) => own.unwrap_or(counts),
                    };
                    read(text, words).is_some_and(|reading| counts.admits(reading.sense))
                }
                _ => false,
            }),
            When::Scanned(ship) => deeds.contains(&Deed::Scanned(*ship)),
            When::Chosen => false,
            When::Read(record) => deeds.contains(&Deed::Read(*record)),
            When::Command(wanted) => (deeds.iter())
                .any(|deed| matches!(deed, Deed::Command(given) if starts_with(given, wanted))),
        })
    }

    /// Whether `count` of the parts hold. Parts about absent ships are ignored while another's is present.
    fn at_least(
        &self,
        count: usize,
        any: &[When],
        counts: Counts,
        news: &[(ShipId, Event)],
        now: u64,
    ) -> Option<bool> {
        let (mut holding, mut unanswered, mut one_is_there) = (0, 0, false);
        for when in any {
            match self.truth_of(when, counts, news, now) {
                Some(true) => holding += 1,
                Some(false) => one_is_there = one_is_there || when.parts().any(needs_a_ship),
                None => unanswered += 1,
            }
        }
        let settled = holding >= count || holding + unanswered < count || one_is_there;
        settled.then_some(holding >= count)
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
        ship.destroyed
            || ship.gear.is_prize
            || (running && self.universe.distance(self.crews[0].ship, id) >= far_enough)
    }
}

/// Whether a condition has an answer only while its ship is there.
fn needs_a_ship(when: &When) -> bool {
    matches!(
        when,
        When::Working(..)
            | When::Near(..)
            | When::Inside(..)
            | When::Sighted(..)
            | When::Carrying(..)
            | When::Aboard(..)
            | When::Within(..)
    )
}

/// Whether `ship` was hit by `attacker`, where `None` means any. A mine or a rock has no attacker.
fn was_hit(news: &[(ShipId, Event)], ship: Option<ShipId>, attacker: Option<ShipId>) -> bool {
    news.iter().any(|(struck, event)| match event {
        Event::Hit(hit) => {
            ship.is_none_or(|ship| ship == *struck)
                && attacker.is_none_or(|by| {
                    by == hit.cause.ship && !matches!(hit.cause.blow, Blow::Mine | Blow::Rock)
                })
        }
        _ => false,
    })
}

/// Whether a command as it was given starts with the wanted words, of which `*` is any.
fn starts_with(given: &str, wanted: &str) -> bool {
    let canonical =
        |word| crate::games::bridge::commands::find(word).map_or(word, |command| command.name);
    let (mut given, mut wanted) = (given.split_whitespace(), wanted.split_whitespace());
    given.next() == wanted.next().map(canonical)
        && wanted.all(|wanted| {
            given
                .next()
                .is_some_and(|given| wanted == "*" || abbreviates(given, wanted))
        })
}
