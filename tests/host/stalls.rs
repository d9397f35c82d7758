//! Terminals that hold XOFF, never read, or are very slow.

use std::time::{Duration, Instant};

use crate::support::{Cable, Host, Screen, assert_has, eventually};

const XOFF: &str = "\x13";
const XON: &str = "\x11";

/// Runs a test on a serial port, and then on a virtual one.
/// The terminal on it comes first, then the one at port 1, then the GM's.
fn with_each_kind_of_port(test: fn(Screen, Screen, &mut Screen)) {
    let (cable, screen) = Cable::plugged();
    let mut host = Host::start(&["--port", &(cable.device() + ",115200"), "--pty", "1"]);
    test(screen.greeted(), host.pty(1).greeted(), &mut host.gm);
    let (mut host, [screen, other]) = Host::with_ptys(&[]);
    test(screen, other, &mut host.gm);
}

/// Sends XOFF from port 0, and has notices wait behind it. Typing would soon end it.
pub fn hold(screen: &mut Screen, gm: &mut Screen) {
    screen.send(XOFF);
    gm.ask_until("PORT", "0 stalled");
    gm.ask("CONDITION RED");
}

/// Asks for a megabyte of reports, and waits at `other` until the game has answered.
fn fall_far_behind(screen: &mut Screen, other: &mut Screen) {
    screen.send("HELP\r".repeat(1000)).enter("ME Behind");
    other.ask_until("PORT", "Behind");
}

fn assert_catches_up_and_is_told(screen: &mut Screen) {
    let text = screen.expect("Welcome aboard, Behind");
    assert_has(&text, "lines of text for this terminal were dropped");
    assert!(text.len() < 300_000, "{} bytes were kept", text.len());
}

#[test]
fn after_xon_the_text_goes_on_whole() {
    with_each_kind_of_port(|mut screen, mut other, gm| {
        let report = screen.ask("SYSTEMS");
        hold(&mut screen, gm);
        screen.enter("SYSTEMS").send(XON).expect("SYSTEMS\n");
        screen.expect(&report);
        other.ask_until("PORT", "0 open");
    });
}

#[test]
fn a_terminal_that_holds_xoff_keeps_little_and_is_told_what_it_lost() {
    with_each_kind_of_port(|mut screen, mut other, _| {
        fall_far_behind(screen.send(XOFF), &mut other);
        assert_catches_up_and_is_told(screen.send(XON));
    });
}

#[test]
fn a_terminal_that_never_reads_keeps_little_and_holds_up_nobody() {
    let (mut host, [mut screen, mut other]) = Host::with_ptys(&[]);
    fall_far_behind(&mut screen, &mut other);
    other.ask_until("PORT", "0 stalled");
    let before = other.ask("RECON");
    host.gm.ask("RESUME");
    eventually("the raider to move", || {
        (!other.ask("RECON").contains(&before)).then_some(())
    });
    assert_catches_up_and_is_told(&mut screen);
}

#[test]
fn a_reset_from_another_terminal_frees_a_held_one() {
    with_each_kind_of_port(|mut screen, mut other, gm| {
        hold(&mut screen, gm);
        other.ask("PORT 0 RESET");
        assert_has(&screen.greeted().ask("WHO"), "port 0 HELM");
    });
}

#[test]
fn a_300_baud_terminal_gets_whole_reports_and_its_notices_at_30_characters_a_second() {
    let (cable, mut slow) = Cable::plugged();
    let started = Instant::now();
    let mut host = Host::start(&["--pty", "1", "--port", &(cable.device() + ",300")]);
    let mut fast = host.pty(0).greeted();
    let report = fast.ask("RECON");
    slow.enter("RECON");
    fast.ask("GIVE SCI 1");
    let mut text = slow.expect("Distance");
    for wanted in [report.trim_end_matches("0> "), "* You now hold SCI."] {
        while !text.contains(wanted) {
            text += &slow.expect("\n");
        }
    }
    let on_the_wire = Duration::from_secs(1) / 30 * (slow.received().len() as u32 - 1);
    assert!(started.elapsed() >= on_the_wire);
}

#[test]
fn the_gm_is_told_once_of_a_long_xoff_and_enter_ends_it() {
    const TOLD: &str = "has stopped taking text";
    let (cable, wired) = Cable::plugged();
    let mut host = Host::start(&["--port", &cable.device(), "--pty", "1", "--listen", "0"]);
    let (caller, on_pty) = (Screen::connect(&host.address()), host.pty(1));
    let mut screens = [wired, on_pty, caller].map(Screen::greeted);
    screens.iter_mut().for_each(|screen| _ = screen.send(XOFF));
    host.gm.ask_until("PORT", "2 stalled");
    host.gm.ask("CONDITION RED");
    (0..3).for_each(|_| _ = host.gm.expect(TOLD));
    for screen in &mut screens {
        screen.enter("").expect("You are port");
    }
    assert_eq!(host.log().matches(TOLD).count(), 3, "{}", host.log());
}
