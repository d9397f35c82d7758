//! The Windows console. Wine's cannot be read, so what is typed there is seen at a COM port.

use std::fs;

use super::wine::{REPOSITORY, Wine, output_of, wait};
use crate::support::{Host, Process, Screen, assert_has};

const HOST: &str = "host manual --headless --port COM1 --data data";
const FAREWELL: &str = "The host has shut down.";

fn host_in_console() -> (Wine, Process, Screen) {
    let mut wine = Wine::start();
    let officer = wine.plug_in();
    let host = wine.in_console(HOST);
    (wine, host, officer.greeted())
}

#[test]
fn the_gm_can_edit_recall_and_quit_and_ctrl_z_does_nothing() {
    let (wine, mut host, mut officer) = host_in_console();
    wine.type_in("NOTIFY ALL al");
    wine.press("ctrl+z");
    wine.type_in("phx");
    wine.press("BackSpace a Return");
    officer.expect("alpha");
    wine.type_in("nonsense");
    wine.press("ctrl+u Up s Return");
    officer.expect("alphas");
    wine.press("Up Up Down 2 Return");
    officer.expect("alphas2");
    wine.press("ctrl+c ctrl+c");
    officer.expect(FAREWELL);
    assert!(wait(&mut host).success());
}

#[test]
fn closing_the_console_says_farewell_and_saves() {
    let (wine, mut host, mut officer) = host_in_console();
    // The clock has not started, so no turn saves this.
    wine.type_in("SPAWN JACKAL K9 RAIDERS 502000.199000\nNOTIFY ALL spawned\n");
    officer.expect("spawned");
    wine.close_console();
    officer.expect(FAREWELL);
    wait(&mut host);

    let (_host, mut gm) = wine.piped("host --resume --headless --data data");
    gm.expect("GM> ");
    assert_has(&gm.ask("AS K9 THINGS"), "502000.199000");
}

#[test]
fn term_takes_keys_with_either_face() {
    let wine = Wine::start();
    for (face, leave) in [("--data data", "alt+x"), ("--plain", "ctrl+d")] {
        let mut host = Host::start(&["--listen", "0"]);
        let address = host.address();
        let mut term = wine.in_console(&format!("term --up {address} {face}"));
        host.gm.ask_until("PORT", "smart");
        wine.type_in("ME Fre");
        wine.press("ctrl+z d Return");
        host.gm.ask_until("PORT", "Fred");
        wine.press("Up a Return");
        host.gm.ask_until("PORT", "Freda");
        wine.press(leave);
        assert!(wait(&mut term).success());
    }
}

#[test]
fn a_double_click_starts_the_drill() {
    let wine = Wine::start();
    let _host = wine.in_console("");
    wine.expect_window("^Bridge Crew$", true);
}

#[test]
fn an_error_stays_on_screen_until_enter() {
    let wine = Wine::start();
    for (args, status) in [("host nonesuch", 1), ("--nonesuch", 2)] {
        let mut program = wine.in_console(args);
        // A whole run in the meantime gives it every chance to end too soon.
        output_of(&mut wine.program("scenarios"));
        assert_eq!(program.0.try_wait().unwrap(), None);
        wine.press("Return");
        assert_eq!(wait(&mut program).code(), Some(status));
    }
}

#[test]
fn check_expands_wildcards() {
    let wine = Wine::start();
    for name in ["socat.toml", "vt100.toml"] {
        fs::copy(format!("{REPOSITORY}/wiring/{name}"), wine.path(name)).unwrap();
    }
    let verdicts = output_of(&mut wine.program("check *.toml"));
    assert_eq!(
        verdicts,
        "socat.toml: ok (wiring)\nvt100.toml: ok (wiring)\n"
    );
}
