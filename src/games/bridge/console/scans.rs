//! What the crew's scans have shown of other ships, kept for the main console.

use serde::{Deserialize, Serialize};

use crate::contract::scene::{Damage, Scan};
use crate::games::bridge::CrewMut;
use crate::games::bridge::reports::Subject;
use crate::games::bridge::story::Deed;
use crate::games::bridge::turn::SECONDS_A_TURN;
use crate::games::bridge::view::{CrewView, Depth};
use crate::starship::captain;
use crate::starship::sim::{Ship, ShipId};

/// How many ships' scans are kept. Past that the oldest is dropped.
const KEPT: usize = 50;

/// One ship, as scans have shown it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Scanned {
    pub ship: ShipId,
    scan: Scan,
    /// The turns in which its shields and its damage were read.
    shields_at: Option<u64>,
    damage_at: Option<u64>,
    /// The turn of its last scan of any kind.
    at: u64,
}

impl CrewMut<'_> {
    /// Makes a scan count: for the plot, for the gear, and on the main console.
    pub(crate) fn record_scan(
        &mut self,
        (target, via): (ShipId, ShipId),
        subject: Subject,
        depth: Depth,
    ) {
        let own = self.crew().ship;
        self.note(Deed::Scanned(target));
        self.keep_scan((target, via), subject, depth);
        self.universe
            .note_scan(own, target, depth == Depth::Analyse);
    }

    /// Keeps what a scan shows, if the crew's sensors or those of `via` can make it.
    fn keep_scan(&mut self, (target, via): (ShipId, ShipId), subject: Subject, depth: Depth) {
        let (view, now) = (self.view(), self.universe.turns);
        let Some(ship) = view
            .read(target, via, depth)
            .ok()
            .filter(|_| target != view.crew().ship)
        else {
            return;
        };
        let earlier = view.crew().scans.iter().find(|kept| kept.ship == target);
        let blank = || Scanned {
            ship: target,
            scan: Scan::default(),
            shields_at: None,
            damage_at: None,
            at: now,
        };
        let mut kept = earlier.cloned().unwrap_or_else(blank);
        kept.at = now;
        if view.fix(target).is_some_and(|fix| fix.identified) {
            kept.scan.name = Some(ship.name.clone());
        }
        if subject == Subject::General {
            (kept.scan.shields, kept.shields_at) = (Some(super::shields(ship)), Some(now));
        }
        if matches!(subject, Subject::General | Subject::Functions) {
            (kept.scan.damage, kept.damage_at) = (Some(captain::damage(ship)), Some(now));
            let failed = ship
                .each_function()
                .filter(|(_, function, spec)| depth.shows(spec) && function.failed(spec));
            kept.scan.failed = failed.map(|(_, _, spec)| spec.name.clone()).collect();
        }
        if depth == Depth::Analyse && matches!(subject, Subject::General | Subject::Beams) {
            let beams = ship
                .class
                .beams
                .iter()
                .filter(|beam| depth.shows(ship.function(beam.function).1));
            kept.scan.arcs = beams
                .map(|beam| ((beam.arc.from.tenths(), beam.arc.to.tenths()), beam.range))
                .collect();
        }
        let scans = &mut self.crew_mut().scans;
        scans.retain(|other| other.ship != target);
        scans.push(kept);
        scans.drain(..scans.len().saturating_sub(KEPT));
    }
}

pub(crate) fn of(view: CrewView, ship: ShipId) -> Option<Scan> {
    let kept = view.crew().scans.iter().find(|kept| kept.ship == ship)?;
    let oldest = kept.shields_at.into_iter().chain(kept.damage_at).min();
    Some(Scan {
        age: view.turns().saturating_sub(oldest.unwrap_or(kept.at)) * SECONDS_A_TURN,
        ..kept.scan.clone()
    })
}

/// The damaged functions of the crew's own ship, the worst first.
pub(super) fn own_damage(ship: &Ship) -> Vec<Damage> {
    let damaged = ship
        .each_function()
        .filter(|(_, function, spec)| function.remain < spec.points);
    let mut all: Vec<_> = damaged
        .map(|(_, function, spec)| Damage {
            function: spec.name.clone(),
            left: (u64::from(function.remain) * 100 / u64::from(spec.points)) as u32,
            failed: function.failed(spec),
        })
        .collect();
    all.sort_by_key(|damage| (!damage.failed, damage.left));
    all
}

/// What the officers have on a ship, for the captain.
pub(crate) fn edges(view: CrewView, ship: ShipId) -> Vec<(String, String)> {
    let edges = [
        (
            "ZZ",
            view.ship().is_locked_on(ship).then(|| "LOCKED".to_owned()),
        ),
        (
            "WEAK",
            view.weak_point(ship)
                .map(|function| view.function_name(ship, function).to_owned()),
        ),
        (
            "MARINES",
            view.marines_aboard(ship)
                .map(|party| party.count.to_string()),
        ),
    ];
    edges
        .into_iter()
        .filter_map(|(name, edge)| Some((name.to_owned(), edge?)))
        .collect()
}
