//! COM ports, the window and the data folder.

use std::fs;

use super::wine::{Wine, output_of, wait};
use crate::support::{assert_has, eventually};

const WINDOW: &str = "^Bridge Crew$";
const PORTS: &str = "--port COM1 --port com2,2400 --data data";

#[test]
fn a_host_with_a_window_and_two_ports_resets_one_is_killed_and_resumes() {
    let mut wine = Wine::start();
    let (first, second) = (wine.plug_in(), wine.plug_in());
    let (host, mut gm) = wine.piped(&format!("host manual --start --turn-ms 100 {PORTS}"));
    let (mut first, mut second) = (first.greeted(), second.greeted());
    wine.expect_window(WINDOW, true);
    assert_eq!([1, 2].map(|com| wine.cable(com).baud()), [9600, 2400]);
    gm.expect("GM> ");
    gm.ask("GIVE HELM 1");
    assert_has(&second.ask("WHO"), "HELM");

    gm.ask("PORT 0 RESET");
    first.expect("reset");
    assert_has(&first.ask("WHO"), "port 0");
    eventually("the window's process to hold no port", || {
        (wine.times_open(1) == 1).then_some(())
    });

    gm.ask("SPAWN JACKAL K9 RAIDERS 502000.199000");
    second.ask_until("THINGS", "K9");
    // The disk's work is done in order, so the turns so far are saved once this is.
    assert_has(&gm.ask("SAVE turned"), "Saved");
    drop(host);
    wine.expect_window(WINDOW, false);

    let (mut host, mut gm) = wine.piped(&format!("host --resume {PORTS}"));
    second = second.greeted();
    wine.expect_window(WINDOW, true);
    assert_has(&second.ask("WHO"), "HELM");
    assert_has(&second.ask("THINGS"), "K9");
    gm.expect("GM> ");
    gm.enter("QUIT");
    assert!(wait(&mut host).success());
}

#[test]
fn f11_fills_the_screen_and_gives_a_borderless_window_its_size_back() {
    let wine = Wine::start();
    let options = "--borderless --window-size 800x600 --window-position 0,0";
    let _host = wine.piped(&format!("host manual --data data {options}"));
    wine.expect_size(WINDOW, "800x600");
    for size in ["1600x900", "800x600"] {
        wine.press("F11");
        wine.expect_size(WINDOW, size);
    }
}

#[test]
fn a_save_replaces_another_and_keeps_it() {
    let wine = Wine::start();
    let script = "GM: SAVE one\nwait 3\nGM: SAVE one\nGM: RESTORE one-old1\nGM: RESTORE one\n";
    fs::write(wine.path("script"), script).unwrap();
    let transcript = output_of(&mut wine.program("run manual --script script --data data"));
    assert_eq!(
        transcript.matches("GM| * The GM has restored").count(),
        2,
        "{transcript}"
    );
}

#[test]
fn a_second_host_is_refused_a_game_or_campaign_until_the_first_is_killed() {
    let wine = Wine::start();
    for (start, go_on) in [("host manual", "host --resume"), ("campaign", "campaign")] {
        let [start, go_on] = [start, go_on].map(|args| format!("{args} --headless --data data"));
        let (first, mut gm) = wine.piped(&start);
        gm.expect("GM> ");
        gm.ask("SAVE one");
        let second = wine.program(&go_on).output().unwrap();
        assert_has(&String::from_utf8_lossy(&second.stderr), "another host");
        assert!(!second.status.success());
        drop(first);
        let (_third, mut gm) = wine.piped(&go_on);
        gm.expect("GM> ");
    }
}
