//! A campaign file's designs.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use toml::Spanned;

use super::format::DesignEntry;
use crate::games::campaign::formulas::MAX_WARP;
use crate::games::campaign::war::{Alchemy, Design, Hangar, Role, Stock};
use crate::starship::scenario::Source;
use crate::starship::scenario::values::or;
use crate::starship::sim::Class;

const MAX_DESIGNS: usize = 100;

const ROLES: [(&str, Role); 4] = [
    ("warship", Role::Warship),
    ("scout", Role::Scout),
    ("freighter", Role::Freighter),
    ("base", Role::Base),
];

const ALCHEMY: [(&str, Alchemy); 2] = [("minerals", Alchemy::Minerals), ("fuel", Alchemy::Fuel)];

pub(super) fn build(
    source: &Source,
    entries: &Spanned<Vec<DesignEntry>>,
    classes: &BTreeMap<String, Arc<Class>>,
) -> Result<Vec<Design>> {
    let names = entries.get_ref().iter().map(|entry| &entry.name);
    source.at_most(names.clone(), MAX_DESIGNS, "designs")?;
    source.distinct(names, 12, "design")?;
    let design = |entry: &DesignEntry| {
        let class = entry.class.as_ref().unwrap_or(&entry.name);
        source.find(class, "class", classes.keys().map(String::as_str))?;
        let role = source.choose(&entry.role, "role", &ROLES)?;
        let mobile = entry.mass.0 > 0 && entry.tank.0 > 0;
        source.ensure(
            mobile == (role != Role::Base),
            &entry.name,
            "a ship needs a `mass` and a `tank`, and a base has neither",
        )?;
        let class = refit(&classes[&class.get_ref().0], or(entry.firepower, 100));
        let fights = matches!(role, Role::Warship | Role::Base);
        Ok(Design {
            strength: if fights {
                or(
                    entry.strength,
                    (u64::from(class.ratings.0) * u64::from(class.ratings.1))
                        .isqrt()
                        .min(10_000) as u32,
                )
            } else {
                0
            },
            name: entry.name.get_ref().0.clone(),
            class: Arc::new(class),
            role,
            mass: entry.mass.0,
            hold: entry.hold.0,
            tank: entry.tank.0,
            cost: Stock::price(entry.cost.map(|amount| amount.0)),
            tech: entry.tech.0,
            drive: or(entry.drive, MAX_WARP),
            beam_grade: entry.beam_grade.0,
            missile_grade: entry.missile_grade.0,
            carries: entry.carries.0,
            strike: entry.strike.0,
            hyperdrive: entry.hyperdrive,
            cloak: entry.cloak,
            hangar: classes
                .get("FIGHTER")
                .filter(|_| entry.bays.0 > 0)
                .map(|class| Hangar {
                    bays: entry.bays.0,
                    class: Arc::clone(class),
                }),
            alchemy: entry
                .alchemy
                .as_ref()
                .map(|name| source.choose(name, "alchemy", &ALCHEMY))
                .transpose()?,
        })
    };
    entries.get_ref().iter().map(design).collect()
}

/// A class whose weapons do a percent of their usual damage.
fn refit(class: &Class, percent: u32) -> Class {
    let mut class = class.clone();
    class.scale_weapons(percent);
    class.ratings.0 = class.ratings.0 * percent / 100;
    class
}
