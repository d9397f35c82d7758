//! Macro files and the ship's log.

use std::fs;

use crate::game::rig::{Rig, has, lacks};

/// A new game that uses the same data folder.
fn restarted(old: Rig) -> Rig {
    let mut rig = Rig::manual();
    rig.data = old.driver.data;
    rig
}

#[test]
fn macros_and_the_log_survive_a_restart() {
    let mut rig = Rig::manual();
    has(
        &rig.crew("MACRO 2 Course 900; MACSAVE 2"),
        "? Macro files are kept by name.",
    );
    rig.crew("ME fred; MACSAVE 2; LOG Three raiders sighted");
    assert!(rig.data.path().join("FRED-2.BCM").exists());
    let mut rig = restarted(rig);
    has(&rig.crew("ME Fred; MACGET 2; 2"), "Course 900");
    has(
        &rig.crew("LOG"),
        "2741.000 port 0 (fred): Three raiders sighted",
    );
    has(&rig.crew("ME Ann; MACGET 2"), "? Ann has no macro file 2.");
}

#[test]
fn log_shows_the_last_ten() {
    let mut rig = Rig::manual();
    for entry in 1..=12 {
        rig.crew(&format!("LOG entry {entry}."));
    }
    let log = rig.crew("LOG");
    assert_eq!(log.lines().count(), 10);
    has(&log, "entry 3.");
    lacks(&log, "entry 2.");
}

#[test]
fn a_name_never_becomes_a_path() {
    let mut rig = Rig::manual();
    let names = [
        "../../x", "/etc/x", "a\\b", "C:x", "..", "CON", "a b", "a_20b",
    ];
    for name in names {
        has(
            &rig.crew(&format!("ME {name}; MACRO 1 WHO; MACSAVE 1")),
            "Macros saved",
        );
    }
    assert_eq!(fs::read_dir(rig.data.path()).unwrap().count(), names.len());
}

#[test]
fn a_macro_file_edited_in_notepad_still_loads() {
    let mut rig = Rig::manual();
    let text = "\u{feff}BRIDGECREW MACROS 1\r\n1 recon\r\n\r\n2  course 900 \r\n";
    fs::write(rig.data.path().join("FRED-0.BCM"), text).unwrap();
    has(&rig.crew("ME Fred; MACGET 0"), "1 RECON 2 COURSE 900");
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_alone() {
    let mut rig = Rig::manual();
    rig.crew("ME Fred; MACRO 1 WHO");
    for (name, text, command) in [
        ("FRED-0.BCM", "BRIDGECREW MACROS 2\nnew", "MACSAVE 0"),
        ("BCREWLOG.DAT", "BRIDGECREW LOG 2\nnew", "LOG more"),
    ] {
        let path = rig.data.path().join(name);
        fs::write(&path, text).unwrap();
        has(&rig.crew(command), "written by a newer Bridge Crew");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
