//! The host's end of a smart terminal, which edits its own input and sorts text into areas.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::lamps::LampLines;
use super::outbox::{Item, Outbox};
use super::panel_lines::PanelLines;
use super::{Event, Setup};
use crate::common::text;
use crate::contract::panel::Panel;
use crate::contract::{MAX_LINE, Message, Tone};
use crate::serial::chain::{Greeting, INTERRUPT, Line, NEXT_PAGE, REDRAW, Tag};

/// Whole lines come in and tagged lines go out. Text waits as it does for a dumb terminal.
#[derive(Default)]
pub struct SmartTerminal {
    /// The line so far. It stops growing once it is too long to run.
    typed: Vec<u8>,
    outbox: Outbox,
    wire: VecDeque<u8>,
    prompt: String,
    prompt_is_secret: bool,
    /// The terminal counts prompts to know when to hide typing, so none may be left out.
    prompts_due: usize,
    /// It does its own echoing, erasing and paging, so only the width and the bell apply.
    setup: Setup,
    /// `None` unless the terminal has asked for a panel.
    panel: Option<PanelLines>,
    /// `None` unless the terminal has asked for lamps. Any other would print their lines.
    lamps: Option<LampLines>,
}

impl SmartTerminal {
    /// A terminal that has opened its session in this way.
    pub fn new(greeting: Greeting) -> Self {
        Self {
            lamps: greeting.lamps.then(LampLines::default),
            panel: greeting.panel.then(PanelLines::default),
            ..Self::default()
        }
    }

    /// Shows a panel, if the terminal has asked for them, or takes it away.
    pub fn set_panel(&mut self, panel: Option<Arc<Panel>>) {
        if let Some(lines) = &mut self.panel {
            lines.set(panel);
        }
    }

    /// Lights these lamps, a bit each, if the terminal has any.
    pub fn set_lamps(&mut self, lit: u8) {
        if let Some(lamps) = &mut self.lamps {
            lamps.wanted = lit;
        }
    }

    /// Applies new settings.
    pub fn set_up(&mut self, setup: Setup) {
        self.setup = setup;
    }

    /// Takes the bytes of its session.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Vec<Event> {
        let events = bytes.iter().filter_map(|&byte| self.press(byte, now));
        events.collect()
    }

    /// Queues a message.
    pub fn say(&mut self, message: &Message, now: Duration) {
        self.outbox.say(message, self.setup.columns, now);
    }

    /// Tells the officer that some lines were dropped before they reached [`SmartTerminal::say`].
    pub fn report_lost(&mut self, lines: usize) {
        self.outbox.add_lost(lines);
    }

    /// Drops the waiting text, and tells the terminal to keep nothing of its last user.
    pub fn wipe(&mut self) {
        self.outbox = Outbox::default();
        self.panel = self.panel.take().map(|_| PanelLines::default());
        // Finish any partly sent line, or the wipe would be read as part of it.
        let line_end = self.wire.iter().position(|&byte| byte == b'\n');
        self.wire.truncate(line_end.map_or(0, |at| at + 1));
        if let Some(lamps) = &mut self.lamps {
            lamps.wipe(self.wire.len());
        }
        self.wire
            .extend(Line::wipe().flat_map(|line| line.encode()));
    }

    /// Sends a prompt once the waiting text has gone.
    pub fn prompt(&mut self, prompt: &str) {
        (self.prompt, self.prompt_is_secret) = (text::printable(prompt), false);
        self.prompts_due += 1;
    }

    /// Like `prompt`, for a line that the terminal must neither show nor keep in its history.
    pub fn prompt_for_secret(&mut self, prompt: &str) {
        self.prompt(prompt);
        self.prompt_is_secret = true;
    }

    /// The next bytes for its session, at most `room` of them.
    pub fn take_output(&mut self, room: usize, now: Duration) -> Vec<u8> {
        self.take_rationed(room, room, now)
    }

    /// Like `take_output`, but a line of the panel starts only within the first `panel_room` bytes.
    pub fn take_rationed(&mut self, room: usize, panel_room: usize, now: Duration) -> Vec<u8> {
        if let Some(lamps) = &mut self.lamps {
            lamps.cut_in(&mut self.wire);
        }
        while self.wire.len() < room {
            if let Some(Item::Text(tone, lines)) = self.outbox.pop(now) {
                let lines = tagged(tone, lines, !self.setup.bell);
                self.wire.extend(lines.flat_map(|line| line.encode()));
            } else if self.prompts_due > 0 {
                self.prompts_due -= 1;
                let tag = if self.prompt_is_secret {
                    Tag::Secret
                } else {
                    Tag::Prompt
                };
                let prompt = Line::new(tag, &self.prompt);
                self.wire.extend(prompt.encode());
            } else if self.wire.len() < panel_room
                && let Some(line) = self.panel.as_mut().and_then(PanelLines::next_line)
            {
                self.wire.extend(line.encode());
            } else {
                break;
            }
        }
        let count = room.min(self.wire.len());
        if let Some(lamps) = &mut self.lamps {
            lamps.note_taken(count);
        }
        self.wire.drain(..count).collect()
    }

    fn press(&mut self, byte: u8, now: Duration) -> Option<Event> {
        match byte {
            INTERRUPT => {
                self.typed.clear();
                self.prompts_due = 0;
                self.outbox.drop_late_replies(now);
                return Some(Event::Interrupt);
            }
            b'\r' => return self.enter(now),
            NEXT_PAGE if self.panel.is_some() => return Some(Event::NextPage),
            REDRAW if self.panel.is_some() => self.panel.iter_mut().for_each(PanelLines::redraw),
            _ if self.typed.len() <= MAX_LINE => self.typed.push(byte),
            _ => {}
        }
        None
    }

    fn enter(&mut self, now: Duration) -> Option<Event> {
        let typed = std::mem::take(&mut self.typed);
        let line = text::printable(&String::from_utf8_lossy(&typed));
        if typed.len().max(line.len()) <= MAX_LINE {
            return Some(Event::Line(line));
        }
        self.say(&Message::new(Tone::Refusal, super::too_long()), now);
        self.prompts_due += 1;
        None
    }
}

/// The lines of a message. An alert rings once, however long it is.
fn tagged(tone: Tone, lines: Vec<String>, is_quiet: bool) -> impl Iterator<Item = Line> {
    lines.into_iter().enumerate().map(move |(index, text)| {
        let tag = match tone {
            Tone::Reply => Tag::Reply,
            Tone::Refusal => Tag::Refusal,
            Tone::Alert | Tone::Alarm if index == 0 && !is_quiet => Tag::Alert,
            Tone::Alert | Tone::Alarm | Tone::Notice => Tag::Notice,
        };
        Line::new(tag, text)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::ZERO;

    fn output(terminal: &mut SmartTerminal) -> String {
        String::from_utf8(terminal.take_output(usize::MAX, NOW)).unwrap()
    }

    #[test]
    fn text_is_tagged_and_the_prompt_comes_last() {
        let mut terminal = SmartTerminal::default();
        terminal.say(&Message::new(Tone::Reply, "one\ntwo"), NOW);
        terminal.prompt("3> ");
        terminal.say(&Message::new(Tone::Alert, "Hit!"), NOW);
        assert_eq!(output(&mut terminal), "Rone\nRtwo\nA* Hit!\nP3> \n");
        assert_eq!(output(&mut terminal), "");
    }

    #[test]
    fn a_wipe_ends_the_line_that_has_begun_and_costs_no_prompt() {
        let mut terminal = SmartTerminal::default();
        terminal.say(&Message::new(Tone::Reply, "one\ntwo"), NOW);
        terminal.say(&Message::new(Tone::Notice, "three"), NOW);
        terminal.prompt("3> ");
        assert_eq!(terminal.take_output(2, NOW), b"Ro");
        terminal.wipe();
        terminal.say(&Message::new(Tone::Reply, "four"), NOW);
        terminal.prompt("3> ");
        let padding = "R\n".repeat(250) + &"N\n".repeat(80);
        let expected = format!("ne\nW\n{padding}Rfour\nP3> \nP3> \n");
        assert_eq!(output(&mut terminal), expected);
    }

    #[test]
    fn an_alert_rings_once_however_long_it_is() {
        let alert = Message::new(Tone::Alert, "hit ".repeat(30));
        let tags: Vec<_> = tagged(alert.tone, alert.lines(), false)
            .map(|line| line.tag)
            .collect();
        assert_eq!(tags, [Tag::Alert, Tag::Notice]);
    }

    #[test]
    fn lines_are_not_echoed_and_hold_no_control_codes() {
        let mut terminal = SmartTerminal::default();
        let events = terminal.receive(b"FIRE\x03W\x1bHO\r", NOW);
        assert_eq!(events, [Event::Interrupt, Event::Line("WHO".into())]);
        assert_eq!(output(&mut terminal), "");
    }

    #[test]
    fn a_line_that_is_too_long_is_refused_whole() {
        let mut terminal = SmartTerminal::default();
        let longest = "x".repeat(MAX_LINE);
        let events = terminal.receive(format!("{longest}y\r{longest}\r").as_bytes(), NOW);
        assert_eq!(events, [Event::Line(longest)]);
        assert!(output(&mut terminal).starts_with("F? That line is too long"));
    }
}
