//! How far the turn has got for each side.
//!
//! With several human sides, making everyone wait for a battle would reveal that there is one. So sides
//! and planets that are not in a battle finish the turn at once, and go on to the next.

use serde::{Deserialize, Serialize};

use super::{PlanetId, SideId, War};

/// The sides and planets whose turn is held up by a battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Backlog {
    pub sides: Vec<SideId>,
    pub planets: Vec<PlanetId>,
}

impl War {
    /// The turn number that is shown in public: the next turn, once any side has gone on to it.
    pub(crate) fn open_turn(&self) -> u32 {
        self.turn + u32::from(self.backlog.is_some())
    }

    /// The turn that a side is in.
    pub(crate) fn turn_of(&self, side: SideId) -> u32 {
        self.open_turn() - u32::from(self.is_behind(side))
    }

    /// Whether a side has ended its orders for the open turn.
    pub(crate) fn has_ended(&self, side: SideId) -> bool {
        self[side].ready && !self.is_behind(side)
    }

    /// Whether a side has a part in a battle that is still to be decided.
    pub(crate) fn is_in_battle(&self, side: SideId) -> bool {
        self.battles.iter().any(|battle| battle.involves(side))
    }

    /// The other human sides that a side is waiting for, as far as it is allowed to know.
    pub(crate) fn awaited_by(&self, side: SideId) -> impl Iterator<Item = SideId> {
        let own = self
            .battles
            .iter()
            .filter(move |battle| battle.involves(side));
        let is_awaited = move |other| match self.is_in_battle(side) {
            true => own.clone().any(|battle| battle.waits_for(other)),
            false => !self.has_ended(other),
        };
        self.humans()
            .filter(move |&other| other != side && is_awaited(other))
    }

    fn is_behind(&self, side: SideId) -> bool {
        self.backlog
            .as_ref()
            .is_some_and(|backlog| backlog.sides.contains(&side))
    }
}
