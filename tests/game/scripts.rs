//! Script mode and its transcript.

use std::fs;
use std::process::Command;

use bridgecrew::contract::scene::{Console, Phase, Scene};
use bridgecrew::contract::{Game, Input, Message, Output, SeatId, Tone};
use bridgecrew::games::bridge::{self, Bridge, Start};
use bridgecrew::host::script;
use bridgecrew::starship::scenario;
use bridgecrew::store::Store;

use crate::game::rig::{has, lacks};

fn transcript(scenario: &str, seed: u64, script: &str) -> String {
    let game = Bridge::new(scenario::load(scenario).unwrap(), seed, Start::Running);
    let data = tempfile::tempdir().unwrap();
    let mut out = Vec::new();
    script::run(game, script, &Store::new(data.path().to_owned()), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_transcript_shows_what_was_typed_and_what_each_terminal_got() {
    let text = transcript("manual", 1, "0: COURSE 900\nGM: FREEZE\nGM: QUIT\n0: WHO");
    assert!(
        text.contains("\n0> COURSE 900\n0| Course 900 (90.0 degrees).\nGM> FREEZE\n"),
        "{text}"
    );
    assert!(text.ends_with("GM| Goodbye.\n"), "{text}");
}

#[test]
fn the_seed_and_the_script_decide_the_transcript() {
    let play = |seed| transcript("training", seed, "wait 400\n0: REPORT FUNCTIONS");
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn a_spare_port_is_silent_until_it_is_given_a_station() {
    let script = "0: CONDITION RED\n0: GIVE SCI 4\n0: CONDITION BLUE";
    let text = transcript("manual", 1, script);
    has(&text, "4| * You now hold SCI.");
    has(&text, "4| * Condition BLUE.");
    lacks(&text, "4| * Condition RED.");
    lacks(&text, "5| ");
}

#[test]
fn a_picture_in_the_data_folder_is_named_without_that_folder() {
    let text = transcript("manual", 1, "GM: GMGM 0\n0: SNAP a.png");
    has(&text, "0| Picture written to a.png in the data folder.");
}

#[test]
fn only_a_line_at_a_desk_may_rewind() {
    for (script, expected) in [
        ("GM: rewi 3", true),
        ("GM: AS F0 REWIND 3", true),
        ("GM: 1", true),
        ("GM: GMGM 2\n2: REWIND 3", true),
        ("GM: AS F0 GMGM 2\n2: 1 3", true),
        ("0: GMGM 0\n0: REWIND 3\n0: 1", false),
        ("# REWIND\nGM: LOG Rewiring\nGM: SAVE rewind", false),
    ] {
        let lines = script::typed(script).unwrap();
        assert_eq!(bridge::may_rewind(&lines), expected, "{script}");
    }
}

#[test]
fn a_macro_from_a_file_can_rewind() {
    let data = tempfile::tempdir().unwrap();
    let (macros, script) = (data.path().join("ANN-0.BCM"), data.path().join("script"));
    fs::write(macros, "BRIDGECREW MACROS 1\n1 REWIND 3\n").unwrap();
    fs::write(&script, "GM: ME Ann\nGM: MACGET 0\nwait 5\nGM: 1").unwrap();
    let mut run = Command::new(env!("CARGO_BIN_EXE_bridgecrew"));
    run.args(["run", "manual", "--seed", "1", "--script"]);
    let done = run.arg(script).arg("--data").arg(data.path()).output();
    let text = String::from_utf8(done.unwrap().stdout).unwrap();
    has(&text, "rewound the game from turn 5 to turn 2.");
}

/// A game that stops after so many turns, and says as it closes how many it was given.
struct Timer {
    turns: u32,
    length: u32,
}

impl Game for Timer {
    fn handle(&mut self, input: Input) -> Vec<Output> {
        self.turns += u32::from(input == Input::Turn);
        Vec::new()
    }

    fn scenes(&self) -> Vec<Scene> {
        let phase = match self.turns < self.length {
            true => Phase::Running,
            false => Phase::Frozen,
        };
        vec![
            Console {
                phase,
                ..Console::default()
            }
            .into(),
        ]
    }

    fn close(&mut self) -> Vec<Output> {
        let last = Message::new(Tone::Reply, format!("Closed at {}.", self.turns));
        vec![Output::Say(SeatId::CONSOLE, last)]
    }
}

#[test]
fn a_game_that_is_played_on_is_closed_whether_or_not_it_ends() {
    let endless = "# The mission had not ended after 10800 more turns.\nGM| Closed at 10802.\n";
    for (length, expected) in [(7, "GM| Closed at 7.\n"), (u32::MAX, endless)] {
        let (data, mut out) = (tempfile::tempdir().unwrap(), Vec::new());
        let store = Store::new(data.path().to_owned());
        script::run_to_end(Timer { turns: 0, length }, "wait 2", &store, &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
