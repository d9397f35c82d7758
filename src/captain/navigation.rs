//! Steering a ship through its mission.

use super::{Dispatch, Mind, Mission, Place, Post, Sight};
use crate::sim::{Heading, Order, Position, Relation, Ship, ShipId, intercept};

/// How near counts as there.
const ARRIVED: u32 = 20;

/// How far short of a ship a visitor stops: well inside any transporter's range.
const STAND_OFF: u32 = 100;

/// Turns that a trader spends loading at each end.
const TRADE_PAUSE: u32 = 10;

/// How far from its leader a ship keeps station until MODIFY says otherwise.
const FORMATION_DISTANCE: u32 = 300;

/// How far behind its quarry a shadower stays until MODIFY says otherwise.
const SHADOW_DISTANCE: u32 = 2500;

impl Mind {
    /// Sets course and speed for the mission.
    pub(super) fn navigate(&mut self, sight: &Sight, orders: &mut Vec<Order>) -> Option<Dispatch> {
        let pace = self.pace.speed(sight.ship);
        match self.mission {
            Mission::Wait => orders.push(Order::Speed(0)),
            Mission::Attack(quarry) => drop(travel(sight, Place::Ship(quarry), pace, orders)),
            Mission::Escort(leader) | Mission::Fleet(leader) => {
                self.keep_station(sight, leader, FORMATION_DISTANCE, orders);
            }
            Mission::Shadow(quarry) => {
                orders.extend((0..sight.ship.cloaks.len()).map(|cloak| Order::Cloak(cloak, true)));
                self.keep_station(sight, quarry, SHADOW_DISTANCE, orders);
            }
            Mission::Trade(a, b) => self.shuttle(sight, (a, b), TRADE_PAUSE, orders),
            Mission::Patrol(a, b) | Mission::Scout(a, b) => self.shuttle(sight, (a, b), 0, orders),
            Mission::Goto(place) | Mission::Retreat(Some(place)) => {
                return self.go_and_stay(sight, place, orders);
            }
            Mission::Retreat(None) => match sight.nearest_base() {
                Some(base) => return self.go_and_stay(sight, Place::Ship(base), orders),
                None => flee(sight, pace, orders),
            },
        }
        None
    }

    fn go_and_stay(
        &mut self,
        sight: &Sight,
        place: Place,
        orders: &mut Vec<Order>,
    ) -> Option<Dispatch> {
        if !travel(sight, place, self.pace.speed(sight.ship), orders) {
            return None;
        }
        self.paused = self.paused.saturating_add(1);
        (self.paused == 1).then_some(Dispatch::Arrived(place))
    }

    fn shuttle(
        &mut self,
        sight: &Sight,
        ends: (Place, Place),
        pause: u32,
        orders: &mut Vec<Order>,
    ) {
        let end = if self.returning { ends.1 } else { ends.0 };
        if travel(sight, end, self.pace.speed(sight.ship), orders) {
            self.paused += 1;
            if self.paused > pause {
                self.paused = 0;
                self.returning = !self.returning;
            }
        }
    }

    fn keep_station(&mut self, sight: &Sight, leader: ShipId, usual: u32, orders: &mut Vec<Order>) {
        let (ship, pace) = (sight.ship, self.pace.speed(sight.ship));
        let Some(leader) = sight.scan(leader) else {
            travel(sight, Place::Ship(leader), pace, orders);
            return;
        };
        // A ship that has been told no station takes the one on its own side of the leader.
        let post = self.post.get_or_insert(Post {
            angle: leader.relative_bearing(ship.position),
            distance: usual,
        });
        post.angle = post.angle.plus(self.rotate);
        let direction = leader.heading.plus(post.angle.tenths());
        let station = leader.position.moved(direction, post.distance).inside();
        let (heading, speed) = (leader.heading, leader.true_speed());
        if speed == 0 || self.rotate != 0 {
            let ahead = station.moved(heading, speed * 3).inside();
            if steer(ship, ahead, 0, pace, orders) {
                orders.push(Order::Course(heading));
            }
            return;
        }
        // Aiming at where the station will be in a few turns closes the gap without weaving.
        const LEAD: u32 = 6;
        let meeting = intercept(ship.position, pace, (station, heading, speed));
        let turns = meeting.map_or(LEAD, |(_, turns)| turns.max(LEAD));
        let aim = station.moved(heading, speed * turns).inside();
        let wanted = (ship.position.distance(aim) + turns / 2) / turns;
        steer(ship, aim, 0, wanted.min(pace), orders);
    }
}

/// Makes for a place, and says whether the ship is there.
fn travel(sight: &Sight, place: Place, pace: u32, orders: &mut Vec<Order>) -> bool {
    let stand_off = match place {
        Place::Ship(_) => STAND_OFF,
        Place::Star(_) | Place::Point(_) => 0,
    };
    let Some(goal) = sight.locate(place) else {
        orders.push(Order::Speed(0));
        return false;
    };
    steer(sight.ship, goal, stand_off, pace, orders)
}

/// Heads for `goal` and stops `stand_off` short of it. Says whether the ship is there.
pub(super) fn steer(
    ship: &Ship,
    goal: Position,
    stand_off: u32,
    pace: u32,
    orders: &mut Vec<Order>,
) -> bool {
    let gap = ship.position.distance(goal).saturating_sub(stand_off);
    if gap <= ARRIVED {
        orders.push(Order::Speed(0));
        return true;
    }
    let bearing = ship.position.bearing(goal);
    orders.push(Order::Course(bearing));
    orders.push(Order::Speed(pace.min(turning_speed(ship, bearing, gap))));
    false
}

/// The speed that lets a ship finish turning to `bearing` within `gap`, instead of circling.
fn turning_speed(ship: &Ship, bearing: Heading, gap: u32) -> u32 {
    let error = ship.heading.turn_to(bearing).unsigned_abs();
    match error {
        900.. => 0,
        _ => gap / (1 + error / ship.turn_rate().max(1)),
    }
}

/// Runs from the nearest hostile, and holds on while none is in sight.
fn flee(sight: &Sight, pace: u32, orders: &mut Vec<Order>) {
    let here = sight.ship.position;
    let hostiles = sight.contacts(Relation::Hostile).map(|(_, h)| h.position);
    if let Some(nearest) = hostiles.min_by_key(|&hostile| here.distance(hostile)) {
        orders.push(Order::Course(nearest.bearing(here)));
    }
    orders.push(Order::Speed(pace));
}
