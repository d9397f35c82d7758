//! Finds effects that parse, but that are always refused or do nothing when they run.

use std::collections::{BTreeMap, BTreeSet};

use super::cast::{Cast, Effect};
use super::logic::Logic;
use crate::starship::scenario::Findings;
use crate::starship::sim::{Relation, Ship, ShipId};

/// Commands that only reply, and those that only reply when given nothing to change.
const REPORTS: &[&str] = &["ANALYSE", "DETAIL", "FIND", "QUEUE", "SCAN", "SEARCH"];
const LISTS: &[&str] = &[
    "AUTOVIEW", "CAPTAIN", "CLAIM", "COUNT", "FLAG", "RELATION", "SETP",
];

/// Commands that change only what a crew sees or has set.
#[rustfmt::skip]
const FOR_A_CREW: &[&str] = &[
    "AUTOVIEW", "COLOUR", "CONDITION", "MAGNIFY", "MODE", "SCALE", "STARS", "TAG", "TRACK",
    "UNTAG", "VIEW",
];

/// Commands whose first argument is a ship that must not be destroyed.
#[rustfmt::skip]
const FOR_A_WHOLE_SHIP: &[&str] = &[
    "ACTIVATE", "BOARD", "CAPTAIN", "DAMAGE", "DEACTIVATE", "DMOVE", "IMIT", "KILL", "MODIFY",
    "MODSPEED", "ORDER", "REVEAL", "SETV", "SIDE", "SUPPLY",
];

pub(super) fn vet(cast: &Cast, logic: &Logic, findings: &mut Findings) {
    let written: BTreeSet<_> = cast.all_effects().filter_map(Effect::writes).collect();
    let mut makers: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (event, effects) in cast.effects.iter().enumerate() {
        for id in effects.iter().filter_map(spawned) {
            makers.entry(id).or_default().insert(event);
        }
    }
    for (place, (event, effects)) in cast.plot.events.iter().zip(&cast.effects).enumerate() {
        let fires_once = event.when.is_some() && event.repeat.is_none();
        let is_own = |id| makers.get(id).is_some_and(|by| by.iter().eq([&place]));
        let mut made = BTreeSet::new();
        for effect in effects {
            let absent = whole_ships(effect).find_map(|id| {
                match cast.ship(id).filter(|&ship| !cast[ship].is_awaited) {
                    Some(ship) => (logic.is_wreck_at(place, ship))
                        .then(|| format!("{id} is destroyed by then")),
                    None => (fires_once && is_own(id) && !made.contains(id))
                        .then(|| format!("it comes before the SPAWN of {id}")),
                }
            });
            let twice = spawned(effect).filter(|id| !made.insert(*id));
            let why = (absent.or(twice.map(|id| format!("{id} has just been spawned"))))
                .or_else(|| unheard(cast, effect))
                .or_else(|| missing_record(cast, effect, &written))
                .or_else(|| refused_to_the_gm(cast, effect))
                .or_else(|| refused_aboard(cast, effect));
            let (at, text) = (&effect.written.place, &effect.written.value);
            if let Some(why) = why {
                findings.fault(at, format!("`{text:.40}` cannot work: {why}"));
            } else if let Some(id) = spawned(effect).filter(|_| event.repeat.is_some()) {
                findings.warn(
                    at,
                    format!("the event repeats, but {id} is spawned only once"),
                );
            }
        }
    }
}

fn spawned<'a>(effect: &'a Effect) -> Option<&'a str> {
    (effect.verb == "SPAWN" && !effect.word(1).ends_with('#')).then(|| effect.word(1))
}

/// The ids of the ships that must not be destroyed for an effect to work.
fn whole_ships<'a>(effect: &'a Effect) -> impl Iterator<Item = &'a str> {
    let subject = FOR_A_WHOLE_SHIP
        .contains(&effect.verb)
        .then(|| effect.word(0));
    effect.ship.as_deref().into_iter().chain(subject)
}

/// The ship aboard which an effect is given, if that is certain.
fn actor(cast: &Cast, effect: &Effect) -> Option<ShipId> {
    (effect.ship.as_ref()).map_or(cast.who(None), |id| cast.ship(id))
}

/// Why nobody would notice an effect.
fn unheard(cast: &Cast, effect: &Effect) -> Option<String> {
    let (verb, arguments) = (effect.verb, effect.words.len());
    if REPORTS.contains(&verb)
        || (LISTS.contains(&verb) && arguments == 0)
        || (verb, arguments) == ("COMP", 1)
    {
        return Some("it only gives a report, and nobody sees an effect's reply".to_owned());
    }
    let ship = actor(cast, effect).filter(|_| FOR_A_CREW.contains(&verb))?;
    (!cast.is_ever_manned(ship)).then(|| format!("{} has no players aboard", cast[ship].id))
}

fn missing_record(cast: &Cast, effect: &Effect, written: &BTreeSet<u32>) -> Option<String> {
    let number = effect.number(0).filter(|_| effect.verb == "COMP")?;
    (!written.contains(&number) && cast.locks(number).all(|lock| lock.is_none()))
        .then(|| format!("there is no record {number}"))
}

/// Why one of the GM's own commands is always refused.
fn refused_to_the_gm(cast: &Cast, effect: &Effect) -> Option<String> {
    let place = usize::from(["IMIT", "ADJUST"].contains(&effect.verb));
    let ship = cast.ship(effect.word(place))?;
    let id = &cast[ship].id;
    Some(match effect.verb {
        "IMIT" if !cast.is_ever_manned(ship) => {
            let crew = &cast[cast.scenario.crews[0].ship].id;
            format!("{id} has no players to read it: send it to {crew}")
        }
        "BOARD" | "DEACTIVATE" | "SIDE" if cast.is_always_manned(ship) => {
            format!("{id} has a crew aboard")
        }
        "BOARD" if !cast.wakes(ship) => asleep(id),
        "BOARD" if !cast.is_ever_manned(ship) => {
            format!("{id} is never the crew's friend: first change its SIDE")
        }
        "EXHUME" if !cast.wakes(ship) => format!("{id} is never destroyed: ACTIVATE wakes it"),
        "ADJUST" => {
            let mut functions = cast[ship].class.functions.iter();
            let function = functions.find(|function| function.name == effect.word(2))?;
            let most = match effect.says(0, "CREW") {
                true => function.max_crew,
                false => function.max_people,
            };
            if effect.says(0, "CASUALTIES") || effect.number(3)? <= most {
                return None;
            }
            format!("{id} {} has room for {most}", function.name)
        }
        _ => return None,
    })
}

fn asleep(id: &str) -> String {
    format!("{id} starts inactive, and no event has ACTIVATE {id}")
}

/// Why a station's command is always refused aboard its ship.
fn refused_aboard(cast: &Cast, effect: &Effect) -> Option<String> {
    let own = actor(cast, effect)?;
    let Ship { id, class, .. } = &cast[own];
    let over = |place, most: u32| effect.number(place).is_some_and(|number| number > most);
    let tubes = |from: usize| {
        let listed = move |tube: &String| effect.words[from..].contains(tube);
        (class.tubes.iter()).filter(move |tube| effect.says(from, "ALL") || listed(&tube.id))
    };
    let crew_of = |place| {
        let function = class
            .functions
            .iter()
            .find(|f| f.name == effect.word(place));
        function.map_or(u32::MAX, |function| function.max_crew)
    };
    let may_follow = cast.scenario.universe.settings.auto_view || cast.is_said("SETP", "AUTO");
    Some(match effect.verb {
        "SHIELD" if over(1, class.shields.max_rate) => {
            format!("{id}'s shields take {} at most", class.shields.max_rate)
        }
        "PROXIMITY" if tubes(1).all(|tube| over(0, tube.blast_radius)) => {
            "that is beyond the blast radius".to_owned()
        }
        "MLOAD" if tubes(0).all(|tube| tube.ammo == 0) => "the magazine holds nothing".to_owned(),
        "DESTRUCT" if effect.says(0, "ON") && class.self_destruct.damage == 0 => {
            format!("{id} cannot self-destruct")
        }
        "ASSIGN" if effect.word(0) == effect.word(2) => "name two functions".to_owned(),
        "ASSIGN" if over(1, crew_of(0).min(crew_of(2))) => {
            "those functions do not hold so many crew".to_owned()
        }
        "TRANSPORT" if over(1, class.transporter.capacity) => {
            format!(
                "{id}'s transporter takes {} at most",
                class.transporter.capacity
            )
        }
        "AUTOVIEW" if effect.says(0, "ON") && !may_follow => "`auto_view` is off".to_owned(),
        "TRACK" if effect.word(0) == id && !may_follow => "`auto_view` is off".to_owned(),
        "SEND" if !cast.wakes(own) => asleep(id),
        _ => return refused_between(cast, effect, own),
    })
}

/// Why a station's command that names a ship is always refused.
fn refused_between(cast: &Cast, effect: &Effect, own: ShipId) -> Option<String> {
    let other = cast.ship(effect.word(if effect.verb == "TRANSPORT" { 3 } else { 0 }))?;
    let Ship { id, class, .. } = &cast[other];
    let (relation, is_own) = (cast.fixed_relation(own, other), own == other);
    let mends = match is_own {
        true => class.services.self_repair,
        false => class.services.repairs,
    };
    Some(match effect.verb {
        "BLOCK" | "MLOCK" | "SEND" | "TRANSPORT" if is_own => {
            format!("it is given aboard {id} itself: start it with AS and another ship")
        }
        "BLOCK" | "MLOCK" | "TRANSPORT" | "REPAIR" | "RELOAD" if !is_own && !cast.wakes(other) => {
            asleep(id)
        }
        "MLOCK" if relation == Some(Relation::Friend) => format!("{id} is always a friend"),
        "REPAIR" | "RELOAD" if relation == Some(Relation::Hostile) => {
            format!("{id} is always an enemy")
        }
        "REPAIR" if !mends => format!("{id} makes no repairs"),
        "RELOAD" if !class.services.reloads => format!("{id} has no missiles to give"),
        "TRANSPORT"
            if !effect.word(4).is_empty() && class.function_named(effect.word(4)).is_none() =>
        {
            format!("{id} has no function {}", effect.word(4))
        }
        _ => return None,
    })
}
