//! Campaign files: TOML in, a war at its first turn out.

mod designs;
mod events;
mod format;
mod planets;
mod sides;
mod vet;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::State;
use super::war::{
    Chronicle, Good, MAX_MINEFIELDS, MAX_UNITS, Minefield, Obstruction, PlanetId, Role, SideId,
    Spot, Victory, War,
};
use crate::common::files;
use crate::starship::scenario::values::Name;
use crate::starship::scenario::{self, Difficulty, Findings, Setting, Source};
use crate::starship::sim::{self, Position, Relation};
use format::{File, Place};

/// The name of the campaign that comes with the game.
pub const SHIPPED: &str = "hatching";

const HATCHING: &str = include_str!("../../../../scenarios/campaign/hatching.toml");

/// The library that defines the classes COLONY and FIGHTER, which colonies and fighters have in battles.
const COLONY: &str = include_str!("../../../../scenarios/campaign/colony.toml");

const MAX_NATURAL_OBSTRUCTIONS: usize = 100;

/// Starts the shipped campaign, or else one from a file. The seed decides the planets.
pub fn load(name_or_path: &str, seed: u64) -> Result<State> {
    read(name_or_path, seed).map(|(state, _)| state)
}

/// The problems in a campaign file that do not stop it from being started.
pub fn findings(name_or_path: &str) -> Result<Findings> {
    read(name_or_path, 0).map(|(_, findings)| findings)
}

fn read(name_or_path: &str, seed: u64) -> Result<(State, Findings)> {
    if name_or_path.eq_ignore_ascii_case(SHIPPED) {
        return build(SHIPPED, HATCHING, None, seed);
    }
    let path = Path::new(name_or_path);
    ensure!(
        path.exists(),
        "there is no campaign or file called {name_or_path}. The shipped campaign is {SHIPPED}"
    );
    build(
        name_or_path,
        &files::read_text(path, scenario::MAX_BYTES)?,
        path.parent(),
        seed,
    )
}

/// Starts a campaign from its text. It may use shipped libraries, but no files.
pub fn parse(name: &str, text: &str, seed: u64) -> Result<State> {
    build(name, text, None, seed).map(|(state, _)| state)
}

/// Whether a name is the shipped campaign's, or that of a file with a key that only campaigns have.
pub fn is_campaign_file(name: &str) -> bool {
    let table = files::read_text(Path::new(name), scenario::MAX_BYTES)
        .and_then(|text| files::parse_toml::<toml::Table>(name, &text));
    let is_campaign = |table: toml::Table| {
        ["victory", "design"]
            .iter()
            .any(|&key| table.contains_key(key))
    };
    name.eq_ignore_ascii_case(SHIPPED) || table.is_ok_and(is_campaign)
}

fn build(name: &str, text: &str, folder: Option<&Path>, seed: u64) -> Result<(State, Findings)> {
    let file: File = files::parse_toml(name, text)?;
    let source = &Source::using(name, text, file.libraries.clone());
    let Setting {
        mut universe,
        classes,
        roster,
        art,
    } = Setting::load(COLONY, source, folder)?;
    universe.stardate = file.stardate.0;
    let entries = file.side.get_ref();
    source.ensure(
        (2..=4).contains(&entries.len()),
        &file.side,
        "a campaign has two to four sides",
    )?;
    source.distinct(entries.iter().map(|side| &side.name), 16, "side")?;
    source.distinct(entries.iter().map(|side| &side.prefix), 2, "prefix")?;
    let flags = entries.iter().map(|entry| {
        source.find(
            &entry.name,
            "side",
            universe.sides.iter().map(|side| side.name.as_str()),
        )
    });
    let flags: Vec<_> = flags.collect::<Result<_>>()?;
    for (&a, &b) in flags
        .iter()
        .flat_map(|a| flags.iter().map(move |b| (a, b)))
        .filter(|(a, b)| a != b)
    {
        universe.sides[a].relations[b] = Relation::Hostile;
    }
    let mut war = War {
        title: file.title.line(),
        briefing: file.briefing.0.clone(),
        seed,
        turn: 0,
        galaxy: Arc::new(universe),
        roster: Arc::new(roster),
        art: Arc::new(art),
        designs: Arc::new(designs::build(source, &file.design, &classes)?),
        fort: Arc::clone(
            classes
                .get("COLONY")
                .context("the class COLONY is missing")?,
        ),
        victory: Victory {
            stars: file.victory.stars.get_ref().0,
            capitals: file.victory.capitals.get_ref().0,
            turns: file.victory.turns.0,
            hold: file.victory.hold.0,
            easing: file.victory.easing.0,
        },
        sides: Vec::new(),
        planets: Vec::new(),
        minefields: Vec::new(),
        obstructions: Vec::new(),
        battles: Vec::new(),
        backlog: None,
        bulletins: Vec::new(),
        result: None,
        difficulty: Difficulty::default(),
        treaties: Vec::new(),
        storms: Vec::new(),
        most_storms: file.storms.0,
        census_every: file.census.0,
        census: None,
        events: Arc::default(),
        marks: Vec::new(),
        chronicle: Chronicle::default(),
    };
    planets::draw(source, &mut war)?;
    for (entry, flag) in entries.iter().zip(flags) {
        sides::add(source, entry, sim::SideId(flag), &mut war)?;
    }
    planets::adjust(source, &file.planet, &mut war)?;
    place_pieces(source, &file, &mut war)?;
    for (side, entry) in war.side_ids().zip(entries) {
        for star in [&entry.capital].into_iter().chain(&entry.starbases) {
            planets::add_starbase(source, star, side, &mut war)?;
        }
    }
    sides::brief(source, entries, &mut war)?;
    war.events = Arc::new(events::build(source, &file.event, folder, &war)?);
    war.close_chapter();
    war.turn = 1;
    let (findings, fights) = (vet::findings(source, &file, &war), Vec::new());
    Ok((State { war, fights }, findings))
}

fn star(source: &Source, name: &Name, war: &War) -> Result<PlanetId> {
    source
        .find(
            name,
            "star",
            war.planets.iter().map(|planet| planet.name.as_str()),
        )
        .map(PlanetId)
}

fn design(source: &Source, name: &Name, war: &War) -> Result<usize> {
    source.find(
        name,
        "design",
        war.designs.iter().map(|design| design.name.as_str()),
    )
}

fn ship_design(source: &Source, name: &Name, war: &War) -> Result<usize> {
    let design = design(source, name, war)?;
    source.ensure(
        war.designs[design].role != Role::Base,
        name,
        "list a starbase under its side's `starbases`",
    )?;
    Ok(design)
}

fn side(source: &Source, name: &Name, war: &War) -> Result<SideId> {
    source
        .find(
            name,
            "side",
            war.sides.iter().map(|side| side.name.as_str()),
        )
        .map(SideId)
}

fn spot(source: &Source, place: &Place, war: &War) -> Result<Spot> {
    let word = place.get_ref().trim();
    let star = war
        .planets
        .iter()
        .find(|planet| planet.name.eq_ignore_ascii_case(word));
    (star
        .map(|planet| planet.at)
        .or(Position::parse(word).map(Spot::near)))
    .ok_or_else(|| source.fault(place, format!("{word} is no star or x.y location")))
}

fn place_pieces(source: &Source, file: &File, war: &mut War) -> Result<()> {
    for entry in &file.unit {
        let (side, at) = (
            side(source, &entry.side, war)?,
            spot(source, &entry.at, war)?,
        );
        for name in &entry.designs {
            let design = ship_design(source, name, war)?;
            source.ensure(
                war[side].units.len() < MAX_UNITS,
                name,
                format_args!("the limit is {MAX_UNITS} units a side"),
            )?;
            let unit = war.launch(side, design, at);
            war[unit].cargo[Good::Fuel] = war.designs[design].tank;
        }
    }
    for entry in &file.minefield {
        let owner = side(source, &entry.side, war)?;
        let laid = war
            .minefields
            .iter()
            .filter(|field| field.layer == owner)
            .count();
        source.ensure(
            laid < MAX_MINEFIELDS,
            &entry.at,
            format_args!("the limit is {MAX_MINEFIELDS} minefields a side"),
        )?;
        war.minefields.push(Minefield {
            owner,
            layer: owner,
            centre: spot(source, &entry.at, war)?,
            mines: entry.mines.0,
        });
    }
    source.at_most(
        file.obstruction.iter().map(|entry| &entry.at),
        MAX_NATURAL_OBSTRUCTIONS,
        "obstructions",
    )?;
    for entry in &file.obstruction {
        let (centre, radius) = (spot(source, &entry.at, war)?, entry.radius.0);
        let clear = war
            .planets
            .iter()
            .all(|planet| planet.at.distance(centre) > radius);
        source.ensure(clear, &entry.at, "an obstruction may not cover a star")?;
        war.obstructions.push(Obstruction {
            centre,
            radius,
            builder: None,
        });
    }
    Ok(())
}
