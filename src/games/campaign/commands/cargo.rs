//! Holds, landings and friendly codes.

use super::movement::each;
use super::{Command, Reply, Run::Order, Words, command};
use crate::games::campaign::war::{Code, Good, Mission, PlanetId, SideId, UnitId, War};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("LOAD ship amount|ALL good",
        Order(|war, side, words| shift(war, side, words, War::load, "loaded")))
        .help("Takes FUEL, DURANIUM, TRITANIUM, MOLYBDENUM, SUPPLIES, MONEY or CLANS from the \
               colony below."),
    command("UNLOAD ship amount|ALL good",
        Order(|war, side, words| shift(war, side, words, War::unload, "unloaded")))
        .help("Puts it down on the colony below."),
    command("TRANSFER ship amount|ALL good ship", Order(transfer))
        .help("Passes it to another of our ships at the same place."),
    command("LAND ship [clans]", Order(land))
        .help("Lands clans, and a kT of supplies for each, to settle the planet below or to take \
               it by ground combat."),
    command("GATHER ship good", Order(gather))
        .help("Takes what fits from the unowned planet below. Ships fill their own tanks."),
    command("SCRAP ship", Order(scrap))
        .help("Breaks a ship up on the planet below, for its cargo and most of its minerals."),
    command("CODE ships|colony code|NONE", Order(code))
        .help("Sets a friendly code. Ships: HYP NTP MKT MSC MDH MDQ MD0-9 MI1-4 NAL ALD ALT ALM \
               BDM BTM BTT, or an enemy minefield's code. Colonies: ATT NUK BUM DMP MFx, or any \
               for their mines."),
];

/// The star that a ship is at.
fn orbit(war: &War, id: UnitId) -> Reply<PlanetId> {
    war.planet_at(war[id].at)
        .ok_or_else(|| format!("{} is in deep space. MOVE it to a star first.", war.tag(id)))
}

fn shift(
    war: &mut War,
    side: SideId,
    words: &mut Words,
    shift: fn(&mut War, UnitId, PlanetId, Good, u32) -> u32,
    verb: &str,
) -> Reply {
    let (id, amount, good) = (words.ship(war.view(side))?, words.amount()?, words.good()?);
    let port = war.port_of(id).ok_or_else(|| {
        format!(
            "{} is not at a colony of ours. Elsewhere, LAND or GATHER.",
            war.tag(id)
        )
    })?;
    let moved = shift(war, id, port, good, amount);
    report(war, id, verb, good, moved)
}

fn report(war: &mut War, id: UnitId, verb: &str, good: Good, moved: u32) -> Reply {
    let tag = each(war, &[id], |_| {});
    match moved {
        0 => Err(format!(
            "{tag} {verb} nothing: there is none, or no room. It holds {}.",
            war[id].cargo
        )),
        _ => Ok(format!(
            "{tag} has {verb} {}, and holds {}.",
            good.amount(moved),
            war[id].cargo
        )),
    }
}

fn transfer(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let (from, amount, good) = (words.ship(view)?, words.amount()?, words.good()?);
    words.skip("TO");
    let to = words.ship(view)?;
    if from == to || war[from].at != war[to].at {
        return Err("That needs two ships at the same place. MOVE them together first.".to_owned());
    }
    let room = war[to].room(war.design(&war[to]), good);
    let moved = war[from].cargo.take(good, amount.min(room));
    war[to].cargo[good] += moved;
    report(war, to, "received", good, moved)
}

fn land(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let id = words.ship(war.view(side))?;
    let clans = words
        .maybe(Words::amount)?
        .unwrap_or(u32::MAX)
        .min(war[id].cargo[Good::Clans]);
    let planet = orbit(war, id)?;
    if clans == 0 {
        return Err(format!(
            "{0} has no clans. At a colony, LOAD {0} 100 CLANS.",
            war.tag(id)
        ));
    }
    let tag = each(war, &[id], |unit| unit.mission = Mission::Land(clans));
    Ok(format!(
        "{tag} will land {clans} clans on {}, before it moves.",
        war[planet].name
    ))
}

/// The star that a ship is at, unless the side knows it to be an enemy's.
fn open_orbit(war: &War, id: UnitId) -> Reply<PlanetId> {
    let planet = orbit(war, id)?;
    match war
        .view(id.side)
        .survey(planet)
        .and_then(|survey| survey.owner)
    {
        Some(owner) if owner != id.side => Err(format!(
            "{} belongs to {}. Take it first.",
            war[planet].name, war[owner].name
        )),
        _ => Ok(planet),
    }
}

fn gather(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (id, good) = (words.ship(war.view(side))?, words.good()?);
    let planet = open_orbit(war, id)?;
    let tag = each(war, &[id], |unit| unit.mission = Mission::Gather(good));
    Ok(format!(
        "{tag} will gather from {}, before it moves.",
        war[planet].name
    ))
}

fn scrap(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let id = words.ship(war.view(side))?;
    let planet = open_orbit(war, id)?;
    let tag = each(war, &[id], |unit| {
        (unit.mission, unit.route) = (Mission::Scrap, Vec::new())
    });
    Ok(format!(
        "{tag} will be broken up on {}. STOP {tag} spares it.",
        war[planet].name
    ))
}

fn code(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let (ships, colony) = match words.has_unit(view) {
        true => (words.ships(view, 1)?, None),
        false => (Vec::new(), Some(words.colony(view)?)),
    };
    let code = match words.skip("NONE") {
        true => Code::default(),
        false => Code::parse(words.word("a code")?)
            .ok_or("A code is three characters, or NONE. HELP CODE lists them.")?,
    };
    let who = colony.map_or(view.tags(ships.iter().copied()), |colony| {
        war[colony].name.clone()
    });
    ships.into_iter().for_each(|id| war[id].code = code.clone());
    colony
        .into_iter()
        .for_each(|id| war[id].code = code.clone());
    Ok(format!("The code of {who} is {code}."))
}
