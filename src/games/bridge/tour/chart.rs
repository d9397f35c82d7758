//! The tour's acts, refits and backgrounds, read from `assets/tour.toml`. A save holds only their names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, Fortunes};

pub(crate) static CHART: LazyLock<Chart> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/tour.toml")).expect("the tour is valid")
});

/// How many finales may be lost before the tour ends all the same.
const FINALES_LOST: usize = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chart {
    pub prologue: String,
    /// How the tour ends for a crew that loses its finales.
    retirement: String,
    /// The missions that never count.
    pub drills: Vec<String>,
    /// The mission that counts however often it is played.
    pub routine: String,
    /// The mission that follows the first loss.
    inquiry: String,
    /// Each counter that is a standing, with its nation.
    pub nations: Vec<(String, String)>,
    /// Each rank, with the merit that it takes.
    pub ranks: Vec<(String, u32)>,
    /// Each background, with the knack that it helps.
    pub backgrounds: Vec<(String, String)>,
    /// The flaw that goes with being bad at each knack.
    pub flaws: BTreeMap<String, String>,
    /// The last is the finales.
    act: Vec<Act>,
    mission: BTreeMap<String, Mission>,
    pub refit: BTreeMap<String, Refit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Act {
    title: String,
    /// How many of its missions are played.
    plays: usize,
    missions: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mission {
    pub pitch: String,
    /// A standing, and the least that it must be for the mission to be offered.
    needs: Option<(String, i64)>,
    /// How the tour ends if this finale is won.
    epilogue: Option<String>,
}

/// What a refit changes, each as a percent.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Refit {
    pub cost: u32,
    pub shields: i32,
    pub beams: i32,
    pub missiles: i32,
    pub battery: i32,
    pub power: i32,
    pub speed: i32,
    pub turning: i32,
    pub sensors: i32,
    pub marines: i32,
}

impl Refit {
    /// What it gives and what it takes, such as `shields +25%, speed -15%`.
    pub(crate) fn effects(&self) -> String {
        let mut all = [
            ("shields", self.shields),
            ("beams", self.beams),
            ("missiles", self.missiles),
            ("battery", self.battery),
            ("power", self.power),
            ("speed", self.speed),
            ("turning", self.turning),
            ("sensors", self.sensors),
            ("marines", self.marines),
        ];
        all.sort_by_key(|&(_, percent)| -percent);
        let changed = all.iter().filter(|(_, percent)| *percent != 0);
        Vec::from_iter(changed.map(|(what, percent)| format!("{what} {percent:+}%"))).join(", ")
    }
}

impl Chart {
    fn finales<'a>(&self, log: &[&'a Entry]) -> Vec<&'a Entry> {
        let is_finale = |entry: &&Entry| {
            self.act
                .last()
                .is_some_and(|act| act.missions.contains(&entry.mission))
        };
        log.iter().copied().filter(is_finale).collect()
    }

    /// How the tour has ended, if it has.
    pub(crate) fn epilogue(&self, log: &[&Entry]) -> Option<&str> {
        let finales = self.finales(log);
        let won = finales
            .iter()
            .find(|entry| entry.won)
            .and_then(|entry| self.mission.get(&entry.mission)?.epilogue.as_deref());
        won.or((finales.len() >= FINALES_LOST).then_some(&self.retirement))
    }

    fn act_after(&self, log: &[&Entry]) -> &Act {
        let is_open = |act: &&Act| {
            log.iter()
                .filter(|entry| act.missions.contains(&entry.mission))
                .count()
                < act.plays
        };
        self.act
            .iter()
            .find(is_open)
            .unwrap_or(&self.act[self.act.len() - 1])
    }

    /// The title of the act that the tour has reached.
    pub(crate) fn act_title(&self, log: &[&Entry]) -> &str {
        &self.act_after(log).title
    }

    /// The missions that the captain may choose among.
    pub(crate) fn offers(&self, log: &[&Entry], fortunes: &Fortunes) -> Vec<(&str, &Mission)> {
        let is_new = |name: &&String| log.iter().all(|entry| entry.mission != **name);
        let is_earned = |name: &&String| {
            self.mission[*name]
                .needs
                .as_ref()
                .is_none_or(|(counter, least)| fortunes.count(counter) >= *least)
        };
        let fresh = self.act_after(log).missions.iter().filter(is_new);
        let mut names: Vec<_> = fresh.clone().filter(is_earned).collect();
        if self.epilogue(log).is_some() {
            return Vec::new();
        } else if log
            .last()
            .is_some_and(|entry| !entry.won && !entry.is_contest)
            && is_new(&&self.inquiry)
        {
            names = vec![&self.inquiry];
        } else {
            // A crew that nobody likes must still be given something to do.
            names = if names.is_empty() {
                fresh.collect()
            } else {
                names
            };
            names.push(&self.routine);
        }
        names
            .into_iter()
            .map(|name| (name.as_str(), &self.mission[name]))
            .collect()
    }
}
