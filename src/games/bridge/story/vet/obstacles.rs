//! Conditions that can never hold, whatever the rest of the plot does.

use super::cast::Cast;
use crate::games::bridge::commands;
use crate::starship::captain::Place;
use crate::starship::scenario::{Watcher, When, Who, unsayable};
use crate::starship::sim::{People, Position, Ship};

/// Why a condition whose parts can each hold cannot hold as a whole.
pub(super) const DENIED: &str = "its `not` denies what the rest of it needs";

/// The most keys in a `not` that are compared with the rest of its table.
const COMPARED: usize = 100;

/// Why a condition can never hold, for faults that make the scenario unplayable.
pub(super) fn plain(cast: &Cast, when: &When) -> Option<String> {
    match when {
        When::All(all) => denies_itself(all).then(|| DENIED.to_owned()),
        When::Read(number) => {
            let is_there = cast.locks(*number).any(|lock| lock.is_some());
            (!is_there && !cast.is_said("COMP", &number.to_string()))
                .then(|| format!("there is no record {number}"))
        }
        When::Command(words) => {
            (command(words).is_none()).then(|| format!("`{words}` is not a command"))
        }
        When::Sighted(ship, Watcher::Ship(by)) if ship == by => {
            Some("a ship cannot sight itself: give `ship` or `by`".to_owned())
        }
        _ => None,
    }
}

fn command(words: &str) -> Option<&'static commands::Command> {
    words.split_whitespace().next().and_then(commands::find)
}

fn denies_itself(all: &[When]) -> bool {
    let implied = |wanted: &When| {
        all.iter().any(|given| match (given, wanted) {
            (When::Turn(given), When::Turn(wanted)) => given >= wanted,
            _ => given == wanted,
        })
    };
    let is_implied = |when: &When| matches!(when, When::All(parts) if parts.len() <= COMPARED && parts.iter().all(implied));
    (all.iter()).any(|when| matches!(when, When::Not(not) if is_implied(not)))
}

/// Why a condition can never hold, for faults that still let the scenario be played.
pub(super) fn thorough(cast: &Cast, when: &When) -> Option<String> {
    let own = |ship: Who| {
        let ship = ship.filter(|_| ship == cast.only_crew())?;
        Some(format!("{} is the crew's own ship", cast[ship].id))
    };
    match when {
        When::Command(words) => {
            let command = command(words)?;
            (!command.is_officers())
                .then(|| format!("{} is not a command that a plot can notice", command.name))
        }
        When::Count(name, least, most) => {
            let start = cast
                .plot
                .counters
                .iter()
                .find(|counter| counter.name == *name)?
                .start;
            (!cast.is_said("COUNT", name)
                && !cast.plot.remembers.counters.contains(name)
                && !(least..=most).contains(&&start))
            .then(|| format!("{name} starts at {start}, and no event has COUNT {name}"))
        }
        When::Message(to, words, ..) => own(*to).or_else(|| unsayable(words)),
        When::Transported(_, other) => own(Some(*other)).or_else(|| {
            let crew = &cast[cast.only_crew()?];
            (crew.class.transporter.capacity == 0)
                .then(|| format!("{} has no transporter", crew.id))
        }),
        When::Carrying(who, count) => too_many_passengers(cast, *who, *count),
        When::Taken(ship) => (!cast.can_be_taken(*ship)).then(|| {
            format!(
                "{} is steadfast or has a crew, or no class has the gear to take it",
                cast[*ship].id
            )
        }),
        When::Aboard(from, ..) => {
            let home = &cast[cast.who(*from)?];
            (home.class.gear.marines == 0)
                .then(|| format!("{} has no `marines` among its gear", home.id))
        }
        When::Hit(_, Some(by)) => {
            let Ship { id, class, .. } = &cast[*by];
            (class.beams.is_empty() && class.tubes.is_empty() && class.self_destruct.damage == 0)
                .then(|| format!("{id} has no weapons"))
        }
        When::Near(who, place, within) => {
            let there = match *place {
                Place::Point(position) => position,
                Place::Star(star) => cast.scenario.universe.stars[star].position,
                Place::Ship(ship) => cast.fixed_place(ship)?,
            };
            let (id, here) = fixture(cast, *who)?;
            let distance = here.distance(there);
            (distance > *within).then(|| format!("{id} cannot move, and is {distance} away"))
        }
        When::Inside(who, zone) => {
            let (zone, (id, here)) = (&cast.scenario.universe.zones[*zone], fixture(cast, *who)?);
            (!zone.contains(here))
                .then(|| format!("{id} cannot move, and is outside {}", zone.name))
        }
        _ => None,
    }
}

/// The id and place of a ship that never moves.
fn fixture<'a>(cast: &'a Cast, who: Who) -> Option<(&'a str, Position)> {
    let ship = cast.who(who)?;
    Some((&cast[ship].id, cast.fixed_place(ship)?))
}

fn too_many_passengers(cast: &Cast, who: Who, count: u32) -> Option<String> {
    if let Some(total) = cast.passengers.filter(|&total| total < count) {
        return Some(format!("the scenario has {total} passengers in all"));
    }
    let ship = &cast[cast.who(who)?];
    let people = ship.count(People::Crew) + ship.count(People::Passengers);
    let most = people + ship.room_for(People::Passengers);
    (most < count).then(|| format!("{} holds {most} people at most", ship.id))
}
