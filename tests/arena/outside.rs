//! The example ships, each playing a match as `--example` prints it.

use std::process::{Command, Stdio};

use crate::live::arena;
use crate::support::{Host, Process, program};

/// Starts an example, in the host's folder, once `command` has been given its file's name.
fn launch(host: &Host, language: &str, file: &str, command: &mut Command) -> Process {
    let source = program().args(["arena", "--example", language]).output();
    std::fs::write(host.folder().join(file), source.unwrap().stdout).unwrap();
    let command = command
        .current_dir(host.folder())
        .env("HOME", host.folder());
    Process(command.stdin(Stdio::piped()).spawn().unwrap())
}

/// Starts the match, and fails unless that ship hunts down the other with no illegal command.
fn assert_wins(host: &mut Host, name: &str) {
    host.gm.enter("RESUME");
    let told = host.gm.expect("the last ship flying");
    assert!(told.contains(&format!("is won by 1 {name}")), "{told}");
    assert!(!told.contains(" sent "), "{told}");
}

fn python(host: &Host, address: &str) -> Process {
    let mut command = Command::new("python3");
    command.arg("ship.py").args(address.split(':'));
    launch(host, "python", "ship.py", &mut command)
}

#[test]
fn the_python_ship_hunts_down_a_moving_ship() {
    let mut host = arena("--listen 0 --rounds 100000 --matches 1 --pause 0");
    let address = host.address();
    let mut ship = python(&host, &address);
    host.gm.expect("Ship 1 has joined");
    let mut prey = crate::support::Screen::connect(&address);
    prey.send("THRUST 30 120\n");
    host.gm.expect("Ship 2 has joined");
    assert_wins(&mut host, "Python");
    assert!(host.wait().success() && ship.0.wait().unwrap().success());
}

#[test]
fn the_python_ship_plays_bots_to_a_result() {
    let mut host = arena("--listen 0 --bots 3 --matches 1 --pause 0");
    let address = host.address();
    let mut ship = python(&host, &address);
    host.gm.expect("Ship 1 has joined");
    let told = host.gm.enter("RESUME").expect("1 Python    ");
    assert!(
        told.contains("Match 1 is") && !told.contains(" sent "),
        "{told}"
    );
    assert!(host.wait().success() && ship.0.wait().unwrap().success());
}
