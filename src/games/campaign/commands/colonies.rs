//! Building and taxes.

use super::{Command, Reply, Run::Order, Words, command};
use crate::games::campaign::formulas::{MAX_WARP, Structure};
use crate::games::campaign::war::{
    FIGHTER, Good, MAX_UNITS, MISSILE, Planet, PlanetId, Role, SPARE, STARBASE, SideId, Starbase,
    Stock, War,
};
use crate::shell::pick;

const ORDER_BOOK: usize = 20;

/// The most defences that a starbase holds, and the price of each.
const BASE_DEFENCES: u32 = 200;
const BASE_DEFENCE: Stock = Stock::price([10, 1, 0, 0]);

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("BUILD colony what [number]", Order(build))
        .help("Builds FACTORIES, MINES or DEFENCES; a STARBASE; or at a starbase MISSILES, SPARES, \
               TURRETS or FIGHTERS. A design, with a drive from 1 to 9 for the number, is launched once it \
               can be paid for."),
    command("CANCEL colony", Order(cancel))
        .help("Cancels the ships and the starbase that a colony has on order."),
    command("TAX colony percent [native_percent]", Order(tax))
        .help("Sets a colony's taxes, until AUTO gives them back to its governor."),
];

#[derive(Clone, Copy)]
enum Item {
    Structure(Structure),
    Starbase,
    Store(fn(&mut Starbase) -> &mut u32, Stock, u32),
    Fighters,
    Ship(usize),
}

fn build(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let id = words.colony(view)?;
    let ships = view
        .side
        .builds
        .iter()
        .filter(|&&number| view.designs()[number].role != Role::Base);
    let ships: Vec<_> = ships
        .map(|&number| (view.designs()[number].name.as_str(), Item::Ship(number)))
        .collect();
    let mut items: Vec<_> = Structure::ALL
        .map(|(name, structure)| (name, Item::Structure(structure)))
        .into();
    items.extend([
        ("STARBASE", Item::Starbase),
        (
            "MISSILES",
            Item::Store(|base| &mut base.missiles, MISSILE, u32::MAX),
        ),
        (
            "SPARES",
            Item::Store(|base| &mut base.spares, SPARE, u32::MAX),
        ),
        (
            "TURRETS",
            Item::Store(|base| &mut base.defences, BASE_DEFENCE, BASE_DEFENCES),
        ),
    ]);
    items.extend(ships);
    items.push(("FIGHTERS", Item::Fighters));
    let what = words.peek().and_then(|word| pick(word, &items));
    let what = what.map(|(name, _)| name.to_lowercase());
    let (item, what) = (words.keyword(&items)?, what.unwrap_or_default());
    let planet = &mut war[id];
    let (built, limit) = match item {
        Item::Ship(design) => return order_ship(war, side, id, design, words),
        Item::Starbase => return order_base(planet),
        Item::Fighters => {
            let (wanted, base) = (
                words.amount()?,
                planet
                    .base
                    .as_ref()
                    .ok_or_else(|| no_base(&planet.name))?
                    .unit,
            );
            let (bays, held) = (war.design(&war[base]).bays(), war[base].fighters);
            let built = war[id]
                .stock
                .buy(FIGHTER, wanted.min(bays.saturating_sub(held)));
            war[base].fighters += built;
            (built, bays)
        }
        Item::Structure(structure) => {
            let wanted = words.amount()?;
            (
                planet.build(structure, wanted),
                structure.limit(planet.clans()),
            )
        }
        Item::Store(store, price, limit) => {
            let wanted = words.amount()?;
            let store = store(planet.base.as_mut().ok_or_else(|| no_base(&planet.name))?);
            let built = planet.stock.buy(price, wanted.min(limit - *store));
            *store += built;
            (built, limit)
        }
    };
    let limit = if limit == u32::MAX {
        String::new()
    } else {
        format!(" Its limit is {limit}.")
    };
    let text = format!(
        "{} has built {built} {what}.{limit} It has {}.",
        war[id].name, war[id].stock
    );
    if built == 0 { Err(text) } else { Ok(text) }
}

fn no_base(colony: &str) -> String {
    format!("{colony} has no starbase. BUILD {colony} STARBASE orders one.")
}

fn when_affordable(stock: Stock, price: Stock) -> String {
    match stock.affords(price) {
        true => format!("It costs {price}, which is in hand."),
        false => format!(
            "It costs {price}, and waits for {}.",
            stock.shortfall(price)
        ),
    }
}

fn order_base(planet: &mut Planet) -> Reply {
    if planet.base.is_some() {
        return Err(format!("{} has a starbase already.", planet.name));
    }
    planet.wants_base = true;
    Ok(format!(
        "{} will build a starbase. {}",
        planet.name,
        when_affordable(planet.stock, STARBASE)
    ))
}

fn order_ship(
    war: &mut War,
    side: SideId,
    id: PlanetId,
    number: usize,
    words: &mut Words,
) -> Reply {
    let design = war.designs[number].clone();
    let drive = words
        .maybe(|words| words.number("a drive", 1..=MAX_WARP))?
        .unwrap_or(design.drive);
    if war[side].units.len() >= MAX_UNITS {
        return Err(format!(
            "We have {MAX_UNITS} units, which is the limit. SCRAP one first."
        ));
    }
    let planet = &mut war[id];
    let base = planet.base.as_mut().ok_or_else(|| no_base(&planet.name))?;
    if base.orders.len() == ORDER_BOOK {
        return Err(format!(
            "{ORDER_BOOK} ships are on order there, which is the limit. CANCEL clears them."
        ));
    }
    base.orders.push((number, drive));
    let price = when_affordable(planet.stock, base.quote(&design, drive));
    Ok(format!(
        "A {} with drive {drive} is number {} on order at {}. {price}",
        design.name,
        base.orders.len(),
        planet.name
    ))
}

fn cancel(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let id = words.colony(war.view(side))?;
    let planet = &mut war[id];
    planet.wants_base = false;
    planet.base.iter_mut().for_each(|base| base.orders.clear());
    Ok(format!("{} has nothing on order.", planet.name))
}

fn tax(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let id = words.colony(war.view(side))?;
    let planet = &mut war[id];
    (planet.mood.tax, planet.auto_tax) = (words.number("a percent", 0..=100)?, false);
    if let Some(tax) = words.maybe(|words| words.number("a percent", 0..=100))? {
        planet
            .natives
            .as_mut()
            .ok_or_else(|| format!("{} has no natives to tax.", planet.name))?
            .mood
            .tax = tax;
    }
    let forecast = planet.conditions().forecast();
    let natives = planet.natives.map(|_| {
        format!(
            ", and the natives' by {:+}",
            forecast.native_happiness_change
        )
    });
    Ok(format!(
        "{} will pay {} a turn. Happiness will change by {:+}{}.",
        planet.name,
        Good::Money.amount(forecast.income + forecast.native_income),
        forecast.happiness_change,
        natives.unwrap_or_default()
    ))
}
