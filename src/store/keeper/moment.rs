//! The game as it stood at one moment.
//!
//! Copying a large game takes a third as long as playing its turn, and the sim thread is idle
//! between turns. So a moment starts by sharing the game, and the store's thread makes the copy.

use std::sync::{Arc, Mutex};

use super::lock;
use crate::store::trail::Trail;

pub(super) struct Moment<G> {
    game: Mutex<Arc<G>>,
    pub trail: Trail,
}

impl<G: Clone> Moment<G> {
    pub fn of(game: &Arc<G>, trail: Trail) -> Arc<Self> {
        let game = Mutex::new(Arc::clone(game));
        Arc::new(Self { game, trail })
    }

    pub fn game(&self) -> Arc<G> {
        Arc::clone(&lock(&self.game))
    }

    /// Takes a copy of its own, if it is still sharing the game that is being played.
    pub fn detach(&self) {
        let shared = self.game();
        // One holder is this moment, and another this function.
        if Arc::strong_count(&shared) > 2 {
            let copy = Arc::new(G::clone(&shared));
            *lock(&self.game) = copy;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_stays_as_it_was_and_once_detached_leaves_the_game_unshared() {
        for detached in [false, true] {
            let mut game = Arc::new(1);
            let moment = Moment::of(&game, Trail::default());
            if detached {
                moment.detach();
            }
            assert_eq!(Arc::get_mut(&mut game).is_some(), detached);
            *Arc::make_mut(&mut game) = 2;
            assert_eq!(*moment.game(), 1);
        }
    }
}
