//! The tour's ship between missions: what she has lost, what has been fitted, and what she is known for.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chart::{CHART, Refit};
use crate::starship::sim::{Class, People, Role, Ship, ShipId};

/// The hands that damage control keeps, however many are missing.
const SKELETON: u32 = 12;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Vessel {
    pub name: String,
    pub class: String,
    /// The points that each function lacks, by its name.
    pub damage: BTreeMap<String, u32>,
    pub hands_short: u32,
    pub used: Used,
    pub refits: Vec<String>,
    pub scars: Vec<String>,
    pub prizes: Vec<String>,
}

/// The stores that have been used up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Used {
    /// From each tube's magazine.
    missiles: Vec<u32>,
    /// By the function's name.
    spares: BTreeMap<String, u32>,
    /// Decoys, mines and buoys.
    laid: [u32; 3],
}

impl Used {
    pub(crate) fn count(&self) -> u32 {
        self.missiles
            .iter()
            .chain(self.spares.values())
            .chain(&self.laid)
            .fold(0, |sum, &count| sum.saturating_add(count))
    }
}

impl Vessel {
    /// Whether a mission's ship is this one. A mission that gives the crew another class leaves her in dock.
    pub(crate) fn is(&self, ship: &Ship) -> bool {
        ship.class.name == self.class
    }

    /// Makes a mission's ship this one, as she left the yard.
    pub(crate) fn sail_as(&self, ship: &mut Ship, id: ShipId) {
        let mut class = Class::clone(&ship.class);
        self.refits
            .iter()
            .filter_map(|name| CHART.refit.get(name))
            .for_each(|refit| fit(refit, &mut class));
        let as_written = ship.functions.clone();
        (ship.class, ship.name) = (Arc::new(class), self.name.clone());
        ship.refit();
        ship.muster(id);
        for ((function, written), spec) in ship
            .functions
            .iter_mut()
            .zip(as_written)
            .zip(&ship.class.functions)
        {
            let lacks = |all: &BTreeMap<String, u32>| all.get(&spec.name).copied().unwrap_or(0);
            function.remain = written.remain.min(
                spec.points
                    .saturating_sub(lacks(&self.damage))
                    .max(spec.fail.max(1)),
            );
            function.spares = spec.spares.saturating_sub(lacks(&self.used.spares));
        }
        if let Some(pool) = ship.class.role(Role::Dc) {
            let hands = &mut ship.functions[pool.0].crew;
            *hands = hands
                .saturating_sub(self.hands_short)
                .max(SKELETON.min(*hands));
        }
        for (tube, &fired) in ship.tubes.iter_mut().zip(&self.used.missiles) {
            tube.ammo = tube.ammo.saturating_sub(fired);
        }
        ship.gear.laid =
            std::array::from_fn(|store| self.used.laid[store].min(ship.class.gear.stores[store]));
        ship.speed = ship.speed.min(ship.max_speed());
    }

    /// Takes in the ship after a mission. For nothing, the yard gets every function working and half fills the magazines.
    pub(crate) fn dock(&mut self, ship: &Ship, title: &str) {
        let functions = || {
            ship.each_function()
                .map(|(_, function, spec)| (function, spec))
        };
        let patched = functions().map(|(function, spec)| {
            (
                spec.name.clone(),
                (spec.points - function.remain).min(spec.points.saturating_sub(spec.fail) * 2 / 3),
            )
        });
        self.damage = patched.filter(|&(_, lacks)| lacks > 0).collect();
        let complement: u32 = ship.class.functions.iter().map(|spec| spec.crew).sum();
        let pool = ship
            .class
            .role(Role::Dc)
            .map_or(0, |pool| ship.function(pool).1.crew);
        self.hands_short = complement
            .saturating_sub(ship.count(People::Crew))
            .min(pool.saturating_sub(SKELETON));
        let left = ship
            .tubes
            .iter()
            .map(|tube| tube.ammo + u32::from(tube.readiness.is_armed()));
        let spares = functions().map(|(function, spec)| {
            (
                spec.name.clone(),
                spec.spares.saturating_sub(function.spares),
            )
        });
        self.used = Used {
            missiles: left
                .zip(&ship.class.tubes)
                .map(|(left, spec)| spec.ammo.saturating_sub(left).min(spec.ammo / 2))
                .collect(),
            spares: spares.filter(|&(_, used)| used > 0).collect(),
            laid: ship.gear.laid,
        };
        let worst = functions()
            .filter(|(function, spec)| function.remain * 2 < spec.points && function.casualties > 0)
            .min_by_key(|(function, spec)| function.remain * 100 / spec.points);
        self.scars.extend(match worst {
            _ if ship.destroyed => Some(format!("welded back together after {title}")),
            worst => worst.map(|(_, spec)| format!("a patch over {} from {title}", spec.name)),
        });
    }
}

fn fit(refit: &Refit, class: &mut Class) {
    let scale = |value: &mut u32, percent: i32| {
        *value = (i64::from(*value) * i64::from(100 + percent) / 100) as u32
    };
    let engines = &mut class.engines;
    scale(&mut class.shields.strength, refit.shields);
    scale(&mut engines.battery, refit.battery);
    scale(&mut engines.warp_energy, refit.power);
    scale(&mut engines.turn_rate, refit.turning);
    scale(&mut class.gear.marines, refit.marines);
    let listed = engines.speed_cost.iter_mut().map(|(speed, _)| speed);
    [&mut engines.max_speed, &mut engines.safe_speed]
        .into_iter()
        .chain(listed)
        .for_each(|speed| scale(speed, refit.speed));
    // A step of no width would have no slope.
    engines.speed_cost.dedup_by_key(|(speed, _)| *speed);
    engines.speed_cost.retain(|&(speed, _)| speed > 0);
    class
        .beams
        .iter_mut()
        .for_each(|beam| scale(&mut beam.damage, refit.beams));
    class
        .tubes
        .iter_mut()
        .for_each(|tube| scale(&mut tube.ammo, refit.missiles));
    class
        .sensors
        .iter_mut()
        .for_each(|sensor| scale(&mut sensor.range, refit.sensors));
}
