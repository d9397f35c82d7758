//! A turn in the life of each planet.

use crate::games::campaign::formulas::{self, Race, Structure};
use crate::games::campaign::war::{Economy, Good, Planet, PlanetId, War};

/// Below the first happiness people riot, and below the second there is civil war.
const RIOTING: i32 = 40;
const FIGHTING: i32 = 20;

/// The percent of its factories and mines that a riot wrecks, and of its people that a war kills.
const RIOT_DAMAGE: u32 = 10;
const WAR_DEAD: u32 = 30;

/// The new ore that forms each turn, as a percent of the ore's density.
const MUTATION: u32 = 5;

pub(super) fn live(war: &mut War, planets: &[PlanetId]) {
    for &id in planets {
        let owner = war[id].owner;
        let mut news = live_one(&mut war[id]);
        let Some(owner) = owner else { continue };
        if war[owner].economy == Some(Economy::Conversion) {
            convert(&mut war[id]);
        }
        if war[id].clans() == 0 {
            war.hand_over(id, None, 0);
            news = Some("the last colonists are dead");
        }
        if let Some(news) = news {
            war.tell(owner, format!("On {} {news}.", war[id].name));
        }
    }
}

/// Plays one planet's turn, and returns news of any riot or civil war.
fn live_one(planet: &mut Planet) -> Option<&'static str> {
    for (_, structure) in Structure::ALL {
        let excess = planet.count(structure) > structure.limit(planet.clans());
        planet.structures[structure as usize] -= u32::from(excess);
    }
    let forecast = planet.conditions().forecast();
    planet.mood.shift(forecast.happiness_change);
    if let Some(natives) = &mut planet.natives {
        natives.mood.shift(forecast.native_happiness_change);
        natives.clans += forecast.native_growth;
    }
    let mut news = None;
    if planet.owner.is_some() {
        planet.stock[Good::Supplies] += forecast.supplies;
        planet.stock[Good::Money] += forecast.income + forecast.native_income;
        (planet.stock[Good::Clans], planet.stock[Good::Supplies]) = formulas::overpopulation(
            planet.clans() + forecast.growth,
            planet.stock[Good::Supplies],
            planet.temperature,
        );
        if let Some(worms) = planet
            .natives
            .filter(|natives| natives.race == Race::Amorphous)
        {
            planet
                .stock
                .take(Good::Clans, formulas::eaten(worms.mood.happiness));
        }
        news = unrest(planet);
        for mineral in Good::MINERALS {
            let dug = formulas::mined(
                planet.count(Structure::Mine),
                planet.density[mineral],
                planet.race(),
            );
            planet.stock[mineral] += planet.ore.take(mineral, dug);
        }
    }
    for mineral in Good::MINERALS {
        planet.ore[mineral] += (planet.density[mineral] * MUTATION).div_ceil(100);
    }
    news
}

/// Each clan of colonists converts a clan of natives, as far as the climate has room.
fn convert(planet: &mut Planet) {
    let wanted = planet
        .clans()
        .min(formulas::max_clans(planet.temperature).saturating_sub(planet.clans()));
    if let Some(natives) = planet
        .natives
        .as_mut()
        .filter(|natives| natives.race != Race::Amorphous)
    {
        let converts = wanted.min(natives.clans);
        natives.clans -= converts;
        planet.stock[Good::Clans] += converts;
    }
    planet.natives.take_if(|natives| natives.clans == 0);
}

fn unrest(planet: &mut Planet) -> Option<&'static str> {
    let natives = planet.natives.map_or(100, |natives| natives.mood.happiness);
    let worst = planet.mood.happiness.min(natives);
    if worst >= RIOTING {
        return None;
    }
    for structure in [Structure::Factory, Structure::Mine] {
        planet.structures[structure as usize] -=
            (planet.count(structure) * RIOT_DAMAGE).div_ceil(100);
    }
    if worst >= FIGHTING {
        return Some("there are riots. Lower the taxes");
    }
    planet
        .stock
        .take(Good::Clans, (planet.clans() * WAR_DEAD).div_ceil(100));
    if let Some(natives) = &mut planet.natives {
        natives.clans -= natives.clans * WAR_DEAD / 100;
    }
    Some("there is civil war. Lower the taxes")
}
