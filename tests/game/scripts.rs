//! Script mode and its transcript.

use bridgecrew::bridge::{Bridge, Start};
use bridgecrew::store::Store;
use bridgecrew::{scenario, script};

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
