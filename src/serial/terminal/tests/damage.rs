//! Lines that have lost a character.

use super::*;
use crate::serial::link::DAMAGED;

const REFUSAL: &str = "? That line held noise";

#[test]
fn whichever_character_is_damaged_and_wherever_the_pauses_fall_the_line_is_refused() {
    let line = b"COURSE 1800\r";
    for at in 0..line.len() {
        // The port may report the damage, or may pass on a wrong top bit.
        for bad in [DAMAGED, line[at] | 0x80] {
            let mut keys = *line;
            keys[at] = bad;
            for pauses in (0..1 << keys.len()).step_by(13) {
                let mut bench = Bench::new();
                for (index, key) in keys.into_iter().enumerate() {
                    let pauses_here = pauses & (1 << index) != 0;
                    bench.wait(if pauses_here { 5000 } else { 1 }).feed([key]);
                }
                if keys.last() != Some(&b'\r') {
                    bench.wait(5000).feed("\r");
                }
                assert!(bench.lines().is_empty(), "{keys:?} {pauses:b}");
                assert_eq!(bench.output().matches(REFUSAL).count(), 1);
                assert_eq!(bench.feed("WHO\r").lines(), ["WHO"]);
            }
        }
    }
}

#[test]
fn the_officer_sees_where_the_damage_is() {
    let mut bench = Bench::new();
    bench.type_in("COURSE 1\x1a00", 150);
    assert_eq!(bench.screen(), ["0> COURSE 1?00"]);
}

#[test]
fn erasing_the_whole_line_clears_the_damage() {
    for erasure in ["\x15", "\x18", "\x03", "\x17\x17", "\x08\x08\x08\x08\x7f"] {
        let mut bench = Bench::new();
        bench.type_in(format!("AB \x1aC{erasure}WHO\r"), 150);
        assert_eq!(bench.lines(), ["WHO"], "{erasure:?}");
    }
    assert_lines("AB\x1a\x15WHO\r", &["WHO"]);
}

#[test]
fn erasing_part_of_it_does_not_for_the_lost_key_may_have_been_an_erasure() {
    assert_lines("COURSE 19\x1a\x08800\r", &[]);
}

#[test]
fn a_delete_on_the_heels_of_a_damaged_character_is_part_of_it() {
    let mut bench = Bench::new();
    bench.feed("\x1a\x7f").wait(500).feed("FIRE\r");
    assert!(bench.lines().is_empty());
}

#[test]
fn breaks_long_before_a_line_cost_one_refusal() {
    let mut bench = Bench::new();
    bench.type_in([DAMAGED; 9], 500);
    assert_eq!(bench.screen(), ["0> ?"]);
    let output = bench.wait(60_000).type_in("WHO\rWHO\r", 150);
    assert_eq!(output.matches(REFUSAL).count(), 1);
    assert_eq!(bench.lines(), ["WHO"]);
}

#[test]
fn each_damaged_line_of_a_paste_is_refused_and_the_rest_run() {
    let mut bench = Bench::new();
    bench.feed("A\x1a\rB\r\x1aC\rD").wait(5000).feed("E\r");
    assert_eq!(bench.lines(), ["B", "DE"]);
    assert_eq!(bench.output().matches(REFUSAL).count(), 2);
}

#[test]
fn garbage_within_a_line_is_taken_back_but_the_line_is_refused() {
    let mut bench = Bench::new();
    bench.type_in("SPEED 1", 150);
    let garbage = b"k\xfe\x15\x80\xf8\x7f\x80~";
    assert_eq!(bench.wait(150).feed(garbage).screen(), ["0> SPEED 1?"]);
    assert!(bench.type_in("0\r", 150).contains(REFUSAL));
    assert!(bench.lines().is_empty());
}

#[test]
fn a_damaged_character_frees_an_xoff_for_it_may_have_been_the_xon() {
    let mut bench = Bench::new();
    assert!(!bench.feed("\x13\x1a").terminal.is_held());
    assert!(bench.feed("\x13").terminal.is_held());
}
