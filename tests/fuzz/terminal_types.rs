//! Any bytes, at any pace, from a terminal of any type, size and parity that is showing a panel and paging.

#![no_main]

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use bridgecrew::contract::panel::Panel;
use bridgecrew::contract::{MAX_LINE, Message, Switched, Tone};
use bridgecrew::serial::terminal::{Event, Profile, Setup, Terminal};

static USUAL: LazyLock<Setup> = LazyLock::new(Setup::default);

libfuzzer_sys::fuzz_target!(|steps: Vec<(u8, u8, &[u8])>| {
    let (mut terminal, mut now) = (Terminal::new(Profile::default()), Duration::ZERO);
    let types = Vec::from_iter(USUAL.types.all());
    for (action, number, bytes) in steps {
        let (number, columns) = (usize::from(number), 39 + usize::from(number) % 41);
        now += Duration::from_millis(u64::from(action >> 4).pow(3));
        match action & 7 {
            0 => {
                let (kind, rows) = (types[bytes.len() % types.len()].clone(), 8 + number % 20);
                let page = (action & 8 != 0).then_some(Switched::To(rows));
                terminal.set_up(
                    Setup {
                        kind,
                        columns,
                        rows,
                        page,
                        asks: number > 200,
                        ..USUAL.clone()
                    },
                    now,
                );
            }
            1 => terminal
                .set_panel((action & 8 != 0).then(|| Arc::new(Panel::new(columns, Panel::ROWS)))),
            2 => terminal.say(
                &Message::new(
                    [Tone::Reply, Tone::Alert][number % 2],
                    String::from_utf8_lossy(bytes).into_owned(),
                ),
                now,
            ),
            3 => terminal.prompt("0> "),
            4 => drop(terminal.take_output(number * 8, now)),
            5 => terminal.tick(now),
            _ => {
                for event in terminal.receive(bytes, now) {
                    if let Event::Line(line) = event {
                        assert!(
                            line.len() <= MAX_LINE
                                && line.bytes().all(|byte| matches!(byte, b' '..=b'~'))
                        );
                    }
                }
            }
        }
    }
});
