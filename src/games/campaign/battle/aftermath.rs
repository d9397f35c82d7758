//! Carries a battle back to the map: losses, damage, missiles spent, retreats and conquests.

use super::{Battle, Umpire, verdict};
use crate::games::campaign::formulas::Structure;
use crate::games::campaign::war::{
    CONTACT, Course, Economy, Good, Role, SideId, Survey, UnitId, War,
};
use crate::starship::captain;
use crate::starship::sim::{HazardKind, Ship, Universe};

/// The id of a colony's defences in a battle.
pub(super) const FORT: &str = "FORT";

/// How far a beaten ship falls back, in light-years: well out of contact.
const FALL_BACK: u32 = 3 * CONTACT;

/// A surrendered colony's clans are divided by this.
const COLLABORATORS: u32 = 2;

/// The percent of a wreck's metals that salvage recovers.
const SALVAGE: u32 = 50;

/// What became of the battle's units.
#[derive(Default)]
struct Fates {
    lost: Vec<UnitId>,
    fled: Vec<UnitId>,
    /// Each with its captor.
    taken: Vec<(UnitId, SideId)>,
}

pub(super) fn carry_back(war: &mut War, battle: &Battle, universe: &Universe, umpire: &Umpire) {
    let victor = verdict::victor(war, battle, universe, umpire);
    for (&place, hazard) in battle.minefields.iter().zip(&universe.hazards) {
        if let HazardKind::Mines { count, .. } = hazard.kind {
            war.minefields[place].mines = count.min(war.minefields[place].mines);
        }
    }
    recover_fighters(war, battle, universe);
    let Fates {
        lost,
        mut fled,
        taken,
    } = {
        let fates = fates(war, battle, universe, victor);
        for side in battle.sides() {
            let text = report(war, battle, side, victor, &fates);
            war.tell(side, text);
            note_enemies(war, battle, side, &fates.lost);
        }
        fates
    };
    war.chronicle.battles.push(battle.at);
    salvage(war, battle, victor, &lost);
    lost.iter().for_each(|&id| war.remove(id));
    let mut left = Vec::from_iter(
        battle
            .units
            .iter()
            .copied()
            .filter(|&id| war.unit(id).is_some() && taken.iter().all(|prize| prize.0 != id)),
    );
    for (id, captor) in taken {
        if let Some(prize) = war.capture(id, captor) {
            war.tell(
                captor,
                format!("{} is ours now, as {}.", war.tag(id), war.tag(prize)),
            );
            fled.extend((!holds_on(war, battle, victor, captor)).then_some(prize));
            left.push(prize);
        }
    }
    if let Some(colony) = universe.ship_named(FORT) {
        decide_colony(war, battle, &universe[colony], victor);
    }
    left.retain(|&id| war.unit(id).is_some());
    for id in left {
        if fled.contains(&id) {
            fall_back(war, battle, id);
        } else if battle.colony.is_some() && war.design(&war[id]).role != Role::Base {
            war.put(id, battle.at);
        }
    }
}

/// Whether a side's ships stay: it is no enemy of the victor, or there is no victor and it is at home.
fn holds_on(war: &War, battle: &Battle, victor: Option<SideId>, side: SideId) -> bool {
    victor.map_or(
        battle.colony.is_some_and(|(_, owner)| owner == side),
        |victor| !war.are_enemies(victor, side),
    )
}

/// Copies each ship's state back to its unit, and says what became of it.
fn fates(war: &mut War, battle: &Battle, universe: &Universe, victor: Option<SideId>) -> Fates {
    let mut fates = Fates::default();
    for (&id, ship) in battle.units.iter().zip(&universe.ships) {
        // A GM may have changed its class.
        if ship.class.name != war.design(&war[id]).class.name {
            continue;
        }
        let (withheld, ammo) = (war[id].code.is("NTP"), war[id].ammo.clone());
        war[id].carry_back(ship);
        war[id].is_hidden = false;
        if withheld {
            war[id].ammo = ammo;
        }
        let captor = battle
            .sides()
            .into_iter()
            .find(|&side| ship.gear.is_prize && side != id.side && war[side].flag == ship.side);
        if ship.destroyed {
            fates.lost.push(id);
        } else if let Some(captor) = captor {
            fates.taken.push((id, captor));
        } else if !holds_on(war, battle, victor, id.side) && war.design(&war[id]).role != Role::Base
        {
            fates.fled.push(id);
        }
    }
    fates
}

fn recover_fighters(war: &mut War, battle: &Battle, universe: &Universe) {
    let flown = universe.ships.iter().skip(battle.principals());
    for (carrier, ship) in battle.fighters(war).into_iter().zip(flown) {
        war[carrier].fighters -= u32::from(ship.destroyed);
    }
}

/// A victor that lives by salvage loads the wrecks' metals into its strongest ship.
fn salvage(war: &mut War, battle: &Battle, victor: Option<SideId>, lost: &[UnitId]) {
    let Some(side) = victor.filter(|&side| war[side].economy == Some(Economy::Salvage)) else {
        return;
    };
    let ships = battle
        .units
        .iter()
        .copied()
        .filter(|id| id.side == side && !lost.contains(id));
    let Some(gatherer) = ships.max_by_key(|&id| war[id].strength(war.design(&war[id]))) else {
        return;
    };
    for (&wreck, metal) in lost
        .iter()
        .flat_map(|wreck| Good::METALS.map(|metal| (wreck, metal)))
    {
        war[gatherer].takings[metal] += war.design(&war[wreck]).cost[metal] * SALVAGE / 100;
    }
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
    Fates { lost, fled, taken }: &Fates,
) -> String {
    let taken = Vec::from_iter(taken.iter().map(|&(id, _)| id));
    let view = war.view(side);
    let outcome = match victor {
        Some(victor) if !war.are_enemies(victor, side) => "won".to_owned(),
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
        .filter(|unit| unit.side == side && !lost.contains(unit) && !taken.contains(unit));
    let hurt: Vec<_> = (survivors.map(|&id| (id, war[id].damage(war.design(&war[id])))))
        .filter(|&(_, damage)| damage > 0)
        .map(|(id, damage)| format!("{} {damage}%", war.tag(id)))
        .collect();
    let parts = [
        list("Destroyed:", lost, false),
        list(
            if victor.is_some_and(|victor| !war.are_enemies(victor, side)) {
                "Driven off:"
            } else {
                "Drew off:"
            },
            fled,
            false,
        ),
        list("Captured:", &taken, false),
        list("We lost", lost, true),
        list("Taken from us:", &taken, true),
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
    if let Some(victor) = victor.filter(|&victor| war.are_enemies(victor, owner) && fort.destroyed)
    {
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
    war[id]
        .course
        .take_if(|course| !matches!(course, Course::Escort(_)));
}
