//! The running watch on other ships: contacts for SCI, and position updates for STRAT.

use super::Bridge;
use crate::game::{Station, Tone};
use crate::sim::Contact;

/// Turns between position updates: half a minute.
const UPDATE_INTERVAL: u64 = 15;

/// How many ships one notice names.
const NAMED: usize = 3;

impl Bridge {
    /// Tells SCI what has come onto the sensors and what has left them.
    pub(super) fn watch_contacts(&mut self, before: &[Contact]) {
        let ship = self.ship();
        if ship.destroyed {
            return;
        }
        let is_new = |c: &&Contact| {
            before
                .binary_search_by_key(&c.ship, |old| old.ship)
                .is_err()
        };
        let gained: Vec<_> = ship
            .contacts
            .iter()
            .filter(is_new)
            .map(|c| &self.universe[c.ship])
            .collect();
        let places = gained.iter().map(|other| {
            let (from, to) = (ship.position, other.position);
            format!(
                "{} heading {} distance {}",
                other.id,
                from.bearing(to),
                from.distance(to)
            )
        });
        let (places, ids) = (
            brief(places),
            brief(gained.iter().map(|other| other.id.clone())),
        );
        let is_lost = |c: &&Contact| ship.picture_of(c.ship).is_none() && !self.is_gone(c.ship);
        let lost = brief(
            before
                .iter()
                .filter(is_lost)
                .map(|c| self.universe[c.ship].id.clone()),
        );
        if let (Some(places), Some(ids)) = (places, ids) {
            self.tell(
                &[Station::Sci],
                Tone::Notice,
                &format!("New contact: {places}."),
            );
            self.headline(format!("New contact: {ids}"));
        }
        if let Some(lost) = lost {
            self.tell(
                &[Station::Sci],
                Tone::Notice,
                &format!("Contact lost: {lost}."),
            );
            self.headline(format!("Contact lost: {lost}"));
        }
    }

    /// Tells STRAT whose last known position has changed, those furthest out of date first.
    pub(super) fn update_positions(&mut self) {
        if self.universe.turns < self.crew().next_update || !self.clock.is_running() {
            return;
        }
        let mut moved: Vec<_> = (self.known().skip(1))
            .map(|(ship, fix)| {
                let told = self.crew().reported.get(&ship);
                (
                    told.map_or(u32::MAX, |told| told.distance(fix.position)),
                    ship,
                    fix.position,
                )
            })
            .filter(|&(drift, ..)| drift > 0)
            .collect();
        moved.sort_by_key(|&(drift, ..)| std::cmp::Reverse(drift));
        let entries = moved
            .iter()
            .map(|&(_, ship, at)| format!("{} {at}", self.universe[ship].id));
        let Some(entries) = brief(entries) else {
            return;
        };
        self.tell(
            &[Station::Strat],
            Tone::Notice,
            &format!("Position updated: {entries}"),
        );
        self.crew_mut().next_update = self.universe.turns + UPDATE_INTERVAL;
        let named = moved.iter().take(NAMED).map(|&(_, ship, at)| (ship, at));
        self.crew_mut().reported.extend(named);
    }
}

/// The first few items and a count of the rest, or `None` if there are none.
fn brief(mut items: impl Iterator<Item = String>) -> Option<String> {
    let named: Vec<_> = items.by_ref().take(NAMED).collect();
    let more = match items.count() {
        0 => String::new(),
        rest => format!(", and {rest} more"),
    };
    (!named.is_empty()).then(|| named.join(", ") + &more)
}
