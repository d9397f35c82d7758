//! Finds a turn's battles.

use super::{Battle, FIELD, is_fierce, story};
use crate::games::campaign::referee::is_on;
use crate::games::campaign::war::{CONTACT, Good, Planet, SideId, Special, Unit, War};

/// This turn's battles and story missions. A battle takes in every unit that is linked to it by a chain of contacts.
pub(crate) fn muster(war: &War) -> Vec<Battle> {
    let mut left: Vec<_> = war.units().filter(|unit| unit.is_visible()).collect();
    let mut battles: Vec<Battle> = Vec::new();
    while !left.is_empty() {
        let mut group = vec![left.remove(0)];
        let mut next = 0;
        while let Some(member) = group.get(next).copied() {
            group.extend(left.extract_if(.., |unit| unit.at.distance(member.at) <= CONTACT));
            next += 1;
        }
        group.sort_by_key(|unit| unit.id);
        battles.extend(battle_of(war, group, &battles));
    }
    battles.extend(story::due(war));
    battles
}

/// Whether a colony and another side's unit come to blows. A pillager slips under its guns, unless ships are fighting there.
fn clashes(war: &War, planet: &Planet, unit: &Unit, is_quarrel: bool) -> bool {
    let provoked = planet.code.is("NUK") || (planet.code.is("ATT") && unit.cargo[Good::Fuel] > 0);
    let slips_under = !is_quarrel && is_fierce(war, unit) && is_on(war, unit, Special::Pillage);
    planet
        .owner
        .is_some_and(|owner| war.are_enemies(owner, unit.id.side))
        && planet.at.distance(unit.at) <= CONTACT
        && (is_fierce(war, unit) || provoked)
        && !slips_under
}

fn battle_of<'a>(war: &'a War, mut group: Vec<&'a Unit>, earlier: &[Battle]) -> Option<Battle> {
    let meets_enemy = |unit: &Unit| {
        group.iter().any(|other| {
            war.are_enemies(other.id.side, unit.id.side) && other.at.distance(unit.at) <= CONTACT
        })
    };
    let quarrel = group
        .iter()
        .find(|unit| is_fierce(war, unit) && meets_enemy(unit))
        .map(|unit| unit.at);
    let colony = war
        .planet_ids()
        .filter(|&id| {
            earlier
                .iter()
                .all(|battle| battle.colony.is_none_or(|(taken, _)| taken != id))
        })
        .filter(|&id| {
            group
                .iter()
                .any(|unit| clashes(war, &war[id], unit, quarrel.is_some()))
        })
        .find_map(|id| Some((id, war[id].owner?)));
    let at = colony.map(|(id, _)| war[id].at).or(quarrel)?;

    // A side that is at peace with everyone here stays out of it. The cloaked warships of the rest join in.
    let sides = Vec::from_iter(
        group
            .iter()
            .map(|unit| unit.id.side)
            .chain(colony.map(|(_, owner)| owner)),
    );
    let is_in = |side: SideId| {
        sides.contains(&side) && sides.iter().any(|&other| war.are_enemies(side, other))
    };
    let is_free = |unit: &Unit| {
        earlier
            .iter()
            .all(|battle| !battle.units.contains(&unit.id))
    };
    group.extend(war.units().filter(|unit| {
        unit.is_afloat()
            && unit.is_hidden
            && is_fierce(war, unit)
            && unit.at.distance(at) <= CONTACT
            && is_free(unit)
    }));
    group.retain(|unit| is_in(unit.id.side));
    group.sort_by_key(|unit| unit.id);

    let has_a_say = |&side: &SideId| {
        group
            .iter()
            .any(|unit| unit.id.side == side && is_fierce(war, unit))
    };
    Some(Battle {
        at,
        units: group.iter().map(|unit| unit.id).collect(),
        colony,
        minefields: (0..war.minefields.len())
            .filter(|&place| war.minefields[place].gap(at) <= FIELD)
            .collect(),
        choices: war
            .humans()
            .filter(has_a_say)
            .map(|side| (side, None))
            .collect(),
        story: None,
    })
}
