//! Keys and editing.

use super::*;
use crate::contract::MAX_LINE;

#[test]
fn each_line_ending_ends_one_line() {
    assert_lines("a\nb\rc\r\nd\r\0e\r\0\n", &["a", "b", "c", "d", "e"]);
    assert_lines("\r\r\n\n", &["", "", ""]);
}

#[test]
fn bs_and_del_erase_but_never_the_prompt() {
    assert_lines("WHX\x08OO\x7f\r", &["WHO"]);
    assert_eq!(Bench::new().type_in("a\x08\x7f", 1), "a\x08 \x08");
}

#[test]
fn with_bs_off_erasing_is_an_ansi_sequence() {
    let mut bench = Bench::new();
    bench.set(|setup| setup.backspace = false);
    assert_eq!(bench.type_in("ab\x7f", 1), "ab\x1b[D\x1b[K");
}

#[test]
fn with_echo_off_only_the_new_line_is_sent() {
    let mut bench = Bench::new();
    bench.set(|setup| setup.echo = false);
    assert_eq!(bench.type_in("WHX\x7fO\r", 1), "\r\n");
    assert_eq!(bench.lines(), ["WHO"]);
}

#[test]
fn ctrl_u_clears_the_line_and_ctrl_w_a_word() {
    assert_lines("SPEED 80\x15WHO\r", &["WHO"]);
    assert_lines("SPEED 80 \x178\r", &["SPEED 8"]);
}

#[test]
fn ctrl_c_drops_the_line_and_interrupts() {
    let mut bench = Bench::new();
    assert_eq!(bench.feed("MFIRE\x03").screen(), ["0> MFIRE^C", "0>"]);
    assert!(bench.events.contains(&Event::Interrupt));
    assert_eq!(bench.feed("\r").lines(), [""]);
}

#[test]
fn nuls_and_stray_control_codes_are_ignored() {
    assert_lines("\0\0W\0H\x01O\x07\r", &["WHO"]);
}

#[test]
fn utf8_becomes_its_nearest_ascii() {
    assert_lines("ME Zoë “Straße”\r", &["ME Zoe \"Strasse\""]);
    assert_lines("\u{feff}ME Zoe\u{308}\u{9b}\r", &["ME Zoe"]);
}

#[test]
fn a_seven_bit_port_masks_the_top_bit() {
    let mut bench = Bench::with(Profile {
        seven_bit: true,
        ..Profile::default()
    });
    assert_eq!(bench.feed(b"\xd7H\xcf\x8d").lines(), ["WHO"]);
    assert!(bench.feed(b"\x93").terminal.is_held());
}

#[test]
fn key_sequences_are_swallowed_however_they_are_split() {
    let sequences: [&[u8]; 15] = [
        b"\x1bC",
        b"\x1bP",
        b"\x1b?p",
        b"\x1b/Z",
        b"\x1b[D",
        b"\x1bOC",
        b"\x1bOP",
        b"\x1bOM",
        b"\x1b[?1;2c",
        b"\x1b[17~",
        b"\x1b[1;5C",
        b"\x1b[[E",
        b"\x9b29~",
        b"\x8fQ",
        b"\x1b\x13[\x11\x003~",
    ];
    for sequence in sequences {
        assert_lines([b"WH", sequence, b"O\r"].concat(), &["WHO"]);
    }
}

#[test]
fn every_kind_of_up_arrow_recalls_a_line() {
    for up in [&b"\x1bA"[..], b"\x1b[A", b"\x1bOA", b"\x9bA"] {
        assert_lines([b"RECON\r", up, b"\r"].concat(), &["RECON", "RECON"]);
    }
}

#[test]
fn the_down_arrow_comes_back_to_what_was_being_typed() {
    let (up, down) = ("\x1b[A", "\x1b[B");
    let mut bench = Bench::new();
    bench.type_in(format!("one\rtwo\rtwo\r\rthr{up}{up}{up}"), 1);
    assert_eq!(bench.screen()[4], "0> one");
    bench.type_in(format!("{down}{down}{down}ee"), 1);
    assert_eq!(bench.screen()[4], "0> three");
}

#[test]
fn a_lone_esc_eats_nothing_typed_later() {
    for line in ["ANALYSE", "ORDER", "PORT", "SPEED 5", "WHO"] {
        let mut bench = Bench::new();
        bench.feed("\x1b").wait(300).feed(line).feed("\r");
        assert_eq!(bench.lines(), [line]);
    }
    assert_lines("\x1bWHO\x1b\r", &["WHO"]);
    assert_eq!(
        Bench::new().feed("\x1b[").wait(1500).feed("WHO\r").lines(),
        ["WHO"]
    );
}

#[test]
fn a_sequence_at_110_baud_is_still_one_key() {
    let mut bench = Bench::with(Profile {
        char_time: MS * 100,
        ..Profile::default()
    });
    bench.type_in("WHO\r\x1bA\r", 300);
    assert_eq!(bench.lines(), ["WHO", "WHO"]);
}

#[test]
fn a_line_past_the_limit_is_refused_not_cut_short() {
    let longest = "x".repeat(MAX_LINE);
    assert_lines(format!("{longest}\r{longest}y\rWHO\r"), &[&longest, "WHO"]);
    assert_lines(format!("{longest}yy\x7f\x7f\r"), &[&longest]);
    let output = Bench::new().feed(format!("{longest}y\r")).output();
    assert!(output.contains("\r\n? That line is too long: the limit is 240"));
    assert!(output.ends_with("\r\n0> "));
}

#[test]
fn a_line_mode_client_is_not_echoed() {
    let mut bench = Bench::new();
    let events = bench.terminal.receive_shown(b"WHO\n", Duration::ZERO);
    assert_eq!(events, [Event::Line("WHO".into())]);
    assert_eq!(bench.output(), "\r\n");
}

#[test]
fn a_secret_is_neither_echoed_nor_recalled_nor_shown_when_it_is_abandoned() {
    let mut bench = Bench::new();
    bench.terminal.prompt_for_secret("Password> ");
    bench.type_in("swordfisj\x08h\r", 1);
    bench.terminal.prompt_for_secret("Again> ");
    bench.type_in("sword", 1);
    bench.terminal.prompt("0> ");
    bench.type_in("\x1b[AWHO\r", 1);
    assert_eq!(bench.lines(), ["swordfish", "WHO"]);
    assert_eq!(bench.screen(), ["Password>", "0> WHO"]);
}

#[test]
fn a_secret_that_comes_before_its_prompt_is_neither_echoed_nor_recalled() {
    for command in ["OPEN FLEET", " open", "Password"] {
        let mut bench = Bench::new();
        let mut sent = bench.feed(format!("{command}\rswordfish\rsword")).output();
        for prompt in ["New password> ", "The same again> "] {
            bench.terminal.prompt_for_secret(prompt);
            sent += &bench.output();
        }
        sent += &bench.type_in("fish\rWH", 1);
        bench.terminal.prompt("FLEET> ");
        sent += &bench.type_in("O\r\x1b[A\x1b[A\x1b[A\r", 1);
        assert_eq!(
            bench.lines(),
            [command, "swordfish", "swordfish", "WHO", "WHO"]
        );
        assert!(
            sent.contains("FLEET> WHO") && !sent.contains("> sw") && !sent.contains("fish"),
            "{sent}"
        );
    }
}

#[test]
fn the_prompt_for_an_earlier_line_does_not_show_a_secret_that_is_typed_ahead() {
    let mut bench = Bench::new();
    bench.type_in("END\rOPEN RAIDERS\rsword", 1);
    bench.terminal.prompt("0> ");
    assert_eq!(bench.type_in("fish", 1), "");
}

#[test]
fn typing_shows_again_when_no_secret_is_asked_for_or_after_ctrl_c() {
    for typed in ["OPEN SESAME\r", "END\rEND\rOPEN\r\x03"] {
        let mut bench = Bench::new();
        bench.type_in(typed, 1);
        bench.terminal.prompt("0> ");
        assert!(bench.type_in("WHO", 1).ends_with("WHO"), "{typed}");
    }
}
