//! Bracing, decoys, mines, buoys and overdrive.

use crate::starship::captain::{Intent, Mind, Sight};
use crate::starship::sim::{
    BOOST_HEAT, BURN_HEAT, BeamOrder, DECOY_RADIUS, Facing, GearOrder, HazardKind, MINE_RADIUS,
    Order, Relation, Role, Store,
};

/// The DV of incoming missiles that is worth a decoy.
const WORTH_A_DECOY: u32 = 200;

/// Braces the face that will take more than all the others together, or none.
pub(super) fn brace(sight: &Sight) -> Option<GearOrder> {
    let (ship, mut danger) = (sight.ship, [0; 4]);
    if ship.class.gear.brace == 0 {
        return None;
    }
    let next = ship.position.moved(ship.heading, ship.true_speed());
    let bow = ship.heading.toward(ship.course, ship.turn_rate());
    let face = |from| Facing::toward(next.bearing(from).relative_to(bow)) as usize;
    for (id, enemy) in sight.hostiles() {
        danger[face(enemy.position)] += sight.beam_threat(id, enemy);
    }
    for (missile, spec) in sight.missiles_after(sight.id) {
        if next.distance(missile.position) < missile.proximity + 2 * missile.speed {
            danger[face(missile.position)] += spec.damage;
        }
    }
    let total: u32 = danger.iter().sum();
    let wanted = Facing::ALL
        .into_iter()
        .find(|&facing| danger[facing as usize] * 2 > total);
    let is_fighting = sight.hostiles().next().is_some();
    (wanted != ship.gear.brace && (total > 0 || !is_fighting)).then_some(GearOrder::Brace(wanted))
}

/// The DV of the missiles that are about to reach the ship.
pub(crate) fn incoming(sight: &Sight) -> u32 {
    let range = |place| sight.ship.position.distance(place);
    let missiles = || sight.missiles_after(sight.id);
    let is_due = missiles()
        .any(|(missile, _)| range(missile.position) < missile.proximity + 2 * missile.speed + 50);
    let near = missiles().filter(|(missile, _)| {
        is_due && range(missile.position) < DECOY_RADIUS + 2 * missile.speed
    });
    near.map(|(_, spec)| spec.damage).sum()
}

impl Mind {
    pub(super) fn lay(&self, sight: &Sight) -> Option<GearOrder> {
        let ship = sight.ship;
        let is_wanted = |store| match store {
            Store::Decoy => incoming(sight) >= WORTH_A_DECOY,
            Store::Mines => {
                !self.holding_fire
                    && !self.at_peace
                    && sight.hostiles().any(|(_, enemy)| {
                        let soon = enemy.position.moved(enemy.heading, 3 * enemy.true_speed());
                        enemy.true_speed() >= 15
                            && ship.position.distance(soon) < MINE_RADIUS * 2 / 3
                    })
                    && sight.contacts().all(|(_, other, relation)| {
                        relation != Relation::Neutral || sight.range(other) > 3000
                    })
            }
            Store::Buoy => {
                matches!(self.intent, Intent::Search(place) if ship.position.distance(place) < 1000)
            }
        };
        let is_laid = |store| {
            sight.own_hazards().any(|hazard| {
                hazard.contains(ship.position)
                    && matches!(
                        (store, &hazard.kind),
                        (Store::Decoy, HazardKind::Decoy { turns: 2.. })
                            | (Store::Mines, HazardKind::Mines { .. })
                            | (Store::Buoy, HazardKind::Buoy { .. })
                    )
            })
        };
        let mut stores = Store::NAMED.into_iter().map(|(_, store)| store);
        stores
            .find(|&store| ship.stock(store) > 0 && is_wanted(store) && !is_laid(store))
            .map(GearOrder::Lay)
    }

    /// Overdrives a beam that is firing a good shot. Heat that is not needed for that buys energy.
    pub(super) fn boost(&self, sight: &Sight, given: &[Order]) -> Option<GearOrder> {
        let ship = sight.ship;
        if ship.class.gear.overdrive == 0
            || ship.gear.boost.is_some()
            || ship.heat + BOOST_HEAT > BURN_HEAT
        {
            return None;
        }
        let range = sight.range(sight.scan(self.target?)?);
        let shot = given.iter().find_map(|order| match *order {
            Order::Beam(beam, BeamOrder::Fire) => {
                Some(&ship.class.beams[beam]).filter(|spec| range <= spec.effective_range())
            }
            _ => None,
        });
        let is_flat = ship.heat == 0 && ship.battery < ship.class.engines.battery / 10;
        let function = shot
            .map(|spec| spec.function)
            .or(ship.class.role(Role::Impulse).filter(|_| is_flat))?;
        (!ship.performance(function).is_nil()).then_some(GearOrder::Boost(function))
    }
}
