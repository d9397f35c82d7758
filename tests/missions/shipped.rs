//! The shipped missions, their plans, and the figures in `docs/missions.md`.

use std::fs;
use std::path::PathBuf;

use bridgecrew::starship::scenario::{self, Difficulty, Scenario};

use super::table::Table;
use super::typist;
use super::work::Work;

/// Every shipped scenario that can be won.
pub fn missions() -> impl Iterator<Item = &'static str> {
    scenario::shipped()
        .into_iter()
        .map(|(name, _)| name)
        .filter(|&name| name != "manual")
}

/// A file's place, from the project's root.
pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn load(name: &str) -> Scenario {
    scenario::load(path(&format!("scenarios/{name}.toml")).to_str().unwrap()).unwrap()
}

/// A mission's plans, each after `= ` and the first words of the ending that it reaches with seed 1.
/// The first is the walkthrough, which plays the whole mission with no help from the GM.
pub fn plans(name: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(path(&format!("tests/missions/plans/{name}.plan"))).unwrap();
    let sections = format!("\n{text}");
    let plan = |section: &str| {
        let (ending, plan) = section.split_once('\n').unwrap_or((section, ""));
        (ending.trim().to_owned(), plan.to_owned())
    };
    sections.split("\n= ").skip(1).map(plan).collect()
}

/// How some games went.
pub struct Tally {
    /// The percent that were won.
    pub won: u64,
    /// The median length of those, in minutes.
    pub minutes: Option<u64>,
}

/// Plays seeds 1 to `games` by a plan, or with no plan by automatic officers.
pub fn tally(scenario: &Scenario, level: Difficulty, plan: Option<&str>, games: u64) -> Tally {
    let mut scenario = scenario.clone();
    scenario.story.difficulty = level;
    let play = |seed| {
        let mut table = Table::new(&scenario, seed);
        if plan.is_none() {
            table.game.automate();
        }
        typist::play(&mut table, plan.unwrap_or_default()).then(|| table.universe().turns)
    };
    let mut wins: Vec<_> = (1..=games).filter_map(play).collect();
    wins.sort_unstable();
    Tally {
        won: wins.len() as u64 * 100 / games,
        minutes: wins.get(wins.len() / 2).map(|turns| (turns + 15) / 30),
    }
}

/// Three minutes.
pub const LONGEST_WAIT: u64 = 90;

/// Each station's work in a plan's game with seed 1, and that game's length.
pub fn work(scenario: &Scenario, plan: &str) -> (Work, u64) {
    let mut table = Table::dealt(scenario, 1);
    assert!(
        typist::play(&mut table, plan),
        "the waits must be those of a game that is won"
    );
    (
        table.work.take().unwrap_or_default(),
        table.universe().turns,
    )
}
