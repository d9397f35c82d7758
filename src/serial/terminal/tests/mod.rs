//! A terminal on a simulated wire, with an emulator at the far end to show what the officer sees.

mod damage;
mod faults;
mod output;
mod properties;
mod typing;
mod wiping;

use super::*;

const MS: Duration = Duration::from_millis(1);

struct Bench {
    terminal: Terminal,
    now: Duration,
    emulator: vt100::Parser,
    events: Vec<Event>,
}

impl Bench {
    fn new() -> Self {
        Self::with(Profile::default())
    }

    /// A terminal that honours XOFF, with its prompt showing.
    fn with(profile: Profile) -> Self {
        let mut bench = Self {
            terminal: Terminal::new(Profile {
                xon_xoff: true,
                ..profile
            }),
            now: Duration::ZERO,
            emulator: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            events: Vec::new(),
        };
        bench.terminal.prompt("0> ");
        bench.output();
        bench
    }

    fn set(&mut self, change: impl FnOnce(&mut Setup)) -> &mut Self {
        let mut setup = Setup::default();
        change(&mut setup);
        self.terminal.set_up(setup, self.now);
        self
    }

    fn wait(&mut self, millis: u32) -> &mut Self {
        self.now += MS * millis;
        self
    }

    /// Delivers bytes in one read, and takes no output.
    fn feed(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let events = self.terminal.receive(bytes.as_ref(), self.now);
        self.events.extend(events);
        self
    }

    /// Delivers bytes one at a time with `millis` between, taking the echo of each.
    fn type_in(&mut self, bytes: impl AsRef<[u8]>, millis: u32) -> String {
        let keys = bytes.as_ref().iter();
        keys.map(|&key| self.wait(millis).feed([key]).output())
            .collect()
    }

    fn say(&mut self, tone: Tone, text: &str) -> &mut Self {
        self.terminal.say(&Message::new(tone, text), self.now);
        self
    }

    fn take(&mut self, room: usize) -> String {
        let bytes = self.terminal.take_output(room, self.now);
        self.emulator.process(&bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn output(&mut self) -> String {
        self.take(usize::MAX)
    }

    fn screen(&mut self) -> Vec<String> {
        self.output();
        let contents = self.emulator.screen().contents();
        let rows = contents.trim_end().lines();
        rows.map(|row| row.trim_end().to_owned()).collect()
    }

    fn lines(&self) -> Vec<&str> {
        let lines = self.events.iter().filter_map(|event| match event {
            Event::Line(line) => Some(line.as_str()),
            _ => None,
        });
        lines.collect()
    }

    fn troubles(&self) -> Vec<Trouble> {
        let troubles = self.events.iter().filter_map(|event| match event {
            Event::Trouble(trouble) => Some(*trouble),
            _ => None,
        });
        troubles.collect()
    }
}

/// Asserts that `bytes` give `lines`, whether they come together or singly.
#[track_caller]
fn assert_lines(bytes: impl AsRef<[u8]>, lines: &[&str]) {
    assert_eq!(Bench::new().feed(&bytes).lines(), lines, "in one read");
    for millis in [1, 200] {
        let mut bench = Bench::new();
        bench.type_in(&bytes, millis);
        assert_eq!(bench.lines(), lines, "{millis} ms apart");
    }
}
