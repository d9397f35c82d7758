//! Adds ships to a game that is under way.

use crate::games::bridge::Bridge;
use crate::starship::captain::Mind;
use crate::starship::scenario::{MAX_ID, Voice};
use crate::starship::sim::{Ship, ShipId};

impl Bridge {
    /// Adds a ship with no captain, in the place that the plot has kept for its id if there is one.
    pub(crate) fn launch(&mut self, mut ship: Ship) -> ShipId {
        let kept = self
            .universe
            .ships
            .iter()
            .position(|kept| kept.is_awaited && kept.id == ship.id);
        if let Some(id) = kept.map(ShipId) {
            ship.muster(id);
            self.universe[id] = ship;
            return id;
        }
        self.minds.push(Mind::default());
        self.story.voices.push(Voice::default());
        self.universe.add(ship)
    }

    /// `stem` with a number higher than any that follows it in an id or a star's name, if that is short enough.
    pub(crate) fn free_id(&self, stem: &str) -> Option<String> {
        let ids = self
            .universe
            .ships
            .iter()
            .map(|ship| &ship.id)
            .chain(self.universe.stars.iter().map(|star| &star.name));
        let highest = ids
            .filter_map(|id| id.strip_prefix(stem)?.parse::<u32>().ok())
            .max();
        Some(format!("{stem}{}", u64::from(highest.unwrap_or(0)) + 1))
            .filter(|id| id.len() <= MAX_ID)
    }
}
