//! Fetching a ship from memory while the one before it is dealt with.
//!
//! Thousands of ships do not fit the processor's cache, and the work on each is too branchy for the
//! processor to see the next one coming.

use prefetch_index::prefetch_index;

use super::{ShipId, Universe};

const CACHE_LINE: usize = 64;

impl Universe {
    /// For a pass that looks at the whole of each ship, and has reached this one. It changes nothing.
    pub fn prefetch_after(&self, id: ShipId) {
        if let Some(ship) = self.ships.get(id.0 + 3) {
            prefetch(&ship.functions);
            prefetch(&ship.shields);
            prefetch(&ship.beams);
            prefetch(&ship.tubes);
            prefetch(&ship.contacts);
        }
        prefetch_index(&self.ships, id.0 + 6);
    }
}

fn prefetch<T>(list: &[T]) {
    for index in (0..list.len()).step_by((CACHE_LINE / size_of::<T>()).max(1)) {
        prefetch_index(list, index);
    }
}
