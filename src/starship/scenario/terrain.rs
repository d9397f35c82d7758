//! A scenario's terrain.

use anyhow::Result;
use serde::Deserialize;

use super::source::Source;
use super::values::{Location, Name, Whole};
use crate::starship::sim::{Terrain, TerrainKind, Universe};

/// The most pieces of terrain in a game.
pub const MAX_TERRAIN: usize = 100;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TerrainEntry {
    name: Name,
    kind: Name,
    at: Location,
    radius: Whole<100, 200_000>,
}

pub(super) fn place(source: &Source, universe: &Universe) -> Result<Vec<Terrain>> {
    let names = source.file.terrain.iter().map(|entry| &entry.name);
    source.at_most(names.clone(), MAX_TERRAIN, "pieces of terrain")?;
    source.distinct(names, 16, "terrain")?;
    let terrain = |entry: &TerrainEntry| {
        let name = entry.name.get_ref().0.clone();
        source.ensure(
            universe.ship_named(&name).is_none(),
            &entry.name,
            format_args!("{name} is already a ship's id"),
        )?;
        let is_clear = universe
            .star_named(&name)
            .is_none_or(|star| star.position == entry.at.0);
        source.ensure(
            is_clear,
            &entry.name,
            format_args!("{name} is a star somewhere else"),
        )?;
        Ok(Terrain {
            name,
            kind: source.choose(&entry.kind, "kind of terrain", &TerrainKind::NAMED)?,
            position: entry.at.0,
            radius: entry.radius.0,
        })
    };
    source.file.terrain.iter().map(terrain).collect()
}
