//! The bell of a plain terminal, at times of the test's choosing.

use std::time::Duration;

use bridgecrew::contract::{Message, Tone};
use bridgecrew::serial::terminal::Setup;
use bridgecrew::serial::terminal::{Event, Profile, Terminal, Trouble};

fn sent(terminal: &mut Terminal, tone: Tone, text: &str, seconds: u64) -> String {
    let now = Duration::from_secs(seconds);
    terminal.say(&Message::new(tone, text), now);
    String::from_utf8(terminal.take_output(usize::MAX, now)).unwrap()
}

fn rings(terminal: &mut Terminal, tone: Tone, seconds: u64) -> usize {
    let text = sent(terminal, tone, "Hit.\n\x07Hard.", seconds);
    text.matches('\x07').count()
}

#[test]
fn only_an_alarm_rings_and_only_once_a_turn() {
    let mut terminal = Terminal::new(Profile::default());
    for tone in [Tone::Reply, Tone::Refusal, Tone::Notice, Tone::Alert] {
        assert_eq!(rings(&mut terminal, tone, 0), 0);
    }
    let counts = [0, 0, 1, 2].map(|at| rings(&mut terminal, Tone::Alarm, at));
    assert_eq!(counts, [1, 0, 0, 1]);
}

#[test]
fn neither_bell_off_nor_a_file_rings() {
    let mut terminal = Terminal::new(Profile::default());
    terminal.set_up(
        Setup {
            bell: false,
            ..Setup::default()
        },
        Duration::ZERO,
    );
    assert_eq!(rings(&mut terminal, Tone::Alarm, 0), 0);
    assert_eq!(rings(&mut Terminal::standard(false), Tone::Alarm, 0), 0);
}

#[test]
fn a_looped_terminal_does_just_what_it_would_with_no_bell() {
    let events = |tone, (bell, cr), prompting, echo| {
        let mut terminal = Terminal::new(Profile::default());
        terminal.set_up(
            Setup {
                echo,
                ..Setup::default()
            },
            Duration::ZERO,
        );
        let mut wire = String::new();
        if prompting {
            terminal.prompt("0> ");
            wire += str::from_utf8(&terminal.take_output(99, Duration::ZERO)).unwrap();
        }
        let turns = (0..5).flat_map(|turn| {
            wire += &sent(&mut terminal, tone, "Hit.", turn * 2);
            let back = std::mem::take(&mut wire)
                .replace('\x07', bell)
                .replace('\r', cr);
            terminal.receive(back.as_bytes(), Duration::from_secs(turn * 2))
        });
        turns.collect::<Vec<_>>()
    };
    // A cooked tty spells out the control codes that it echoes.
    for cable in [("\x07", "\r"), ("^G", "^M")] {
        for (prompting, echo) in [(true, true), (true, false), (false, true)] {
            let ringing = events(Tone::Alarm, cable, prompting, echo);
            assert!(
                ringing.contains(&Event::Trouble(Trouble::Looped)),
                "{ringing:?}"
            );
            assert_eq!(ringing, events(Tone::Alert, cable, prompting, echo));
        }
    }
}
