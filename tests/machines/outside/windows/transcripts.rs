//! A seed decides the same game on Windows as on Linux.

use std::fs;

use super::wine::{Wine, output_of};
use crate::missions::winning_script;
use crate::support::{assert_has, program};

/// Plays a script on both systems, and gives the transcript on which they agree.
fn on_both(args: &str, script: &str) -> String {
    let wine = Wine::start();
    fs::write(wine.path("script"), script).unwrap();
    let args = format!("{args} --seed 1 --script script");
    let linux = output_of(program().args(args.split(' ')).current_dir(wine.path("")));
    let windows = output_of(&mut wine.program(&args));
    for (number, (linux, windows)) in (1..).zip(linux.split('\n').zip(windows.split('\n'))) {
        assert_eq!(linux, windows, "line {number}");
    }
    assert_eq!(linux.len(), windows.len());
    linux
}

#[test]
fn a_duel_is_fought_alike() {
    let transcript = on_both("run duel", &winning_script("duel"));
    assert_has(&transcript, "FIRE");
    assert_has(&transcript, "MISSION WON");
}

#[test]
fn a_campaign_is_waged_alike() {
    let script = "GM: TURN 30\nGM: PLAYER FLEET HUMAN\n0: OPEN FLEET\n0: swordfish\n0: swordfish\n\
                  0: NEWS\n0: SCORE\n0: UNITS\n0: COLONIES\n0: ENEMY\n0: MAP\n";
    let transcript = on_both("campaign --human none", script);
    assert_has(&transcript, "FLEET, turn 31 of 50.");
    assert!(!transcript.contains("| ? "), "{transcript}");
}
