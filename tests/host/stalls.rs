//! Terminals that hold XOFF, never read, or are very slow.

use std::time::{Duration, Instant};

use crate::support::{Cable, Host, Screen, assert_has, eventually};

const XOFF: &str = "\x13";
const XON: &str = "\x11";

/// A serial port, where the driver sees XOFF, or a virtual one, where the host does.
/// The terminal on it comes first, then the one at port 1.
fn with_each_kind_of_port(test: fn(Screen, Screen)) {
    let (cable, screen) = Cable::plugged();
    let mut host = Host::start(&["--port", &(cable.device() + ",115200"), "--pty", "1"]);
    test(screen.greeted(), host.pty(1).greeted());
    let (_host, [screen, other]) = Host::with_ptys(&[]);
    test(screen, other);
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
    with_each_kind_of_port(|mut screen, mut other| {
        let report = screen.ask("SYSTEMS");
        screen.send(XOFF).enter("SYSTEMS");
        other.ask_until("PORT", "0 stalled");
        assert_eq!(screen.send(XON).expect("0> "), format!("SYSTEMS\n{report}"));
        other.ask_until("PORT", "0 open");
    });
}

#[test]
fn a_terminal_that_holds_xoff_keeps_little_and_is_told_what_it_lost() {
    with_each_kind_of_port(|mut screen, mut other| {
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
    with_each_kind_of_port(|mut screen, mut other| {
        screen.send(XOFF).enter("HELP");
        other.ask_until("PORT", "0 stalled");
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
