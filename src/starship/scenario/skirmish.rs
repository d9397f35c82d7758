//! Random battles: the seed picks one of the listed enemies, and a force to match the crew's strength.

use std::sync::Arc;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::build::side_named;
use super::source::Source;
use super::values::{Distance, Name, Whole, or};
use super::{Catalogue, Scenario, Voice};
use crate::starship::captain::{self, Mind, Mission, Obedience, Roster};
use crate::starship::sim::{
    Class, Heading, Position, Relation, Ship, ShipId, SideId, Terrain, TerrainKind, Universe,
};

/// The most ships in a force.
const MAX_SHIPS: usize = 12;

/// How many forces are drawn. The one nearest the wanted strength is used.
const TRIES: u32 = 12;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SkirmishEntry {
    odds: [Whole<1, 1000>; 3],
    range: Distance,
    allies: Option<ForceEntry>,
    #[serde(default)]
    most_allies: Whole<0, 8>,
    enemies: Spanned<Vec<ForceEntry>>,
    #[serde(default)]
    reserves: Whole<0, 1000>,
    #[serde(default)]
    terrain: Vec<TerrainChoice>,
    #[serde(default)]
    most_terrain: Whole<0, 8>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct TerrainChoice {
    name: Name,
    kind: Name,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ForceEntry {
    odds: Option<Whole<1, 1000>>,
    captain: Option<Spanned<Whole<1, 999>>>,
    side: Name,
    classes: Spanned<Vec<Name>>,
}

/// A scenario's `[skirmish]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    /// The enemy's strength as a percent of the crew's side's, at each difficulty.
    odds: [u32; 3],
    range: u32,
    allies: Option<Force>,
    most_allies: u32,
    enemies: Vec<Force>,
    /// The strength that the enemy can call for, as a percent of what it starts with.
    reserves: u32,
    terrain: Vec<(String, TerrainKind)>,
    most_terrain: u32,
}

#[derive(Clone, Debug, PartialEq)]
struct Force {
    /// A percent that corrects its strength, which leaves gear and temperament out.
    odds: u32,
    captain: u32,
    side: SideId,
    classes: Vec<Arc<Class>>,
}

pub(super) fn read(
    source: &Source,
    (classes, roster): (&Catalogue, &Roster),
    universe: &Universe,
    crew: ShipId,
) -> Result<Option<Skirmish>> {
    let Some(entry) = &source.file.skirmish else {
        return Ok(None);
    };
    let force = |entry: &ForceEntry, relation, fault: &str| {
        let side = side_named(source, &entry.side, &universe.sides)?;
        source.ensure(
            universe.side_relation(universe[crew].side, side) == relation,
            &entry.side,
            fault,
        )?;
        source.ensure(
            !entry.classes.get_ref().is_empty(),
            &entry.classes,
            "name at least one class",
        )?;
        let classes = entry
            .classes
            .get_ref()
            .iter()
            .map(|name| super::ships::class_named(source, name, classes));
        if let Some(number) = &entry.captain {
            let unknown =
                format_args!("there is no such captain: choose from {}", roster.numbers());
            source.ensure(roster.has(number.get_ref().0), number, unknown)?;
        }
        Ok(Force {
            captain: entry
                .captain
                .as_ref()
                .map_or(Mind::ACTING_CAPTAIN, |number| number.get_ref().0),
            odds: or(entry.odds, 100),
            side,
            classes: classes.collect::<Result<_>>()?,
        })
    };
    source.ensure(
        !entry.enemies.get_ref().is_empty(),
        &entry.enemies,
        "name at least one enemy",
    )?;
    let enemies = entry.enemies.get_ref().iter().map(|entry| {
        force(
            entry,
            Relation::Hostile,
            "this side must be an enemy of the crew's",
        )
    });
    source.distinct(
        entry.terrain.iter().map(|choice| &choice.name),
        16,
        "terrain",
    )?;
    let terrain = entry.terrain.iter().map(|choice| {
        let name = &choice.name.get_ref().0;
        let is_free = universe.star_named(name).is_none()
            && universe.ship_named(name).is_none()
            && universe.terrain_named(name).is_none();
        source.ensure(
            is_free,
            &choice.name,
            format_args!("something else is called {name}"),
        )?;
        let kind = source.choose(&choice.kind, "kind of terrain", &TerrainKind::NAMED)?;
        Ok((name.clone(), kind))
    });
    Ok(Some(Skirmish {
        reserves: entry.reserves.0,
        terrain: terrain.collect::<Result<_>>()?,
        most_terrain: entry.most_terrain.0,
        odds: entry.odds.map(|odds| odds.0),
        range: entry.range.0,
        allies: entry
            .allies
            .as_ref()
            .map(|entry| {
                force(
                    entry,
                    Relation::Friend,
                    "this side must be a friend of the crew's",
                )
            })
            .transpose()?,
        most_allies: entry.most_allies.0,
        enemies: enemies.collect::<Result<_>>()?,
    }))
}

/// Adds a skirmish's ships to its scenario.
pub(super) fn muster(scenario: &mut Scenario) {
    let Some(skirmish) = scenario.skirmish.take() else {
        return;
    };
    let crew = scenario.crews[0].ship;
    let centre = scenario.universe[crew].position;
    if let Some(allies) = &skirmish.allies {
        for _ in 0..scenario.universe.dice.between(0, skirmish.most_allies) {
            let ship = draw(allies, &mut scenario.universe);
            enlist(
                scenario,
                (ship, allies.captain),
                'F',
                centre,
                Mission::Escort(crew),
            );
        }
    }
    let universe = &mut scenario.universe;
    let friends = universe
        .ship_ids()
        .filter(|&id| universe[id].in_play() && universe.relation(crew, id) == Relation::Friend);
    let ours: u32 = friends.map(|id| captain::strength(&universe[id])).sum();
    let force = &skirmish.enemies[universe.dice.below(skirmish.enemies.len() as u32) as usize];
    let share =
        |strength: u32, percent: u32| (u64::from(strength) * u64::from(percent) / 100) as u32;
    let wanted = share(
        share(ours, skirmish.odds[scenario.story.difficulty as usize]),
        force.odds,
    );
    let mut ships = draw_force(force, wanted, universe);
    let way = Heading::new(universe.dice.below(3600) as i32);
    if skirmish.reserves > 0 {
        let mut reserves = draw_force(force, share(wanted, skirmish.reserves), universe);
        reserves
            .iter_mut()
            .for_each(|ship| (ship.active, ship.gear.is_reserve) = (false, true));
        ships.append(&mut reserves);
    }
    let (rally, quarry) = (
        centre.moved(way, skirmish.range),
        captain::Place::Ship(crew),
    );
    for ship in ships {
        enlist(
            scenario,
            (ship, force.captain),
            'K',
            rally,
            Mission::Patrol(quarry, quarry),
        );
    }
    if skirmish.most_terrain > 0 {
        let middle = centre.moved(way, skirmish.range / 2);
        strew(skirmish, middle, &mut scenario.universe);
    }
}

/// Puts some of the terrain round the place where the two sides will meet.
fn strew(mut skirmish: Skirmish, middle: Position, universe: &mut Universe) {
    let dice = &mut universe.dice;
    for _ in 0..(dice.between(0, skirmish.most_terrain) as usize).min(skirmish.terrain.len()) {
        let (name, kind) = skirmish
            .terrain
            .remove(dice.below(skirmish.terrain.len() as u32) as usize);
        let (way, radius) = (
            Heading::new(dice.below(3600) as i32),
            dice.between(500, 1000),
        );
        let position = middle.moved(way, radius + dice.below(1000)).inside();
        universe.terrain.push(Terrain {
            name,
            kind,
            position,
            radius,
        });
    }
}

fn draw_force(force: &Force, wanted: u32, universe: &mut Universe) -> Vec<Ship> {
    let drawn = (0..TRIES).map(|_| draw_up_to(force, wanted, universe));
    drawn
        .min_by_key(|&(strength, _)| strength.abs_diff(wanted))
        .unwrap_or_default()
        .1
}

fn draw(force: &Force, universe: &mut Universe) -> Ship {
    let class = &force.classes[universe.dice.below(force.classes.len() as u32) as usize];
    Ship::new(
        String::new(),
        Arc::clone(class),
        force.side,
        Position { x: 1.0, y: 1.0 },
    )
}

/// Draws ships until one more would take the total strength further from `wanted`. Returns both.
fn draw_up_to(force: &Force, wanted: u32, universe: &mut Universe) -> (u32, Vec<Ship>) {
    let (mut total, mut ships) = (0, Vec::new());
    while ships.len() < MAX_SHIPS {
        let ship = draw(force, universe);
        let strength = captain::strength(&ship);
        if !ships.is_empty() && total + strength / 2 > wanted {
            break;
        }
        total += strength;
        ships.push(ship);
    }
    (total, ships)
}

/// Adds a ship near `rally` with the next free id. It and the crew start knowing of each other.
fn enlist(
    scenario: &mut Scenario,
    (mut ship, captain): (Ship, u32),
    letter: char,
    rally: Position,
    mission: Mission,
) {
    let (universe, crew) = (&mut scenario.universe, scenario.crews[0].ship);
    let mut ids = (1..).map(|number| format!("{letter}{number}"));
    ship.id = ids
        .find(|id| universe.ship_named(id).is_none() && universe.star_named(id).is_none())
        .unwrap_or_default();
    ship.name = format!("{} {}", ship.class.name, &ship.id[1..]);
    let direction = Heading::new(universe.dice.below(3600) as i32);
    ship.position = rally
        .moved(direction, universe.dice.between(400, 1200))
        .inside();
    ship.heading = ship.position.bearing(universe[crew].position);
    ship.course = ship.heading;
    let mut mind = Mind::default();
    mind.captain = captain;
    mind.assign(mission);
    if mission == Mission::Escort(crew) {
        mind.obedience = Obedience::Always;
    }
    let id = universe.add(ship);
    scenario.minds.push(mind);
    scenario.story.voices.push(Voice::default());
    scenario.briefed.extend([(id, crew), (crew, id)]);
}
