//! Keeps squadrons in fuel.

use std::collections::BTreeMap;

use super::can_cover;
use crate::games::campaign::war::{Good, Role, SideId, Spot, Stride, Unit, View, War};

/// The warships at each place fill up if it is a colony, and share what they have by the size of their tanks.
pub(super) fn share(war: &mut War, side: SideId) {
    let mut squadrons: BTreeMap<Spot, Vec<_>> = BTreeMap::new();
    for unit in war
        .view(side)
        .with_role(Role::Warship)
        .filter(|unit| unit.auto && unit.is_afloat())
    {
        squadrons
            .entry(unit.at)
            .or_default()
            .push((unit.id, war.design(unit).tank));
    }
    for ships in squadrons.into_values() {
        let (mut fuel, mut tanks) = (0, 0);
        for &(id, tank) in &ships {
            if let Some(port) = war.port_of(id) {
                war.load(id, port, Good::Fuel, u32::MAX);
            }
            (fuel, tanks) = (
                fuel + u64::from(war[id].cargo[Good::Fuel]),
                tanks + u64::from(tank),
            );
        }
        for (id, tank) in ships {
            let share = fuel * u64::from(tank) / tanks;
            (war[id].cargo[Good::Fuel], fuel, tanks) =
                (share as u32, fuel - share, tanks - u64::from(tank));
        }
    }
}

/// For a squadron whose tanks are under half full, the colony in reach that has most to give it for the journey.
pub(super) fn depot(view: View, ships: &[&Unit]) -> Option<Spot> {
    let room: u32 = ships
        .iter()
        .map(|unit| unit.room(view.design(unit), Good::Fuel))
        .sum();
    let tanks: u32 = ships.iter().map(|unit| view.design(unit).tank).sum();
    let (first, colonies) = (
        ships[0],
        view.colonies()
            .map(|(_, colony)| (colony.at, colony.stock[Good::Fuel])),
    );
    let stocked = colonies.filter(|&(at, fuel)| {
        room * 2 > tanks && fuel * 4 >= room && can_cover(view, first, first.at.distance(at))
    });
    stocked
        .max_by_key(|&(at, fuel)| {
            100 * fuel.min(room) / (2 * Stride::STEPS + first.at.distance(at))
        })
        .map(|(at, _)| at)
}
