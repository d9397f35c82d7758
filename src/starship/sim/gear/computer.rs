//! Weak points. A computer finds one from an analysis, and its victim can cover it by breaking a cipher.

use serde::{Deserialize, Serialize};

use super::{GearError, GearEvent, require};
use crate::starship::sim::turn::Events;
use crate::starship::sim::{
    Event, FunctionId, OrderError, Picture, Relation, Role, Ship, ShipId, SideId, Universe,
};

/// How many ships' scans are remembered.
const KEPT: usize = 20;

/// Turns for which an analysis is fresh enough to study.
const FRESH: u64 = 30;

const STUDY_TURNS: u32 = 5;
const DECODE_TURNS: u32 = 3;

/// Turns that a wrong reading of a cipher costs.
const RESET_TURNS: u32 = 10;

/// Turns for which a ship that has covered a weak point shows no other.
const GUARD_TURNS: u64 = 30;

/// When a ship was last looked at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// Which.
    pub ship: ShipId,
    /// The turn of the last scan or analysis.
    pub turn: u64,
    /// The turn of the last analysis.
    pub analysed: Option<u64>,
}

/// Work for a computer, which does one job at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Find the weak point of a ship's class.
    Study(ShipId),
    /// Try this function as the meaning of the enemy's cipher.
    Decode(FunctionId),
    /// Recover from a wrong reading. Nothing interrupts this.
    Reset,
}

/// A function that beams can be aimed at for more damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeakPoint {
    /// Which.
    pub function: FunctionId,
    /// The side that found it.
    pub found_by: SideId,
    /// The turn in which it was found.
    pub since: u64,
}

impl Ship {
    /// When it last looked at another ship.
    pub fn scan_of(&self, other: ShipId) -> Option<Scan> {
        self.gear
            .scans
            .iter()
            .find(|scan| scan.ship == other)
            .copied()
    }

    /// Whether it has analysed another ship lately enough to study it.
    pub fn can_study(&self, other: ShipId, now: u64) -> bool {
        (self.scan_of(other))
            .is_some_and(|scan| scan.analysed.is_some_and(|turn| now < turn + FRESH))
    }

    /// The weak point that an enemy's cipher names, if it has a computer for ciphers and can hear them.
    pub fn cipher(&self) -> Option<WeakPoint> {
        self.gear
            .weak_point
            .filter(|_| self.class.gear.study > 0 && self.can_talk())
    }
}

impl Universe {
    /// Notes that a ship has scanned or analysed another, by its own sensors or a friend's.
    pub fn note_scan(&mut self, id: ShipId, other: ShipId, is_analysis: bool) {
        let (turn, earlier) = (self.turns, self[id].scan_of(other));
        let analysed = is_analysis
            .then_some(turn)
            .or(earlier.and_then(|scan| scan.analysed));
        let scans = &mut self[id].gear.scans;
        scans.retain(|scan| scan.ship != other);
        scans.push(Scan {
            ship: other,
            turn,
            analysed,
        });
        scans.drain(..scans.len().saturating_sub(KEPT));
    }

    pub(super) fn analyse(&mut self, id: ShipId, other: ShipId) -> Result<(), OrderError> {
        self.sees(id, other, Picture::Clear)?;
        require(self[other].class.analysable, GearError::NotAnalysed(other))?;
        self.note_scan(id, other, true);
        Ok(())
    }

    /// The weak point of a ship on the sensors, if `id`'s side has found it.
    pub fn weak_point(&self, id: ShipId, other: ShipId) -> Option<FunctionId> {
        let found = self[other]
            .gear
            .weak_point
            .filter(|_| self[id].picture_of(other).is_some())?;
        (self.side_relation(found.found_by, self[id].side) == Relation::Friend)
            .then_some(found.function)
    }

    pub(super) fn start_job(&mut self, id: ShipId, job: Job) -> Result<(), OrderError> {
        let ship = &self[id];
        require(ship.class.gear.study > 0, GearError::NotFitted)?;
        if let Some(function) = ship.class.role(Role::Comp) {
            self.working(id, function)?;
        }
        if let Some((running, turns)) = ship.gear.job {
            require(
                running != job && matches!(running, Job::Study(_)),
                GearError::Busy(turns),
            )?;
        }
        let turns = match job {
            Job::Study(other) => {
                self.sees(id, other, Picture::Poor)?;
                require(
                    self.relation(id, other) == Relation::Hostile,
                    GearError::NotHostile(other),
                )?;
                require(
                    ship.can_study(other, self.turns),
                    GearError::NotAnalysed(other),
                )?;
                STUDY_TURNS
            }
            Job::Decode(_) => {
                require(ship.cipher().is_some(), GearError::NoCipher)?;
                DECODE_TURNS
            }
            Job::Reset => RESET_TURNS,
        };
        self[id].gear.job = Some((job, turns));
        Ok(())
    }

    pub(super) fn run_computer(&mut self, id: ShipId, events: &mut Events) {
        let (now, ship) = (self.turns, &mut self.ships[id.0]);
        ship.gear
            .weak_point
            .take_if(|weak| ship.functions[weak.function.0].remain == 0);
        let gear = &mut ship.gear;
        match gear.job.take() {
            Some((job, turns @ 2..)) => gear.job = Some((job, turns - 1)),
            Some((Job::Study(other), _)) => {
                let found = self.study(id, other, events);
                events.push((id, Event::Gear(GearEvent::Studied(other, found))));
            }
            Some((Job::Decode(reading), _)) => {
                let is_right = gear.weak_point.is_none_or(|weak| weak.function == reading);
                match is_right {
                    true => (gear.weak_point, gear.guarded_until) = (None, now + GUARD_TURNS),
                    false => gear.job = Some((Job::Reset, RESET_TURNS)),
                }
                events.push((id, Event::Gear(GearEvent::Decoded(is_right))));
            }
            Some((Job::Reset, _)) | None => {}
        }
    }

    /// Finds a weak point in `other`, and in each ship of its class and side that `id` can see.
    fn study(&mut self, id: ShipId, other: ShipId, events: &mut Events) -> Option<FunctionId> {
        if let Some(known) = self.weak_point(id, other) {
            return Some(known);
        }
        let (now, target) = (self.turns, &self.ships[other.0]);
        if self[id].picture_of(other).is_none() || now < target.gear.guarded_until {
            return None;
        }
        let open = target.each_function().filter(|&(function, state, spec)| {
            spec.analysable
                && state.remain > 0
                && spec.needed > 1
                && Some(function) != target.class.role(Role::Comms)
        });
        let open: Vec<_> = open.map(|(function, ..)| function).collect();
        let function = *open.get(self.dice.below(open.len() as u32) as usize)?;
        let (side, class) = (target.side, target.class.name.clone());
        let weak = WeakPoint {
            function,
            found_by: self[id].side,
            since: now,
        };
        for contact in self[id].contacts.clone().iter() {
            let ship = &mut self[contact.ship()];
            let is_open = now >= ship.gear.guarded_until
                && (ship.gear.weak_point.is_none() || contact.ship() == other);
            if ship.side == side && ship.class.name == class && is_open {
                ship.gear.weak_point = Some(weak);
                events.push((contact.ship(), Event::Gear(GearEvent::Exposed)));
            }
        }
        Some(function)
    }
}
