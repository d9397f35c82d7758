//! Any bytes, at any pace, into any kind of terminal, with text going out between them.

#![no_main]

use std::time::Duration;

use bridgecrew::common::text::COLUMNS;
use bridgecrew::contract::{MAX_LINE, Message, Tone};
use bridgecrew::serial::terminal::Setup;
use bridgecrew::serial::terminal::{ANSI_CLEAR, Event, Profile, Terminal};

/// Divides the input into steps. The first byte of each says what to do with the rest.
const STEP: u8 = 0xf5;

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (kind, steps) = input;
    let mut terminal = Terminal::new(Profile {
        seven_bit: kind & 1 != 0,
        upper_case: kind & 2 != 0,
        printer: kind & 4 != 0,
        xon_xoff: kind & 8 != 0,
        char_time: Duration::from_millis((kind >> 4).into()),
    });
    let (mut now, mut wire) = (Duration::ZERO, Vec::new());
    terminal.prompt("0> ");
    for step in steps.split(|&byte| byte == STEP) {
        if let [action, bytes @ ..] = step {
            now += Duration::from_millis(u64::from(action >> 4).pow(3));
            act(&mut terminal, action & 15, bytes, now, &mut wire);
        }
    }
    check_output(&wire);
    check_recovery(&mut terminal, now);
});

fn act(terminal: &mut Terminal, action: u8, bytes: &[u8], now: Duration, wire: &mut Vec<u8>) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    match action {
        0 => terminal.say(&Message::new(Tone::Reply, text), now),
        1 => terminal.say(&Message::new(Tone::Notice, text), now),
        2 => terminal.prompt("0> "),
        3 => terminal.set_up(
            Setup {
                echo: bytes.len() & 1 == 0,
                backspace: bytes.len() & 2 == 0,
                ..Setup::default()
            },
            Duration::ZERO,
        ),
        4 => wire.extend(terminal.take_output(bytes.len(), now)),
        5 | 6 => wire.extend(terminal.take_output(usize::MAX, now)),
        7 => {
            let looped = terminal.take_output(bytes.len() * 16, now);
            check_lines(&terminal.receive(&looped, now));
            wire.extend(looped);
        }
        8 => check_lines(&terminal.receive_shown(bytes, now)),
        9 => {
            wire.extend(terminal.make_way());
            terminal.restart();
        }
        10 => {
            // A wipe may cut a sequence short, which is no fault.
            wire.extend(terminal.make_way());
            terminal.wipe();
        }
        11 => terminal.tick(now),
        _ => check_lines(&terminal.receive(bytes, now)),
    }
}

fn check_lines(events: &[Event]) {
    for event in events {
        if let Event::Line(line) = event {
            assert!(line.len() <= MAX_LINE);
            assert!(line.bytes().all(|byte| matches!(byte, b' '..=b'~')));
        }
    }
}

/// Only text and our own cursor movements go out, and the cursor stays within the row.
fn check_output(wire: &[u8]) {
    // Advice about parity is sent in that parity.
    let wire = String::from_iter(wire.iter().map(|byte| char::from(byte & 0x7f)))
        .replace(ANSI_CLEAR, "")
        .replace("\x1b[D\x1b[K", "\x08");
    let whole = wire.rfind('\n').unwrap_or(0);
    let mut column = 0_usize;
    for byte in wire[..whole].bytes() {
        match byte {
            b'\r' => column = 0,
            b'\n' => assert_eq!(column, 0),
            0x08 => column = column.checked_sub(1).unwrap(),
            0x07 => {}
            b' '..=b'~' => column += 1,
            _ => panic!("control code {byte} was sent"),
        }
        assert!(column <= COLUMNS);
    }
}

/// Whatever came before, a pause, Ctrl-Q and Ctrl-U bring the terminal back.
fn check_recovery(terminal: &mut Terminal, now: Duration) {
    let pause = Duration::from_secs(5);
    terminal.receive(b"\x11\x15", now + pause);
    let events = terminal.receive(b"WHO\r", now + pause * 2);
    assert!(events.contains(&Event::Line("WHO".into())));
    terminal.take_output(usize::MAX, now + pause * 2);
    assert!(!terminal.has_output() && !terminal.is_held());
}
