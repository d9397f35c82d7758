//! Getting a war back, with the real program and its files.

use std::fs;
use std::path::Path;

use crate::campaign::hosting::script;
use crate::campaign::rig::{has, lacks};
use crate::support::{Launch, eventually};

const OPEN: &str = "0: OPEN\n0: pw\n";
const EVERYTHING: &str = "0: STATUS\n0: UNITS\n0: COLONIES\n";

/// Starts a war, and plays it to turn 3.
fn begin(data: &Path) {
    let orders = "0: pw\n0: END\n0: LAY F1\n0: END\n0: WATCH LINE HEARTH TYCHO";
    assert!(script(data, &["--seed", "1"], &format!("{OPEN}{orders}")).0);
}

/// What FLEET is shown of the war after these lines, in a new host.
fn reports(data: &Path, lines: &str) -> String {
    let (_, text) = script(data, &[], &format!("{OPEN}{lines}\n{EVERYTHING}"));
    let reports = text.rsplit_once("0> STATUS").unwrap().1.lines();
    reports.filter(|line| line.starts_with("0| ")).collect()
}

#[test]
fn any_flipped_bit_falls_back_to_a_copy_with_nothing_lost() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("campaign/current.war");
    begin(data.path());
    let whole = reports(data.path(), "");
    // In the header's name, in its version, and in the stream.
    for (copy, (place, bit)) in (1..).zip([(3, 1), (20, 4), (20, 1), (5000, 16)]) {
        let mut bytes = fs::read(&path).unwrap();
        bytes[place] ^= bit;
        fs::write(&path, &bytes).unwrap();
        let (ok, text) = script(data.path(), &[], "");
        assert!(ok, "{text}");
        has(
            &text,
            "current.war is damaged, and is set aside. Falling back to the last whole copy",
        );
        assert_eq!(
            fs::read(path.with_file_name(format!("damaged-{copy}.war"))).unwrap(),
            bytes
        );
    }
    assert_eq!(reports(data.path(), ""), whole);
}

#[test]
fn the_gm_can_go_back_to_the_start_of_any_turn_on_a_later_evening_and_undo_it() {
    let data = tempfile::tempdir().unwrap();
    begin(data.path());
    let latest = reports(data.path(), "");
    let (_, text) = script(
        data.path(),
        &[],
        &format!("{OPEN}0: FIELDS\nGM: REWIND 0\n0: FIELDS"),
    );
    let (before, after) = text.split_once("to the start of turn 3.").unwrap();
    has(before, "Zone 1");
    lacks(after, "Zone 1");

    has(
        &script(data.path(), &[], "GM: REWIND 30").1,
        "? REWIND counts the war's turns",
    );

    // The password was chosen after the start of turn 1, and still holds.
    has(&reports(data.path(), "GM: REWIND 2"), "FLEET, turn 1 of");
    has(
        &script(data.path(), &[], "1: OPEN\n1: other").1,
        "That is not the password",
    );
    assert_eq!(reports(data.path(), "GM: UNDO\nGM: UNDO"), latest);
}

#[test]
fn a_war_that_was_played_to_its_end_by_mistake_can_be_had_back() {
    let data = tempfile::tempdir().unwrap();
    begin(data.path());
    let latest = reports(data.path(), "GM: SAVE tuesday");
    has(
        &reports(data.path(), "GM: TURN 4\nGM: REWIND 1"),
        "FLEET, turn 3 of",
    );
    assert_eq!(
        reports(data.path(), "GM: TURN 2\nGM: RESTORE tuesday"),
        latest
    );
    has(
        &script(data.path(), &[], "GM: RESTORE").1,
        "tuesday The War of the Hatching, turn 3",
    );
}

#[test]
fn options_that_contradict_the_stored_war_are_refused_and_those_that_agree_are_not() {
    let data = tempfile::tempdir().unwrap();
    let (path, other) = (
        data.path().join("campaign/current.war"),
        data.path().join("other.toml"),
    );
    fs::write(&other, crate::campaign::rig::PROVING).unwrap();
    begin(data.path());
    let stored = fs::read(&path).unwrap();
    for (options, cause) in [
        (&["--human", "none"][..], "--human is FLEET there"),
        (&["--seed", "2"], "another --seed"),
        (&[other.to_str().unwrap()], "other.toml is another campaign"),
    ] {
        let (ok, text) = script(data.path(), options, "GM: TURN 50");
        has(&text, cause);
        assert!(!ok && fs::read(&path).unwrap() == stored);
    }
    has(
        &script(data.path(), &["--human", "fleet", "--seed", "1"], "").1,
        "Going on with",
    );
}

#[test]
fn a_war_that_is_set_aside_and_renamed_back_keeps_its_own_past() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("campaign");
    begin(data.path());
    let second_turn = reports(data.path(), "GM: REWIND 1");
    reports(data.path(), "GM: UNDO");
    script(
        data.path(),
        &["--new", "--seed", "2"],
        "GM: TURN\nGM: TURN\nGM: TURN",
    );
    fs::rename(folder.join("old-1.war"), folder.join("current.war")).unwrap();
    assert_eq!(reports(data.path(), "GM: REWIND 1"), second_turn);
}

#[test]
fn a_data_folder_that_is_removed_in_play_is_made_again_with_its_lock() {
    let mut host = Launch::new(&["campaign", "--headless", "--turn-ms", "50"]).piped();
    host.gm.enter("TURN").expect("Turn 2 has begun");
    let data = host.folder().join("data");
    fs::rename(&data, host.folder().join("gone")).unwrap();
    eventually("the file", || {
        data.join("campaign/current.war").exists().then_some(())
    });
    has(
        &script(&data, &[], "").1,
        "another host is playing the campaign",
    );
    host.gm.enter("TURN").expect("Turn 3 has begun");
}
