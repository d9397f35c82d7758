//! Types, settings and panels on the real host.

use std::fs;
use std::net::TcpListener;

use bridgecrew::contract::Parity;
use bridgecrew::store::terminals;

use crate::chain::live::{Monitor, Officer, smart};
use crate::support::{Cable, Host, Launch, Screen, assert_has, eventually};

/// Turns a seat's panel on, sees it follow the game, turns its page, and turns it off.
pub fn works_a_panel(host: &mut Host, officer: &dyn Officer) {
    officer.enter("PANEL ON");
    officer.sees("Tab 1/");
    host.gm.ask("COURSE 1234");
    officer.press("\t");
    officer.sees("Course 1234");
    officer.signs_as("Ann");
    officer.enter("PANEL OFF");
    eventually("a plain screen", || {
        Some(officer.screen())
            .filter(|screen| !screen.contains("Hull") && screen.contains("are off"))
    });
}

#[test]
fn a_setting_belongs_to_its_terminal_and_outlasts_reset_scenario_and_resume() {
    let ((cable, screen), (other, stranger)) = (Cable::plugged(), Cable::plugged());
    let ports = ["--port", &cable.device(), "--port", &other.device()];
    let mut host = Host::start(&ports);
    let (mut screen, mut stranger) = (screen.greeted(), stranger.greeted());
    screen.ask("TERM TYPE wy50");
    screen.ask("TERM WIDTH 40");
    assert_has(
        &stranger.ask("TERM"),
        "BS ON ECHO ON BELL ON TYPE dumb WIDTH 79",
    );
    assert_has(&stranger.ask("TERM TYPE vt102"), "TYPE vt100");
    assert_has(&stranger.ask("TERM TYPE wise50"), "Did you mean wyse50?");

    host.gm.ask("SCENARIO hunt");
    host.gm.ask("PORT 0 RESET");
    screen.expect("was reset");
    assert_has(&screen.ask("TERM"), "TYPE wyse50 WIDTH 40");
    host.gm.enter("QUIT");
    host.wait();

    let data = host.folder().join("data").display().to_string();
    for (resume, expected) in [
        (&["--resume"][..], "TYPE wyse50 WIDTH 40"),
        (&[], "TYPE dumb WIDTH 79"),
    ] {
        let mut again = Launch::without_data(
            &[&["host", "--headless", "--data", &data], resume, &ports].concat(),
        )
        .piped();
        screen.expect("BRIDGE CREW");
        assert_has(&screen.ask("TERM"), expected);
        again.gm.enter("QUIT");
        again.wait();
    }
}

#[test]
fn every_version_of_the_file_of_settings_is_read() {
    let data = tempfile::tempdir().unwrap();
    fs::write(
        data.path().join("terminals.dat"),
        include_str!("../saves/samples/version-1.terminals"),
    )
    .unwrap();
    let read = terminals::read(data.path()).unwrap();
    assert_eq!(
        (
            read.all[0].settings.kind.as_deref(),
            read.all[0].settings.width
        ),
        (Some("c64"), Some(38))
    );
}

#[test]
fn a_terminal_that_answers_gets_a_panel_unless_the_gm_forbids_it() {
    let (cable, officer) = Monitor::dumb();
    let mut host = Host::start(&["--port", &cable.device()]);
    assert!(!officer.sees("0>").contains("PANEL"));
    officer.enter("PANEL ON");
    officer.sees("Asking what this terminal is");
    officer.press("\x1b[?1;2c");
    officer.sees("Tab 1/12");

    officer.enter("PANEL FORBID");
    officer.sees("FORBID is not one of ON OFF");
    host.gm.ask("PANEL FORBID");
    eventually("no panel", || {
        (!officer.screen().contains("Tab 1/12")).then_some(())
    });
    officer.enter("PANEL ON");
    officer.sees("? The GM has forbidden");
    host.gm.ask("PANEL ALLOW");
    works_a_panel(&mut host, &officer);
}

#[test]
fn term_and_a_dumb_terminal_behind_it_both_show_panels() {
    let (cable, dumb) = Monitor::dumb();
    let mut host = Host::start(&["--pty", "1"]);
    let first = smart(&host.gm.rest_of_line("Port 0: "), Some(&cable.device()));
    first.sees("type PANEL ON");
    works_a_panel(&mut host, &first);

    dumb.sees("You are port 1");
    first.signs_as("Bo");
    host.gm.ask("GIVE HELM 1");
    host.gm.ask("GIVE SCI 1");
    dumb.enter("TERM TYPE VT100");
    dumb.sees("type PANEL ON");
    works_a_panel(&mut host, &dumb);
}

#[test]
fn a_panel_is_gone_with_its_last_station_and_when_its_user_is_removed() {
    let wiring = "[[port]]\ndevice = 'pty'\ntype = 'vt100'\npanel = true\n";
    let mut host = Launch::training(&["--wiring", "w.toml"])
        .with_file("w.toml", wiring)
        .piped();
    let officer = Monitor::at(&host.gm.rest_of_line("Port 0: "));
    officer.sees("Tab 1/12");
    host.gm.ask("KICK 0");
    assert!(!officer.sees("has removed you").contains("Hull"));
    assert!(!officer.signs_as("Bo").contains("Hull"));
}

#[test]
fn telnet_gives_the_type_and_size() {
    let mut host = Host::start(&["--listen", "0"]);
    let mut screen = Screen::connect(&host.address()).greeted();
    screen.send(b"\xff\xfd\x01\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0\xff\xfb\x1f\xff\xfa\x1f\x00\x41\x00\x1e\xff\xf0");
    screen.expect("type PANEL ON");
    assert_has(&screen.ask("TERM"), "TYPE ansi WIDTH 64 ROWS 30");
    // A height of 13 is a carriage return.
    screen.send(b"\xff\xfa\x1f\x00\x41\x00\x0d\xff\xf0");
    screen.ask_until("TERM", "ROWS 13");
}

#[test]
fn a_seven_bit_machine_behind_a_modem_is_told_what_to_type_and_then_works() {
    let even = |text: &str| Vec::from_iter(text.bytes().map(|byte| Parity::Even.on(byte)));
    let mut host = Host::start(&["--listen", "0"]);
    let mut screen = Screen::connect(&host.address()).greeted();
    screen
        .send(even("HELP TERM\r"))
        .expect_seven_bit("Type TERM PARITY EVEN");
    screen
        .send(even("TERM PARITY EVEN\r"))
        .expect_seven_bit("PARITY EVEN  SPEED");
    screen.forget();
    // With even parity, Delete is telnet's IAC.
    screen
        .send(even("ME Anx\x7fp\x7fn\r"))
        .expect_seven_bit("Welcome aboard, Ann.");
    assert!(
        screen
            .received()
            .iter()
            .all(|&byte| Parity::Even.fits(byte))
    );
}

#[test]
fn the_wiring_file_sets_network_seats_and_rejoin_brings_settings_back() {
    let wiring = "listen = 0\n[network]\ncolumns = 40\nbaud = 115200\n";
    let mut host = Launch::training(&["--wiring", "w.toml"])
        .with_file("w.toml", wiring)
        .piped();
    let address = host.address();
    let mut first = Screen::connect(&address).greeted();
    assert_has(&first.ask("TERM SPEED 19200"), "WIDTH 40");
    host.gm.ask("GIVE HELM 0");
    let code = first.rest_of_line("type REJOIN");
    drop(first);

    let mut second = Screen::connect(&address).greeted();
    assert_has(&second.ask("TERM"), "SPEED OFF");
    second.ask(&format!("REJOIN {code}"));
    assert_has(&second.ask("TERM"), "SPEED 19200");
}

#[test]
fn a_terminal_server_is_dialled_again() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut host = Host::start(&[
        "--port",
        &format!("tcp://{},115200", server.local_addr().unwrap()),
    ]);
    let answer = || Screen::on(server.accept().unwrap().0).greeted();
    answer().ask("ME Ann");
    host.gm.expect("hung up");
    assert_has(&answer().ask("WHO"), "(Ann)");
}
