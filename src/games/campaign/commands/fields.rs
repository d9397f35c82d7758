//! Watch zones, mines, obstructions, strikes and spotters.

use super::movement::each;
use super::{Command, Reply, Run::Order, Words, command};
use crate::games::campaign::war::{
    CONTACT, Good, MAX_WATCHES, Mission, Obstruction, Shape, SideId, Spot, UnitId, War, Watch,
};

/// How far from a unit or colony a zone's base, or an obstruction, can be put.
const ARMS_LENGTH: u32 = 20;

const WATCH_RANGE: u32 = 250;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("WATCH AREA|LINE base_place spot_place", Order(watch))
        .help("Sets a zone that reports its first intruder. The base must be within 20 LY of \
               something of ours, and the spot within 250 of the base."),
    command("UNWATCH zone", Order(unwatch))
        .help("Gives a zone up."),
    command("LAY ship", Order(lay))
        .help("Turns its missiles into a minefield where it is. CODE MDH lays half, MDQ a quarter \
               and MD2 twenty."),
    command("OBSTRUCT ship place", Order(obstruct))
        .help("Spends 50 supplies on an obstruction 8 LY in radius, within 20 LY of the ship and \
               clear of the stars."),
    command("STRIKE ship place", Order(strike))
        .help("Holds a ship still to fire 4 missiles at a far point. They hit every enemy that \
               passes within 5 LY of it this turn."),
    command("SPOT unit place", Order(spot))
        .help("After the move, a carrier or starbase flies a fighter up to 300 LY and back. It sees 50 LY on \
               each side, and is shot down if it passes over enemy fighters."),
];

fn watch(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let shape = words.keyword(&[("AREA", Shape::Area), ("LINE", Shape::Line)])?;
    let (base, spot) = (words.place(view)?, words.place(view)?);
    if view
        .lookouts()
        .all(|(at, _)| at.distance(base) > ARMS_LENGTH)
    {
        return Err(format!(
            "A zone's base must be within {ARMS_LENGTH} LY of one of our units or colonies."
        ));
    } else if base.distance(spot) > WATCH_RANGE {
        return Err(format!(
            "That spot is {} LY from the base, and a zone reaches {WATCH_RANGE}.",
            base.distance(spot)
        ));
    }
    let number = (1..=MAX_WATCHES as u32).find(|number| !view.side.watches.contains_key(number));
    let number = number.ok_or_else(|| {
        format!("We have {MAX_WATCHES} zones, which is the limit. UNWATCH one first.")
    })?;
    war[side]
        .watches
        .insert(number, Watch { shape, base, spot });
    Ok(format!(
        "Zone {number} watches from {} to {}.",
        war.place(base),
        war.place(spot)
    ))
}

fn unwatch(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let number = words.number("a zone's number", 1..=MAX_WATCHES as u32)?;
    war[side]
        .watches
        .remove(&number)
        .ok_or_else(|| format!("We have no zone {number}. FIELDS lists ours."))?;
    Ok(format!("Zone {number} is given up."))
}

fn lay(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let id = words.ship(war.view(side))?;
    if war[id].missiles() == 0 {
        return Err(format!(
            "{} has no missiles to make mines of. A starbase rearms it.",
            war.tag(id)
        ));
    }
    let tag = each(war, &[id], |unit| unit.mission = Mission::Lay);
    Ok(format!(
        "{tag} will lay mines at {}, before it moves.",
        war.place(war[id].at)
    ))
}

fn within_reach(war: &War, id: UnitId, point: Spot, reach: u32) -> Reply<()> {
    match war[id].at.distance(point) {
        distance if distance > reach => Err(format!(
            "That is {distance} LY from {}, which reaches {reach}.",
            war.tag(id)
        )),
        _ => Ok(()),
    }
}

fn obstruct(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let (id, centre) = (words.ship(view)?, words.place(view)?);
    within_reach(war, id, centre, ARMS_LENGTH)?;
    // Near enough to a star, obstructions could wall it in.
    let clearance = Obstruction::RADIUS + CONTACT;
    if let Some((_, name, _)) = view
        .stars()
        .find(|(.., at)| at.distance(centre) < clearance)
    {
        return Err(format!(
            "That is too near {name}. Keep {clearance} LY from any star."
        ));
    } else if war[id].cargo[Good::Supplies] < Obstruction::SUPPLIES {
        return Err(format!(
            "That takes {0} supplies. At a colony, LOAD {1} {0} SUPPLIES.",
            Obstruction::SUPPLIES,
            war.tag(id)
        ));
    }
    let tag = each(war, &[id], |unit| unit.mission = Mission::Obstruct(centre));
    Ok(format!(
        "{tag} will obstruct {centre}, before anything moves."
    ))
}

fn strike(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let (id, point) = (words.ship(view)?, words.place(view)?);
    let reach = view.design(&war[id]).strike;
    if reach == 0 {
        return Err(format!(
            "{} cannot strike. DESIGNS shows what can.",
            war.tag(id)
        ));
    } else if war[id].missiles() < Mission::SALVO {
        return Err(format!(
            "A strike takes {} missiles. A starbase rearms {}.",
            Mission::SALVO,
            war.tag(id)
        ));
    }
    within_reach(war, id, point, reach)?;
    let tag = each(war, &[id], |unit| unit.mission = Mission::Strike(point));
    Ok(format!(
        "{tag} will hold still this turn, and fire on {}.",
        war.place(point)
    ))
}

fn spot(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let (id, point) = (words.unit(view)?, words.place(view)?);
    if war[id].fighters == 0 || !war[id].is_afloat() {
        return Err(format!(
            "{} has no fighter to fly. A starbase can BUILD FIGHTERS, and restocks carriers.",
            war.tag(id)
        ));
    }
    within_reach(war, id, point, Mission::SORTIE)?;
    let tag = each(war, &[id], |unit| unit.mission = Mission::Spot(point));
    Ok(format!("{tag} will fly a spotter to {}.", war.place(point)))
}
