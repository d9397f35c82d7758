//! The players' ships, and what their computers hold.

use std::collections::BTreeMap;

use anyhow::Result;

use super::format::CrewEntry;
use super::ships::ship_named;
use super::source::Source;
use super::values::or;
use super::{CrewPlan, Record};
use crate::contract::scene::{Condition, View};
use crate::starship::sim::{Relation, ShipId, Universe};

pub(super) fn plans(sources: &[Source], universe: &mut Universe) -> Result<Vec<CrewPlan>> {
    let main = &sources[sources.len() - 1];
    let first = main.file.crew.as_ref().ok_or_else(|| {
        main.lacks("a scenario needs a [crew] table that names the players' ship")
    })?;
    let mut plans = vec![plan(sources, first.get_ref(), universe)?];
    if let Some(second) = &main.file.second_crew {
        plans.push(plan(sources, second.get_ref(), universe)?);
        // Friends share a chart, and so could keep no secrets.
        let apart = universe.relation(plans[0].ship, plans[1].ship) != Relation::Friend;
        main.ensure(
            apart,
            &second.get_ref().ship,
            "the two crews' sides cannot be friends",
        )?;
    }
    for plan in &plans {
        universe[plan.ship].manned = true;
    }
    Ok(plans)
}

fn plan(sources: &[Source], entry: &CrewEntry, universe: &Universe) -> Result<CrewPlan> {
    let main = &sources[sources.len() - 1];
    let ship = ship_named(main, &entry.ship, universe)?;
    main.ensure(
        universe[ship].active,
        &entry.ship,
        "a crew's ship cannot start inactive",
    )?;
    let conditions = Condition::ALL.map(|condition| (condition.name(), condition));
    let condition =
        (entry.condition.as_ref()).map(|name| main.choose(name, "condition", &conditions));
    Ok(CrewPlan {
        ship,
        briefing: entry.briefing.0.clone(),
        records: records(sources, ship, universe)?,
        condition: condition.transpose()?.unwrap_or_default(),
        scale: or(entry.scale, View::default().scale),
        autoview: entry.autoview && universe.settings.auto_view,
    })
}

fn records(sources: &[Source], aboard: ShipId, universe: &Universe) -> Result<Vec<Record>> {
    let mut all = BTreeMap::new();
    for source in sources {
        let mut own = BTreeMap::new();
        for entry in &source.file.record {
            let ship = entry
                .ship
                .as_ref()
                .map(|name| ship_named(source, name, universe));
            if ship.transpose()?.is_some_and(|ship| ship != aboard) {
                continue;
            }
            let number = entry.number.get_ref().0;
            let record = Record {
                number,
                title: entry.title.line(),
                keys: entry.keys.iter().map(|key| key.line()).collect(),
                text: entry.text.0.clone(),
                locked: entry.locked,
            };
            let twice = format_args!("there is already a record {number}");
            source.ensure(own.insert(number, record).is_none(), &entry.number, twice)?;
        }
        all.append(&mut own);
    }
    Ok(all.into_values().collect())
}
