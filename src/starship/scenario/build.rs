//! Joins a scenario and its libraries into one checked whole.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use super::Voice;
use super::art;
use super::faults::{both, every};
use super::format::{File, SettingsEntry, SideEntry};
use super::ships::{self, Yard};
use super::source::Source;
use super::values::{Name, or};
use super::{
    Catalogue, Difficulty, Scenario, Story, class, crews, events, hazards, roster, skirmish,
    terrain, unused,
};
use crate::common::dice::Dice;
use crate::contract::Art;
use crate::starship::captain::Mind;
use crate::starship::sim::{
    Call, Chart, Relation, Settings, Side, SideId, Star, Stardate, Universe, Zone,
};

pub(super) const MAX_SIDES: usize = 32;
const MAX_STARS: usize = 1000;
const MAX_CLASSES: usize = 500;
const MAX_ZONE_CORNERS: usize = 10_000;

/// Builds the last of `sources`, which uses the others.
pub(super) fn scenario(sources: &[Source]) -> Result<Scenario> {
    let main = &sources[sources.len() - 1];
    if let Some(station) = main.file.stations.names().next() {
        return Err(main.fault(
            &station,
            "`stations` marks a complication, which the GM drops into a mission with TROUBLE",
        ));
    }
    let art = art::build(sources)?;
    let (classes, empty) = both(classes(sources, &art), empty_universe(sources))?;
    let mut universe = Universe {
        stardate: main.file.stardate.0,
        settings: (main.file.settings.as_ref()).map_or_else(Settings::default, settings),
        ..empty
    };
    let yard = Yard {
        source: main,
        classes: &classes,
    };
    yard.launch_all(&mut universe)?;
    universe.hazards = hazards::place(main, &universe)?;
    universe.terrain = terrain::place(main, &universe)?;
    let crews = crews::plans(sources, &mut universe)?;
    let mut briefed = ships::known(main, &crews);
    let roster = roster::build(sources, &art)?;
    let crew = crews[0].ship;
    let ((mut minds, variations), ((plot, awaited), skirmish)) = both(
        both(
            ships::minds(main, &roster, &universe, crew, &mut briefed),
            ships::variations(main),
        ),
        both(
            events::plot(main, &universe, &classes, crew),
            skirmish::read(main, (&classes, &roster), &universe, crew),
        ),
    )?;
    let difficulty = main
        .file
        .difficulty
        .as_ref()
        .map(|name| main.choose(name, "difficulty", &Difficulty::NAMED));
    let title = main.file.title.as_ref().map(|title| title.get_ref().line());
    let mut voices = ships::voices(main, &art)?;
    for ship in awaited {
        universe.add(ship);
        minds.push(Mind::default());
        voices.push(Voice::default());
    }
    let story = Story {
        title: title.ok_or_else(|| main.lacks("a scenario needs a `title`"))?,
        summary: main.file.summary.line(),
        voices,
        art: Arc::new(art),
        origin: None,
        difficulty: difficulty.transpose()?.unwrap_or_default(),
        plot: Arc::new(plot),
    };
    Ok(Scenario {
        findings: unused::find(main, &universe, &crews),
        skirmish,
        variations,
        classes: Arc::new(classes),
        briefed,
        universe,
        minds,
        roster,
        story,
        crews,
    })
}

/// A universe with the stars, sides and borders, but no ships or hazards.
pub(super) fn empty_universe(sources: &[Source]) -> Result<Universe> {
    let sides = sides(sources)?;
    Ok(Universe {
        turns: 0,
        stardate: Stardate::default(),
        settings: Settings::default(),
        stars: stars(sources)?,
        zones: zones(sources, &sides)?,
        sides,
        ships: Vec::new(),
        missiles: Vec::new(),
        hazards: Vec::new(),
        terrain: Vec::new(),
        dice: Dice::new(0),
        seed: 0,
    })
}

/// The named entries of every file. A later entry replaces an earlier entry of the same name.
pub(super) fn merged<'a, T>(
    sources: &'a [Source],
    list: fn(&File) -> &Vec<T>,
    name: fn(&T) -> &Name,
    (most, longest, what): (usize, usize, &str),
) -> Result<Vec<(&'a Source, &'a T)>> {
    let mut entries: Vec<(&Source, &T)> = Vec::new();
    for source in sources {
        source.distinct(list(&source.file).iter().map(name), longest, what)?;
        for entry in list(&source.file) {
            match entries.iter().position(|(_, old)| name(old) == name(entry)) {
                Some(place) => entries[place] = (source, entry),
                None => entries.push((source, entry)),
            }
            let too_many = format_args!("the limit is {most} {what}s");
            source.ensure(entries.len() <= most, name(entry), too_many)?;
        }
    }
    Ok(entries)
}

pub(super) fn classes(sources: &[Source], art: &Art) -> Result<Catalogue> {
    let mut written = Vec::new();
    let mut classes = BTreeMap::new();
    for source in sources {
        let names = source.file.class.iter().map(|class| &class.name);
        source.at_most(names.clone(), MAX_CLASSES, "classes to a file")?;
        source.distinct(names, 20, "class")?;
        let built = every(source.file.class.iter().map(|entry| {
            written.push((source, entry));
            class::build(&written, art)
        }))?;
        classes.extend(
            built
                .into_iter()
                .map(|class| (class.name.clone(), Arc::new(class))),
        );
    }
    Ok(classes)
}

fn sides(sources: &[Source]) -> Result<Vec<Side>> {
    let entries = merged(sources, |f| &f.side, |s| &s.name, (MAX_SIDES, 16, "side"))?;
    let mut sides: Vec<_> = (entries.iter())
        .map(|(_, entry)| Side {
            name: entry.name.get_ref().0.clone(),
            race: entry
                .race
                .as_ref()
                .map_or("Unknown".to_owned(), |race| race.line()),
            relations: vec![Relation::Neutral; entries.len()],
            chart: Chart::default(),
            call: Call::default(),
        })
        .collect();
    // Go through the files in order, so that a clash is reported in the file that introduced it.
    let in_file =
        |file| (entries.iter().enumerate()).filter(move |(_, e)| std::ptr::eq::<Source>(e.0, file));
    for (own, &(source, entry)) in sources.iter().map(std::ptr::from_ref).flat_map(in_file) {
        sides[own].relations[own] = Relation::Friend;
        let friends = entry.friends.iter().map(|name| (name, Relation::Friend));
        let enemies = entry.enemies.iter().map(|name| (name, Relation::Hostile));
        for (name, relation) in friends.chain(enemies) {
            let other = side_named(source, name, &sides)?.0;
            let agrees = [Relation::Neutral, relation].contains(&sides[own].relations[other]);
            if !agrees {
                return Err(source.fault(name, clash(entries[own], entries[other])));
            }
            sides[own].relations[other] = relation;
            sides[other].relations[own] = relation;
        }
    }
    Ok(sides)
}

/// The error message for two sides that are declared both friends and enemies.
fn clash((source, own): (&Source, &SideEntry), (file, other): (&Source, &SideEntry)) -> String {
    let rule = "two sides cannot be both friends and enemies";
    let (own, name) = (&own.name.get_ref().0, &other.name.get_ref().0);
    if std::ptr::eq(source, file) {
        return rule.to_owned();
    }
    let key = match other
        .friends
        .iter()
        .any(|friend| friend.get_ref().0 == *own)
    {
        true => "friends",
        false => "enemies",
    };
    let library = file.name();
    format!(
        "{rule}, and the library `{library}` has {own} among the `{key}` of {name}: write {name} out here too"
    )
}

pub(super) fn side_named(source: &Source, name: &Name, sides: &[Side]) -> Result<SideId> {
    let names = sides.iter().map(|side| side.name.as_str());
    source.find(name, "side", names).map(SideId)
}

fn stars(sources: &[Source]) -> Result<Vec<Star>> {
    let entries = merged(sources, |f| &f.star, |s| &s.name, (MAX_STARS, 16, "star"))?;
    let stars = entries.iter().map(|(_, entry)| Star {
        name: entry.name.get_ref().0.clone(),
        position: entry.at.0,
        status: entry.status.0.clone(),
    });
    Ok(stars.collect())
}

fn zones(sources: &[Source], sides: &[Side]) -> Result<Vec<Zone>> {
    let mut zones = Vec::new();
    let mut corners = 0;
    for source in sources {
        for entry in &source.file.zone {
            let border: Vec<_> = entry.border.get_ref().iter().map(|at| at.0).collect();
            source.ensure(
                border.len() >= 3,
                &entry.border,
                "a border needs three corners",
            )?;
            corners += border.len();
            let too_many = format_args!("all borders together may have {MAX_ZONE_CORNERS} corners");
            source.ensure(corners <= MAX_ZONE_CORNERS, &entry.border, too_many)?;
            zones.push(Zone {
                name: entry.name.line(),
                owner: side_named(source, &entry.owner, sides)?,
                border,
            });
        }
    }
    Ok(zones)
}

fn settings(entry: &SettingsEntry) -> Settings {
    let usual = Settings::default();
    Settings {
        helm_hit: entry.helm_hit.unwrap_or(usual.helm_hit),
        overheating: entry.overheating.unwrap_or(usual.overheating),
        integrity: entry.integrity.unwrap_or(usual.integrity),
        auto_view: entry.auto_view.unwrap_or(usual.auto_view),
        dist_speed: or(entry.dist_speed, usual.dist_speed),
        heat_damage: or(entry.heat_damage, usual.heat_damage),
        cloak_rand: or(entry.cloak_rand, usual.cloak_rand),
        move_energy: entry.move_energy.unwrap_or(usual.move_energy),
    }
}
