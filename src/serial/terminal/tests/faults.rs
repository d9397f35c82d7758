//! Noise, wrong settings and loops.

use rand::{Rng, SeedableRng};

use super::*;
use crate::contract::Parity;

fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    rand_pcg::Pcg32::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}

#[test]
fn after_a_burst_of_noise_the_next_line_works() {
    for (seed, seven_bit) in (0..400).map(|seed| (seed, seed % 2 == 0)) {
        let mut bench = Bench::with(Profile {
            seven_bit,
            ..Profile::default()
        });
        bench.feed(noise(seed, 200)).wait(100).events.clear();
        bench.feed("WHO\r");
        assert_eq!(bench.lines(), ["WHO"], "seed {seed}");
        assert!(bench.output().ends_with("WHO\r\n"), "seed {seed}");
    }
}

#[test]
fn noise_ended_by_enter_needs_no_pause() {
    for seed in 0..200 {
        let mut bench = Bench::new();
        bench.feed(noise(seed, 200)).feed("\rWHO\r");
        assert_eq!(bench.lines().last(), Some(&"WHO"), "seed {seed}");
        assert!(!bench.terminal.is_held());
    }
}

#[test]
fn garbage_that_ends_in_half_a_character_does_not_spoil_the_next_line() {
    for start in ["", "\0", "\x11", "\x11\x15"] {
        let mut bench = Bench::new();
        bench.feed(b"\x80\xf8\x80?\xee").wait(1000);
        assert_eq!(
            bench.feed(start).feed("WHO\r").lines(),
            ["WHO"],
            "{start:?}"
        );
    }
}

#[test]
fn power_on_rubbish_before_a_line_is_skipped() {
    assert_lines(b"\xff\0\xfe\0WHO\r", &["WHO"]);
}

#[test]
fn each_parity_is_named_once() {
    for (bytes, parity) in [
        (b"\xd7H\xcf\x8d", Parity::Even),
        (b"\xc8EL\xd0", Parity::Odd),
        (b"\xd7\xc8\xcf\x8d", Parity::Mark),
    ] {
        let mut bench = Bench::new();
        bench.type_in(bytes.repeat(5), 150);
        assert_eq!(bench.troubles(), [Trouble::WrongParity(parity)]);
    }
}

#[test]
fn flow_control_does_not_hide_a_parity() {
    let mut bench = Bench::new();
    bench.type_in(b"\xd7\x11H\xcf\x8d", 150);
    assert_eq!(bench.troubles(), [Trouble::WrongParity(Parity::Even)]);
}

#[test]
fn a_wrong_speed_earns_a_hint_once_a_minute() {
    let mut bench = Bench::new();
    bench.type_in(b"\x80\xf8\x00\x78\xfe\x80\xe0".repeat(10), 150);
    assert_eq!(bench.troubles(), [Trouble::WrongSpeed]);
    assert_eq!(bench.wait(60_000).feed(b"\xf8").troubles().len(), 2);
}

#[test]
fn accents_and_one_glitch_earn_no_hint() {
    let mut bench = Bench::new();
    bench.type_in("LOG déjà vu, naïve façade, Ελλάδα\r", 100);
    bench.type_in(b"\xffWHO\r".repeat(10), 100);
    assert_eq!(bench.troubles(), []);
}

/// Sends the terminal's output back to it through `cable`, refusing each line as a game would,
/// and says how many bytes went round before it stopped.
fn loop_back(bench: &mut Bench, room: usize, cable: fn(String) -> String) -> usize {
    let mut total = 0;
    while bench.terminal.has_output() {
        let answered = bench.lines().len();
        let output = bench.wait(1).take(room);
        total += output.len();
        assert!(total < 5000, "a storm");
        for _ in answered..bench.feed(cable(output)).lines().len() {
            bench.say(Tone::Refusal, "No such command. Type HELP.");
            bench.terminal.prompt("0> ");
        }
    }
    total
}

#[test]
fn every_kind_of_loop_dies_out_and_is_reported_once() {
    let cables: [fn(String) -> String; 3] = [
        |wire| wire,
        |wire| wire.replace('\r', "\n").replace('\n', "\r\n"),
        |wire| wire.replace('\r', "^M").replace('\n', "\r\n"),
    ];
    for (cable, room) in cables
        .into_iter()
        .flat_map(|c| [(c, 1), (c, 16), (c, 4096)])
    {
        for (tone, text) in [(Tone::Reply, "BRIDGE CREW"), (Tone::Notice, "Hit.")] {
            let mut bench = Bench::new();
            loop_back(bench.say(tone, text), room, cable);
            for _ in 0..20 {
                let again = loop_back(bench.wait(2000).say(Tone::Notice, "Hit."), room, cable);
                assert!(again < 20, "only the notice and the prompt go out");
            }
            assert_eq!(bench.troubles(), [Trouble::Looped]);
        }
    }
}

#[test]
fn text_that_comes_back_is_never_run_once_the_loop_is_known() {
    let mut bench = Bench::new();
    bench
        .say(Tone::Alert, "Message:")
        .say(Tone::Reply, "SPEED 80");
    loop_back(&mut bench, 16, |wire| wire);
    assert!(!bench.lines().contains(&"SPEED 80"));
}

#[test]
fn a_terminal_works_as_soon_as_the_loop_is_gone() {
    let mut bench = Bench::new();
    loop_back(bench.say(Tone::Notice, "Hit."), 16, |wire| wire);
    assert_eq!(bench.wait(1000).feed("WHO\r").lines().last(), Some(&"WHO"));
}

#[test]
fn typing_what_help_has_just_shown_is_not_a_loop() {
    let mut bench = Bench::new();
    bench
        .say(Tone::Reply, "RECON\nWHO\nMACRO 1 COURSE 900 ; SPEED 10")
        .output();
    bench.feed("RECON\rWHO\rMACRO 1 COURSE 900 ; SPEED 10\rWHO\r");
    assert_eq!((bench.lines().len(), bench.troubles()), (4, vec![]));
}

#[test]
fn a_line_that_was_cleared_is_no_evidence_of_a_loop() {
    let mut bench = Bench::new();
    bench.say(Tone::Notice, "WHO").output();
    assert_eq!(bench.feed("* \x15WHO\r").lines(), ["WHO"]);
}
