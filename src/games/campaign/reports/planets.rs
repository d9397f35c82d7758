//! Stars and colonies.

use super::table;
use crate::cells;
use crate::common::document::{Document, left, right};
use crate::games::campaign::formulas::{self, Structure};
use crate::games::campaign::war::{Good, Planet, PlanetId, Spot, Stock, View};

/// How many stars STARS lists.
const NEAREST: usize = 15;

pub(crate) fn stars(view: View, centre: Spot) -> Document {
    let mut stars: Vec<_> = view.stars().collect();
    stars.sort_by_key(|(.., at)| at.distance(centre));
    let rows = stars.into_iter().take(NEAREST).map(|(id, name, at)| {
        let known = view.survey(id).map_or(cells!["unsurveyed"], |survey| {
            let owner = survey.owner.map_or("nobody", |owner| view.side_name(owner));
            let base = if survey.base { "yes" } else { "" };
            cells![
                format!("{owner:.11}"),
                survey.clans,
                survey.posts,
                survey.fuel,
                base,
                survey.turn
            ]
        });
        [cells![name, at, at.distance(centre)], known].concat()
    });
    let columns = [
        left("Star", 16),
        left("Location", 14),
        right("LY", 4),
        left("Owner", 11),
        right("Clans", 6),
        right("Posts", 5),
        right("Fuel", 5),
        right("Base", 4),
        right("Turn", 4),
    ];
    table(&columns, rows, "There are no stars.")
}

pub(crate) fn colonies(view: View) -> Document {
    let rows = view.colonies().map(|(_, colony)| {
        let ([factories, mines, posts], stock) = (colony.structures, colony.stock);
        let [
            fuel,
            duranium,
            tritanium,
            molybdenum,
            supplies,
            money,
            clans,
        ] = Good::ALL.map(|(_, good)| stock[good]);
        let marks = [(colony.base.is_some(), "B"), (colony.auto, "A")];
        let marks = marks
            .map(|(holds, mark)| if holds { mark } else { " " })
            .concat();
        let (name, mood) = (format!("{:.14}", colony.name), colony.mood.happiness);
        cells![
            name, marks, clans, mood, factories, mines, posts, fuel, duranium, tritanium,
            molybdenum, supplies, money
        ]
    });
    let mut columns = vec![left("Colony", 14), left("", 2), right("Clans", 5)];
    columns.extend(["Mood", "Fact", "Mine", "Post"].map(|heading| right(heading, 4)));
    columns.extend(["Fuel", "Dur", "Tri", "Mol", "Sup", "MC"].map(|heading| right(heading, 5)));
    table(&columns, rows, "We have no colonies.")
        + "B has a starbase, and A is on AUTO. TELL says more of one."
}

pub(crate) fn zone(view: View, spot: Spot) -> String {
    let claims: Vec<_> = view.claims(spot).collect();
    let named: Vec<_> = claims
        .iter()
        .map(|&(side, star)| format!("{} ({star})", view.side_name(side)))
        .collect();
    match claims.first() {
        None => format!("The space at {spot} is unclaimed."),
        Some(first) if claims.iter().all(|claim| claim.0 == first.0) => {
            format!("The space at {spot} belongs to {}.", named[0])
        }
        Some(_) => format!(
            "The space at {spot} is contested by {}.",
            named.join(" and ")
        ),
    }
}

pub(crate) fn tell(view: View, id: PlanetId) -> String {
    let spot = view.spot(id);
    let mut lines = vec![
        format!("System {}", view.place(spot)),
        zone(view, spot),
        survey(view, id),
    ];
    lines.extend(
        view.colony(id)
            .map(|colony| accounts(view, colony))
            .unwrap_or_default(),
    );
    lines.join("\n")
}

/// A planet as it last looked, in a few sentences.
pub(crate) fn survey(view: View, id: PlanetId) -> String {
    let capital = view.capital_of(id).map(|side| {
        format!(
            " It was the capital of {} when the war began.",
            view.side_name(side)
        )
    });
    let Some(survey) = view.survey(id) else {
        return "None of our units has come near enough to survey it.".to_owned();
    };
    let held = survey.owner.map_or("Nobody holds it".to_owned(), |owner| {
        let base = if survey.base { ", a starbase" } else { "" };
        format!(
            "{} holds it, with {} clans{base} and {} defence posts",
            view.side_name(owner),
            survey.clans,
            survey.posts
        )
    });
    let natives = survey.natives.map(|(race, clans)| {
        format!(
            " {clans} clans of {} natives live there.",
            race.name().to_lowercase()
        )
    });
    let age = view
        .colony(id)
        .is_none()
        .then(|| format!(" Surveyed {}.", when(survey.turn)));
    format!(
        "{held}. It is {} ({}), with {} fuel on the surface.{}",
        formulas::climate(survey.temperature),
        survey.temperature,
        survey.fuel,
        [
            natives,
            survey
                .terrain
                .map(|kind| format!(" A battle there has a {} in it.", kind.name())),
            capital,
            age
        ]
        .into_iter()
        .flatten()
        .collect::<String>()
    )
}

fn accounts(view: View, colony: &Planet) -> Vec<String> {
    let forecast = colony.conditions().forecast();
    let people = |who: &str, happiness: i32, change: i32, tax: u32, income: u32| {
        format!(
            "{who} are {} ({happiness}, {change:+} a turn), and pay {income} MC at {tax}%.",
            formulas::attitude(happiness)
        )
    };
    let mut lines = vec![people(
        "The colonists",
        colony.mood.happiness,
        forecast.happiness_change,
        colony.mood.tax,
        forecast.income,
    )];
    lines.extend(colony.natives.map(|natives| {
        let who = format!("The natives ({})", natives.government.name().to_lowercase());
        people(
            &who,
            natives.mood.happiness,
            forecast.native_happiness_change,
            natives.mood.tax,
            forecast.native_income,
        )
    }));
    let structures = Structure::ALL.map(|(name, kind)| {
        format!(
            "{} of {} {}",
            colony.count(kind),
            kind.limit(colony.clans()),
            name.to_lowercase()
        )
    });
    let ores = Good::MINERALS
        .map(|ore| format!("{} ({}%)", ore.amount(colony.ore[ore]), colony.density[ore]));
    let mut stock: Stock = colony.stock;
    stock[Good::Clans] = 0;
    lines.extend([
        format!("Built: {}.", structures.join(", ")),
        format!("Stock: {stock}."),
        format!("Ore: {}.", ores.join(", ")),
    ]);
    if let Some(base) = &colony.base {
        let [hull, engine, beam, missile] = base.tech.0;
        let orders: Vec<_> = base
            .orders
            .iter()
            .map(|&(design, _)| view.designs()[design].name.as_str())
            .collect();
        lines.push(format!(
            "Starbase {}: {} missiles, {} spares, {} turrets. Tech: hull {hull}, engine {engine}, beam {beam}, missile {missile}. On order: {}.",
            view.tag(base.unit),
            base.missiles,
            base.spares,
            base.defences,
            if orders.is_empty() { "nothing".to_owned() } else { orders.join(" ") }
        ));
    }
    lines.extend(
        colony
            .wants_base
            .then(|| "It is saving for a starbase.".to_owned()),
    );
    let by = |auto: bool| if auto { "the staff" } else { "you" };
    lines.push(format!(
        "Building is up to {}, and taxes to {}. Code: {}.",
        by(colony.auto),
        by(colony.auto_tax),
        colony.code
    ));
    lines
}

fn when(turn: u32) -> String {
    match turn {
        0 => "before the war".to_owned(),
        _ => format!("in turn {turn}"),
    }
}
