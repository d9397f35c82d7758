//! Shares out a ship's energy in the manual's seven steps.

use super::Events;
use crate::starship::sim::{
    Device, Event, Facing, Ledger, Readiness, Role, ShieldSpec, Ship, ShipId, TerrainKind,
    Universe, Weapon,
};

/// EU a turn for the ZZ tuner, and EU for each marine that is transported.
const TUNER_COST: u32 = 100;
const MARINE_COST: u32 = 20;

/// One ship's energy for one turn: the engines' output first, then the battery.
struct Purse<'a> {
    ship: ShipId,
    left: u32,
    spent: u32,
    events: &'a mut Events,
}

impl Purse<'_> {
    /// Gives a device all that it needs, or nothing.
    fn pay(&mut self, device: Device, needed: u32) -> bool {
        let paid = needed <= self.left;
        if paid {
            self.left -= needed;
            self.spent += needed;
        } else {
            self.tell(Event::Starved {
                device,
                needed,
                available: self.left,
            });
        }
        paid
    }

    fn tell(&mut self, event: Event) {
        self.events.push((self.ship, event));
    }
}

impl Universe {
    pub(super) fn share_energy(&mut self, id: ShipId, events: &mut Events) {
        let generated = self[id].generation();
        let mut purse = Purse {
            ship: id,
            left: generated + self[id].battery,
            spent: 0,
            events,
        };
        run_cloaks(&mut self[id], &mut purse);
        run_sensors(&mut self[id], &mut purse);
        load_tubes(&mut self[id], &mut purse);
        self.run_transporter(id, &mut purse);
        if let Some(assault) = self[id].gear.assault.take()
            && purse.pay(Device::Transporter, assault.count * MARINE_COST)
        {
            self.land(id, assault, purse.events);
        }
        self.run_drive(id, &mut purse);
        if !self.is_in(TerrainKind::Storm, self[id].position) {
            charge_shields(&mut self[id], &mut purse);
        }
        charge_beams(&mut self[id], &mut purse);
        settle_battery(&mut self[id], generated, purse.spent);
    }

    fn run_transporter(&mut self, id: ShipId, purse: &mut Purse) {
        let Some(transport) = self[id].transport.take() else {
            return;
        };
        let outcome = self.check_transport(id, transport);
        if outcome.is_ok() {
            let cost = transport.count * self[id].class.transporter.cost;
            if !purse.pay(Device::Transporter, cost) {
                return;
            }
            self.energise(id, transport);
        }
        purse.tell(Event::Transported(transport, outcome));
    }

    fn run_drive(&mut self, id: ShipId, purse: &mut Purse) {
        let ship = &mut self[id];
        if ship.speed > ship.max_speed() {
            ship.speed = ship.max_speed();
            purse.tell(Event::Slowed);
        }
        let cost = self.speed_cost(id, self[id].speed);
        self[id].stalled = !purse.pay(Device::Drive, cost);
    }
}

fn run_cloaks(ship: &mut Ship, purse: &mut Purse) {
    for index in 0..ship.cloaks.len() {
        let cloak = &mut ship.cloaks[index];
        cloak.wait = cloak.wait.saturating_sub(1);
        if cloak.on && !purse.pay(Device::Cloak(index), ship.class.cloaks[index].cost) {
            ship.decloak(index);
        }
    }
}

fn run_sensors(ship: &mut Ship, purse: &mut Purse) {
    for (index, spec) in ship.class.sensors.iter().enumerate() {
        let running = ship.sensors[index].on && !ship.performance(spec.function).is_nil();
        ship.sensors[index].starved = running && !purse.pay(Device::Sensor(index), spec.cost);
    }
    ship.gear
        .dial
        .take_if(|_| !purse.pay(Device::Tuner, TUNER_COST));
}

fn load_tubes(ship: &mut Ship, purse: &mut Purse) {
    for (index, (tube, spec)) in ship.tubes.iter_mut().zip(&ship.class.tubes).enumerate() {
        if prepare(
            Weapon::Tube(index),
            &mut tube.readiness,
            spec.load_cost,
            purse,
        ) {
            tube.ammo = tube.ammo.saturating_sub(1);
        }
    }
}

fn charge_shields(ship: &mut Ship, purse: &mut Purse) {
    let performance = ship.role_performance(Role::Shield);
    let spec = &ShieldSpec {
        efficiency: ship.role_boosted(Role::Shield, ship.class.shields.efficiency),
        ..ship.class.shields
    };
    for (shield, facing) in ship.shields.iter_mut().zip(Facing::ALL) {
        let demand = shield.demand(spec, performance);
        if demand > 0 && purse.pay(Device::Shield(facing), demand) {
            shield.recharge(demand, spec, performance);
        }
    }
}

fn charge_beams(ship: &mut Ship, purse: &mut Purse) {
    for (index, (beam, spec)) in ship.beams.iter_mut().zip(&ship.class.beams).enumerate() {
        prepare(
            Weapon::Beam(index),
            &mut beam.readiness,
            spec.charge_cost,
            purse,
        );
    }
}

/// Pays for one turn of charging or loading, and returns whether that finished it.
fn prepare(weapon: Weapon, readiness: &mut Readiness, cost: u32, purse: &mut Purse) -> bool {
    let Readiness::Preparing(turns) = *readiness else {
        return false;
    };
    if !purse.pay(Device::Weapon(weapon), cost) {
        return false;
    }
    if turns > 1 {
        *readiness = Readiness::Preparing(turns - 1);
        return false;
    }
    *readiness = Readiness::Ready;
    purse.tell(Event::Armed(weapon));
    true
}

fn settle_battery(ship: &mut Ship, generated: u32, spent: u32) {
    let rated = ship.class.engines.battery;
    let capacity = ship.role_performance(Role::Other).of(rated);
    let drawn = spent.saturating_sub(generated);
    let surplus = generated.saturating_sub(spent);
    let stored = surplus.min(capacity.saturating_sub(ship.battery));
    ship.battery = ship.battery + stored - drawn;
    ship.ledger = Ledger {
        generated,
        drawn,
        spent,
        stored,
    };
}
