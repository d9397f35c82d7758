//! Landings and ground combat, the beaming codes, gathering and alchemy.

use crate::games::campaign::formulas::{self, Structure};
use crate::games::campaign::war::{Alchemy, Good, Mission, PlanetId, SideId, Unit, UnitId, War};

/// The supplies that make a kT of any mineral.
const SUPPLIES_A_MINERAL: u32 = 3;

/// The percent of a hull's minerals that breaking it up recovers.
const SALVAGE: u32 = 75;

pub(super) fn land(war: &mut War) {
    for id in war.such(Unit::is_afloat) {
        // A landing may take a planet, and with it a starbase later in this list.
        let Some(unit) = war.unit(id) else { continue };
        let is_barred = |&planet: &PlanetId| {
            war[planet]
                .owner
                .is_some_and(|owner| war.pact(owner, id.side).is_some())
        };
        if let (Mission::Land(clans), Some(planet)) = (
            unit.mission,
            war.planet_at(unit.at).filter(|planet| !is_barred(planet)),
        ) {
            let clans = war[id].cargo.take(Good::Clans, clans);
            if put_ashore(war, id.side, planet, clans) {
                let supplies = war[id].cargo.take(Good::Supplies, clans);
                war[planet].stock[Good::Supplies] += supplies;
            }
        }
    }
}

/// Lands clans, fighting if need be, and says whether the planet is then the side's.
fn put_ashore(war: &mut War, side: SideId, id: PlanetId, clans: u32) -> bool {
    let name = war[id].name.clone();
    match war[id].owner {
        owner if clans == 0 => return owner == Some(side),
        Some(owner) if owner == side => war[id].stock[Good::Clans] += clans,
        None => {
            war.hand_over(id, Some(side), clans);
            war.tell(side, format!("We have founded a colony on {name}."));
        }
        Some(owner) => {
            let (won, held) = formulas::ground_combat(
                (clans, war[side].ground.0),
                (war[id].clans(), war[owner].ground.1),
                war[id].count(Structure::Defence),
            );
            let outcome = match (won, held) {
                (0, 0) => "Nobody is left.".to_owned(),
                (0, _) => format!("{} holds it, with {held} clans left.", war[owner].name),
                _ => format!("They have taken it, with {won} left."),
            };
            let text = format!(
                "{clans} {} clans attacked {name} on the ground. {outcome}",
                war[side].name
            );
            war.tell(side, &text);
            war.tell(owner, text);
            match held {
                0 => war.conquer(id, side, won),
                _ => war[id].stock[Good::Clans] = held,
            }
        }
    }
    war[id].owner == Some(side)
}

/// The codes BDM, BTM and BTT on ships, and then BUM on planets.
pub(super) fn beam(war: &mut War) {
    for id in war.such(Unit::is_afloat) {
        let (at, code) = (war[id].at, war[id].code.clone());
        let strangers = |war: &War| {
            war.such(|other| other.is_afloat() && other.at == at && other.id.side != id.side)
        };
        if code.is("BDM")
            && let Some(planet) = war.planet_at(at)
        {
            war[planet].stock[Good::Money] += war[id].cargo.take(Good::Money, u32::MAX);
        } else if code.is("BTM") {
            let money = war[id].cargo[Good::Money];
            war[id].cargo[Good::Money] -= share_money(war, money, &strangers(war));
        } else if code.is("BTT") {
            for other in strangers(war) {
                let (designs, offered) = (war.designs.clone(), war[id].missiles());
                let design = &designs[war[other].design];
                let taken = war[other].stow_missiles(design, offered);
                war[id].spend_missiles(taken);
            }
        }
    }
    for planet in war.planet_ids() {
        if war[planet].code.is("BUM") {
            let at = war[planet].at;
            let ships =
                war.such(|unit| unit.is_afloat() && unit.at == at && war.design(unit).tank > 0);
            let money = war[planet].stock[Good::Money];
            war[planet].stock[Good::Money] -= share_money(war, money, &ships);
        }
    }
}

/// Splits money evenly among ships, and returns how much of it fitted aboard.
fn share_money(war: &mut War, money: u32, ships: &[UnitId]) -> u32 {
    let give = |&id: &UnitId| {
        let share =
            (money / ships.len() as u32).min(war[id].room(war.design(&war[id]), Good::Money));
        war[id].cargo[Good::Money] += share;
        share
    };
    ships.iter().map(give).sum()
}

/// Carries out GATHER, and refuels departing ships, at planets that are unowned or their side's own.
pub(super) fn gather(war: &mut War) {
    for id in war.such(Unit::is_afloat) {
        let open = |&planet: &PlanetId| war[planet].owner.is_none_or(|owner| owner == id.side);
        let Some(planet) = war.planet_at(war[id].at).filter(open) else {
            continue;
        };
        // Only ships with a route refuel, so that idle ships do not take the fuel that those need.
        if !war[id].route.is_empty() {
            war.load(id, planet, Good::Fuel, u32::MAX);
        }
        if let Mission::Gather(good) = war[id].mission {
            let taken = war.load(id, planet, good, u32::MAX);
            war.tell(
                id.side,
                format!("{} gathered {}.", war.tag(id), good.amount(taken)),
            );
        }
    }
}

pub(super) fn alchemy(war: &mut War) {
    for id in war.such(|unit| unit.is_afloat() && !unit.code.is("NAL")) {
        let design = war.design(&war[id]);
        let (alchemy, mut tank) = (design.alchemy, war[id].room(design, Good::Fuel));
        let Unit { cargo, code, .. } = &mut war[id];
        match alchemy {
            Some(Alchemy::Minerals) => {
                let made: &[Good] = match code.after("AL") {
                    Some('D') => &[Good::Duranium],
                    Some('T') => &[Good::Tritanium],
                    Some('M') => &[Good::Molybdenum],
                    _ => &Good::METALS,
                };
                let batch = SUPPLIES_A_MINERAL * made.len() as u32;
                let batches = cargo[Good::Supplies] / batch;
                cargo[Good::Supplies] -= batches * batch;
                made.iter().for_each(|&metal| cargo[metal] += batches);
            }
            Some(Alchemy::Fuel) => {
                for metal in Good::METALS {
                    let made = cargo.take(metal, tank.min(cargo[Good::Supplies]));
                    cargo[Good::Supplies] -= made;
                    cargo[Good::Fuel] += made;
                    tank -= made;
                }
            }
            None => {}
        }
    }
}

/// Carries out SCRAP at planets with no starbase. `yards::fix_and_recycle` handles the others.
pub(super) fn colonise(war: &mut War) {
    for id in war.such(|unit| unit.is_afloat() && unit.mission == Mission::Scrap) {
        let open = |&planet: &PlanetId| war[planet].owner.is_none_or(|owner| owner == id.side);
        if let Some(planet) = war.planet_at(war[id].at).filter(open) {
            scrap(war, id, planet);
        }
    }
}

/// Turns a ship into what it holds and most of what it was made of.
pub(super) fn scrap(war: &mut War, id: UnitId, planet: PlanetId) {
    let clans = war[id].cargo.take(Good::Clans, u32::MAX);
    put_ashore(war, id.side, planet, clans);
    let (mut salvage, hull) = (war[id].cargo, war.design(&war[id]).cost);
    for metal in Good::METALS {
        salvage[metal] += hull[metal] * SALVAGE / 100;
    }
    war[planet].stock = war[planet].stock + salvage;
    for carried in war.such(|unit| unit.aboard == Some(id)) {
        war[carried].aboard = None;
    }
    war.tell(
        id.side,
        format!(
            "{} has been broken up on {}.",
            war.tag(id),
            war[planet].name
        ),
    );
    war.remove(id);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::campaign::{self, SHIPPED};

    #[test]
    fn a_capital_where_both_armies_die_falls_to_nobody() {
        let mut war = campaign::load(SHIPPED, 1).unwrap().war;
        let capital = war[SideId(1)].capital;
        (war[capital].stock[Good::Clans], war[capital].structures) = (100, [0; 3]);
        assert!(!put_ashore(&mut war, SideId(0), capital, 100));
        assert_eq!(war.bulletins, ["MENKENT has fallen, and nobody holds it."]);
    }
}
