//! The lines that sound a smart terminal, and that work its lamps.

use std::time::Duration;

use bridgecrew::contract::{Message, Tone};
use bridgecrew::serial::chain::{Greeting, Screen};
use bridgecrew::serial::terminal::Setup;
use bridgecrew::serial::terminal::SmartTerminal;

const NOW: Duration = Duration::ZERO;

fn with_lamps() -> SmartTerminal {
    SmartTerminal::new(Greeting {
        packs: false,
        lamps: true,
        ..Screen::Smart.into()
    })
}

fn output(terminal: &mut SmartTerminal) -> String {
    String::from_utf8(terminal.take_output(usize::MAX, NOW)).unwrap()
}

#[test]
fn with_the_bell_off_an_alert_is_sent_as_a_notice() {
    let mut terminal = SmartTerminal::default();
    for (bell, expected) in [(true, "A* Hit!\n"), (false, "N* Hit!\n")] {
        terminal.set_up(Setup {
            bell,
            ..Setup::default()
        });
        terminal.say(&Message::new(Tone::Alarm, "Hit!"), NOW);
        assert_eq!(output(&mut terminal), expected);
    }
}

#[test]
fn only_a_terminal_that_asked_is_sent_lamps_and_only_when_they_change() {
    for (mut terminal, first) in [(SmartTerminal::default(), ""), (with_lamps(), "L41\n")] {
        for expected in [first, ""] {
            terminal.set_lamps(0x14);
            assert_eq!(output(&mut terminal), expected);
        }
    }
}

#[test]
fn lamps_overtake_a_report_but_not_each_other() {
    let mut terminal = with_lamps();
    terminal.say(&Message::new(Tone::Reply, "one\ntwo\nthree"), NOW);
    let mut sent = Vec::new();
    for lit in [0, 1].into_iter().chain([2; 30]) {
        terminal.set_lamps(lit);
        sent.extend(terminal.take_output(1, NOW));
    }
    assert_eq!(sent, b"Rone\nL10\nRtwo\nL20\nRthree\n");
}

#[test]
fn a_wipe_puts_the_lamps_out_and_the_next_users_come_after_it() {
    let mut terminal = with_lamps();
    terminal.set_lamps(4);
    terminal.take_output(1, NOW);
    terminal.wipe();
    assert!(!output(&mut terminal).contains('L'));

    terminal.say(&Message::new(Tone::Reply, "one"), NOW);
    terminal.take_output(1, NOW);
    terminal.wipe();
    terminal.set_lamps(4);
    let sent = (0..20).flat_map(|_| terminal.take_output(2, NOW));
    let sent = String::from_utf8(sent.collect()).unwrap();
    assert!(sent.starts_with("one\nW\nR\nL40\n"), "{sent}");
}
