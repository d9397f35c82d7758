//! Terminals on a chain that change hands, or hold XOFF.

use std::fs;

use super::{Monitor, Officer, Wire, keeps_a_password_secret, smart, term};
use crate::support::{Cable, Host, Launch, Screen, eventually};

const UP: &str = "\x1b[A";
const PAGE_UP: &str = "\x1b[5~";

/// A campaign with one port, at the near end of `wire`.
pub fn campaign(wire: &Wire) -> Host {
    Launch::new(&["campaign", "--headless", "--port", &wire.near()]).piped()
}

/// Opens a side, leaves traces, and closes it. `look_back` presses every key that shows the past.
pub fn forgets_its_last_user(officer: &dyn Officer, look_back: impl Fn()) {
    keeps_a_password_secret(officer);
    officer.enter("open fleet swordfish");
    assert!(!officer.sees("Type only OPEN").contains("fish"));
    officer.enter("FIELDS");
    officer.sees("Zones, minefields");
    officer.press("CLOSE\rOPEN\rsword");
    officer.sees("Closed.");
    officer.sees("assword>");
    officer.enter("fish");
    assert!(!officer.sees("FLEET>").contains("fish"));

    officer.enter("FIELDS");
    officer.sees("Zones, minefields");
    officer.enter("CLOSE");
    eventually("a clear screen", || {
        (!officer.screen().contains("Zones")).then_some(())
    });
    officer.sees("Closed.");
    look_back();
    officer.press("mark");
    let screen = officer.sees("0> mark");
    for trace in ["FIELDS", "FLEET", "CLOSE", "Zones", "BRIDGE"] {
        assert!(!screen.contains(trace), "{screen}");
    }
}

/// `dumb` is port 1 of a campaign, behind a relay.
pub fn holds_a_dumb_terminal(host: &mut Host, dumb: Screen) {
    let mut dumb = dumb.greeted();
    dumb.send("\x13");
    host.gm.expect("has stopped taking text");
    dumb.enter("").expect("You are port 1");

    dumb.send("OPEN\rswordfish\rswordfish\r").expect("FLEET> ");
    dumb.send("\x13FIELDS\rCLOSE\r");
    assert!(!dumb.expect("Closed.").contains("Zones"));
}

#[test]
fn the_full_screen_forgets_its_last_user_and_their_keys() {
    let wire = Wire::new();
    let _host = campaign(&wire);
    let officer = smart(&wire.far(), None);
    officer.sees("on line");
    officer.enter("F4=FIELDS");
    officer.sees("F4 FIELDS");
    forgets_its_last_user(&officer, || officer.press(&[UP, PAGE_UP].concat()));
    let folder = officer.program.as_ref().unwrap().folder();
    let kept = fs::read_to_string(folder.join("data/function-keys.txt"));
    assert_eq!(kept.unwrap(), "KEYS 1");
}

fn plain(wire: &Wire) -> Monitor {
    Monitor::of_program(term(&wire.far(), None, &["--plain"]).on_terminal().0)
}

#[test]
fn the_plain_screen_forgets_its_last_user() {
    let wire = Wire::new();
    let _host = campaign(&wire);
    let officer = plain(&wire);
    forgets_its_last_user(&officer, || officer.press(UP));
}

#[test]
fn the_plain_screen_hides_a_password_that_is_pasted_ahead_of_its_prompt() {
    let wire = Wire::new();
    let _host = campaign(&wire);
    let (mut program, _device) = term(&wire.far(), None, &["--plain"]).on_terminal();
    program.gm.expect("0> ");
    let pasted = program.gm.send("OPEN\rswordfish\rswordfish\r");
    assert!(!pasted.expect("FLEET> ").contains("fish"));
    program.gm.send("\x04");
    assert!(program.wait().success());
}

#[test]
fn a_dumb_terminal_behind_a_relay_is_woken_by_enter_and_shown_nothing_from_before_a_wipe() {
    let (wire, (cable, dumb)) = (Wire::new(), Cable::plugged());
    let mut host = campaign(&wire);
    let _relay = smart(&wire.far(), Some(&cable.device()));
    holds_a_dumb_terminal(&mut host, dumb);
}

#[test]
fn a_wipe_that_a_pulled_cable_stops_happens_when_the_terminal_is_back() {
    let wire = Wire::new();
    let mut host = campaign(&wire);
    let officer = smart(&wire.far(), None);
    keeps_a_password_secret(&officer);
    wire.cut_downwards();
    officer.enter("CLOSE");
    assert!(officer.sees("no host").contains("FLEET"));
    host.gm.ask_until("PORT", "0 DOWN");
    wire.set_plugged(true);
    officer.sees("on line");
    eventually("a wipe", || {
        (!officer.screen().contains("The same again")).then_some(())
    });
    officer.sees("You are port 0");
}
