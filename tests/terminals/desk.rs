//! A terminal of some type, with no wire or host. The benchmark uses it too.

use std::sync::Arc;
use std::time::Duration;

use bridgecrew::contract::panel::Panel;
use bridgecrew::contract::{Message, TermSettings, Tone};
use bridgecrew::serial::terminal::{Event, Profile, Setup, Terminal};
use bridgecrew::serial::types::Types;

/// As quick as a good typist.
const KEY_GAP: Duration = Duration::from_millis(150);

pub struct Desk {
    pub terminal: Terminal,
    pub now: Duration,
    pub events: Vec<Event>,
}

impl Desk {
    /// One that has shown its prompt.
    pub fn new(kind: &str) -> Self {
        Self::with(kind, TermSettings::default())
    }

    pub fn with(kind: &str, settings: TermSettings) -> Self {
        let mut terminal = Terminal::new(Profile {
            xon_xoff: true,
            ..Profile::default()
        });
        let settings = TermSettings {
            kind: Some(kind.to_owned()),
            ..settings
        };
        terminal.set_up(Setup::new(&settings, &Types::default()), Duration::ZERO);
        terminal.prompt("0> ");
        let mut desk = Self {
            terminal,
            now: Duration::ZERO,
            events: Vec::new(),
        };
        desk.output();
        desk
    }

    /// Presses a key, whose bytes arrive together.
    pub fn press(&mut self, key: impl AsRef<[u8]>) -> &mut Self {
        self.now += KEY_GAP;
        self.events
            .extend(self.terminal.receive(key.as_ref(), self.now));
        self
    }

    /// Presses a key for each byte.
    pub fn type_in(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        keys.as_ref().iter().for_each(|&key| _ = self.press([key]));
        self
    }

    pub fn say(&mut self, tone: Tone, text: &str) -> &mut Self {
        self.terminal.say(&Message::new(tone, text), self.now);
        self
    }

    pub fn show(&mut self, panel: &Panel) -> &mut Self {
        self.terminal.set_panel(Some(Arc::new(panel.clone())));
        self
    }

    pub fn take(&mut self, room: usize) -> Vec<u8> {
        self.terminal.take_output(room, self.now)
    }

    pub fn output(&mut self) -> Vec<u8> {
        let output = self.take(usize::MAX);
        assert!(!self.terminal.has_output());
        output
    }

    /// The lines that have been entered.
    pub fn lines(&self) -> Vec<&str> {
        let lines = self.events.iter().filter_map(|event| match event {
            Event::Line(line) => Some(line.as_str()),
            _ => None,
        });
        lines.collect()
    }
}
