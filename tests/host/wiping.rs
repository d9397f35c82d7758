//! Dumb terminals that change hands.

use crate::support::{Cable, Launch, Screen};

const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

fn campaign(args: &[&str]) -> Launch {
    Launch::new(&[&["campaign", "--headless"], args].concat())
}

fn open_side(screen: &mut Screen) {
    screen.expect("> ");
    screen.send("OPEN FLEET\rswordfish\rswordfish\r");
    screen.expect("FLEET> ");
}

/// Closes a side while a report is held up, and gives all that is sent until that is answered.
fn close_while_held(mut screen: Screen) -> String {
    open_side(&mut screen);
    let sent = screen.send("\x13FIELDS\rCLOSE\r").expect("Closed.");
    assert!(
        !sent.contains("Zones") && !sent.contains("dropped"),
        "{sent}"
    );
    screen.expect("> ");
    assert_eq!(screen.enter("\x1bA").expect("You are"), "\nYou are");
    sent
}

#[test]
fn a_held_terminal_is_wiped_in_plain_text_and_shown_nothing_from_before() {
    let (cable, wired) = Cable::plugged();
    let _wired_host = campaign(&["--port", &cable.device()]).piped();
    let mut pty_host = campaign(&["--pty", "1"]).piped();
    let mut tcp_host = campaign(&["--listen", "0"]).piped();
    for screen in [wired, pty_host.pty(0), Screen::connect(&tcp_host.address())] {
        let sent = close_while_held(screen);
        assert!(sent.contains(&"\n".repeat(100)) && !sent.contains('\x1b'));
    }
}

#[test]
fn a_wipe_is_repeated_if_the_adapter_is_pulled_out_before_a_line_is_typed() {
    let (mut cable, mut screen) = Cable::plugged();
    let _host = campaign(&["--port", &cable.device()]).piped();
    open_side(&mut screen);
    screen.enter("CLOSE").expect("\n\n\n");
    cable.pull_out(screen);
    let sent = cable.plug_in().expect("BRIDGE CREW");
    assert!(sent.contains(&"\n".repeat(100)) && !sent.contains("dropped"));
}

#[test]
fn the_hosts_own_screen_and_its_scroll_back_are_cleared() {
    let (mut host, _console) = campaign(&[]).on_terminal();
    open_side(&mut host.gm);
    assert!(host.gm.enter("CLOSE").expect("Closed.").contains(CLEAR));
}
