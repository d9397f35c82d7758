//! The one set of orders, given by players and computer captains alike.

mod services;
mod transporter;
mod weapons;

pub use transporter::{People, Transport, Way};
pub(super) use weapons::cloaks_allow;
pub use weapons::{BeamOrder, TubeOrder};

use super::{Facing, FunctionId, GearOrder, Heading, OrderError, Picture, Role, ShipId, Universe};

/// Something that a ship can be told to do. Devices are named by their place in the class's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Turn to a course.
    Course(Heading),
    /// Go at a speed, or as near it as the engines allow.
    Speed(u32),
    /// Switch a sensor on or off.
    Sensor(usize, bool),
    /// Switch a cloak on or off.
    Cloak(usize, bool),
    /// Set a shield's charge rate.
    ShieldRate(Facing, u32),
    /// Raise or lower a shield.
    ShieldUp(Facing, bool),
    /// Work a beam weapon.
    Beam(usize, BeamOrder),
    /// Work a missile tube.
    Tube(usize, TubeOrder),
    /// Move this many crew from the first function to the second.
    Assign(FunctionId, u32, FunctionId),
    /// Repair a function at a base, or from the ship's own spares.
    Repair(ShipId, FunctionId),
    /// Refill the magazines from a base or tender.
    Reload(ShipId),
    /// Move people to or from another ship.
    Transport(Transport),
    /// Start or stop the countdown to self-destruction.
    Destruct(bool),
    /// Work the gear.
    Gear(GearOrder),
}

impl Universe {
    /// Gives a ship an order. A refused order changes nothing.
    ///
    /// Whatever needs energy or takes time happens in the next [`Universe::turn`].
    pub fn order(&mut self, id: ShipId, order: Order) -> Result<(), OrderError> {
        let ship = &mut self[id];
        if ship.destroyed {
            return Err(OrderError::Destroyed);
        }
        match order {
            Order::Course(course) => ship.course = course,
            Order::Speed(speed) => ship.speed = speed.min(ship.max_speed()),
            Order::Sensor(sensor, on) => ship.sensors[sensor].on = on,
            Order::Cloak(cloak, false) => ship.decloak(cloak),
            Order::Cloak(cloak, true) => self.cloak(id, cloak)?,
            Order::ShieldRate(facing, rate) => {
                at_most(rate, ship.class.shields.max_rate)?;
                ship.shields[facing as usize].rate = rate;
            }
            Order::ShieldUp(facing, up) => ship.shields[facing as usize].up = up,
            Order::Beam(beam, order) => self.work_beam(id, beam, order)?,
            Order::Tube(tube, order) => self.work_tube(id, tube, order)?,
            Order::Assign(from, count, to) => self.assign(id, from, count, to)?,
            Order::Repair(at, function) => self.repair(id, at, function)?,
            Order::Reload(at) => self.reload(id, at)?,
            Order::Transport(transport) => self.ready_transport(id, transport)?,
            Order::Gear(order) => self.work_gear(id, order)?,
            Order::Destruct(false) => ship.countdown = None,
            Order::Destruct(true) => {
                let bomb = ship.class.self_destruct;
                if bomb.damage == 0 {
                    return Err(OrderError::NoBomb);
                }
                ship.countdown.get_or_insert(bomb.countdown);
            }
        }
        Ok(())
    }

    fn cloak(&mut self, id: ShipId, cloak: usize) -> Result<(), OrderError> {
        self.working(id, self[id].class.cloaks[cloak].function)?;
        let cloak = &mut self[id].cloaks[cloak];
        if cloak.wait > 0 {
            return Err(OrderError::CloakResting(cloak.wait));
        }
        cloak.on = true;
        Ok(())
    }

    fn assign(
        &mut self,
        id: ShipId,
        from: FunctionId,
        count: u32,
        to: FunctionId,
    ) -> Result<(), OrderError> {
        let ship = &mut self[id];
        let helm = ship.class.role(Role::Helm);
        let present = ship.functions[from.0].crew;
        let (destination, spec) = ship.function(to);
        let room = destination.room_for_crew(spec);
        if from == to {
            Err(OrderError::SameFunction)
        } else if ship.role_failed(Role::Dc) && helm != Some(from) && helm != Some(to) {
            Err(OrderError::DcDamaged)
        } else if count > present {
            Err(OrderError::TooFew(People::Crew, present))
        } else if count > room {
            Err(OrderError::NoRoom(room))
        } else {
            ship.functions[from.0].crew -= count;
            ship.functions[to.0].crew += count;
            Ok(())
        }
    }

    pub(super) fn working(&self, id: ShipId, function: FunctionId) -> Result<(), OrderError> {
        if self[id].performance(function).is_nil() {
            return Err(OrderError::OutOfAction(function));
        }
        Ok(())
    }

    /// Checks that `id` has at least this good a picture of `other`.
    ///
    /// Every order that names another ship checks this first, so that no error tells
    /// anything about a ship that is not detected.
    pub fn sees(&self, id: ShipId, other: ShipId, needed: Picture) -> Result<(), OrderError> {
        match self[id].picture_of(other) {
            _ if other == id => Err(OrderError::OwnShip),
            None => Err(OrderError::NotDetected(other)),
            Some(picture) if picture < needed => Err(OrderError::PoorPicture(other)),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn within(&self, id: ShipId, target: ShipId, limit: u32) -> Result<(), OrderError> {
        let distance = self.distance(id, target);
        if distance > limit {
            return Err(OrderError::OutOfRange {
                target,
                distance,
                limit,
            });
        }
        Ok(())
    }
}

fn at_most(value: u32, limit: u32) -> Result<(), OrderError> {
    if value > limit {
        return Err(OrderError::AboveLimit(limit));
    }
    Ok(())
}
