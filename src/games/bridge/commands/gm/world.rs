//! The GM's commands for the map: the date, wars, borders, terrain, and what the crew knows.

use crate::cells;
use crate::common::document::{Document, Table, left, remark, right};
use crate::games::bridge::Bridge;
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm_or_plot};
use crate::starship::captain::Place;
use crate::starship::scenario::{MAX_TERRAIN, When};
use crate::starship::sim::{Heading, Position, Relation, Stardate, Zone};
use crate::starship::sim::{Terrain, TerrainKind};

const MAX_ZONES: usize = 4000;

const RELATIONS: [(&str, Relation); 3] = [
    ("FRIEND", Relation::Friend),
    ("NEUTRAL", Relation::Neutral),
    ("HOSTILE", Relation::Hostile),
];

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm_or_plot("CLAIM [side zone_number | side location radius name]", claim)
        .help("Lists the zones, gives one to a side, or makes a new one round a place.")
        .example("CLAIM FLEET 2"),
    gm_or_plot("DATE stardate", date)
        .help("Sets the stardate.")
        .example("DATE 2741.500"),
    gm_or_plot("RELATION [side side FRIEND|NEUTRAL|HOSTILE]", relation)
        .help("Lists the sides' friends and enemies, or changes how two stand.")
        .example("RELATION FLEET RAIDERS NEUTRAL"),
    gm_or_plot("REVEAL ship", reveal)
        .help("Tells the crew what a ship is and where it is now, as intelligence would.")
        .example("REVEAL K1").informing(),
    gm_or_plot("WEATHER name kind location radius [AT angle distance] | name OFF", weather)
        .help("Makes or changes a NEBULA, BELT, STORM or GLARE, or clears it away.")
        .example("WEATHER SQUALL STORM F0 1500"),
];

fn claim(mut line: Line) -> Done {
    let Some(owner) = line.maybe(Line::side)? else {
        return line.end()?.reveal(zones);
    };
    let count = line.game().universe.zones.len();
    if !line.rest().contains(' ') {
        let zone = line.number("a zone's number", 1..=count)? - 1;
        let mut call = line.end()?;
        call.game.universe.zones[zone].owner = owner;
        return call.reveal(zones);
    }
    let centre = line.true_location()?;
    let radius = line.number("a radius", 1..=Position::EDGE)?;
    let name = line.text("a name")?.to_owned();
    let mut call = line.end()?;
    if count >= MAX_ZONES {
        return refuse(format!("The limit is {MAX_ZONES} zones."));
    }
    let border = (0..12)
        .map(|hour| centre.moved(Heading::new(hour * 300), radius).inside())
        .collect();
    call.game.universe.zones.push(Zone {
        name,
        owner,
        border,
    });
    call.reveal(zones)
}

fn zones(game: &Bridge) -> Table {
    let universe = &game.universe;
    let rows = (1..)
        .zip(&universe.zones)
        .map(|(number, zone)| cells![number, universe[zone.owner].name, zone.name]);
    Table::new(&[right("Zone", 4), left("Owner", 16), remark("Name")], rows)
}

fn date(mut line: Line) -> Done {
    let word = line.word("a stardate")?;
    let date = Stardate::parse(word)
        .ok_or_else(|| line.mistake(format!("{word} is not a stardate such as 2741.500.")))?;
    let mut call = line.end()?;
    call.game.universe.stardate = date;
    call.reply(format!("Stardate {date}."))
}

fn relation(mut line: Line) -> Done {
    let Some(a) = line.maybe(Line::side)? else {
        return line.end()?.reveal(relations);
    };
    let (b, relation) = (line.side()?, line.keyword(&RELATIONS)?);
    if a == b {
        return Err(line.mistake("Name two sides."));
    }
    let mut call = line.end()?;
    let universe = &mut call.game.universe;
    universe.sides[a.0].relations[b.0] = relation;
    universe.sides[b.0].relations[a.0] = relation;
    let reply = relations(&call.game);
    call.staged(reply)
}

fn relations(game: &Bridge) -> Document {
    let sides = &game.universe.sides;
    let rows = sides.iter().map(|side| {
        let such = |wanted| {
            let others = sides
                .iter()
                .zip(&side.relations)
                .filter(|&(other, &relation)| relation == wanted && other.name != side.name);
            let names: Vec<_> = others.map(|(other, _)| other.name.as_str()).collect();
            if names.is_empty() {
                "none".to_owned()
            } else {
                names.join(" ")
            }
        };
        let (enemies, friends) = (such(Relation::Hostile), such(Relation::Friend));
        Document::labelled(
            format!("{:16} ", side.name),
            format!("enemies: {enemies}; friends: {friends}"),
        )
    });
    rows.collect()
}

fn reveal(mut line: Line) -> Done {
    let ship = line.whole_ship()?;
    let mut call = line.end()?;
    let crew = call.game.crew().ship;
    call.game.universe.disclose(ship, crew);
    let reply = format!("The crew knows where {} is.", call.game.universe[ship].id);
    call.staged(reply)
}

fn weather(mut line: Line) -> Done {
    let (name, universe) = (line.name("a name", 16)?, &line.game().universe);
    let known = universe
        .terrain
        .iter()
        .position(|terrain| terrain.name == name);
    if known.is_none() && Place::named(&name, universe, |_| true).is_some() {
        return Err(line.mistake(format!("{name} is a ship or a star. Choose another name.")));
    }
    if line.skip("OFF") {
        let mut call = line.end()?;
        let Some(index) = known else {
            return refuse(format!("There is no terrain {name}."));
        };
        // Conditions know terrain by its place in the list.
        let is_moved = |when: &When| matches!(when, When::Within(_, other) if *other >= index);
        if call
            .game
            .story
            .plot
            .conditions()
            .any(|when| when.value.parts().any(is_moved))
        {
            return refuse(format!(
                "The plot needs {name} to exist. Move it far away instead."
            ));
        }
        call.game.universe.terrain.remove(index);
        return call.staged(format!("{name} has cleared."));
    }
    let (kind, origin) = (line.keyword(&TerrainKind::NAMED)?, line.true_location()?);
    let radius = line.number("a radius", 100..=200_000)?;
    let position = line.offset_from(origin)?;
    let mut call = line.end()?;
    let reply = format!(
        "{name} is a {} at {position}, of radius {radius}.",
        kind.name().to_lowercase()
    );
    let (terrain, all) = (
        Terrain {
            name,
            kind,
            position,
            radius,
        },
        &mut call.game.universe.terrain,
    );
    match known {
        Some(index) => all[index] = terrain,
        None if all.len() >= MAX_TERRAIN => {
            return refuse(format!("The limit is {MAX_TERRAIN} pieces of terrain."));
        }
        None => all.push(terrain),
    }
    call.staged(reply)
}
