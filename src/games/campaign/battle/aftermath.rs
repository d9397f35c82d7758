//! Carries a battle back to the map: losses, damage, missiles spent, retreats and conquests.

use super::{Battle, Umpire, fort_strength};
use crate::games::campaign::formulas::Structure;
use crate::games::campaign::war::{CONTACT, Role, SideId, Survey, UnitId, War};
use crate::starship::captain;
use crate::starship::sim::{HazardKind, Ship, Universe};

/// The id of a colony's defences in a battle.
pub(super) const FORT: &str = "FORT";

/// How far a beaten ship falls back, in light-years: well out of contact.
const FALL_BACK: u32 = 3 * CONTACT;

/// A surrendered colony's clans are divided by this.
const COLLABORATORS: u32 = 2;

/// A side wins a broken-off battle with more than this many times its remaining enemies' strength.
const MASTERY: u32 = 2;

pub(super) fn carry_back(war: &mut War, battle: &Battle, universe: &Universe, umpire: &Umpire) {
    let sides = battle.sides();
    let victor = victor(war, battle, universe, umpire);
    for (&place, hazard) in battle.minefields.iter().zip(&universe.hazards) {
        if let HazardKind::Mines { count, .. } = hazard.kind {
            war.minefields[place].mines = count.min(war.minefields[place].mines);
        }
    }
    let (mut lost, mut fled) = (Vec::new(), Vec::new());
    for (index, &id) in battle.units.iter().enumerate() {
        let Some(ship) = universe
            .ships
            .get(index)
            .filter(|ship| ship.class.name == war.design(&war[id]).class.name)
        else {
            continue;
        };
        let (withheld, ammo) = (war[id].code.is("NTP"), war[id].ammo.clone());
        war[id].carry_back(ship);
        if withheld {
            war[id].ammo = ammo;
        }
        let at_home = battle.colony.is_some_and(|(_, owner)| owner == id.side) && victor.is_none();
        let stays = victor == Some(id.side) || at_home || war.design(&war[id]).role == Role::Base;
        if ship.destroyed {
            lost.push(id);
        } else if !stays {
            fled.push(id);
        }
    }
    for &side in &sides {
        let text = report(war, battle, side, victor, &lost, &fled);
        war.tell(side, text);
        note_enemies(war, battle, side, &lost);
    }
    lost.iter().for_each(|&id| war.remove(id));
    if let Some(colony) = universe.ship_named(FORT) {
        decide_colony(war, battle, &universe[colony], victor);
    }
    for &id in battle
        .units
        .iter()
        .filter(|id| war.unit(**id).is_some())
        .collect::<Vec<_>>()
    {
        if fled.contains(&id) {
            fall_back(war, battle, id);
        } else if battle.colony.is_some() && war.design(&war[id]).role != Role::Base {
            war.put(id, battle.at);
        }
    }
}

struct Fighter {
    side: SideId,
    strength: u32,
    /// Whether it is a starbase or a colony, which cannot be driven off.
    is_fixed: bool,
}

/// The only side left on the field or, if the battle is broken off, a side that passes `MASTERY`.
fn victor(war: &War, battle: &Battle, universe: &Universe, umpire: &Umpire) -> Option<SideId> {
    let mut sides = battle.sides();
    sides.retain(|&side| umpire.standing().contains(&war[side].flag));
    if let [only] = sides[..] {
        return Some(only);
    }
    let mut fighters = Vec::new();
    for (index, ship) in universe.ships.iter().enumerate() {
        let (side, whole, is_fixed) = match (battle.units.get(index), battle.colony) {
            (Some(&id), _) => {
                let design = war.design(&war[id]);
                (id.side, design.strength, design.role == Role::Base)
            }
            (None, Some((colony, owner))) if ship.id == FORT => (
                owner,
                fort_strength(war[colony].count(Structure::Defence)),
                true,
            ),
            _ => continue,
        };
        if ship.in_play() && (is_fixed || !umpire.is_running(index)) {
            let strength = whole * (100 - captain::damage(ship)) / 100;
            fighters.push(Fighter {
                side,
                strength,
                is_fixed,
            });
        }
    }
    sides.into_iter().find(|&side| {
        let (own, others): (Vec<&Fighter>, Vec<_>) = fighters.iter().partition(|f| f.side == side);
        let strength = |force: &[&Fighter]| force.iter().map(|f| f.strength).sum::<u32>();
        others.iter().all(|other| !other.is_fixed) && strength(&own) > MASTERY * strength(&others)
    })
}

fn note_enemies(war: &mut War, battle: &Battle, side: SideId, lost: &[UnitId]) {
    for &unit in battle.units.iter().filter(|unit| unit.side != side) {
        war.sight(side, unit);
    }
    war[side]
        .intel
        .sightings
        .retain(|seen| !lost.contains(&seen.unit));
}

fn report(
    war: &War,
    battle: &Battle,
    side: SideId,
    victor: Option<SideId>,
    lost: &[UnitId],
    fled: &[UnitId],
) -> String {
    let view = war.view(side);
    let outcome = match victor {
        Some(victor) if victor == side => "won".to_owned(),
        Some(victor) => format!("lost to {}", war[victor].name),
        None => "undecided".to_owned(),
    };
    let list = |heading: &str, units: &[UnitId], ours: bool| {
        let tags = view.tags(
            units
                .iter()
                .copied()
                .filter(|unit| (unit.side == side) == ours),
        );
        (!tags.is_empty()).then(|| format!(" {heading} {tags}."))
    };
    let survivors = battle
        .units
        .iter()
        .filter(|unit| unit.side == side && !lost.contains(unit));
    let hurt: Vec<_> = (survivors.map(|&id| (id, war[id].damage(war.design(&war[id])))))
        .filter(|&(_, damage)| damage > 0)
        .map(|(id, damage)| format!("{} {damage}%", war.tag(id)))
        .collect();
    let parts = [
        list("Destroyed:", lost, false),
        list(
            if victor == Some(side) {
                "Driven off:"
            } else {
                "Drew off:"
            },
            fled,
            false,
        ),
        list("We lost", lost, true),
        list("Falling back:", fled, true),
        (!hurt.is_empty()).then(|| format!(" Damaged: {}.", hurt.join(", "))),
    ];
    format!(
        "Battle at {}: {outcome}.{}",
        war.whereabouts(battle.at),
        parts.into_iter().flatten().collect::<String>()
    )
}

/// Cuts a colony's posts in proportion to its fort's damage. If the fort is destroyed and an enemy has
/// won, the colony surrenders.
fn decide_colony(war: &mut War, battle: &Battle, fort: &Ship, victor: Option<SideId>) {
    let Some((id, owner)) = battle.colony else {
        return;
    };
    let intact = if fort.destroyed {
        0
    } else {
        100 - captain::damage(fort)
    };
    war[id].structures[Structure::Defence as usize] =
        war[id].count(Structure::Defence) * intact / 100;
    if let Some(victor) = victor.filter(|&victor| victor != owner && fort.destroyed) {
        let text = format!("{} has surrendered to {}.", war[id].name, war[victor].name);
        war.tell(owner, &text);
        war.tell(victor, text);
        war.conquer(id, victor, war[id].clans().div_ceil(COLLABORATORS));
    }
    for side in battle.sides() {
        war[side].intel.surveys[id.0] = Some(Survey::of(&war[id], war.turn));
    }
}

/// Moves a beaten unit toward its haven, or back the way it came, stopping at any obstruction.
fn fall_back(war: &mut War, battle: &Battle, id: UnitId) {
    let (view, from) = (war.view(id.side), war[id].at);
    let haven = view
        .haven(from)
        .filter(|haven| haven.distance(battle.at) > CONTACT);
    let away = haven
        .or(Some(war[id].came_from).filter(|&start| start != from))
        .unwrap_or(from.plus((FALL_BACK as i32, 0)));
    let reach = if haven.is_some() {
        FALL_BACK.min(from.distance(away))
    } else {
        FALL_BACK
    };
    let steps = (1..=reach).map(|step| from.toward(away, step, from.distance(away)));
    let open = steps.take_while(|&step| !war.obstructions.iter().any(|o| o.blocks(from, step)));
    let at = open.last().unwrap_or(from);
    let route = haven
        .filter(|&haven| haven != at)
        .map(|haven| view.plot(at, haven));
    war.put(id, at);
    war[id].route = route.unwrap_or_default();
}
