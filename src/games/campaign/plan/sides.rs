//! A campaign file's sides, and what each starts out knowing.

use std::collections::BTreeMap;

use anyhow::Result;

use super::format::SideEntry;
use super::{design, planets, star};
use crate::games::campaign::referee;
use crate::games::campaign::war::{
    Economy, Intel, MAX_UNITS, Role, Side, SideId, Special, Survey, Unit, War,
};
use crate::starship::scenario::Source;
use crate::starship::scenario::values::or;
use crate::starship::sim;

pub(super) fn add(
    source: &Source,
    entry: &SideEntry,
    flag: sim::SideId,
    war: &mut War,
) -> Result<()> {
    let builds: Vec<_> = entry
        .builds
        .get_ref()
        .iter()
        .map(|name| design(source, name, war))
        .collect::<Result<_>>()?;
    let has_base = builds
        .iter()
        .any(|&design| war.designs[design].role == Role::Base);
    source.ensure(
        has_base,
        &entry.builds,
        "a side needs a design whose role is base",
    )?;
    let prefix = entry.prefix.get_ref().0.clone();
    source.ensure(
        prefix.chars().all(|c| c.is_ascii_alphabetic()),
        &entry.prefix,
        "a prefix is one or two letters",
    )?;
    source.at_most(entry.names.iter(), MAX_UNITS, "names")?;
    for name in &entry.names {
        source.ensure(
            name.get_ref().line().len() <= Unit::LONGEST_NAME,
            name,
            format_args!(
                "a ship's name has at most {} characters",
                Unit::LONGEST_NAME
            ),
        )?;
    }
    let (id, capital) = (SideId(war.sides.len()), star(source, &entry.capital, war)?);
    war.sides.push(Side {
        name: entry.name.get_ref().0.clone(),
        prefix,
        flag,
        capital,
        human: entry.human,
        password: None,
        delegates: !entry.human,
        rally: entry
            .rally
            .as_ref()
            .map(|name| star(source, name, war))
            .transpose()?
            .map(|star| war[star].at),
        ready: false,
        out: false,
        ground: (or(entry.attack, 1), or(entry.defence, 1)),
        builds,
        units: BTreeMap::new(),
        launched: 0,
        watches: BTreeMap::new(),
        intel: Intel {
            surveys: vec![None; war.planets.len()],
            ..Intel::default()
        },
        news: Vec::new(),
        economy: entry
            .economy
            .as_ref()
            .map(|name| source.choose(name, "economy", &Economy::NAMED))
            .transpose()?,
        special: entry
            .special
            .as_ref()
            .map(|name| source.choose(name, "special mission", &Special::NAMED))
            .transpose()?,
        names: (
            entry
                .names
                .iter()
                .map(|name| name.get_ref().line())
                .collect(),
            0,
        ),
        offers: BTreeMap::new(),
        mail: Vec::new(),
        wins_in: None,
        sent: Vec::new(),
        company: None,
    });
    for name in [&entry.capital].into_iter().chain(&entry.colonies) {
        let planet = star(source, name, war)?;
        source.ensure(
            war[planet].owner.is_none(),
            name,
            "that star has been given out already",
        )?;
        planets::colonise(&mut war[planet], id, planet == capital);
        war[planet].pays_double = war[id].economy == Some(Economy::Taxes);
    }
    Ok(())
}

/// Each side starts with surveys of the capitals and the stars it `knows`, and knows every obstruction.
pub(super) fn brief(source: &Source, entries: &[SideEntry], war: &mut War) -> Result<()> {
    for (side, entry) in war.side_ids().zip(entries) {
        for name in entries
            .iter()
            .map(|other| &other.capital)
            .chain(&entry.knows)
        {
            let planet = star(source, name, war)?;
            war[side].intel.surveys[planet.0] = Some(Survey::of(&war[planet], 0));
        }
        war[side].intel.obstructions = war.obstructions.clone();
    }
    for side in war.side_ids() {
        referee::look_around(war, side);
    }
    Ok(())
}
