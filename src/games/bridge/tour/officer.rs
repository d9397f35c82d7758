//! The players' characters, what each does in a mission, and what comes of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Tour;
use super::chart::CHART;
use crate::common::dice::Dice;
use crate::contract::Station;
use crate::starship::scenario::KNACKS;

/// What a knack adds to a roll, and a flaw takes off.
const KNACK: i32 = 2;
/// What anyone adds to a roll.
pub(crate) const TRAINING: i32 = 1;
/// The most citations in one mission that count toward promotion.
const CITATIONS_COUNTED: usize = 2;

/// Who an officer is. What they have done is in the tour's log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Officer {
    pub name: String,
    pub background: String,
    /// The knack that the background helps a little with.
    pub schooling: String,
    pub knack: String,
    pub flaw: String,
    /// The knack that the flaw spoils.
    pub weakness: String,
}

/// One officer's part in one mission.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Duty {
    /// The commands that they gave at each station of the first crew.
    pub stations: BTreeMap<Station, u32>,
    /// The names of those commands.
    pub commands: BTreeSet<String>,
    pub is_captain: bool,
    pub citations: Vec<String>,
    /// The function in which they were hurt.
    pub wound: Option<String>,
}

impl Officer {
    pub(crate) fn roll(name: &str, knack: Option<&str>, dice: &mut Dice) -> Self {
        let mut pick = |count: usize| dice.below(count as u32) as usize;
        let (background, schooling) = CHART.backgrounds[pick(CHART.backgrounds.len())].clone();
        let knack = knack.unwrap_or(KNACKS[pick(KNACKS.len())]);
        let flaws: Vec<_> = CHART
            .flaws
            .iter()
            .filter(|(weakness, _)| *weakness != knack && **weakness != schooling)
            .collect();
        let (weakness, flaw) = flaws[pick(flaws.len())];
        Self {
            name: name.to_owned(),
            background,
            schooling,
            knack: knack.to_owned(),
            flaw: flaw.clone(),
            weakness: weakness.clone(),
        }
    }
}

impl Duty {
    /// The posts that were held, the busiest first.
    pub(crate) fn posts(&self) -> Vec<&'static str> {
        let mut stations: Vec<_> = self.stations.iter().collect();
        stations.sort_by_key(|&(_, &commands)| std::cmp::Reverse(commands));
        self.is_captain
            .then_some("CAPTAIN")
            .into_iter()
            .chain(stations.into_iter().map(|(station, _)| station.code()))
            .collect()
    }
}

impl Tour {
    /// The officer with this name, in any letter case.
    pub(crate) fn officer(&self, name: &str) -> Option<&Officer> {
        self.officers
            .iter()
            .find(|officer| officer.name.eq_ignore_ascii_case(name))
    }

    /// Each mission in which an officer has served, with their part in it.
    pub(crate) fn service<'a>(
        &'a self,
        officer: &'a Officer,
    ) -> impl DoubleEndedIterator<Item = (&'a super::Entry, &'a Duty)> {
        self.entries()
            .into_iter()
            .filter_map(|entry| Some((entry, entry.duties.get(&officer.name)?)))
    }

    /// An officer's place in the list of ranks after their first so many missions.
    pub(crate) fn grade_after(&self, officer: &Officer, missions: usize) -> usize {
        let merits = self.service(officer).take(missions).map(|(entry, duty)| {
            2 + usize::from(entry.won) + duty.citations.len().min(CITATIONS_COUNTED)
        });
        let merit: usize = merits.sum();
        CHART
            .ranks
            .iter()
            .rposition(|&(_, needed)| merit >= needed as usize)
            .unwrap_or(0)
    }

    /// An officer's rank and name.
    pub(crate) fn style(&self, officer: &Officer) -> String {
        let rank = if self.captain.as_ref() == Some(&officer.name) {
            "Captain"
        } else {
            &CHART.ranks[self.grade_after(officer, usize::MAX)].0
        };
        format!("{rank} {}", officer.name)
    }

    /// Whether an officer was hurt in the last mission that they served in.
    pub(crate) fn is_wounded(&self, officer: &Officer) -> bool {
        self.service(officer)
            .next_back()
            .is_some_and(|(_, duty)| duty.wound.is_some())
    }

    /// What an officer adds to a roll.
    pub(crate) fn bonus(&self, officer: &Officer, knack: &str) -> i32 {
        let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
        TRAINING + when(officer.knack == knack, KNACK) + when(officer.schooling == knack, 1)
            - when(officer.weakness == knack, KNACK)
            + self.grade_after(officer, usize::MAX) as i32 / 2
            - when(self.is_wounded(officer), 1)
    }
}
