//! A scenario with parts that cannot work fails `check`, but is played, and only the GM is told.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use crate::host::command_line::run;
use crate::support::{Launch, assert_has};

const TRAINING: &str = include_str!("../../scenarios/training.toml");

/// The training mission, with one more event that has this effect.
fn with_effect(effect: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    let path = folder.path().join("mine.toml");
    let event = format!("[[event]]\nname = 'slip'\ndo = ['{effect}']\n");
    fs::write(&path, TRAINING.to_owned() + &event).unwrap();
    (folder, path.display().to_string())
}

#[test]
fn check_fails_on_a_fault_but_not_on_a_warning() {
    for (effect, expected, said) in [
        ("BOARD F0", 1, "F0 has a crew aboard"),
        (
            "FLAG KIDN ON",
            0,
            "warning: no condition reads the flag KIDN",
        ),
    ] {
        let (_folder, path) = with_effect(effect);
        let (status, _, errors) = run(&["check", &path], "");
        assert_eq!(status, expected, "{errors}");
        assert_has(&errors, said);
    }
}

#[test]
fn run_plays_it_and_keeps_the_notes_out_of_the_transcript() {
    let (_folder, path) = with_effect("BOARD F0");
    let play = |name| run(&["run", name, "--script", "-", "--seed", "1"], "wait 3\n");
    let (status, transcript, errors) = play(&path);
    assert_eq!((status, transcript), (0, play("training").1));
    assert_has(&errors, "F0 has a crew aboard");
}

#[test]
fn the_host_tells_the_gm_as_it_starts() {
    let (_folder, path) = with_effect("BOARD F0");
    let mut host = Launch::new(&["host", &path, "--headless"]).piped();
    host.gm.expect("F0 has a crew aboard");
    host.gm.expect("The clock is running");
}

#[test]
fn scenario_tells_the_gm_and_no_player() {
    let (_folder, path) = with_effect("BOARD F0");
    let script = format!("0: WHO\nGM: SCENARIO {path}\n0: WHO\n");
    let (_, transcript, _) = run(&["run", "training", "--script", "-"], &script);
    let told = Vec::from_iter(
        transcript
            .lines()
            .filter(|line| line.contains("bridgecrew check")),
    );
    assert!(
        matches!(told[..], [line] if line.starts_with("GM|")),
        "{transcript}"
    );
}
