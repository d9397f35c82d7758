//! The line discipline, from the wire to the game and back. `src/serial/terminal` tests its every edge.

use crate::host::NO_TURNS;
use crate::support::{Cable, Host, assert_has};

#[test]
fn echo_does_not_wait_for_the_turn() {
    let (_host, [mut officer]) = Host::with_ptys(&[&NO_TURNS[..], &["--start"]].concat());
    officer.send("SPEEF\x7f").expect_shown("0> SPEE");
    officer.enter("D 5").expect_shown("0> SPEED 5");
}

#[test]
fn each_way_of_typing_a_name_gives_the_same_line() {
    let (cable, officer) = Cable::plugged();
    let _host = Host::start(&["--port", &(cable.device() + ",115200")]);
    let mut officer = officer.greeted();
    for keys in [
        "ME Zoe\r",
        "ME Zoe\n",
        "ME Zoe\r\n",
        "ME Zoe\r\0",
        "ME Zoxy\x08\x7fe\r",
        "QUIT\x15ME Zoe\r",
        "\0M\0E Zoe\0\r",
        "ME Zoë\r",
        "ME Z\x1b[17~\x1bOP\x1bCoe\r",
        "\x1b[A\r",
        "\x1bME Zoe\r",
    ] {
        let reply = officer.send(keys).expect("0> ");
        assert_eq!(reply, "ME Zoe\nWelcome aboard, Zoe.\n0> ", "{keys:?}");
    }
}

#[test]
fn a_seven_bit_port_masks_the_parity_bit() {
    let (cable, officer) = Cable::plugged();
    let _host = Host::start(&["--port", &(cable.device() + ",9600,7E1")]);
    officer
        .greeted()
        .send(b"\xd7H\xcf\x8d")
        .expect("port 0 HELM");
}

#[test]
fn a_notice_takes_the_place_of_the_half_typed_line_which_is_redrawn() {
    let (_host, [mut first, mut second]) = Host::with_ptys(&[]);
    second.send("COUR").expect("COUR");
    first.ask("GIVE HELM 1");
    let shown = second.expect_shown("its commands.\n1> COUR");
    assert_eq!(shown.matches("1>").count(), 1, "{shown}");
    second.enter("SE 900").expect("Course 900");
}

#[test]
fn term_sets_the_echo_and_the_erasing() {
    let (_host, [mut officer]) = Host::with_ptys(&[]);
    officer.send("X").expect("X");
    officer.send("\x08").expect("\x08 \x08");
    officer.ask("TERM BS OFF");
    officer.send("X").expect("X");
    officer.send("\x08").expect("\x1b[D\x1b[K");
    officer.ask("TERM ECHO OFF");
    assert!(!officer.enter("WHO").expect("port 0").contains("WHO"));
}

#[test]
fn text_in_me_log_and_send_puts_no_control_code_on_another_screen() {
    let (mut host, [mut writer, mut reader]) = Host::with_ptys(&["--start"]);
    for command in ["ME", "LOG", "SEND K1"] {
        writer.enter(&format!(
            "{command} a\x1b[2J\x07\u{9b}\u{202e}\x1b]0;\x05end"
        ));
    }
    assert_has(&reader.ask_until("LOG", "end"), "a]0;end");
    assert_has(&reader.ask("PORT"), "end: all stations");
    host.gm.expect("end");
    for byte in [reader.received(), host.gm.received()].concat() {
        assert!(matches!(byte, b' '..=b'~' | b'\r' | b'\n'), "{byte}");
    }
}
