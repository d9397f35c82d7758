//! Wrong speeds, loops and floods.

use std::io::{self, Write};
use std::thread;

use nix::sys::termios::{InputFlags, LocalFlags, OutputFlags, SetArg, tcgetattr, tcsetattr};

use crate::host::NO_TURNS;
use crate::support::{Cable, Host, Screen, assert_has};

/// Joins a terminal's receive and transmit pins.
pub fn loop_back(screen: &Screen) {
    let (mut from, mut to) = (screen.keyboard(), screen.keyboard());
    thread::spawn(move || io::copy(&mut from, &mut to));
}

#[test]
fn a_wrong_speed_earns_the_gm_a_hint_and_the_next_line_works() {
    let (mut host, [mut officer]) = Host::with_ptys(&[]);
    officer.send(b"\xf8\x80x\xfe\x13\x00\x98f\xe6\x1b[\x80\xff\r");
    assert_has(&host.gm.expect("--probe"), "is sending noise");
    officer.enter("WHO").expect("port 0 HELM");
}

#[test]
fn a_parity_bit_earns_the_gm_the_right_framing() {
    let (mut host, [mut officer]) = Host::with_ptys(&[]);
    officer.send(b"\xd7H\xcf\x8d");
    assert_has(&host.gm.expect("7E1"), "sending with parity");
}

#[test]
fn a_looped_port_is_reported_and_falls_silent() {
    let (cable, wire) = Cable::plugged();
    loop_back(&wire);
    let port = cable.device() + ",115200";
    let mut host = Host::start(&[&["--port", &port], &NO_TURNS[..]].concat());
    host.gm.expect("hears its own output");
    host.assert_falls_idle();
}

#[test]
fn a_far_end_that_echoes_is_reported_and_falls_silent() {
    let (mut host, [officer]) = Host::with_ptys(&NO_TURNS);
    let mut cooked = tcgetattr(officer.keyboard()).unwrap();
    cooked.local_flags |= LocalFlags::ECHO | LocalFlags::ECHOCTL | LocalFlags::ICANON;
    cooked.input_flags |= InputFlags::ICRNL;
    cooked.output_flags |= OutputFlags::OPOST | OutputFlags::ONLCR;
    tcsetattr(officer.keyboard(), SetArg::TCSANOW, &cooked).unwrap();
    drain(&officer);
    officer.keyboard().write_all(b"HELP\r").unwrap();
    host.gm.expect("hears its own output");
    host.assert_falls_idle();
}

fn drain(screen: &Screen) {
    let mut wire = screen.keyboard();
    thread::spawn(move || io::copy(&mut wire, &mut io::sink()));
}

#[test]
fn floods_of_lines_and_of_rubbish_starve_nobody() {
    let (mut host, [mut officer, lines, rubbish]) = Host::with_ptys(&["--start"]);
    let every_byte = (0..=u8::MAX).collect();
    for (screen, flood) in [(lines, b"HELP\r".repeat(50)), (rubbish, every_byte)] {
        drain(&screen);
        thread::spawn(move || while screen.keyboard().write_all(&flood).is_ok() {});
    }
    host.gm.expect("is sending noise");
    for _ in 0..20 {
        assert_has(&officer.ask("WHO"), "port 0");
    }
    host.gm.enter("QUIT");
    assert!(host.wait().success());
}

#[test]
fn a_damaged_character_has_its_line_refused_and_padding_does_not() {
    let (cable, officer) = Cable::plugged();
    let _host = Host::start(&["--port", &(cable.device() + ",115200")]);
    let mut officer = officer.greeted();
    let marking = InputFlags::PARMRK | InputFlags::INPCK;
    let flags = tcgetattr(cable.host_end()).unwrap().input_flags;
    assert_eq!(
        flags & (marking | InputFlags::IGNPAR | InputFlags::IXON),
        marking
    );
    for line in [&b"COURSE 1\x1a00\r"[..], b"COURSE 1\xff00\r"] {
        officer
            .send(line)
            .expect("COURSE 1?00\n? That line held noise");
    }
    officer
        .send(b"\xff\0COURSE 1\x00800\r")
        .expect("Course 1800");
}
