//! The example ships, just as `--example` prints them.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};

use bridgecrew::games::arena::Vector;

use crate::arena::live::arena;
use crate::arena::rig::Rig;
use crate::support::{PATIENCE, Process, eventually, program};

fn launch(folder: &Path, language: &str, mut command: Command) -> Process {
    let source = program().args(["arena", "--example", language]).output();
    std::fs::write(folder.join("SHIP.TXT"), source.unwrap().stdout).unwrap();
    let command = command.current_dir(folder).env("HOME", folder);
    Process(command.stdin(Stdio::piped()).spawn().unwrap())
}

fn python(folder: &Path, address: &str) -> Process {
    let mut command = Command::new("python3");
    command.arg("SHIP.TXT").args(address.split(':'));
    launch(folder, "python", command)
}

/// Fails unless a ship finds and destroys one that is drifting, with no illegal command and no
/// harm to itself. The universe waits for each command, so a slow interpreter misses no slot.
fn assert_hunts(start: impl Fn(&Path, &str) -> Process, ending: u8) {
    let folder = tempfile::tempdir().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let _ship = start(folder.path(), &listener.local_addr().unwrap().to_string());
    let (stream, _) = eventually("the ship to call", || listener.accept().ok());
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut rig = Rig::new(&[(0, 0), (-2500, -1500)]);
    rig.ship(2).velocity = Vector { x: 60, y: -40 };
    for command in BufReader::new(&stream).split(ending).take(60) {
        let reply = rig.send(1, &String::from_utf8(command.unwrap()).unwrap());
        if rig.send(2, "NULL") == "You are dead" {
            return assert_eq!(rig.ship(1).hit_points, 300);
        }
        (&stream)
            .write_all(&[reply.as_bytes(), &[ending]].concat())
            .unwrap();
    }
    panic!("its prey got away: {:?}", rig.0);
}

#[test]
fn the_python_ship_hunts_down_its_prey() {
    assert_hunts(python, b'\n');
}

#[test]
fn the_basic_ship_hunts_down_its_prey_over_com1() {
    let basic = |folder: &Path, address: &str| {
        let mut command = Command::new("pcbasic");
        command.args(["--run=SHIP.TXT", "--interface=none", "--quit"]);
        command.arg(format!("--com1=SOCKET:{address}"));
        launch(folder, "qbasic", command)
    };
    assert_hunts(basic, b'\r');
}

#[test]
fn the_python_ship_plays_a_match_against_bots() {
    let mut host = arena("--listen 0 --bots 3 --matches 1 --pause 0");
    let address = host.address();
    let mut ship = python(host.folder(), &address);
    host.gm.expect("Ship 1 has joined");
    let told = host.gm.enter("RESUME").expect("1 Python    ");
    assert!(
        told.contains("Match 1 is") && !told.contains(" sent "),
        "{told}"
    );
    assert!(host.wait().success() && ship.0.wait().unwrap().success());
}
