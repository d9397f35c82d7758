//! Every shipped mission can be won by its players, is never won by idling, and can reach each of its endings.

mod library;
mod shipped;
mod table;
mod tour;
mod typist;
mod work;

use std::fs;

use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::host::script;
use bridgecrew::starship::scenario::{self, Difficulty};
use bridgecrew::store::Store;

use shipped::{LONGEST_WAIT, load, missions, path, plans, tally};
use table::Table;

macro_rules! prove {
    ($($name:ident)*) => {$(
        mod $name {
            #[test]
            fn is_won_by_a_script_of_player_commands() {
                super::script_wins(stringify!($name));
            }

            #[test]
            fn is_never_won_by_an_idle_crew() {
                super::idling_loses(stringify!($name));
            }

            #[test]
            fn can_reach_each_ending() {
                super::endings_come(stringify!($name));
            }

            #[test]
            fn can_be_won_at_each_difficulty() {
                super::each_level_is_won(stringify!($name));
            }
        }
    )*};
}

prove!(
    training customs lighthouse rescue duel border hunt convoy quarantine salvage tribunal covert
    siege wedding mutiny plato audit hatching freeport regatta auction patrol skirmish versus
);

/// What the typist types as it follows a mission's first plan with seed 1, as a script for `run`.
pub fn winning_script(name: &str) -> String {
    let mut table = Table::new(&load(name), 1);
    typist::play(&mut table, &plans(name)[0].1);
    table.script
}

fn script_wins(name: &str) {
    let (scenario, script) = (load(name), winning_script(name));

    for line in script.lines() {
        let by_hand = line.starts_with("0: ");
        assert!(by_hand || line.starts_with("wait "), "{line}");
    }
    let (data, mut transcript) = (tempfile::tempdir().unwrap(), Vec::new());
    let game = Bridge::new(scenario, 1, Start::Running);
    script::run(
        game,
        &script,
        &Store::new(data.path().to_owned()),
        &mut transcript,
    )
    .unwrap();
    let won = String::from_utf8(transcript)
        .unwrap()
        .contains("0| * MISSION WON");
    assert!(won, "{name}'s first plan no longer wins");
}

fn idling_loses(name: &str) {
    let mut scenario = load(name);
    for seed in 0..12 {
        scenario.story.difficulty = Difficulty::NAMED[seed as usize % 3].1;
        assert!(!Table::new(&scenario, seed).sit_out(), "seed {seed}");
    }
}

fn each_level_is_won(name: &str) {
    let (mut scenario, plan) = (load(name), plans(name).remove(0).1);
    for (word, level) in Difficulty::NAMED {
        scenario.story.difficulty = level;
        assert!(
            (1..=40).any(|seed| typist::play(&mut Table::new(&scenario, seed), &plan)),
            "{word}"
        );
    }
}

/// The missions that are not stories.
const EXERCISES: [&str; 3] = ["training", "skirmish", "versus"];

#[test]
fn no_seat_of_three_five_or_eight_waits_over_three_minutes_in_a_story() {
    for name in missions().filter(|name| !EXERCISES.contains(name)) {
        let (work, end) = shipped::work(&load(name), &plans(name)[0].1);
        for (seat, turns) in [3, 5, 8].map(|crew| work.longest(crew, end)) {
            assert!(turns <= LONGEST_WAIT, "{name}: {seat} waits {turns} turns");
        }
    }
}

#[test]
fn every_story_is_sound_and_puts_at_least_two_questions_to_the_captain_in_its_walkthrough() {
    for name in missions().filter(|name| !EXERCISES.contains(name)) {
        assert_eq!(
            Bridge::vet(&load(name)).unwrap(),
            Default::default(),
            "{name}"
        );
        let mut table = Table::new(&load(name), 1);
        typist::play(&mut table, &plans(name)[0].1);
        let asked = table
            .transcript
            .lines()
            .filter(|line| line.contains(" 0| * ") && line.contains("wants the captain's answer"));
        assert!(asked.count() >= 2, "{name}");
    }
}

fn endings_come(name: &str) {
    let (scenario, plans) = (load(name), plans(name));
    for ending in &scenario.story.plot.endings {
        let planned = plans
            .iter()
            .any(|(words, _)| ending.text.starts_with(words));
        assert!(planned, "no plan reaches: {}", ending.text);
    }
    for (words, plan) in plans {
        let mut table = Table::new(&scenario, 1);
        typist::play(&mut table, &plan);
        let last: Vec<_> = table.transcript.lines().rev().take(70).collect();
        let last: Vec<_> = last.into_iter().rev().collect();
        assert!(
            table.transcript.contains(&format!(". {words}")),
            "no `{words}` after:\n{}",
            last.join("\n")
        );
    }
}

#[test]
fn at_every_turn_of_a_walkthrough_the_screen_has_a_task_and_a_countdown() {
    for name in ["duel", "rescue", "hunt"] {
        let mut table = Table::new(&load(name), 1);
        table.watches = true;
        assert!(typist::play(&mut table, &plans(name)[0].1));
        assert_eq!(table.aimless, [0_u64; 0], "{name}");
    }
}

#[test]
fn every_mission_has_orders_notes_and_a_line_in_the_docs() {
    let docs = fs::read_to_string(path("docs/missions.md")).unwrap();
    let shipped = scenario::shipped();
    for name in missions() {
        let scenario = load(name);
        assert!(
            shipped.contains(&(name, scenario.story.summary.clone())),
            "{name}"
        );
        assert!(
            scenario
                .crews
                .iter()
                .all(|crew| crew.records[0].number == 0),
            "{name}"
        );
        assert!(!scenario.story.plot.notes.is_empty(), "{name}");
        let length = scenario.story.summary.split('.').next().unwrap();
        assert!(docs.contains(&format!("| `{name}` | {length} |")), "{name}");
    }
}

#[test]
fn a_skirmish_is_harder_at_each_level_and_differs_with_the_seed() {
    let (scenario, plan) = (load("skirmish"), plans("skirmish").remove(0).1);
    let [easy, _, hard] = Difficulty::NAMED.map(|(_, level)| level);
    let [easy, hard] = [easy, hard].map(|level| tally(&scenario, level, Some(&plan), 10));
    assert!(easy.won >= 90 && hard.won < easy.won && easy.minutes.is_some());
    let force = |seed| {
        let table = Table::new(&scenario, seed);
        Vec::from_iter(
            table
                .universe()
                .ships
                .iter()
                .map(|ship| ship.class.name.clone()),
        )
    };
    assert_eq!(force(1), force(1));
    assert!(std::collections::BTreeSet::from_iter((0..10).map(force)).len() >= 7);
}

#[test]
fn a_drawn_versus_is_won_by_neither_crew_and_neither_knows_the_others_tender() {
    let mut table = Table::new(&load("versus"), 1);
    typist::play(
        &mut table,
        "DIRECT T1; 1: DIRECT S1; ORDER K1 WAIT; 1: ORDER K1 WAIT",
    );
    for told in [
        "0| ? ",
        "1| ? ",
        "1| K1 acknowledges",
        "0| * MISSION DRAWN",
        "1| * MISSION DRAWN",
    ] {
        assert!(
            table.transcript.contains(told),
            "{told}:\n{}",
            table.transcript
        );
    }
    assert_eq!(table.transcript.matches("| ? ").count(), 3);
}

#[test]
fn the_designers_guide_builds_a_mission_that_is_sound_at_each_step_and_is_won_by_its_script() {
    let guide = fs::read_to_string(path("docs/designing.md"))
        .unwrap()
        .replace('\r', "");
    let blocks = |kind| {
        guide
            .split("```")
            .filter_map(move |block| block.strip_prefix(kind))
    };
    let mut text = String::new();
    for step in blocks("toml\n") {
        text += step;
        Bridge::vet(&scenario::parse("guide", &text).unwrap())
            .unwrap()
            .ensure_sound()
            .unwrap();
    }
    let scenario = scenario::parse("guide", &text).unwrap();
    assert!(!Table::new(&scenario, 1).sit_out());
    let (data, mut transcript) = (tempfile::tempdir().unwrap(), Vec::new());
    let (game, store) = (
        Bridge::new(scenario, 1, Start::Running),
        Store::new(data.path().to_owned()),
    );
    script::run(
        game,
        blocks("script\n").next().unwrap(),
        &store,
        &mut transcript,
    )
    .unwrap();
    let transcript = String::from_utf8(transcript).unwrap();
    for told in [
        "On what grounds?",
        "In PALL",
        "Objective done",
        "MISSION WON",
        "Crowns +100",
    ] {
        assert!(transcript.contains(told), "{told}:\n{transcript}");
    }
}

#[test]
fn vahl_cannot_be_beaten_by_sitting_still_nose_on() {
    for seed in 1..=5 {
        let mut table = Table::new(&load("duel"), seed);
        let volleys = "COURSE K1; BLOCK K1; CHARGE; BFIRE; MLOCK K1; MLOAD; MFIRE\n".repeat(100);
        let plan = format!(
            "SEND K1 I owe nothing; FUSE ON; GM: DMOVE F0 TALLOW 0 0; GM: EVENT FIRST_BOUT; GM: DEACTIVATE K2; GM: EVENT SECOND_BOUT; {volleys}"
        );
        assert!(!typist::play(&mut table, &plan), "seed {seed}");
        assert!(table.own().1.destroyed, "seed {seed}");
    }
}
