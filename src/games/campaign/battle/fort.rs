//! The ship class that represents a colony's defences in a battle.

use crate::games::campaign::formulas::{self, Structure};
use crate::games::campaign::war::Planet;
use crate::starship::sim::{Class, Role};

/// A colony gets this many missiles in place of each of the Infolist's fighters.
const MISSILES_A_FIGHTER: u32 = 2;

/// What each defence post adds to the shields, and to the hull.
const SHIELD_A_POST: u32 = 5;
const HULL_A_POST: u32 = 25;

/// The class that a colony fights as: `bare`, armed by its defence posts.
pub(super) fn class(bare: &Class, colony: &Planet) -> Class {
    let posts = colony.count(Structure::Defence);
    let arms = formulas::armament(posts, colony.base.as_ref().map_or(0, |base| base.defences));
    let mut class = bare.clone();
    class.beams.truncate(arms.beams as usize);
    for beam in &mut class.beams {
        beam.damage *= arms.beam_grade + 1;
    }
    for tube in &mut class.tubes {
        tube.ammo = arms.fighters * MISSILES_A_FIGHTER;
    }
    class.shields.strength += posts * SHIELD_A_POST;
    if let Some(hull) = class.role(Role::Hull) {
        class.functions[hull.0].points += posts * HULL_A_POST;
    }
    class.ratings = (strength(posts), strength(posts));
    class
}

/// A rough measure of a colony's defences, on the scale of ships' ratings.
pub(crate) fn strength(posts: u32) -> u32 {
    10 + 7 * posts / 2
}
