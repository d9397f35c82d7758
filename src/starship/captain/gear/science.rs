//! ZZ, analysis and the computer.

use super::Target;
use crate::starship::captain::{Mind, Mission, Sight};
use crate::starship::sim::{FREQUENCIES, GearOrder, Job, Picture};

/// ZZ is switched on for a target this near.
const LISTENING: u32 = 3000;

/// Turns that a cipher takes to read: for an automatic officer, and for a captain with a whole ship to run.
const READING: (u64, u64) = (3, 60);

impl Mind {
    /// Halves the span that is left of the target's frequency, or else of a hidden ship's.
    pub(super) fn tune(&self, sight: &Sight, target: Target) -> Option<GearOrder> {
        let gear = Some(&sight.ship.gear).filter(|_| sight.ship.class.gear.tuner > 0)?;
        let is_wanted = match target {
            Some((_, target)) => sight.range(target) < LISTENING,
            None => {
                self.trail.is_some()
                    || matches!(self.mission, Mission::Attack(_))
                    || sight.has_lost_an_enemy(LISTENING)
            }
        };
        let trace = gear.traces.iter().find(|trace| match target {
            Some((id, _)) => trace.ship == id,
            None => sight.picture(trace.ship).is_none(),
        });
        let (low, high) = trace.map_or((1, FREQUENCIES), |trace| trace.span);
        let dial = is_wanted.then_some(low.midpoint(high));
        (dial != gear.dial).then_some(GearOrder::Tune(dial))
    }
}

/// Keeps an analysis of the target fresh while its weak point is unknown.
pub(super) fn analyse(sight: &Sight, target: Target) -> Option<GearOrder> {
    let ((id, target), ship) = (target?, sight.ship);
    let is_needed = match sight.weak_point(id) {
        Some(_) => ship.scan_of(id).is_none_or(|scan| scan.analysed.is_none()),
        None => !ship.can_study(id, sight.turn() + 2),
    };
    let is_possible = target.class.analysable && sight.picture(id) == Some(Picture::Clear);
    (ship.class.gear.aim > 0 && is_needed && is_possible).then_some(GearOrder::Analyse(id))
}

/// Covers our own weak point first, and otherwise looks for the target's.
pub(super) fn compute(sight: &Sight, target: Target) -> Option<GearOrder> {
    let (ship, job) = (sight.ship, sight.ship.gear.job);
    let reading = if ship.manned { READING.0 } else { READING.1 };
    if let Some(cipher) = ship
        .cipher()
        .filter(|it| sight.turn() >= it.since + reading)
    {
        let is_free = matches!(job, None | Some((Job::Study(_), _)));
        return is_free.then_some(GearOrder::Compute(Job::Decode(cipher.function)));
    }
    let (id, target) = target?;
    let is_due = job.is_none() && sight.weak_point(id).is_none() && sight.range(target) < LISTENING;
    (ship.class.gear.study > 0 && is_due && ship.can_study(id, sight.turn()))
        .then_some(GearOrder::Compute(Job::Study(id)))
}
