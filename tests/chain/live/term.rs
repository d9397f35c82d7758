//! `bridgecrew term` as its officer sees it.

use std::fs;

use nix::sys::termios::{LocalFlags, tcgetattr};

use super::{
    Monitor, Officer, keeps_a_password_secret, keeps_a_pasted_password_secret, smart, term,
};
use crate::support::{Host, Launch, eventually};

const F1: &str = "\x1bOP";
const F2: &str = "\x1bOQ";
const F4: &str = "\x1bOS";
const UP: &str = "\x1b[A";
const PAGE_UP: &str = "\x1b[5~";

/// A host, and the name of its one virtual port.
fn host() -> (Host, String) {
    let mut host = Host::start(&["--pty", "1"]);
    let device = host.gm.rest_of_line("Port 0: ");
    (host, device)
}

fn seated() -> (Host, Monitor) {
    let (host, device) = host();
    let officer = smart(&device, None);
    officer.sees("You are port 0");
    (host, officer)
}

#[test]
fn replies_and_notices_have_their_own_areas_and_an_alert_rings() {
    let (mut host, officer) = seated();
    officer.signs_as("Ann");
    assert!(!officer.has_rung());
    officer.press("half typed");
    host.gm.ask("CONDITION RED");
    officer.sees("0> half typed");
    let screen = officer.sees("RED");
    let (reports, messages) = screen.split_once(" Messages").unwrap();
    assert!(reports.contains("Welcome aboard") && !reports.contains("RED"));
    assert!(messages.contains("RED") && messages.contains("0> half typed"));
    eventually("the bell", || officer.has_rung().then_some(()));
}

#[test]
fn function_keys_send_commands_and_are_kept() {
    let (_host, officer) = seated();
    officer.press(F1);
    officer.sees("port 0 HELM");
    officer.press(F2);
    officer.sees("Heading Distance");
    officer.enter("f4=ME ...");
    officer.press(&format!("{F4}Ann\r"));
    officer.sees("Welcome aboard, Ann.");
    let folder = officer.program.as_ref().unwrap().folder();
    let kept = fs::read_to_string(folder.join("data/function-keys.txt"));
    assert_eq!(kept.unwrap(), "KEYS 1\nf4=ME ...");
}

#[test]
fn history_and_scroll_back_bring_old_lines_back() {
    let (_host, officer) = seated();
    officer.signs_as("Ann");
    officer.press(&format!("{UP}a\r"));
    officer.sees("Welcome aboard, Anna.");
    officer.press(&"HELP\r".repeat(6));
    assert!(!officer.signs_as("Bo").contains("Anna"));
    officer.press(&PAGE_UP.repeat(20));
    assert!(officer.sees("BRIDGE CREW").contains("PgDn for the latest"));
}

#[test]
fn with_no_host_a_line_is_refused_and_kept_and_exit_restores_the_terminal() {
    let (cable, _nobody) = Monitor::dumb();
    let (program, device) = term(&cable.device(), None, &[]).on_terminal();
    let mut officer = Monitor::of_program(program);
    officer.sees("no host");
    officer.enter("FIRE");
    assert!(officer.sees("Not sent").contains("> FIRE"));
    officer.press("\x11");
    assert!(officer.program.as_mut().unwrap().wait().success());
    let flags = tcgetattr(&device).unwrap().local_flags;
    assert!(flags.contains(LocalFlags::ECHO | LocalFlags::ICANON));
    eventually("the old screen", || {
        officer.screen().is_empty().then_some(())
    });
}

#[test]
fn plain_plays_a_pipe_as_a_transcript_and_ends_with_it() {
    let (_host, device) = host();
    let mut program = term(&device, None, &["--plain"]).piped();
    program.gm.send("ME Ann\r\nME Bo").close_keyboard();
    let transcript = program.gm.expect_end();
    let end = "0> ME Ann\nWelcome aboard, Ann.\n0> ME Bo\nWelcome aboard, Bo.\n0> \n";
    assert!(transcript.ends_with(end), "{transcript}");
    assert!(program.wait().success());
}

#[test]
fn a_plain_relay_outlives_its_input() {
    let (_host, device) = host();
    let (cable, dumb) = Monitor::dumb();
    let mut relay = term(&device, Some(&cable.device()), &["--plain"]).piped();
    relay.gm.enter("WHO").close_keyboard();
    relay.gm.expect("port 0 HELM");
    dumb.sees("You are port 1");
    dumb.signs_as("Ann");
}

#[test]
fn mistakes_are_refused_with_their_cure() {
    for (down, cure) in [(None, "add --plain"), (Some("crew"), "needs two ports")] {
        let mut program = term("crew", down, &[]).piped();
        assert!(!program.wait().success());
        assert!(program.log().contains(cure), "{}", program.log());
    }
}

#[test]
fn a_password_is_neither_shown_nor_recalled_on_the_full_screen_or_the_plain_one() {
    let mut host = Launch::new(&["campaign", "--headless", "--pty", "1"]).piped();
    let device = host.gm.rest_of_line("Port 0: ");
    keeps_a_password_secret(&Monitor::of_program(
        term(&device, None, &["--plain"]).on_terminal().0,
    ));

    let mut host = Launch::new(&["campaign", "--headless", "--pty", "1"]).piped();
    let officer = smart(&host.gm.rest_of_line("Port 0: "), None);
    keeps_a_password_secret(&officer);
    keeps_a_pasted_password_secret(&officer);
    officer.enter("WHO");
    officer.sees("Capital");
    officer.press(&[UP, UP, UP, UP, " ALL"].concat());
    assert!(!officer.sees(" ALL").contains("fish"));
}

#[test]
fn a_slip_in_a_password_can_be_erased_on_the_plain_screen() {
    let mut host = Launch::new(&["campaign", "--headless", "--pty", "1"]).piped();
    let device = host.gm.rest_of_line("Port 0: ");
    let officer = Monitor::of_program(term(&device, None, &["--plain"]).on_terminal().0);
    officer.sees("Type OPEN FLEET");
    officer.enter("OPEN");
    officer.sees("New password>");
    officer.enter("swordfisk\x7fh");
    officer.sees("The same again>");
    officer.enter("swordfish");
    officer.sees("FLEET>");
}
