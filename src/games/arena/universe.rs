//! The ships, and what one slot does to them.

use std::collections::BTreeMap;

use super::command::{Bomb, Command};
use super::reply::{Reply, Report, Scan};
use super::rules::{FALL_OFF, FAR, HULL_RADIUS, SCAN_COST, SHORT_RANGE};
use super::ship::{Radio, Ship, ShipNumber};
use super::space::{Position, Vector};

/// Every ship in a match. A dead one is no longer an object: nothing sees it or hits it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Universe {
    /// The ships, in the order of their slots.
    pub ships: BTreeMap<ShipNumber, Ship>,
}

/// A bomb going off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Burst {
    /// Where.
    pub at: Position,
    /// The explosive that it held.
    pub strength: u32,
    /// Each ship that it reached, with the hit points that it lost.
    pub hits: Vec<(ShipNumber, u32)>,
}

impl Universe {
    /// The slot of a ship with no legal command.
    pub fn coast(&mut self, number: ShipNumber) {
        if let Some(ship) = self.living(number) {
            ship.coast();
        }
    }

    /// A ship's slot: the command is paid for, then the shield; the ship moves; any bomb flies;
    /// and last the ship looks about.
    pub fn obey(&mut self, number: ShipNumber, command: Command) -> (Reply, Option<Burst>) {
        let Some(ship) = self.living(number) else {
            return (Reply::Dead, None);
        };
        let (mut bomb, mut scanning) = (None, false);
        match command {
            Command::Null => {}
            Command::Thrust { direction, force } => ship.thrust(direction, force),
            Command::Bomb(wanted) => {
                let strength = ship.spend(wanted.strength);
                bomb = (strength > 0).then_some(Bomb { strength, ..wanted });
            }
            Command::Shield(strength) => ship.shield = strength,
            Command::Scan => scanning = ship.fuel >= SCAN_COST && ship.spend(SCAN_COST) > 0,
            Command::Radio(to, text) => {
                if let Some(receiver) = self.living(to) {
                    receiver.hear(Radio { from: number, text });
                }
            }
        }
        self.coast(number);
        let burst = bomb.map(|bomb| self.fire(number, bomb));
        (self.reply(number, scanning), burst)
    }

    /// The vector from a ship to each other living ship, nearest first. Ties are sorted by position, so
    /// that the order does not reveal the ships' numbers.
    pub fn around(&self, number: ShipNumber) -> Vec<(ShipNumber, Vector)> {
        let here = self.ships[&number].at;
        let others =
            (self.ships.iter()).filter(|&(&other, ship)| other != number && ship.is_alive());
        let mut ways = Vec::from_iter(others.map(|(&other, ship)| (other, here.to(ship.at))));
        ways.sort_by_key(|&(_, Vector { x, y })| (i64::from(x).pow(2) + i64::from(y).pow(2), x, y));
        ways
    }

    fn living(&mut self, number: ShipNumber) -> Option<&mut Ship> {
        self.ships.get_mut(&number).filter(|ship| ship.is_alive())
    }

    fn fire(&mut self, owner: ShipNumber, bomb: Bomb) -> Burst {
        let mut ways = self.around(owner).into_iter().map(|(_, way)| way);
        let flight = ways.find(|&way| is_in_path(bomb, way));
        let at = self.ships[&owner].at + flight.unwrap_or(bomb.direction.step(bomb.range));
        let living = self.ships.iter_mut().filter(|(_, ship)| ship.is_alive());
        let hits = living.filter_map(|(&number, ship)| {
            let distance = at.to(ship.at).length().round() as u32;
            let damage = bomb.strength.saturating_sub(FALL_OFF * distance);
            (damage > 0).then(|| (number, ship.suffer(damage)))
        });
        Burst {
            at,
            strength: bomb.strength,
            hits: hits.collect(),
        }
    }

    fn reply(&mut self, number: ShipNumber, scanning: bool) -> Reply {
        let ways = self.around(number).into_iter().map(|(_, way)| way);
        let (near, beyond): (Vec<_>, _) = ways.partition(|way| way.length() <= SHORT_RANGE);
        let Some(ship) = self.living(number) else {
            return Reply::Dead;
        };
        let at = ship.at.measured_from(ship.origin);
        Reply::Standard(Report {
            ship: number,
            at,
            velocity: ship.velocity,
            fuel: ship.fuel,
            hit_points: ship.hit_points,
            shield: ship.shield,
            near: near.into_iter().map(|way| at + way).collect(),
            scan: scanning.then(|| match beyond.first() {
                None => Scan::Nothing,
                Some(way) if way.length() <= FAR => Scan::Close(way.direction()),
                Some(way) => Scan::Far(way.direction()),
            }),
            radio: ship.inbox.pop_front(),
        })
    }
}

/// Whether a bomb's path passes through a ship at offset `way` from the firing point.
fn is_in_path(bomb: Bomb, way: Vector) -> bool {
    let (east, north) = bomb.direction.unit();
    let (x, y) = (f64::from(way.x), f64::from(way.y));
    let (along, aside) = (x * east + y * north, x * north - y * east);
    aside.abs() <= HULL_RADIUS && (0.0..=f64::from(bomb.range) + HULL_RADIUS).contains(&along)
}
