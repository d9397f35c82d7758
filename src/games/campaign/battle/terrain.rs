//! The terrain that a battle is fought in: its star's, and any ion storm.

use super::Battle;
use crate::common::dice::Dice;
use crate::contract::scene::TerrainKind;
use crate::games::campaign::war::{TSU_PER_LY, War};
use crate::starship::sim::{Heading, Terrain};

/// The name of each kind of terrain at a star, in the order of [`TerrainKind`].
const NAMES: [&str; 4] = ["VEIL", "REEF", "SQUALL", "CORONA"];

pub(super) fn of(war: &War, battle: &Battle) -> Vec<Terrain> {
    let star = war.planet_at(battle.at).and_then(|planet| {
        // It lies in the same place in every battle here, and never covers the planet.
        let (kind, mut dice) = (war[planet].terrain?, Dice::new(war.seed ^ planet.0 as u64));
        let (radius, bearing) = (
            dice.between(800, 1500),
            Heading::new(dice.below(3600) as i32),
        );
        let position = battle
            .at
            .position()
            .moved(bearing, radius + dice.between(1200, 2000))
            .inside();
        Some(Terrain {
            name: NAMES[kind as usize].to_owned(),
            kind,
            position,
            radius,
        })
    });
    let storms = war
        .storms
        .iter()
        .filter(|storm| storm.covers(battle.at))
        .map(|storm| Terrain {
            name: storm.name.clone(),
            kind: TerrainKind::Storm,
            position: storm.centre.position(),
            radius: storm.radius * TSU_PER_LY,
        });
    star.into_iter().chain(storms).collect()
}
