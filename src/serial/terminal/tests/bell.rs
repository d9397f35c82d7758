//! The bell.

use super::*;

fn rings(bench: &mut Bench, tone: Tone) -> usize {
    bench
        .say(tone, "Hit.\nHard.")
        .output()
        .matches('\x07')
        .count()
}

#[test]
fn only_an_alarm_rings_and_only_once_a_turn() {
    let mut bench = Bench::new();
    for tone in [Tone::Reply, Tone::Refusal, Tone::Notice, Tone::Alert] {
        assert_eq!(rings(&mut bench, tone), 0);
    }
    assert_eq!(rings(&mut bench, Tone::Alarm), 1);
    assert_eq!(rings(bench.wait(1000), Tone::Alarm), 0);
    assert_eq!(rings(bench.wait(1000), Tone::Alarm), 1);
}

#[test]
fn it_leaves_the_half_typed_line_alone() {
    let mut bench = Bench::new();
    bench.type_in("COURSE 90", 1);
    let screen = bench.say(Tone::Alarm, "Hit.").screen();
    assert_eq!(screen, ["* Hit.", "0> COURSE 90"]);
}

#[test]
fn neither_bell_off_nor_a_file_rings_and_no_text_can() {
    let mut bench = Bench::new();
    assert!(!bench.say(Tone::Alert, "\x07").output().contains('\x07'));
    bench.terminal.set_term(TermSettings {
        bell: false,
        ..TermSettings::default()
    });
    assert_eq!(rings(&mut bench, Tone::Alarm), 0);
    bench.terminal = Terminal::standard(false);
    assert_eq!(rings(&mut bench, Tone::Alarm), 0);
}

#[test]
fn a_bell_that_comes_back_does_not_hide_the_loop() {
    for (bell, cr) in [("\x07", "\r"), ("^G", "^M")] {
        for (prompting, echo) in [(true, true), (true, false), (false, true)] {
            let mut bench = Bench::new();
            bench.terminal.set_term(TermSettings {
                echo,
                ..TermSettings::default()
            });
            if !prompting {
                bench.terminal.hide_prompt();
                bench.output();
            }
            for _ in 0..5 {
                let sent = bench.wait(2000).say(Tone::Alarm, "Hit.").output();
                bench.feed(sent.replace('\x07', bell).replace('\r', cr));
            }
            assert_eq!(
                bench.troubles(),
                [Trouble::Looped],
                "{bell} {prompting} {echo}"
            );
            assert!(
                bench.lines().iter().all(|line| line.is_empty()),
                "{:?}",
                bench.lines()
            );
        }
    }
}
