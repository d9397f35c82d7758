//! A campaign file's events.

use std::path::Path;

use anyhow::Result;

use super::format::{EventEntry, MissionEntry};
use super::{ship_design, side, spot, star};
use crate::games::bridge::{Bridge, Start};
use crate::games::campaign::war::{
    Deed, Event, Good, Mark, Pact, Script, Stock, Summons, Trigger, War,
};
use crate::starship::scenario::values::Name;
use crate::starship::scenario::{self, Scenario, Source};
use crate::store::Embedded;

const MAX_EVENTS: usize = 200;
const MAX_MISSIONS: usize = 20;
const PACTS: [(&str, Option<Pact>); 3] = [
    ("truce", Some(Pact::Truce)),
    ("alliance", Some(Pact::Alliance)),
    ("war", None),
];

pub(super) fn build(
    source: &Source,
    entries: &[EventEntry],
    folder: Option<&Path>,
    war: &War,
) -> Result<Vec<Event>> {
    let names = entries.iter().map(|entry| &entry.name);
    source.at_most(names.clone(), MAX_EVENTS, "events")?;
    source.distinct(names, 24, "event")?;
    source.at_most(
        entries
            .iter()
            .filter_map(|entry| Some(&entry.mission.as_ref()?.scenario)),
        MAX_MISSIONS,
        "missions",
    )?;
    let load = |entry: &EventEntry| {
        entry
            .mission
            .as_ref()
            .map(|mission| load(source, mission, folder))
            .transpose()
    };
    let missions: Vec<_> = entries.iter().map(load).collect::<Result<_>>()?;
    let flags = missions.iter().flatten().flat_map(|mission| {
        let plot = &mission.story.plot;
        plot.remembers
            .flags
            .iter()
            .chain(plot.endings.iter().flat_map(|ending| &ending.remember))
            .cloned()
    });
    let flags = Vec::from_iter(flags);

    let event = |(entry, mission): (&EventEntry, Option<Scenario>)| {
        Ok(Event {
            name: entry.name.get_ref().0.clone(),
            when: triggers(source, entry, entries, &flags, war)?,
            news: entry.news.line(),
            to: entry
                .to
                .as_ref()
                .map(|name| side(source, name, war))
                .transpose()?,
            deeds: deeds(source, entry, war)?,
            summons: entry
                .mission
                .as_ref()
                .zip(mission)
                .map(|(entry, mission)| summons(source, entry, mission, war))
                .transpose()?,
        })
    };
    entries.iter().zip(missions).map(event).collect()
}

fn load(source: &Source, entry: &MissionEntry, folder: Option<&Path>) -> Result<Scenario> {
    let name = entry.scenario.get_ref();
    let path = match folder.filter(|_| scenario::is_beside(name)) {
        _ if scenario::is_shipped(name) => name.clone(),
        Some(folder) => folder.join(name).display().to_string(),
        None => {
            return Err(source.fault(
                &entry.scenario,
                "name a shipped mission, or a .toml file in the campaign's own folder",
            ));
        }
    };
    let vetted = scenario::load(&path).and_then(|mission| Bridge::vet(&mission).map(|_| mission));
    let mission = vetted.map_err(|why| source.fault(&entry.scenario, format!("{why:#}")))?;
    source.ensure(
        mission.crews.len() == 1,
        &entry.scenario,
        "a campaign's mission is for one crew",
    )?;
    Ok(mission)
}

fn summons(
    source: &Source,
    entry: &MissionEntry,
    mut mission: Scenario,
    war: &War,
) -> Result<Summons> {
    let (name, title) = (entry.scenario.get_ref(), mission.story.title.clone());
    mission.story.origin = None;
    let script = match scenario::is_shipped(name) {
        true => Script::Shipped(name.clone()),
        false => Script::Packed(Embedded::of(Bridge::new(
            mission,
            war.dice(name).below(u32::MAX).into(),
            Start::Running,
        ))),
    };
    Ok(Summons {
        side: side(source, &entry.side, war)?,
        title,
        script,
    })
}

fn triggers(
    source: &Source,
    entry: &EventEntry,
    all: &[EventEntry],
    flags: &[String],
    war: &War,
) -> Result<Vec<Trigger>> {
    let when = &entry.when;
    let event = |name: &Name| {
        source.find(
            name,
            "event",
            all.iter().map(|other| other.name.get_ref().0.as_str()),
        )
    };
    let mut marks = Vec::new();
    if let Some(name) = &when.after {
        marks.push(Mark::Fired(event(name)?));
    }
    for (name, won) in [(&when.won, true), (&when.lost, false)]
        .into_iter()
        .filter_map(|(name, won)| Some((name.as_ref()?, won)))
    {
        source.ensure(
            all[event(name)?].mission.is_some(),
            name,
            "that event has no `mission` to win or lose",
        )?;
        marks.push(Mark::Ended(event(name)?, won));
    }
    if let Some(name) = &when.flag {
        marks.push(Mark::Flag(
            flags[source.find(name, "remembered flag", flags.iter().map(String::as_str))?].clone(),
        ));
    }
    source.ensure(
        when.delay.0 == 0 || !marks.is_empty(),
        &entry.name,
        "`delay` needs `after`, `won`, `lost` or `flag`",
    )?;

    let mut triggers = Vec::from_iter(
        marks
            .into_iter()
            .map(|mark| Trigger::After(mark, when.delay.0)),
    );
    triggers.extend(when.turn.map(|turn| Trigger::Turn(turn.0)));
    triggers.extend(when.chance.map(|percent| Trigger::Chance(percent.0)));
    if let Some(holds) = &when.holds {
        triggers.push(Trigger::Holds(
            side(source, &holds.side, war)?,
            star(source, &holds.star, war)?,
        ));
    }
    if let Some(stars) = &when.stars {
        triggers.push(Trigger::Stars(
            side(source, &stars.side, war)?,
            stars.at_least.0,
        ));
    }
    Ok(triggers)
}

fn deeds(source: &Source, entry: &EventEntry, war: &War) -> Result<Vec<Deed>> {
    let mut deeds = Vec::new();
    for holding in &entry.cede {
        deeds.push(Deed::Cede(
            star(source, &holding.star, war)?,
            side(source, &holding.side, war)?,
        ));
    }
    for grant in &entry.grant {
        let goods = [
            (Good::Fuel, grant.fuel),
            (Good::Supplies, grant.supplies),
            (Good::Money, grant.money),
        ];
        let goods = goods
            .into_iter()
            .chain(Good::METALS.map(|metal| (metal, grant.metals)));
        deeds.push(Deed::Grant(
            star(source, &grant.star, war)?,
            goods.fold(Stock::default(), |all, (good, amount)| {
                all + Stock::of(good, amount.0)
            }),
        ));
    }
    for (unit, name) in entry
        .unit
        .iter()
        .flat_map(|unit| unit.designs.iter().map(move |name| (unit, name)))
    {
        deeds.push(Deed::Launch(
            side(source, &unit.side, war)?,
            ship_design(source, name, war)?,
            spot(source, &unit.at, war)?,
        ));
    }
    if let Some(treaty) = &entry.treaty {
        let sides = [
            side(source, &treaty.sides[0], war)?,
            side(source, &treaty.sides[1], war)?,
        ];
        source.ensure(
            sides[0] != sides[1],
            &treaty.sides[1],
            "a treaty needs two different sides",
        )?;
        deeds.push(Deed::Treaty(
            sides,
            source.choose(&treaty.pact, "pact", &PACTS)?,
        ));
    }
    if let Some(place) = &entry.storm {
        deeds.push(Deed::Storm(spot(source, place, war)?));
    }
    Ok(deeds)
}
