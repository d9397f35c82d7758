//! What passes between sides: messages, offers, truces and alliances.

use serde::{Deserialize, Serialize};

use super::{SideId, View, War};

/// The most messages and offers that one side may send another in a turn.
pub(crate) const MAX_LETTERS: usize = 5;
/// Turns for which a message is kept.
const KEPT: u32 = 5;

/// A way of being at peace, the loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Pact {
    /// Neither harms or hinders the other.
    Truce,
    /// A truce in which each sees what the other sees, and they fight side by side.
    Alliance,
}

/// A pact between two sides.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Treaty {
    pub sides: [SideId; 2],
    pub pact: Pact,
    /// The turn in which it began.
    pub signed: u32,
    /// Its last turn, once either side has broken it.
    pub until: Option<u32>,
}

/// A message, as its reader keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Letter {
    /// The reader's turn when it came.
    pub turn: u32,
    pub from: SideId,
    pub text: String,
}

impl Pact {
    /// Such as `a truce`.
    pub(crate) fn name(self) -> &'static str {
        ["a truce", "an alliance"][self as usize]
    }

    /// The command that offers it.
    pub(crate) fn command(self) -> &'static str {
        ["TRUCE", "ALLY"][self as usize]
    }
}

impl Treaty {
    pub(crate) fn binds(&self, one: SideId, other: SideId) -> bool {
        self.sides == [one, other] || self.sides == [other, one]
    }
}

impl War {
    fn treaty_in(&self, turn: u32, one: SideId, other: SideId) -> Option<Treaty> {
        let holds = |treaty: &Treaty| {
            treaty.binds(one, other) && treaty.until.is_none_or(|last| turn <= last)
        };
        self.treaties.iter().copied().find(holds)
    }

    /// The pact that holds in the turn being played.
    pub(crate) fn pact(&self, one: SideId, other: SideId) -> Option<Pact> {
        self.treaty_in(self.turn, one, other)
            .map(|treaty| treaty.pact)
    }

    pub(crate) fn are_enemies(&self, one: SideId, other: SideId) -> bool {
        one != other && self.pact(one, other).is_none()
    }

    pub(crate) fn post(&mut self, from: SideId, to: SideId, text: String) {
        let turn = self.turn_of(to);
        self[to].mail.retain(|letter| letter.turn + KEPT > turn);
        self[to].mail.push(Letter { turn, from, text });
    }

    /// Offers a pact, or with `None` takes back any offer, which breaks any treaty.
    pub(crate) fn offer(&mut self, from: SideId, to: SideId, pact: Option<Pact>) {
        match pact {
            Some(pact) => self[from].offers.insert(to, pact),
            None => self[from].offers.remove(&to),
        };
    }
}

impl View<'_> {
    pub(crate) fn treaty(self, other: SideId) -> Option<Treaty> {
        self.war.treaty_in(self.turn(), self.id, other)
    }

    pub(crate) fn is_enemy(self, other: SideId) -> bool {
        other != self.id && self.treaty(other).is_none()
    }

    /// Whether another side is an enemy, or soon will be.
    pub(crate) fn fears(self, other: SideId) -> bool {
        other != self.id
            && self
                .treaty(other)
                .is_none_or(|treaty| treaty.until.is_some())
    }

    /// What another side has offered. While a treaty stands its offer is not shown, so that breaking one gives no early warning.
    pub(crate) fn offer_from(self, other: SideId) -> Option<Pact> {
        let offer = self.war[other].offers.get(&self.id).copied();
        offer.filter(|&offer| self.treaty(other).is_none_or(|treaty| offer > treaty.pact))
    }

    /// The other sides that are still in the war.
    pub(crate) fn others(self) -> impl Iterator<Item = SideId> {
        self.war
            .side_ids()
            .filter(move |&side| side != self.id && !self.war[side].out)
    }
}
