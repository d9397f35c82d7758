//! Sharing out energy and minding the engines' heat.

use super::manoeuvre::Helm;
use super::{Intent, Mind, Sight};
use crate::starship::sim::{Facing, MAX_HEAT, Order, Picture, Readiness, Ship};

/// Shield rates are set in steps of this, so that they are not fiddled with every turn.
const RATE_STEP: u32 = 50;

impl Mind {
    /// Gives the helm as much of its speed as heat and energy allow, and the shields what is left.
    pub(super) fn share_power(&mut self, sight: &Sight, helm: Helm, orders: &mut Vec<Order>) {
        let ship = sight.ship;
        self.cooling =
            ship.heat >= MAX_HEAT * 8 / 10 || (self.cooling && ship.heat > MAX_HEAT * 4 / 10);
        let top = if self.cooling && self.intent != Intent::Ram {
            ship.safe_speed()
        } else {
            ship.max_speed()
        };
        let free = ship
            .generation()
            .saturating_sub(self.run_sensors(sight, orders) + cloak_cost(ship));
        let weapons = weapon_cost(ship);
        // In a fight, up to half of the free energy is kept for weapons, unless the battery can pay.
        let owed = if self.intent == Intent::Attack && ship.battery < weapons {
            weapons.min(free / 2)
        } else {
            0
        };
        let budget = free - owed + ship.battery / 4;
        let mut speed = helm.speed.min(top);
        while sight.speed_cost(speed) > budget {
            speed = speed.saturating_sub(5);
        }
        Helm { speed, ..helm }.give(ship, orders);
        let reserve = ship.battery.saturating_sub(ship.class.engines.battery / 2) / 4;
        let spare = (free + reserve).saturating_sub(sight.speed_cost(speed) + weapons);
        self.charge_shields(sight, spare, orders);
    }

    /// Switches off poor-picture sensors while the battery is low and there is a clear picture of the
    /// target. Returns the cost of the sensors that stay on.
    fn run_sensors(&self, sight: &Sight, orders: &mut Vec<Order>) -> u32 {
        let ship = sight.ship;
        let in_clear_sight = self
            .target
            .is_some_and(|target| sight.picture(target) == Some(Picture::Clear));
        let low = |share: u32| ship.battery < ship.class.engines.battery / 4 * share;
        let mut cost = 0;
        for (index, (sensor, spec)) in ship.sensors.iter().zip(&ship.class.sensors).enumerate() {
            let on = spec.clear || !(in_clear_sight && low(if sensor.on { 2 } else { 4 }));
            if on != sensor.on {
                orders.push(Order::Sensor(index, on));
            }
            cost += if on { spec.cost } else { 0 };
        }
        cost
    }

    /// Raises the shields, and gives the spare energy first to the one that faces the target.
    fn charge_shields(&self, sight: &Sight, mut spare: u32, orders: &mut Vec<Order>) {
        let (ship, spec) = (sight.ship, sight.ship.class.shields);
        let enemy = self.target.and_then(|target| sight.scan(target));
        let first = enemy.map_or(Facing::Front, |enemy| ship.facing(enemy.position));
        for facing in (0..4).map(|step| Facing::ALL[(first as usize + step) % 4]) {
            let shield = ship.shield(facing);
            if !shield.up {
                orders.push(Order::ShieldUp(facing, true));
            }
            if shield.strength() < spec.strength {
                let rate = (spare / RATE_STEP * RATE_STEP)
                    .min(spec.max_rate)
                    .min(spec.rate * 4);
                spare -= rate;
                if rate != shield.rate {
                    orders.push(Order::ShieldRate(facing, rate));
                }
            }
        }
    }
}

fn cloak_cost(ship: &Ship) -> u32 {
    let cloaks = ship.cloaks.iter().zip(&ship.class.cloaks);
    cloaks
        .filter(|(cloak, _)| cloak.on)
        .map(|(_, spec)| spec.cost)
        .sum()
}

/// The EU that the weapons now charging or loading want this turn.
fn weapon_cost(ship: &Ship) -> u32 {
    let beams = (ship.beams.iter().zip(&ship.class.beams))
        .map(|(beam, spec)| (beam.readiness, spec.charge_cost));
    let tubes = (ship.tubes.iter().zip(&ship.class.tubes))
        .map(|(tube, spec)| (tube.readiness, spec.load_cost));
    let preparing = beams
        .chain(tubes)
        .filter(|(readiness, _)| matches!(readiness, Readiness::Preparing(_)));
    preparing.map(|(_, cost)| cost).sum()
}
