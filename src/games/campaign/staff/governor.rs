//! A colony's governor: taxes, factories, mines, defences and starbases.

use super::Doctrine;
use crate::games::campaign::forecast::{CALM, Conditions};
use crate::games::campaign::formulas::Structure;
use crate::games::campaign::war::{Good, Planet, PlanetId, STARBASE, SideId, War};

const HEAVIEST_TAX: u32 = 20;

/// The happiness that a governor keeps, with a little to spare for growth.
const CONTENT: i32 = CALM + 5;

/// Smaller colonies pay too little to be worth slowing their growth.
const TAXABLE: u32 = 2000;

pub(super) fn govern(war: &mut War, side: SideId, id: PlanetId) {
    let (at, doctrine) = (war[id].at, Doctrine::of(war.view(side)));
    let nearest = war
        .view(side)
        .nearest_colony(at, |colony| colony.base.is_some() || colony.wants_base);
    let remote = nearest.is_none_or(|other| other.at.distance(at) >= doctrine.base_spacing);
    let planet = &mut war[id];
    if planet.auto_tax {
        set_taxes(planet);
    }
    if planet.auto {
        planet.wants_base |= remote && planet.stock.affords(STARBASE);
        build(planet, doctrine.posts);
    }
}

/// Sets the highest taxes that keep people content, or that let unhappy people recover.
fn set_taxes(planet: &mut Planet) {
    let now = planet.conditions();
    let bearable = |happiness: i32, change: i32| happiness + change >= CONTENT.min(happiness + 3);
    let rates = || (0..=HEAVIEST_TAX).rev();
    let colonists = rates().find(|&tax| {
        now.clans >= TAXABLE
            && bearable(
                planet.mood.happiness,
                Conditions { tax, ..now }.forecast().happiness_change,
            )
    });
    planet.mood.tax = colonists.unwrap_or(0);
    if let Some(natives) = &mut planet.natives {
        let forecasts =
            rates().map(|native_tax| (native_tax, Conditions { native_tax, ..now }.forecast()));
        let borne = forecasts.filter(|(_, forecast)| {
            bearable(natives.mood.happiness, forecast.native_happiness_change)
        });
        // Rates run downward and `max_by_key` keeps the last of a tie, so the lowest such rate wins.
        natives.mood.tax = borne
            .max_by_key(|(_, forecast)| forecast.native_income)
            .map_or(0, |(tax, _)| tax);
    }
}

/// Factories first, since they pay for the rest. A colony that is saving spends only its supplies.
fn build(planet: &mut Planet, posts: u32) {
    if planet.wants_base && planet.stock.affords(STARBASE) {
        return;
    }
    let saving = planet.wants_base
        || planet
            .base
            .as_ref()
            .is_some_and(|base| !base.orders.is_empty());
    let savings = planet
        .stock
        .take(Good::Money, if saving { u32::MAX } else { 0 });
    let ore: u32 = Good::MINERALS
        .iter()
        .map(|&mineral| planet.ore[mineral])
        .sum();
    let posts = if planet.base.is_some() {
        posts * 8 / 5
    } else {
        posts
    };
    let plan = [
        (Structure::Factory, 40),
        (Structure::Mine, 20),
        (Structure::Defence, 20),
        (Structure::Factory, 200),
        (Structure::Mine, (ore / 20).min(200)),
        (Structure::Defence, posts),
    ];
    for (structure, goal) in plan {
        planet.build(structure, goal.saturating_sub(planet.count(structure)));
    }
    planet.stock[Good::Money] += savings;
}
