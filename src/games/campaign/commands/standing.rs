//! Orders that hold from turn to turn.

use super::movement::{each, waypoints};
use super::{Command, Reply, Run::Order, Words, command};
use crate::games::campaign::referee;
use crate::games::campaign::war::{CONTACT, Course, Duty, SideId, Special, UnitId, View, War};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("INTERCEPT ships enemy", Order(intercept))
        .help("Chases an enemy that is in sight, heading for where it is going, until it is lost."),
    command("ESCORT ships ship", Order(escort))
        .help("Joins another of our ships, and goes wherever it goes, at the pace of the slowest."),
    command("PATROL ships place [place...]", Order(patrol))
        .help("Goes round from here through the places and back, until MOVE, STOP or a lost battle."),
    command("TOW ship unit|NONE", Order(tow))
        .help("Pulls a ship of ours that is at the same place, on the tug's fuel. An enemy within 10 LY \
               that has no fuel is boarded and taken."),
    command("CLOAK ships [OFF]", Order(cloak))
        .help("Hides ships that have a cloak, for a little fuel. A warship shows itself at the enemy colony \
               that it was sent to, or on catching the ship that it intercepts."),
    command("SWEEP ships [OFF]", Order(|war, side, words| set_duty(war, side, words, None)))
        .help("A sensor sweep: sees 100 LY, strips cloaks within 40, and surveys lightly defended planets \
               within 200. Others see the ship from 200."),
    command("PARADE ships [OFF]", Order(|war, side, words| set_duty(war, side, words, Some(Special::Parade))))
        .help("One nation's special mission. Each of up to three armed ships at a colony of ours adds 5 to \
               its happiness a turn, so that it bears higher taxes."),
    command("PILLAGE ships [OFF]", Order(|war, side, words| set_duty(war, side, words, Some(Special::Pillage))))
        .help("One nation's special mission. A warship at an unguarded enemy colony does not fight it, but \
               takes its money and 1 MC for ten clans, and 10 of its happiness."),
    command("SENSE ships [OFF]", Order(|war, side, words| set_duty(war, side, words, Some(Special::Sense))))
        .help("One nation's special mission. Surveys every planet within 200 LY, and sees the ships in orbit."),
    command("ROB ships [OFF]", Order(|war, side, words| set_duty(war, side, words, Some(Special::Rob))))
        .help("One nation's special mission. Before the move, takes what fuel, money and cargo fit from enemies \
               within 10 LY. A cloaked robber stays hidden."),
];

fn follow(war: &mut War, ships: &[UnitId], course: &Course) -> String {
    let squadron = (ships.len() > 1).then(|| ships[0].number);
    let tags = each(war, ships, |unit| {
        (unit.course, unit.squadron, unit.route) = (Some(course.clone()), squadron, Vec::new())
    });
    referee::steer(war, ships[0].side);
    tags
}

/// Another side's unit that was seen in the last turn. One that was not gets the same answer as one that does not exist.
fn in_sight(view: View, words: &mut Words) -> Reply<UnitId> {
    let word = words.word("a unit")?;
    let mut fresh = view
        .side
        .intel
        .sightings
        .iter()
        .filter(|seen| seen.turn + 1 >= view.turn());
    let seen = fresh.find(|seen| view.tag(seen.unit).eq_ignore_ascii_case(word));
    seen.map(|seen| seen.unit).ok_or_else(|| format!("No {word:.20} was seen last turn. ENEMY lists what was, and MOVE goes to where one was last seen."))
}

fn intercept(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (ships, quarry) = (
        words.ships(war.view(side), 1)?,
        in_sight(war.view(side), words)?,
    );
    Ok(format!(
        "{} will chase {}.",
        follow(war, &ships, &Course::Intercept(quarry)),
        war.tag(quarry)
    ))
}

fn escort(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (mut ships, ward) = (words.ships(war.view(side), 1)?, words.ship(war.view(side))?);
    ships.retain(|&id| id != ward);
    let tag = war.tag(ward);
    if ships.is_empty() {
        return Err(format!("{tag} cannot escort itself."));
    }
    ships.iter().for_each(|&id| war[id].course = None);
    if ships.contains(&referee::leader(war, ward)) {
        return Err(format!("{tag} is escorting one of them. STOP {tag} first."));
    }
    Ok(format!(
        "{} will escort {tag}.",
        follow(war, &ships, &Course::Escort(ward))
    ))
}

fn patrol(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let (ships, mut places) = (words.ships(view, 1)?, waypoints(view, words)?);
    places.push(war[ships[0]].at);
    places.dedup();
    if places.len() < 2 {
        return Err("A patrol needs somewhere else to go.".to_owned());
    }
    let names = Vec::from_iter(places.iter().map(|&place| view.place(place))).join(", ");
    Ok(format!(
        "{} will patrol {names}.",
        follow(war, &ships, &Course::Patrol(places))
    ))
}

fn tow(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let tug = words.ship(view)?;
    let towed = match words.skip("NONE") {
        true => {
            return Ok(format!(
                "{} is towing nothing.",
                each(war, &[tug], |unit| unit.tow = None)
            ));
        }
        false if words.has_unit(view) => words.ship(view)?,
        false => in_sight(view, words)?,
    };
    let (tag, at) = (war.tag(towed), war[tug].at);
    let is_near = view.sighting(towed).map_or_else(
        || war[towed].at == at,
        |seen| seen.at.distance(at) <= CONTACT,
    );
    if towed == tug || !is_near {
        return Err(format!(
            "That needs another ship at the same place. MOVE {} to {tag} first.",
            war.tag(tug)
        ));
    }
    // Tows are never chained or shared.
    for unit in war[side].units.values_mut() {
        unit.tow
            .take_if(|other| [towed, tug].contains(other) || unit.id == towed);
    }
    let tug = each(war, &[tug], |unit| unit.tow = Some(towed));
    if towed.side != side {
        return Ok(format!("{tug} will board {tag}, if it has no fuel."));
    }
    each(war, &[towed], |unit| {
        (unit.route, unit.course) = Default::default()
    });
    Ok(format!("{tug} has {tag} in tow."))
}

fn cloak(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (ships, on) = (words.ships(war.view(side), 0)?, switch(words)?);
    let (able, unable): (Vec<_>, Vec<_>) = ships
        .into_iter()
        .partition(|&id| !on || war.design(&war[id]).cloak);
    let left_out = (!unable.is_empty()).then(|| {
        format!(
            "{} cannot cloak. DESIGNS shows what can.",
            war.view(side).tags(unable)
        )
    });
    if able.is_empty() {
        return Err(left_out.unwrap_or_default());
    }
    let tags = each(war, &able, |unit| {
        unit.cloaks = on;
        unit.duty.take_if(|duty| on && *duty == Duty::Sweep);
    });
    let done = format!("{tags} will {}.", if on { "cloak" } else { "not cloak" });
    Ok(Vec::from_iter([done].into_iter().chain(left_out)).join(" "))
}

fn switch(words: &mut Words) -> Reply<bool> {
    Ok(words.maybe(|words| words.switch())?.unwrap_or(true))
}

/// Starts or ends a special mission, or with `None` a sensor sweep.
fn set_duty(war: &mut War, side: SideId, words: &mut Words, special: Option<Special>) -> Reply {
    if special.is_some() && special != war[side].special {
        let own = war[side]
            .special
            .map(|own| format!(" Ours is {}.", own.name()));
        return Err(format!(
            "That is another nation's special mission.{}",
            own.unwrap_or_default()
        ));
    }
    let (ships, on) = (words.ships(war.view(side), 0)?, switch(words)?);
    let (duty, name) = special.map_or((Duty::Sweep, "SWEEP"), |special| {
        (Duty::Special, special.name())
    });
    let tags = each(war, &ships, |unit| {
        unit.duty = if on {
            Some(duty)
        } else {
            unit.duty.filter(|&other| other != duty)
        };
        unit.cloaks &= !unit.is_sweeping();
    });
    Ok(format!(
        "{tags} will {} {}.",
        if on { "now" } else { "no longer" },
        name.to_lowercase()
    ))
}
