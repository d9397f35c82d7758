//! Finds the ships near a place without looking at them all.

use super::{Position, Ship, ShipId};

/// The height of one strip of space, in TSU.
const STRIP: f64 = 4000.0;

/// Every present ship, sorted into horizontal strips and then from west to east.
pub(crate) struct Grid(Vec<Entry>);

struct Entry {
    key: (i32, i32),
    position: Position,
    ship: ShipId,
}

fn key(x: f64, y: f64) -> (i32, i32) {
    ((y / STRIP) as i32, x as i32)
}

impl Grid {
    /// Sorts the ships as they stand.
    pub(super) fn new(ships: &[Ship]) -> Self {
        let present = ships.iter().enumerate().filter(|(_, s)| s.is_present());
        let mut entries: Vec<_> = present
            .map(|(index, ship)| Entry {
                key: key(ship.position.x, ship.position.y),
                position: ship.position,
                ship: ShipId(index),
            })
            .collect();
        entries.sort_by_key(|entry| entry.key);
        Self(entries)
    }

    /// Each ship within `radius` of `centre`, with its distance.
    pub(super) fn within(
        &self,
        centre: Position,
        radius: u32,
    ) -> impl Iterator<Item = (ShipId, u32)> {
        // One more than the radius, because distances are truncated.
        let reach = f64::from(radius) + 1.0;
        let (south, west) = key(centre.x - reach, centre.y - reach);
        let (north, east) = key(centre.x + reach, centre.y + reach);
        (south..=north)
            .flat_map(move |strip| {
                let start = self.0.partition_point(|entry| entry.key < (strip, west));
                let rest = self.0[start..].iter();
                rest.take_while(move |entry| entry.key <= (strip, east))
            })
            .map(move |entry| (entry.ship, centre.distance(entry.position)))
            .filter(move |&(_, distance)| distance <= radius)
    }
}
