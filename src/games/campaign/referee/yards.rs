//! Starbases: their founding, and the building, mending and arming of ships.

use super::cargo;
use crate::games::campaign::war::{
    Good, MAX_UNITS, MISSILE, Mission, PlanetId, Role, SPARE, STARBASE, SideId, Starbase, Tech,
    Unit, UnitId, War,
};
use crate::starship::sim::Function;

pub(super) fn found_bases(war: &mut War) {
    for id in war.planet_ids() {
        if let Some(side) = war[id].owner
            && war[id].wants_base
            && war[side].units.len() < MAX_UNITS
            && war[id].stock.buy(STARBASE, 1) == 1
        {
            found_base(war, id, side);
            war.tell(side, format!("{} now has a starbase.", war[id].name));
        }
    }
}

pub(crate) fn found_base(war: &mut War, id: PlanetId, side: SideId) {
    let mut designs = war[side].builds.iter().copied();
    if let Some(design) = designs.find(|&design| war.designs[design].role == Role::Base) {
        let unit = war.launch(side, design, war[id].at);
        let tech = Tech::native(war[id].race());
        war[id].base = Some(Starbase {
            unit,
            tech,
            defences: 0,
            missiles: 0,
            spares: 0,
            orders: Vec::new(),
        });
        war[id].wants_base = false;
    }
}

/// The ships at a starbase of their own side, each with its planet.
fn docked(war: &War) -> Vec<(UnitId, PlanetId)> {
    let ports = war
        .units()
        .filter_map(|unit| Some((unit.id, war.port_of(unit.id)?)));
    ports
        .filter(|&(id, planet)| {
            war[planet]
                .base
                .as_ref()
                .is_some_and(|base| base.unit != id)
        })
        .collect()
}

pub(super) fn fix_and_recycle(war: &mut War) {
    let designs = war.designs.clone();
    for (id, planet) in docked(war) {
        if war[id].mission == Mission::Scrap {
            cargo::scrap(war, id, planet);
        } else if let (Some(mut wear), Some(base)) = (war[id].wear.take(), &mut war[planet].base) {
            let mut stock = base.spares;
            let specs = &designs[war[id].design].class.functions;
            for (function, spec) in wear.iter_mut().zip(specs) {
                let issued = spec.spares.saturating_sub(function.spares).min(stock);
                stock -= issued;
                *function = Function {
                    spares: function.spares + issued,
                    ..Function::new(spec)
                };
            }
            let short = wear
                .iter()
                .zip(specs)
                .any(|(function, spec)| function.spares < spec.spares);
            war[id].wear = short.then_some(wear);
            war[planet]
                .base
                .iter_mut()
                .for_each(|base| base.spares = stock);
        }
    }
}

/// Each starbase builds the first ship on order, if it can pay. This runs twice in a turn.
pub(super) fn build(war: &mut War, planets: &[PlanetId]) {
    let designs = war.designs.clone();
    for &id in planets {
        let Some(side) = war[id]
            .owner
            .filter(|&side| war[side].units.len() < MAX_UNITS)
        else {
            continue;
        };
        let planet = &mut war[id];
        let Some(base) = &mut planet.base else {
            continue;
        };
        let Some(&(number, drive)) = base.orders.first() else {
            continue;
        };
        let design = &designs[number];
        if planet.stock.buy(base.quote(design, drive), 1) == 0 {
            continue;
        }
        base.orders.remove(0);
        base.tech.raise(design.techs(drive));
        let at = planet.at;
        let unit = war.launch(side, number, at);
        (war[unit].drive, war[unit].warp) = (drive, drive);
        war.load(unit, id, Good::Fuel, u32::MAX);
        if let Some(rally) = war[side]
            .rally
            .filter(|&rally| rally != at && !war[unit].auto)
        {
            war[unit].route = war.view(side).plot(at, rally);
        }
        war.tell(
            side,
            format!(
                "{} has launched {}, a {}.",
                war[id].name,
                war[unit].style(war.tag(unit)),
                design.name
            ),
        );
    }
}

/// What crews do for themselves: repairs, and with the code MKT, missiles from the hold.
pub(super) fn mend_and_make_missiles(war: &mut War) {
    let designs = war.designs.clone();
    for id in war.such(Unit::is_afloat) {
        let unit = &mut war[id];
        let design = &designs[unit.design];
        unit.mend(design);
        if unit.code.is("MKT") {
            let made = unit.cargo.buy(MISSILE, design.magazine() - unit.missiles());
            unit.stow_missiles(design, made);
        }
    }
}

/// Starbases fill the magazines and bays of ships in orbit. The code DMP melts down what is left in store.
pub(super) fn rearm_and_dump(war: &mut War) {
    let designs = war.designs.clone();
    for id in war.such(|_| true) {
        let Some(planet) = war.port_of(id) else {
            continue;
        };
        let stock = war[planet].base.as_ref().map_or(0, |base| base.missiles);
        let design = &designs[war[id].design];
        let issued = war[id].stow_missiles(design, stock);
        war[planet]
            .base
            .iter_mut()
            .for_each(|base| base.missiles -= issued);
        if let Some(base) = war[planet].base.as_ref().map(|base| base.unit) {
            let flown =
                (design.complement().saturating_sub(war[id].fighters)).min(war[base].fighters);
            war[base].fighters -= flown;
            war[id].fighters += flown;
        }
    }
    for planet in war
        .planets
        .iter_mut()
        .filter(|planet| planet.code.is("DMP"))
    {
        if let Some(base) = &mut planet.base {
            let melted = MISSILE.times(std::mem::take(&mut base.missiles))
                + SPARE.times(std::mem::take(&mut base.spares));
            Good::METALS
                .into_iter()
                .for_each(|metal| planet.stock[metal] += melted[metal]);
        }
    }
}
