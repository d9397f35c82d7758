//! The nations' special missions, and the takings that their ships bank.

use crate::games::campaign::battle::is_fierce;
use crate::games::campaign::war::{
    CONTACT, Duty, Economy, Good, Role, Special, Stock, Unit, UnitId, War,
};

/// The happiness that each ship on parade adds, and the most ships that count at one colony.
const CHEER: i32 = 5;
const MOST_ON_PARADE: usize = 3;
/// The happiness that pillage takes.
const TERROR: i32 = 10;
/// Pillage takes an MC for each so many clans, besides the colony's money.
const CLANS_AN_MC: u32 = 10;
/// The most kT of a hold that earn an MC a turn from gaming.
const MOST_TABLES: u32 = 160;

/// Whether a unit is on this special mission.
pub(crate) fn is_on(war: &War, unit: &Unit, special: Special) -> bool {
    unit.is_afloat()
        && unit.duty == Some(Duty::Special)
        && war[unit.id.side].special == Some(special)
}

pub(super) fn parade(war: &mut War) {
    let ships = war
        .such(|unit| is_on(war, unit, Special::Parade) && !war.design(unit).class.beams.is_empty());
    let ports: Vec<_> = ships.into_iter().filter_map(|id| war.port_of(id)).collect();
    for id in war.planet_ids() {
        let cheer = CHEER
            * ports
                .iter()
                .filter(|&&port| port == id)
                .take(MOST_ON_PARADE)
                .count() as i32;
        war[id].cheer(cheer);
    }
}

pub(super) fn rob(war: &mut War) {
    for id in war.such(|unit| is_on(war, unit, Special::Rob)) {
        let is_prey = |unit: &Unit| {
            war.are_enemies(id.side, unit.id.side)
                && unit.is_visible()
                && unit.at.distance(war[id].at) <= CONTACT
        };
        for victim in war.such(is_prey) {
            let mut loot = Stock::default();
            for (_, good) in Good::ALL
                .into_iter()
                .filter(|&(_, good)| good != Good::Clans)
            {
                let room = war[id].room(war.design(&war[id]), good);
                loot[good] = war[victim].cargo.take(good, room);
                match good {
                    Good::Money => war[id].takings[good] += loot[good],
                    _ => war[id].cargo[good] += loot[good],
                }
            }
            if loot != Stock::default() {
                let (robber, tag) = (war.tag(id), war.tag(victim));
                let dry = if war[victim].cargo[Good::Fuel] == 0 {
                    format!(" It has no fuel left: TOW {robber} {tag} takes it.")
                } else {
                    String::new()
                };
                war.tell(id.side, format!("{robber} robbed {tag} of {loot}.{dry}"));
                war.tell(victim.side, format!("{tag} has been robbed of {loot}."));
            }
        }
    }
}

/// Each enemy colony with no warship or starbase to guard it is pillaged at most once.
pub(super) fn pillage(war: &mut War) {
    for id in war.planet_ids() {
        let (at, Some(owner)) = (war[id].at, war[id].owner) else {
            continue;
        };
        let is_raider = |unit: &Unit| {
            unit.at == at
                && is_on(war, unit, Special::Pillage)
                && is_fierce(war, unit)
                && war.are_enemies(owner, unit.id.side)
        };
        let is_guard = |unit: &Unit| {
            unit.id.side == owner && is_fierce(war, unit) && unit.at.distance(at) <= CONTACT
        };
        let Some(&raider) = war
            .such(is_raider)
            .first()
            .filter(|_| !war.units().any(is_guard))
        else {
            continue;
        };
        let loot = war[id].stock.take(Good::Money, u32::MAX) + war[id].clans() / CLANS_AN_MC;
        war[raider].takings[Good::Money] += loot;
        war[id].cheer(-TERROR);
        let news = format!(
            "{} has pillaged {} of {loot} MC.",
            war.tag(raider),
            war[id].name
        );
        war.tell(raider.side, &news);
        war.tell(owner, news);
    }
}

/// Gaming ships earn, and every ship at a starbase hands over its takings.
pub(super) fn bank(war: &mut War) {
    let is_gaming = |war: &War, id: UnitId| {
        war[id.side].economy == Some(Economy::Gaming) && war.design(&war[id]).role == Role::Warship
    };
    for id in war.such(Unit::is_afloat) {
        if is_gaming(war, id) {
            war[id].takings[Good::Money] += war[id]
                .room(war.design(&war[id]), Good::Clans)
                .min(MOST_TABLES);
        }
        if let Some(port) = war.port_of(id).filter(|&port| war[port].base.is_some()) {
            war[port].stock = war[port].stock + std::mem::take(&mut war[id].takings);
        }
    }
}
