//! Who has won a battle.

use super::{Battle, Umpire, fort_strength};
use crate::games::campaign::formulas::Structure;
use crate::games::campaign::war::{Role, SideId, War};
use crate::starship::captain;
use crate::starship::sim::Universe;

/// A side wins a broken-off battle with more than this many times its remaining enemies' strength.
const MASTERY: u32 = 2;

struct Combatant {
    side: SideId,
    strength: u32,
    /// Whether it is a starbase or a colony, which cannot be driven off.
    is_fixed: bool,
}

/// The strongest side that has no enemy left on the field or, if the battle is broken off, that passes `MASTERY`.
pub(super) fn victor(
    war: &War,
    battle: &Battle,
    universe: &Universe,
    umpire: &Umpire,
) -> Option<SideId> {
    let mut sides = battle.sides();
    sides.retain(|&side| umpire.standing().contains(&war[side].flag));
    let combatants = combatants(war, battle, universe, umpire);
    let strength = |test: &dyn Fn(SideId) -> bool| {
        combatants
            .iter()
            .filter(|it| test(it.side))
            .map(|it| it.strength)
            .sum::<u32>()
    };
    let has_won = |&side: &SideId| {
        let is_foe = |other| war.are_enemies(side, other);
        let is_master = combatants
            .iter()
            .all(|it| !(it.is_fixed && is_foe(it.side)))
            && strength(&|other| !is_foe(other)) > MASTERY * strength(&is_foe);
        is_master || !sides.iter().copied().any(is_foe)
    };
    sides
        .iter()
        .copied()
        .filter(has_won)
        .max_by_key(|&side| strength(&|other| other == side))
}

/// The ships and the colony that are still fighting. A prize fights for nobody.
fn combatants(war: &War, battle: &Battle, universe: &Universe, umpire: &Umpire) -> Vec<Combatant> {
    let units = battle.units.iter().map(|&id| {
        let design = war.design(&war[id]);
        (id.side, design.repute(), design.role == Role::Base)
    });
    let colony = battle.colony.map(|(colony, owner)| {
        (
            owner,
            fort_strength(war[colony].count(Structure::Defence)),
            true,
        )
    });
    let all = units.chain(colony).zip(&universe.ships).enumerate();
    all.filter(|(index, ((.., is_fixed), ship))| {
        ship.in_play() && !ship.gear.is_prize && (*is_fixed || !umpire.is_running(*index))
    })
    .map(|(_, ((side, whole, is_fixed), ship))| Combatant {
        side,
        strength: whole * (100 - captain::damage(ship)) / 100,
        is_fixed,
    })
    .collect()
}
