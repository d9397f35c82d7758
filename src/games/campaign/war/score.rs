//! How each side stands in points.

use std::cmp::Reverse;

use super::{SideId, View, War};

/// A side's score. The fields are compared in order, so later fields break ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score {
    pub points: u32,
    pub clans: u32,
    pub capitals: u32,
    pub stars: u32,
}

impl Score {
    /// What a capital is worth. Any other star is a point.
    pub(crate) const CAPITAL: u32 = 4;
}

impl View<'_> {
    pub(crate) fn score(self) -> Score {
        let is_capital = |&(id, _): &_| self.capital_of(id).is_some();
        let capitals = self.colonies().filter(is_capital).count() as u32;
        let stars = self.colonies().count() as u32;
        Score {
            points: stars - capitals + Score::CAPITAL * capitals,
            clans: self.colonies().map(|(_, colony)| colony.clans()).sum(),
            capitals,
            stars,
        }
    }
}

impl War {
    /// Every side, best first.
    pub(crate) fn ranks(&self) -> Vec<(Score, SideId)> {
        let mut ranks = Vec::from_iter(self.side_ids().map(|side| (self.view(side).score(), side)));
        ranks.sort_by_key(|&(score, _)| Reverse(score));
        ranks
    }
}
