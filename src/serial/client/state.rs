//! The full-screen terminal's state, and how key presses and the relay's news change it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::input_line::{self, InputLine};
use super::instruments::Instruments;
use super::node::{Command, News, State};
use super::pane::{Pane, Style};
use super::view::Layout;
use super::{FunctionKeys, LOST_LINE};
use crate::common::text;
use crate::serial::chain::{Line, NEXT_PAGE, Status, Tag};
use crate::serial::terminal::Secrecy;

const NOT_SENT: &str = "Not sent: the host is not answering. Check the cable, then try again.";

/// An action for the event loop to carry out.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Send(Command),
    Ring,
    Redraw,
    Quit,
}

pub(super) struct ClientState {
    pub panel: Instruments,
    pub reports: Pane,
    pub messages: Pane,
    pub prompt: String,
    pub secrecy: Secrecy,
    pub input: InputLine,
    pub keys: FunctionKeys,
    pub state: State,
}

impl ClientState {
    pub(super) fn new(keys: FunctionKeys) -> Self {
        Self {
            panel: Instruments::default(),
            reports: Pane::default(),
            messages: Pane::default(),
            prompt: "> ".to_owned(),
            secrecy: Secrecy::default(),
            input: InputLine::default(),
            keys,
            state: State {
                status: Status::Calling,
                downstream: None,
            },
        }
    }

    pub(super) fn hear(&mut self, news: News) -> Option<Effect> {
        match news {
            News::Lines(lines) => {
                let rings = lines.iter().any(|line| line.tag == Tag::Alert);
                lines.into_iter().for_each(|line| self.file(line));
                rings.then_some(Effect::Ring)
            }
            News::State(state) => {
                // What was typed into the old session will never be answered.
                if state.status != Status::Open {
                    self.secrecy.interrupt();
                    self.panel = Instruments::default();
                }
                self.state = state;
                None
            }
            News::Trouble(text) => self.warn(&text),
            News::LostLine => self.warn(LOST_LINE),
        }
    }

    pub(super) fn press(&mut self, key: KeyEvent, layout: Layout) -> Option<Effect> {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        let input = &mut self.input;
        match key.code {
            // Windows reports AltGr as Ctrl and Alt together.
            KeyCode::Char(letter) if control == alt => input.insert(letter),
            KeyCode::Char(letter) if control => return self.press_control(letter),
            KeyCode::Char('x' | 'X') => return Some(Effect::Quit),
            KeyCode::Enter => return self.enter(),
            KeyCode::Tab => return Some(Effect::Send(Command::Key(NEXT_PAGE))),
            KeyCode::F(number) => return self.press_function_key(number),
            KeyCode::Backspace => input.backspace(),
            KeyCode::Delete => input.delete(),
            KeyCode::Esc => input.start(""),
            KeyCode::Left => input.move_to(input.cursor().saturating_sub(1)),
            KeyCode::Right => input.move_to(input.cursor() + 1),
            KeyCode::Home => input.move_to(0),
            KeyCode::End => input.move_to(usize::MAX),
            KeyCode::Up => input.recall_older(),
            KeyCode::Down => input.recall_newer(),
            KeyCode::PageUp | KeyCode::PageDown => self.scroll(key, layout),
            _ => {}
        }
        None
    }

    fn press_control(&mut self, letter: char) -> Option<Effect> {
        match letter {
            'a' => self.input.move_to(0),
            'e' => self.input.move_to(usize::MAX),
            'h' => self.input.backspace(),
            'u' => self.input.start(""),
            'w' => self.input.erase_word(),
            'j' => return self.enter(),
            'l' => return Some(Effect::Redraw),
            'q' => return Some(Effect::Quit),
            'c' => {
                self.input.start("");
                self.secrecy.interrupt();
                return Some(Effect::Send(Command::Interrupt));
            }
            _ => {}
        }
        None
    }

    /// Any modifier selects the messages pane, because terminal programs intercept different ones.
    fn scroll(&mut self, key: KeyEvent, layout: Layout) {
        let (pane, height) = match key.modifiers.is_empty() {
            true => (&mut self.reports, layout.share(self.panel.height()).1),
            false => (&mut self.messages, layout.messages),
        };
        match key.code {
            KeyCode::PageUp => pane.page_up(layout.width, height),
            _ => pane.page_down(layout.width, height),
        }
    }

    /// Defines a function key or sends the line. A line that can't be sent stays in the input.
    fn enter(&mut self) -> Option<Effect> {
        let line = self.input.text().to_owned();
        if let Err(refusal) = input_line::check_length(&line) {
            return self.refuse(&refusal);
        }
        if self.secrecy.hides() {
            self.input.start("");
            return self.send(line);
        }
        if let Some(saved) = self.keys.define(&line) {
            self.input.finish();
            return match saved {
                Ok(()) => None,
                Err(error) => self.refuse(&format!("The key is set, but {error:#}.")),
            };
        }
        let effect = self.send(line);
        if self.secrecy.hides() {
            self.input.start("");
        } else if self.state.status == Status::Open {
            self.input.finish();
        }
        effect
    }

    /// Sends a function key's text without touching the input line. If the text ends in three dots, it
    /// replaces the input line instead, for the officer to finish.
    fn press_function_key(&mut self, number: u8) -> Option<Effect> {
        let index = usize::from(number).checked_sub(1)?;
        let text = self.keys.texts().get(index)?.clone();
        if let Some(start) = text.strip_suffix("...") {
            self.input.start(start);
            None
        } else if text.is_empty() {
            let example = format!("F{number}=REPORT SHIP");
            self.refuse(&format!(
                "F{number} is not set. Type a line such as {example}."
            ))
        } else {
            self.send(text)
        }
    }

    fn send(&mut self, line: String) -> Option<Effect> {
        if self.state.status != Status::Open {
            return self.refuse(NOT_SENT);
        }
        self.reports.show_latest();
        let shown = self.secrecy.shown(&line);
        self.reports.add(Style::Typed, self.prompt.clone() + shown);
        self.secrecy.enter(&line);
        Some(Effect::Send(Command::Line(line)))
    }

    fn file(&mut self, line: Line) {
        match line.tag {
            Tag::Prompt | Tag::Secret => {
                // A half-typed password must not become visible when the prompt changes.
                if self.secrecy.prompt(line.tag == Tag::Secret) {
                    self.input.start("");
                }
                self.prompt = line.text;
            }
            Tag::Reply => self.reports.add(Style::Reply, line.text),
            Tag::Refusal => self.reports.add(Style::Refusal, line.text),
            Tag::Notice => self.messages.add(Style::Notice, line.text),
            Tag::Alert => self.messages.add(Style::Alert, line.text),
            Tag::Wipe => self.wipe(),
            Tag::View => self.panel = Instruments::new(&line.text),
            Tag::Instruments => self.panel.paint(&line.text),
        }
    }

    fn wipe(&mut self) {
        (self.panel, self.reports, self.messages) = Default::default();
        self.input.forget();
        if !self.secrecy.is_ahead() {
            self.input.start("");
        }
        if let Err(error) = self.keys.forget_typed() {
            self.warn(&format!("The last user's keys are unset, but {error:#}."));
        }
    }

    fn refuse(&mut self, text: &str) -> Option<Effect> {
        self.reports.show_latest();
        for line in text::wrap("? ", text, text::COLUMNS) {
            self.reports.add(Style::Refusal, line);
        }
        Some(Effect::Ring)
    }

    fn warn(&mut self, text: &str) -> Option<Effect> {
        for line in text::wrap("* ", text, text::COLUMNS) {
            self.messages.add(Style::Alert, line);
        }
        Some(Effect::Ring)
    }
}
