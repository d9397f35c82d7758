//! A terminal changing hands, and passwords that it shows for itself.

use super::*;

const UP: &str = "\x1bA";

/// A terminal on which an order has been given and answered.
fn used(profile: Profile) -> Bench {
    let mut bench = Bench::with(profile);
    bench.type_in("MOVE secret\r", 1);
    bench
        .say(Tone::Reply, "secret reply")
        .terminal
        .prompt("0> ");
    bench.output();
    bench
}

fn paper() -> Profile {
    Profile {
        printer: true,
        ..Profile::default()
    }
}

#[test]
fn a_wipe_leaves_no_history_typing_waiting_text_or_screen() {
    let mut bench = used(Profile::default());
    bench.type_in("secret draft", 1);
    bench.say(Tone::Reply, "half sent secret").take(5);
    bench.feed("\x13");
    for _ in 0..20_000 {
        bench.say(Tone::Notice, "secret notice");
    }
    bench.terminal.wipe();
    bench.say(Tone::Notice, "one").say(Tone::Reply, "two");
    assert_eq!(bench.output(), "");
    let sent = bench.feed("\x11").output();
    assert_eq!(sent.trim_start(), "* one\r\ntwo\r\n0> ");
    assert!(sent.matches('\n').count() > 100);
    assert_eq!(bench.type_in([UP, "\x1bB\r"].concat(), 1), "\r\n");
    assert_eq!(bench.lines(), ["MOVE secret", ""]);
}

#[test]
fn typing_that_follows_the_wiping_line_is_kept_and_a_password_stays_hidden() {
    let mut bench = used(Profile::default());
    bench.feed("CLOSE\rOPEN\rcat").terminal.wipe();
    bench.terminal.prompt("0> ");
    let mut sent = bench.output();
    bench.terminal.prompt_for_secret("Password> ");
    sent += &bench.type_in("fish\r", 1);
    assert_eq!(bench.lines().last(), Some(&"catfish"));
    assert!(!sent.contains("cat") && !sent.contains("fish"), "{sent}");
}

#[test]
fn a_line_that_is_recalled_just_before_the_wipe_is_not_kept() {
    let mut bench = used(Profile::default());
    bench.feed(["CLOSE\r", UP, UP].concat()).terminal.wipe();
    assert_eq!(bench.feed("\r").lines().last(), Some(&""));
}

#[test]
fn only_a_terminal_that_is_known_to_take_ansi_is_sent_it() {
    let clears = |teach: fn(&mut Bench)| {
        let mut bench = used(Profile::default());
        teach(&mut bench);
        bench.terminal.wipe();
        bench.output().ends_with("\x1b[H\x1b[2J\x1b[3J0> ")
    };
    assert!(!clears(|bench| _ = bench.feed(UP)));
    assert!(clears(|bench| _ = bench.feed("\x1b[C")));
    assert!(clears(
        |bench| _ = bench.set(|setup| setup.backspace = false)
    ));
}

#[test]
fn a_wipe_wastes_no_paper() {
    let mut bench = used(paper());
    bench.feed("\x1b[C").say(Tone::Reply, "secret");
    bench.terminal.wipe();
    assert_eq!(bench.output(), "\r\n0> ");
}

#[test]
fn a_password_on_the_commands_own_line_is_neither_echoed_nor_recalled() {
    for (line, shown) in [
        ("open  fleet swordfish x", "0> open  fleet"),
        (" PASSWORD swordfish", "0>  PASSWORD"),
    ] {
        let mut bench = Bench::new();
        bench.type_in([line, "\r"].concat(), 1);
        bench.terminal.prompt("0> ");
        assert_eq!(bench.feed(UP).screen(), [shown, "0>"]);
        assert_eq!(bench.lines(), [line]);
    }
}

#[test]
fn a_password_that_the_terminal_has_shown_for_itself_is_scrolled_away() {
    let mut bench = Bench::new();
    let mut type_whole_line = |line: &str| {
        bench.emulator.process(line.as_bytes());
        bench.terminal.receive_shown(line.as_bytes(), bench.now);
        bench.screen().concat()
    };
    assert_eq!(type_whole_line("OPEN\r\n"), "0> OPEN");
    assert_eq!(type_whole_line("swordfish\r\n"), "");
}

#[test]
fn a_password_that_a_printer_has_shown_for_itself_is_struck_out() {
    let mut bench = Bench::with(paper());
    bench.set(|setup| setup.echo = false);
    bench.terminal.prompt_for_secret("P> ");
    bench.output();
    assert_eq!(bench.feed("cod\r").output(), "\r######\rMMMMMM\rXXXXXX\r\n");
}
