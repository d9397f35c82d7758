//! Prompts, redrawing, and terminals that can't keep up.

use super::*;

fn printer() -> Bench {
    Bench::with(Profile {
        printer: true,
        ..Profile::default()
    })
}

#[test]
fn the_reply_comes_right_under_the_command() {
    let mut bench = Bench::new();
    assert_eq!(bench.type_in("WHO\r", 1), "WHO\r\n");
    bench.say(Tone::Reply, "port 0").terminal.prompt("0> ");
    assert_eq!(bench.output(), "port 0\r\n0> ");
}

#[test]
fn typing_ahead_brings_the_prompt_back_at_once() {
    assert_eq!(Bench::new().type_in("WHO\rRE", 1), "WHO\r\n0> RE");
}

#[test]
fn a_notice_takes_the_place_of_the_half_typed_line_which_is_redrawn() {
    let mut bench = Bench::new();
    bench.type_in("COURSE 90", 1);
    assert_eq!(
        bench.say(Tone::Alert, "Hit.").screen(),
        ["* Hit.", "0> COURSE 90"]
    );
    assert_eq!(bench.feed("0\r").lines(), ["COURSE 900"]);
}

#[test]
fn on_paper_nothing_is_overprinted() {
    let mut bench = printer();
    assert_eq!(bench.type_in("WHX\x7fO", 1), "WHX\\O");
    assert_eq!(
        bench.say(Tone::Notice, "Hit.").output(),
        "\r\n* Hit.\r\n0> WHO"
    );
    assert_eq!(bench.type_in("\x12", 1), "\r\n0> WHO");
    assert_eq!(bench.type_in("\x15", 1), "\r\n0> ");
}

#[test]
fn an_upper_case_terminal_gets_only_its_own_characters() {
    let mut bench = Bench::with(Profile {
        upper_case: true,
        ..Profile::default()
    });
    bench.say(Tone::Reply, "Use `on|off`").feed("me");
    assert_eq!(bench.screen(), ["USE 'ON!OFF'", "0> ME"]);
}

#[test]
fn long_typing_wraps_at_79_columns_and_can_be_erased_back() {
    let mut bench = Bench::new();
    bench.type_in("x".repeat(78), 1);
    let first_row = format!("0> {}", "x".repeat(76));
    assert_eq!(bench.screen(), [&first_row, "xx"]);
    bench.type_in("\x7f\x7f\x7fy", 1);
    assert_eq!(bench.screen()[1], format!("{}y", &first_row[..78]));
}

#[test]
fn text_cannot_carry_control_codes() {
    let mut bench = Bench::new();
    bench.feed("\r").output();
    bench.say(Tone::Notice, "a\x1b[2J\x07\u{9b}\x13b");
    bench.terminal.prompt("\x1b[5m> ");
    assert_eq!(bench.output(), "* a[2Jb\r\n[5m> ");
}

#[test]
fn after_xon_the_text_goes_on_whole() {
    let mut bench = Bench::new();
    bench.feed("\r").output();
    let start = bench.say(Tone::Reply, "one\ntwo").take(2);
    bench.feed("\x13").wait(60_000).say(Tone::Reply, "three");
    assert!(!bench.terminal.has_output());
    assert_eq!(bench.output(), "");
    assert_eq!(
        start + &bench.feed("\x11").output(),
        "one\r\ntwo\r\nthree\r\n"
    );
}

#[test]
fn a_held_terminal_keeps_little_and_is_told_exactly_what_it_lost() {
    const SENT: usize = 20_000;
    let mut bench = Bench::new();
    bench.feed("\r").output();
    bench.feed("\x13");
    for number in 0..SENT {
        bench.say(Tone::Notice, &format!("Notice {number}."));
    }
    let output = bench.feed("\x11").output();
    let (told, kept) = output.split_once("\r\n").unwrap();
    let lost = SENT - kept.lines().count();
    assert_eq!(
        told,
        format!("* {lost} lines of text for this terminal were dropped.")
    );
    assert!(
        kept.lines()
            .eq((lost..SENT).map(|n| format!("* Notice {n}.")))
    );
    assert!(output.len() < 64 * 1024);
}

#[test]
fn one_report_larger_than_the_outbox_arrives_whole() {
    let mut bench = Bench::new();
    let output = bench.say(Tone::Reply, &"a row\n".repeat(20_000)).output();
    assert_eq!(output.matches("a row\r\n").count(), 20_000);
}

#[test]
fn at_300_baud_reports_come_whole_and_notices_get_between_them() {
    let report = |n| (0..10).map(move |row| format!("Report {n} row {row} {:.<40}", ""));
    let mut bench = Bench::new();
    for n in 0..8 {
        bench.say(Tone::Reply, &report(n).collect::<Vec<_>>().join("\n"));
    }
    let mut paper = String::new();
    for tick in 0..6000 {
        if tick == 30 {
            bench.say(Tone::Alert, "Hit on shield 1.");
        }
        paper += &bench.wait(33).take(1);
    }
    let mut expected: Vec<_> = (0..8).flat_map(report).collect();
    expected.insert(10, "* Hit on shield 1.".into());
    expected.push("0> ".into());
    assert!(paper.trim_start().lines().eq(expected), "{paper}");
}

#[test]
fn a_stream_of_notices_does_not_shut_out_a_reply() {
    let mut bench = Bench::new();
    for _ in 0..100 {
        bench.say(Tone::Notice, "Hit on shield 1.");
    }
    let output = bench.wait(5000).say(Tone::Reply, "Speed 5.").take(40);
    assert!(output.contains("Speed 5."), "{output}");
}

#[test]
fn ctrl_c_skips_the_reports_that_a_slow_terminal_is_behind_with() {
    let mut bench = Bench::new();
    bench.say(Tone::Reply, "a\nb").say(Tone::Notice, "Hit.");
    let told = "* 2 lines of text for this terminal were dropped.";
    assert_eq!(
        bench.wait(5000).feed("\x03").screen(),
        [told, "* Hit.", "0> ^C", "0>"]
    );
}

#[test]
fn a_narrow_terminal_gets_text_folded_between_words_and_typing_at_its_edge() {
    let mut bench = Bench::new();
    bench.set(|setup| setup.columns = 20);
    bench.say(
        Tone::Reply,
        "  a   table's row\nThe raider is at bearing 1800.",
    );
    bench.type_in("LOG the quick brown fox", 1);
    let folded = ["  a   table's row", "The raider is at", "bearing 1800."];
    let typed = ["0> LOG the quick bro", "wn fox"];
    assert_eq!(bench.screen(), [&folded[..], &typed].concat());
}

#[test]
fn a_forbidden_echo_outlasts_term_and_then_gives_way_to_it() {
    let mut bench = Bench::new();
    bench.terminal.forbid_echo(true);
    bench.set(|_| {});
    assert_eq!(bench.type_in("WHO\r", 1), "\r\n");
    bench.terminal.forbid_echo(false);
    assert_eq!(bench.type_in("W", 1), "0> W");
}

#[test]
fn a_restart_drops_the_half_typed_line_and_the_xoff_but_keeps_the_history() {
    let mut bench = Bench::new();
    bench.type_in("WHO\rMFIRE\x13", 1);
    bench.terminal.restart();
    assert_eq!(bench.output(), "\r\n");
    assert_eq!(bench.feed("\r\x1b[A\r").lines(), ["WHO", "", "WHO"]);
}

#[test]
fn an_xoff_ends_two_seconds_after_a_key_and_never_without_one() {
    let mut bench = Bench::new();
    let mut is_held_after = |keys: &str, millis| {
        bench.feed(keys).wait(millis);
        bench.terminal.tick(bench.now);
        bench.terminal.is_held()
    };
    assert!(is_held_after("\x13", 60_000));
    assert!(is_held_after("\r", 1999));
    assert!(!is_held_after("\r", 1));
}

#[test]
fn a_slow_terminal_whose_user_types_is_sent_nothing_while_it_holds_xoff() {
    let mut bench = Bench::new();
    let report = "a row\n".repeat(50);
    bench.say(Tone::Reply, &report);
    let mut sent = String::new();
    for _ in 0..50 {
        bench.feed("\x13x").wait(1500);
        bench.terminal.tick(bench.now);
        assert_eq!(bench.output(), "");
        sent += &bench.feed("\x11").take(16);
    }
    assert_eq!(sent.matches("a row").count(), 50);
}
