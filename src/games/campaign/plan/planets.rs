//! The starting planets: generated from the seed, given to their sides, then adjusted by the file.

use anyhow::Result;

use super::format::PlanetEntry;
use super::star;
use crate::common::dice::Dice;
use crate::contract::scene::TerrainKind;
use crate::games::campaign::formulas::{Government, Race};
use crate::games::campaign::referee;
use crate::games::campaign::war::{
    Code, Good, Natives, Planet, Populace, SideId, Spot, Stock, War,
};
use crate::starship::scenario::Source;
use crate::starship::scenario::values::{Name, or};
use crate::starship::sim::Star;

/// The percent of planets that have natives.
const INHABITED: u32 = 40;
/// The percent of planets that have terrain.
const RUGGED: u32 = 60;

pub(super) fn draw(source: &Source, war: &mut War) -> Result<()> {
    for star in &war.galaxy.clone().stars {
        let planet = wild(star, war.dice(&star.name));
        if let Some(twin) = war.planet_at(planet.at) {
            return Err(source.lacks(&format!(
                "{} and {} are less than a light-year apart",
                war[twin].name, star.name
            )));
        }
        war.planets.push(planet);
    }
    Ok(())
}

fn wild(star: &Star, mut dice: Dice) -> Planet {
    let mut minerals = |low, high| {
        Good::MINERALS
            .into_iter()
            .fold(Stock::default(), |all, good| {
                all + Stock::of(good, dice.between(low, high))
            })
    };
    let (stock, ore, density) = (minerals(20, 150), minerals(600, 4000), minerals(25, 90));
    Planet {
        name: star.name.clone(),
        at: Spot::near(star.position),
        temperature: dice.between(0, 50) + dice.between(0, 50),
        owner: None,
        stock: stock + Stock::of(Good::Fuel, dice.between(300, 900)),
        ore: ore + Stock::of(Good::Fuel, 6000),
        density: density + Stock::of(Good::Fuel, 10),
        mood: Populace::CONTENT,
        natives: dice.chance(INHABITED).then(|| Natives {
            race: Race::ALL[dice.below(Race::ALL.len() as u32) as usize].1,
            government: Government(dice.between(1, 9)),
            clans: dice.between(10_000, 70_000),
            mood: Populace::CONTENT,
        }),
        structures: [0; 3],
        base: None,
        wants_base: false,
        code: Code::default(),
        auto: true,
        auto_tax: true,
        pays_double: false,
        terrain: dice
            .chance(RUGGED)
            .then(|| TerrainKind::NAMED[dice.below(TerrainKind::NAMED.len() as u32) as usize].1),
    }
}

/// Every capital starts alike, so that the seed favours nobody there.
pub(super) fn colonise(planet: &mut Planet, side: SideId, capital: bool) {
    planet
        .natives
        .take_if(|natives| capital || natives.race == Race::Amorphous);
    if capital {
        planet.settle(Some(side), 30_000);
        (planet.temperature, planet.structures) = (50, [250, 200, 60]);
        for mineral in Good::MINERALS {
            (
                planet.stock[mineral],
                planet.ore[mineral],
                planet.density[mineral],
            ) = (500, 8000, 60);
        }
        (planet.ore[Good::Fuel], planet.density[Good::Fuel]) = (20_000, 100);
        planet.stock = planet.stock
            + Stock::of(Good::Fuel, 2500)
            + Stock::of(Good::Money, 1500)
            + Stock::of(Good::Supplies, 600);
    } else {
        planet.settle(Some(side), 2500);
        (planet.temperature, planet.structures) = (planet.temperature.clamp(25, 75), [70, 60, 25]);
        planet.stock = planet.stock
            + Stock::of(Good::Fuel, 600)
            + Stock::of(Good::Money, 100)
            + Stock::of(Good::Supplies, 200);
    }
}

pub(super) fn adjust(source: &Source, entries: &[PlanetEntry], war: &mut War) -> Result<()> {
    source.distinct(entries.iter().map(|entry| &entry.star), 16, "planet")?;
    for entry in entries {
        let id = star(source, &entry.star, war)?;
        let planet = &mut war[id];
        planet.temperature = or(entry.temperature, planet.temperature);
        if let Some(name) = &entry.terrain {
            let kinds = TerrainKind::NAMED.map(|(name, kind)| (name, Some(kind)));
            planet.terrain =
                source.choose(name, "terrain", &[&kinds[..], &[("none", None)]].concat())?;
        }
        if let Some(clans) = &entry.clans {
            source.ensure(
                planet.owner.is_some(),
                clans,
                "only a side's capital or colony has clans",
            )?;
            planet.stock[Good::Clans] = clans.get_ref().0;
        }
        source.ensure(
            entry.natives.is_some() || (entry.race.is_none() && entry.government.is_none()),
            &entry.star,
            "`race` and `government` need `natives`",
        )?;
        if let Some(clans) = entry.natives {
            let race = entry.race.as_ref().map_or(Ok(Race::Humanoid), |name| {
                source.choose(name, "race", &Race::ALL)
            })?;
            let government = Government(or(entry.government, Government::FEUDAL.0));
            planet.natives = (clans.0 > 0).then_some(Natives {
                race,
                government,
                clans: clans.0,
                mood: Populace::CONTENT,
            });
        }
        for (count, given) in
            planet
                .structures
                .iter_mut()
                .zip([entry.factories, entry.mines, entry.defences])
        {
            *count = or(given, *count);
        }
        let goods = [
            (Good::Fuel, entry.fuel),
            (Good::Supplies, entry.supplies),
            (Good::Money, entry.money),
        ];
        for (good, given) in goods
            .into_iter()
            .chain(Good::METALS.map(|metal| (metal, entry.metals)))
        {
            planet.stock[good] = or(given, planet.stock[good]);
        }
    }
    Ok(())
}

/// Adds a starting starbase, with the tech to build all of its side's designs.
pub(super) fn add_starbase(
    source: &Source,
    name: &Name,
    side: SideId,
    war: &mut War,
) -> Result<()> {
    let id = star(source, name, war)?;
    let vacant = war[id].owner == Some(side) && war[id].base.is_none();
    source.ensure(
        vacant,
        name,
        "a starbase needs one of the side's `colonies`; its capital has one already",
    )?;
    referee::found_base(war, id, side);
    let needs: Vec<_> = war[side]
        .builds
        .iter()
        .map(|&number| &war.designs[number])
        .map(|design| design.techs(design.drive))
        .collect();
    if let Some(base) = &mut war[id].base {
        needs.into_iter().for_each(|needed| base.tech.raise(needed));
        (base.missiles, base.spares) = (60, 10);
    }
    Ok(())
}
