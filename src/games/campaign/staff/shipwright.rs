//! What a starbase builds when nobody has told it.

use super::Doctrine;
use crate::games::campaign::war::{
    Design, FIGHTER, MISSILE, PlanetId, Role, SPARE, SideId, View, War,
};

/// The stores that a starbase keeps, and the most missiles that it makes in a turn.
const MISSILES: u32 = 60;
const SPARES: u32 = 10;
const FIGHTERS: u32 = 2;
const MISSILES_A_TURN: u32 = 15;

/// How many of each role the staff wants.
const SCOUTS: usize = 2;
const WARSHIPS: usize = 60;

pub(super) fn order(war: &mut War, side: SideId, id: PlanetId) {
    let next = choose(war.view(side), id);
    let planet = &mut war[id];
    let Some(base) = planet.base.as_mut().filter(|_| planet.auto) else {
        return;
    };
    if !planet.code.is("DMP") {
        base.missiles += planet.stock.buy(
            MISSILE,
            MISSILES.saturating_sub(base.missiles).min(MISSILES_A_TURN),
        );
        base.spares += planet.stock.buy(SPARE, SPARES.saturating_sub(base.spares));
    }
    let (station, is_idle) = (base.unit, base.orders.is_empty());
    base.orders.extend(next.filter(|_| is_idle));
    if is_idle && next.is_none() {
        let wanted = war
            .design(&war[station])
            .bays()
            .min(FIGHTERS)
            .saturating_sub(war[station].fighters);
        war[station].fighters += war[id].stock.buy(FIGHTER, wanted);
    }
}

/// Picks only a ship that is affordable now, so that a player's order never waits behind the staff's.
fn choose(view: View, id: PlanetId) -> Option<(usize, u32)> {
    let planet = view.colony(id)?;
    let base = planet.base.as_ref()?;
    let short = |role, wanted| view.with_role(role).count() < wanted;
    let role = match () {
        () if short(Role::Scout, 1) => Role::Scout,
        () if short(
            Role::Freighter,
            Doctrine::of(view)
                .freighters
                .min(2 + view.with_role(Role::Warship).count() / 3),
        ) =>
        {
            Role::Freighter
        }
        () if short(Role::Scout, SCOUTS) && !short(Role::Warship, 6) => Role::Scout,
        () if short(Role::Warship, WARSHIPS) => Role::Warship,
        () => return None,
    };
    let designs = view
        .side
        .builds
        .iter()
        .map(|&number| (number, &view.designs()[number]));
    let plain =
        |design: &Design| design.role == role && design.alchemy.is_none() && design.carries == 0;
    let suited: Vec<_> = designs.filter(|(_, design)| plain(design)).collect();
    // Saving for a good ship beats spending everything on the weakest.
    let best = suited.iter().map(|(_, design)| design.repute()).max()?;
    let worthy = suited
        .into_iter()
        .filter(|(_, design)| design.repute() * 4 >= best);
    let affordable =
        worthy.filter(|(_, design)| planet.stock.affords(base.quote(design, design.drive)));
    let (number, design) = affordable
        .min_by_key(|&(number, _)| view.units().filter(|unit| unit.design == number).count())?;
    Some((number, design.drive))
}
