//! Who is cited and who is wounded, from what the ship did and who was working each station.

use std::collections::BTreeMap;

use super::officer::Duty;
use crate::contract::Station;
use crate::games::bridge::Bridge;
use crate::games::bridge::story::Standing;
use crate::starship::captain;
use crate::starship::sim::{FunctionId, People, Role, Ship};

impl Bridge {
    /// Adds citations and wounds to the duties of a mission that has ended.
    pub(super) fn weigh_duties(&self, duties: &mut BTreeMap<String, Duty>, won: bool) {
        let ship = &self.universe[self.crews[0].ship];
        for station in Station::ALL {
            let holders = duties
                .values_mut()
                .filter(|duty| duty.stations.contains_key(&station));
            if let Some(duty) = holders.max_by_key(|duty| duty.stations[&station]) {
                let citation = self.citation(station, duty, won);
                duty.citations.extend(citation);
                duty.wound = duty.wound.take().or_else(|| wound(ship, station));
            }
        }
        let is_thorough = !self.progress.objectives.is_empty()
            && self
                .progress
                .objectives
                .values()
                .all(|&standing| standing == Standing::Done);
        for duty in duties.values_mut().filter(|duty| duty.is_captain) {
            duty.citations
                .extend((won && is_thorough).then(|| "carrying out every order".to_owned()));
            duty.wound = duty.wound.take().or_else(|| wound(ship, Station::Helm));
        }
    }

    /// What a station's officer is cited for, if anything.
    fn citation(&self, station: Station, duty: &Duty, won: bool) -> Option<String> {
        let crew = &self.crews[0];
        let (ship, [(_, burnt), (struck, _)], (taken, through)) = (
            &self.universe[crew.ship],
            crew.service.dealt,
            crew.service.taken,
        );
        let gave = |command: &str| duty.commands.contains(command);
        let prize = self.prizes().next().map(|prize| &prize.name);
        let (rescued, laid) = (
            ship.count(People::Passengers),
            ship.gear.laid.iter().sum::<u32>(),
        );
        let is_sound = ship
            .each_function()
            .all(|(_, function, spec)| !function.failed(spec));
        match station {
            Station::Helm if won && burnt >= 1000 && captain::damage(ship) <= 10 => {
                Some("bringing the ship through a fight almost unmarked".to_owned())
            }
            Station::Beam if burnt >= 2500 && gave("BFIRE") => {
                Some(format!("{burnt} points of beam damage"))
            }
            Station::Miss if struck >= 4 && gave("MFIRE") => {
                Some(format!("{struck} missiles on target"))
            }
            Station::Shield if taken >= 600 && through * 4 <= taken => Some(format!(
                "stopping {} of {taken} points of damage",
                taken - through
            )),
            Station::Dc if through >= 300 && is_sound && gave("ASSIGN") => {
                Some(format!("mending the ship after {through} points of damage"))
            }
            Station::Eng if rescued >= 10 && gave("TRANSPORT") => {
                Some(format!("bringing {rescued} people aboard"))
            }
            Station::Sec if gave("MARCH") => {
                prize.map(|name| format!("leading the marines who took {name}"))
            }
            Station::Comms if gave("DEMAND") => {
                prize.map(|name| format!("talking {name} into surrender"))
            }
            Station::Sci if won && crew.scans.len() >= 4 => {
                Some(format!("reading {} ships aright", crew.scans.len()))
            }
            Station::Comp if won && burnt > 0 && gave("STUDY") && gave("DECODE") => {
                Some("finding the enemy's weak point, and covering ours".to_owned())
            }
            Station::Strat if won && taken > 0 && laid >= 2 => {
                Some(format!("laying {laid} stores under fire"))
            }
            _ => None,
        }
    }

    /// The ships that have been taken for the first crew's side.
    pub(super) fn prizes(&self) -> impl Iterator<Item = &Ship> {
        let side = self.universe[self.crews[0].ship].side;
        self.universe
            .ships
            .iter()
            .filter(move |ship| ship.gear.is_prize && ship.side == side && !ship.destroyed)
    }
}

/// The function that a station's officer works in, if it has lost a quarter of its crew.
fn wound(ship: &Ship, station: Station) -> Option<String> {
    let class = &ship.class;
    let post: FunctionId = match station {
        Station::Helm | Station::Strat => class.role(Role::Helm),
        Station::Dc | Station::Sec => class.role(Role::Dc),
        Station::Beam => class.beams.first().map(|beam| beam.function),
        Station::Miss => class.tubes.first().map(|tube| tube.function),
        Station::Sci => class.sensors.first().map(|sensor| sensor.function),
        Station::Comms => class.role(Role::Comms),
        Station::Eng => class.role(Role::Warp),
        Station::Shield => class.role(Role::Shield),
        Station::Comp => class.role(Role::Comp),
    }?;
    let (function, spec) = ship.function(post);
    (function.casualties * 4 >= spec.crew.max(1)).then(|| spec.name.clone())
}
