//! Each type's keys and characters, and finding the type.

use std::time::Duration;

use bridgecrew::contract::{Message, Parity, Switched, TermSettings, Tone};
use bridgecrew::serial::terminal::{Event, Profile, Setup, Terminal};
use bridgecrew::serial::types::Types;
use proptest::prelude::*;

use super::desk::Desk;
use crate::seeded::seeded;

fn even(text: &[u8]) -> Vec<u8> {
    text.iter().map(|&byte| Parity::Even.on(byte)).collect()
}

#[test]
fn with_no_type_neither_a_function_key_nor_down_runs_a_half_typed_line() {
    let mut desk = Desk::new("dumb");
    desk.type_in("WHO\rCOURSE 1")
        .press("\x01@\r")
        .press("\n")
        .press("\x0b")
        .press("\x01A\r");
    assert_eq!(desk.type_in("800\r").lines(), ["WHO", "COURSE 1800"]);
}

#[test]
fn a_line_feed_is_still_enter_where_it_may_be_meant() {
    assert_eq!(Desk::new("dumb").type_in("A\nB\n").lines(), ["A", "B"]);
    assert_eq!(
        Desk::new("dumb").type_in("A\r").press("B\n").lines(),
        ["A", "B"]
    );
    let mut changed_program = Desk::new("dumb");
    changed_program.type_in("A\rB\n");
    assert!(String::from_utf8_lossy(&changed_program.output()).contains("taken for Down"));
    assert_eq!(changed_program.type_in("\x03B\n").lines(), ["A", "B"]);
}

#[test]
fn each_type_enters_erases_and_recalls_with_its_own_keys() {
    let types: [(&str, [&[u8]; 4]); 7] = [
        ("adm3a", [b"\r", b"\x08", b"\x0b", b"\n"]),
        ("wyse50", [b"\r", b"\x08", b"\x0b", b"\n"]),
        ("tvi925", [b"\r", b"\x7f", b"\x0b", b"\x16"]),
        ("vt52", [b"\r", b"\x08", b"\x1bA", b"\x1bB"]),
        ("c64", [b"\r", b"\x14", b"\x91", b"\x11"]),
        ("atari", [b"\x9b", b"\x7e", b"\x1c", b"\x1d"]),
        ("m100", [b"\r", b"\x08", b"\x1e", b"\x1f"]),
    ];
    for (kind, [enter, erase, up, down]) in types {
        let mut desk = Desk::new(kind);
        desk.type_in("13")
            .press(erase)
            .type_in("2")
            .press(enter)
            .type_in("3")
            .press(enter);
        desk.press(up)
            .press(up)
            .press(down)
            .press(up)
            .type_in("4")
            .press(enter);
        assert_eq!(desk.lines(), ["12", "3", "124"], "{kind}");
    }
}

#[test]
fn a_minitels_keys_are_not_xoff() {
    let mut desk = Desk::new("minitel");
    desk.type_in("WHX")
        .press("\x13G")
        .type_in("O")
        .press("\x13D")
        .press("\x13A");
    assert_eq!(desk.lines(), ["WHO"]);
    assert!(!desk.terminal.is_held());
}

#[test]
fn a_commodore_speaks_petscii_both_ways() {
    let mut desk = Desk::new("c64");
    assert_eq!(desk.type_in(b"ME \xc1NX").output(), b"ME \xc1NX");
    assert_eq!(desk.type_in(b"\x14N").output(), b"\x14N");
    assert_eq!(desk.type_in("\r").output(), b"\r");
    assert_eq!(desk.lines(), ["me Ann"]);
    assert_eq!(desk.say(Tone::Reply, "Hi_|").output(), b"\xc8I\xa4\xdd\r");
}

#[test]
fn an_atari_is_sent_nothing_that_would_clear_or_erase() {
    let mut desk = Desk::new("atari");
    assert_eq!(
        desk.say(Tone::Alarm, "{a}~").output(),
        b"\xfd\x7e\x7e\x7e* (a)-\x9b0> "
    );
}

#[test]
fn a_teletype_gets_capitals_in_72_columns() {
    let output = Desk::new("tty33")
        .say(Tone::Reply, &"word ".repeat(15))
        .output();
    assert_eq!(
        output,
        format!("\r\nWORD{}\r\nWORD\r\n0> ", " WORD".repeat(13)).as_bytes()
    );
}

#[test]
fn term_type_gets_through_whatever_the_return_or_parity() {
    let attempts = [
        (
            b"who\x9b\x9bterm type atarx\x7ei\x9b".to_vec(),
            "TERM TYPE ATARI",
            false,
        ),
        (
            b"\xd4\xc5\xd2\xcd TYPE \xc364\r".to_vec(),
            "TERM TYPE C64",
            false,
        ),
        (
            b"WHO\x13ATERM TYPE MINITEL\x13A".to_vec(),
            "TERM TYPE MINITEL",
            false,
        ),
        (even(b"TERM TYPE MINITEL\x13A"), "TERM TYPE MINITEL", true),
        (even(b"WHO\rTERM PARITY EVEN\r"), "TERM PARITY EVEN", true),
    ];
    for (bytes, line, has_parity) in attempts {
        for is_pasted in [false, true] {
            let mut desk = Desk::new("dumb");
            if is_pasted {
                desk.press(&bytes)
            } else {
                desk.type_in(&bytes)
            };
            assert_eq!(desk.lines(), [line]);
            let found = Event::Found(TermSettings {
                parity: Some(Switched::To(Parity::Even)),
                ..TermSettings::default()
            });
            assert_eq!(desk.events.contains(&found), has_parity, "{line}");
            assert!(!desk.terminal.is_held());
        }
    }
}

#[test]
fn a_message_that_only_mentions_term_type_is_left_alone() {
    assert_eq!(
        Desk::new("atari").type_in(b"LOG TERM TYPE X\x9b").lines(),
        ["LOG TERM TYPE X"]
    );
}

#[test]
fn parity_is_added_and_a_wrong_bit_refuses_the_line() {
    let mut desk = Desk::with(
        "dumb",
        TermSettings {
            parity: Some(Switched::To(Parity::Even)),
            ..TermSettings::default()
        },
    );
    assert_eq!(
        desk.type_in(even(b"COURSE 18")).output(),
        even(b"COURSE 18")
    );
    desk.press([b'0' ^ 1]).type_in(even(b"0\rWHO\r"));
    assert_eq!(desk.lines(), ["WHO"]);
}

#[test]
fn a_terminal_is_asked_as_a_vt52_and_then_in_ansi_and_its_answer_types_nothing() {
    let mut desk = Desk::new("dumb");
    let auto = TermSettings {
        kind: Some("auto".to_owned()),
        ..TermSettings::default()
    };
    desk.terminal
        .set_up(Setup::new(&auto, &Types::default()), desk.now);
    assert_eq!(desk.output(), b"\x1bZ");
    desk.terminal.tick(desk.terminal.next_tick().unwrap());
    assert_eq!(desk.output(), b"\x1b[c");

    desk.type_in("WH").press("\x1b/K").type_in("O\r");
    let found = Event::Found(TermSettings {
        kind: Some("vt52".to_owned()),
        ..TermSettings::default()
    });
    assert_eq!(desk.events, [found, Event::Line("WHO".to_owned())]);
}

#[test]
fn with_no_flow_control_slow_codes_are_padded() {
    let nuls = |xon_xoff| {
        let mut terminal = Terminal::new(Profile {
            xon_xoff,
            char_time: Duration::from_millis(1),
            ..Profile::default()
        });
        let wyse = TermSettings {
            kind: Some("wyse50".to_owned()),
            ..TermSettings::default()
        };
        terminal.set_up(Setup::new(&wyse, &Types::default()), Duration::ZERO);
        terminal.wipe();
        terminal.say(&Message::new(Tone::Reply, "Hello"), Duration::ZERO);
        terminal
            .take_output(usize::MAX, Duration::ZERO)
            .iter()
            .filter(|&&byte| byte == 0)
            .count()
    };
    assert_eq!([nuls(true), nuls(false)], [0, 20]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_bytes_upset_any_type_and_its_lines_are_printable(kind in 0..12_usize, keys in prop::collection::vec(prop::collection::vec(any::<u8>(), 1..5), 0..60)) {
        let mut desk = Desk::new(&Types::default().all().nth(kind).unwrap().name);
        for key in keys {
            desk.press(key).take(7);
        }
        prop_assert!(desk.lines().concat().bytes().all(|byte| matches!(byte, b' '..=b'~')));
    }
}
