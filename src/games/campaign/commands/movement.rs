//! Where ships go, and who decides.

use std::collections::BTreeMap;

use super::{Command, Reply, Run::Order, Words, command};
use crate::common::text;
use crate::games::campaign::formulas::MAX_WARP;
use crate::games::campaign::war::{Arrival, Role, SideId, Spot, Storm, Unit, UnitId, View, War};

const WAYPOINTS: usize = 8;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("MOVE ships place [place...]", Order(go))
        .help("Sends ships through waypoints, round any charted obstruction. Those that start \
               together keep together. MOVE F0+ PLANCK sends F0 and the warships with it."),
    command("STOP ships", Order(stop))
        .help("Cancels their waypoints and missions, and any INTERCEPT, ESCORT or PATROL."),
    command("WARP ships 1-9", Order(warp))
        .help("Sets their speed. A ship covers its warp squared in light-years a turn."),
    command("RALLY place|NONE", Order(rally))
        .help("Sends every warship that is launched from now on to a place."),
    command("AUTO ships|colony|ALL", Order(|war, side, words| delegate(war, side, words, true)))
        .help("Leaves them to the staff. ALL takes in warships that are yet to be built."),
    command("MANUAL ships|colony|ALL", Order(|war, side, words| delegate(war, side, words, false)))
        .help("Takes them from the staff. Any order to a ship does that too."),
    command("NAME ship name", Order(christen)).taking_text()
        .help("Gives a ship a name of up to 20 characters, which she has on the bridge too."),
    command("CARRY transport ships", Order(carry))
        .help("Takes ships at the same place aboard a transport."),
    command("DROP unit", Order(drop_off))
        .help("Sets a carried ship free, or all that a transport carries."),
];

pub(super) fn waypoints(view: View, words: &mut Words) -> Reply<Vec<Spot>> {
    words.skip("TO");
    let mut waypoints = vec![words.place(view)?];
    while waypoints.len() < WAYPOINTS && words.peek().is_some() {
        waypoints.push(words.place(view)?);
    }
    Ok(waypoints)
}

fn go(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let ships = words.ships(view, 1)?;
    let waypoints = waypoints(view, words)?;
    for unit in view.sent(&ships, &waypoints) {
        let id = unit.id;
        war[id] = unit;
    }
    let view = war.view(side);
    let mut lines = forecast(view, &ships, waypoints[waypoints.len() - 1]);
    lines.extend(laggard(view, &ships));
    for &id in &ships {
        let fuel = view.fuel_for_route(&war[id]);
        let has = view.fuel_at_hand(&war[id]);
        lines.extend((fuel > has).then(|| {
            format!(
                "But {} needs {fuel} fuel and has {has}. Go by way of a colony.",
                view.tag(id)
            )
        }));
    }
    lines.extend(
        ships
            .iter()
            .find_map(|&id| mined(view, &war[id]))
            .map(|field| format!("The way crosses the minefield at {}.", view.place(field))),
    );
    let is_crossed = |storm: &&Storm| {
        war[ships[0]]
            .legs()
            .any(|(from, to)| storm.after(2).centre.distance_to_line(from, to) <= storm.radius)
    };
    let storm = view
        .storms()
        .iter()
        .filter(|storm| storm.after(2).is_dangerous())
        .find(is_crossed);
    lines.extend(storm.map(|storm| {
        format!(
            "The way crosses the storm {}, which is dangerous.",
            storm.name
        )
    }));
    Ok(lines.join("\n"))
}

/// When ships will arrive: one line for each different arrival time.
fn forecast(view: View, ships: &[UnitId], goal: Spot) -> Vec<String> {
    let (arrivals, goal) = (view.arrivals(ships), view.place(goal));
    let mut parties: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for id in ships {
        parties.entry(arrivals[id]).or_default().push(*id);
    }
    let line = |(arrival, party)| match (arrival, view.tags(party)) {
        (Arrival::Blocked, tags) => {
            format!("{tags} will be stopped short of {goal} by an obstruction.")
        }
        (_, tags) => format!("{tags} will reach {goal} in {arrival}."),
    };
    parties.into_iter().map(line).collect()
}

/// Names the slowest ship, if it slows down others that start from the same place.
fn laggard(view: View, ships: &[UnitId]) -> Option<String> {
    let units = || ships.iter().map(|id| &view.side.units[&id.number]);
    let warp = |unit: &Unit| unit.true_warp(view.design(unit));
    let slowest = units().min_by_key(|unit| warp(unit))?;
    let is_held = |unit: &Unit| unit.at == slowest.at && warp(unit) > warp(slowest);
    let tag = view.tag(slowest.id);
    (units().any(is_held)).then(|| format!("They keep together, at the pace of {tag}."))
}

/// The centre of a known enemy minefield on a unit's way.
fn mined(view: View, unit: &Unit) -> Option<Spot> {
    let mut fields = view.side.intel.minefields.iter();
    let crossed = fields.find(|field| {
        unit.legs()
            .any(|(from, to)| field.centre.distance_to_line(from, to) <= field.radius())
    });
    crossed.map(|field| field.centre)
}

/// Takes ships off AUTO, applies `change` to each, and returns their tags as a list.
pub(super) fn each(war: &mut War, ships: &[UnitId], change: impl Fn(&mut Unit)) -> String {
    for &id in ships {
        // What the staff had told it to do is not left running unseen.
        if std::mem::take(&mut war[id].auto) {
            war[id].release();
        }
        change(&mut war[id]);
    }
    ships
        .iter()
        .map(|&id| war.tag(id))
        .collect::<Vec<_>>()
        .join(" ")
}

fn stop(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let ships = words.ships(war.view(side), 0)?;
    let tags = each(war, &ships, |unit| {
        (unit.route, unit.mission, unit.course) = Default::default()
    });
    Ok(format!("{tags} will stay put."))
}

fn rally(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let rally = if words.skip("NONE") {
        None
    } else {
        Some(words.place(war.view(side))?)
    };
    war[side].rally = rally;
    Ok(rally.map_or(
        "New warships will stay at their yards.".to_owned(),
        |spot| format!("New warships will make for {}.", war.place(spot)),
    ))
}

fn warp(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (ships, warp) = (
        words.ships(war.view(side), 1)?,
        words.number("a warp", 1..=MAX_WARP)?,
    );
    let tags = each(war, &ships, |unit| unit.warp = warp);
    Ok(format!("{tags}: warp {warp}, {} LY a turn.", warp * warp))
}

fn delegate(war: &mut War, side: SideId, words: &mut Words, auto: bool) -> Reply {
    let everything = words.skip("ALL");
    if everything {
        war[side].delegates = auto;
    }
    let view = war.view(side);
    let (ships, colonies, what): (Vec<_>, Vec<_>, _) = if !everything && words.has_unit(view) {
        let ships = words.ships(view, 0)?;
        (ships.clone(), Vec::new(), view.tags(ships))
    } else if everything {
        let ships = view
            .units()
            .filter(|unit| view.design(unit).role != Role::Base);
        (
            ships.map(|unit| unit.id).collect(),
            view.colonies().map(|(id, _)| id).collect(),
            "every ship and colony".to_owned(),
        )
    } else {
        let colony = words.colony(view)?;
        (Vec::new(), vec![colony], view.place(view.spot(colony)))
    };
    each(war, &ships, |unit| {
        unit.auto = auto;
        unit.course.take_if(|_| auto);
    });
    for colony in colonies {
        (war[colony].auto, war[colony].auto_tax) = (auto, auto);
    }
    Ok(format!(
        "The staff {} {what}.",
        if auto { "now runs" } else { "no longer runs" }
    ))
}

fn christen(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (id, name) = (
        words.ship(war.view(side))?,
        text::printable(words.text("a name")?),
    );
    if name.len() > Unit::LONGEST_NAME {
        return Err(format!(
            "A name has at most {} characters.",
            Unit::LONGEST_NAME
        ));
    }
    war[id].name = name;
    Ok(format!("{} is now {}.", war.tag(id), war[id].name))
}

fn carry(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let transport = words.ship(war.view(side))?;
    let (ships, tag) = (words.ships(war.view(side), 0)?, war.tag(transport));
    for &id in &ships {
        let (view, unit) = (war.view(side), &war[id]);
        let room = view
            .design(&war[transport])
            .carries
            .saturating_sub(view.load(transport));
        let mass = unit.mass(view.design(unit));
        if view.design(unit).carries > 0 {
            return Err(format!(
                "{} is a transport, and cannot be carried.",
                view.tag(id)
            ));
        } else if mass > room {
            return Err(format!(
                "{} weighs {mass} kT, and {tag} has room for {room}. DESIGNS shows what carries.",
                view.tag(id)
            ));
        } else if unit.at != war[transport].at {
            return Err(format!(
                "{} is not where {tag} is. MOVE them together first.",
                view.tag(id)
            ));
        }
        (war[id].aboard, war[id].route, war[id].mission) =
            (Some(transport), Vec::new(), Default::default());
    }
    war[transport].auto = false;
    Ok(format!(
        "{tag} has taken {} aboard.",
        war.view(side).tags(ships)
    ))
}

fn drop_off(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let id = words.unit(war.view(side))?;
    let freed = war.such(|unit| unit.aboard == Some(id) || (unit.id == id && !unit.is_afloat()));
    if freed.is_empty() {
        return Err(format!("{} neither carries nor is carried.", war.tag(id)));
    }
    let tags = each(war, &freed, |unit| unit.aboard = None);
    Ok(format!("{tags} set free at {}.", war.place(war[id].at)))
}
