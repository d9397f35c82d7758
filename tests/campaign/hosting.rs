//! The real program: its command line, its ports and its file.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use nix::sys::signal::Signal;

use crate::campaign::rig::{has, lacks};
use crate::support::{Launch, program};

/// Whether `bridgecrew campaign` succeeds, and all that it prints.
pub fn campaign(args: &[&str], script: &str) -> (bool, String) {
    let mut command = program();
    command
        .arg("campaign")
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It may have refused its arguments and gone already.
    let _ = child.stdin.take().unwrap().write_all(script.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

pub fn script(data: &Path, more: &[&str], script: &str) -> (bool, String) {
    campaign(
        &[&["--script", "-", "--data", data.to_str().unwrap()], more].concat(),
        script,
    )
}

#[test]
fn forecast_prints_its_figures_or_fails_with_the_cause() {
    let (ok, text) = campaign(&["forecast", "clans=25000", "temperature=50", "tax=10"], "");
    assert!(ok && text.starts_with("happiness-change 0\nnative-happiness-change 0\nincome 250\nnative-income 0\ngrowth 417\n"), "{text}");
    assert_eq!(
        campaign(&["forecast", "tax=lots"], ""),
        (
            false,
            "bridgecrew: tax is a whole number from 0 to 100\n".to_owned()
        )
    );
}

#[test]
fn a_script_hides_passwords_goes_on_next_time_and_new_keeps_the_old_war() {
    let data = tempfile::tempdir().unwrap();
    let (ok, first) = script(
        data.path(),
        &["--seed", "1"],
        "0: OPEN\n0: swordfish\n0: swordfish\n0: END\n",
    );
    assert!(ok, "{first}");
    has(&first, "0> (not shown)");
    lacks(&first, "swordfish");
    has(
        &script(data.path(), &[], "1: OPEN\n1: swordfish").1,
        "1| FLEET, turn 2 of 50.",
    );
    has(
        &script(data.path(), &["--new", "--human", "navy"], "").1,
        "there is no side navy",
    );
    has(
        &script(
            data.path(),
            &["--new", "--human", "raiders,regency"],
            "0: WHO",
        )
        .1,
        "1 FLEET KEPLER computer",
    );
    assert!(
        data.path().join("campaign/old-1.war").exists()
            && !data.path().join("campaign/old-2.war").exists()
    );
}

#[test]
fn a_newer_file_or_a_damaged_one_with_no_copies_is_refused_and_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("campaign/current.war");
    has(
        &script(data.path(), &["--resume"], "").1,
        "there is no campaign at",
    );
    script(data.path(), &[], "");
    let whole = fs::read(&path).unwrap();
    for (bytes, cause) in [
        (&b"BRIDGECREW CAMPAIGN 99\n"[..], "newer Bridge Crew"),
        (&whole[..whole.len() - 1], "is damaged"),
    ] {
        fs::write(&path, bytes).unwrap();
        let (ok, text) = script(data.path(), &[], "GM: TURN");
        has(&text, cause);
        assert!(!ok && fs::read(&path).unwrap() == bytes);
        let _ = fs::remove_dir_all(data.path().join("campaign/autosaves"));
    }
}

#[test]
fn every_version_of_the_file_is_read_and_plays() {
    let (data, samples) = (
        tempfile::tempdir().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/campaign/samples"),
    );
    let path = data.path().join("campaign/current.war");
    script(
        data.path(),
        &["--seed", "1"],
        "0: OPEN\n0: pw\n0: pw\n0: LAY F1\n0: WATCH LINE HEARTH TYCHO\n0: MOVE F0+ TALLOW\n0: END\n0: END\n0: FIGHT\n0: SPEED 20\nwait 5",
    );
    let fresh = fs::read(&path).unwrap();
    let version = String::from_utf8_lossy(&fresh)
        .lines()
        .next()
        .unwrap()
        .replace("BRIDGECREW CAMPAIGN ", "");
    let current = samples.join(format!("version-{version}.war"));
    if std::env::var_os("BLESS").is_some() && !current.exists() {
        fs::write(current, fresh).unwrap();
    }
    for version in 1..=version.parse().unwrap() {
        fs::copy(samples.join(format!("version-{version}.war")), &path).unwrap();
        has(
            &script(data.path(), &[], "0: OPEN\n0: pw\n0: SETTLE\nGM: TURN 2").1,
            "FLEET, turn 5",
        );
    }
}

#[test]
fn a_password_is_not_echoed_on_a_port_a_battle_is_fought_there_and_a_kill_loses_no_order() {
    let mut host = Launch::new(&[
        "campaign",
        "--headless",
        "--pty",
        "1",
        "--turn-ms",
        "20",
        "--seed",
        "1",
    ])
    .piped();
    let mut screen = host.pty(0).greeted();
    screen.enter("OPEN FLEET").expect("New password> ");
    screen.enter("swordfish").expect("The same again> ");
    screen.enter("swordfish").expect("FLEET> ");
    screen.send("\x1b[A\x15");
    screen.enter("MOVE F0+ TALLOW").expect("will reach TALLOW");
    screen.enter("END").expect("turn 2 of 50");
    screen.enter("END").expect("FIGHT it on the bridge");
    screen.enter("FIGHT").expect("You are aboard F0");
    screen.enter("TELL TALLOW").expect("RAIDERS holds it");
    screen.enter("SETTLE").expect("turn 3 of 50");
    screen
        .enter("WATCH LINE HEARTH TYCHO")
        .expect("Zone 1 watches");
    lacks(&String::from_utf8_lossy(screen.received()), "fish");

    let data = host.folder().join("data");
    has(
        &script(&data, &[], "").1,
        "another host is playing the campaign",
    );
    host.signal(Signal::SIGKILL);
    host.wait();
    has(
        &script(&data, &[], "0: OPEN\n0: swordfish\n0: FIELDS").1,
        "Zone 1: the line from HEARTH to TYCHO",
    );
}

#[test]
fn a_password_that_is_pasted_with_its_command_is_not_echoed() {
    let mut host = Launch::new(&["campaign", "--headless", "--pty", "1"]).piped();
    let mut screen = host.pty(0).greeted();
    screen
        .send("OPEN FLEAT\rswordfish\r")
        .expect("no such command");
    screen
        .send("OPEN FLEET\rswordfish\rswordfish\r")
        .expect("FLEET> ");
    screen
        .send("PASSWORD\rcatfish\rcatfish\rCLOSE\rOPEN\rcatfish\rFIELDS\r")
        .expect("Zones, minefields and obstructions:");
    lacks(
        &String::from_utf8_lossy(screen.received()).to_lowercase(),
        "fish",
    );
}
