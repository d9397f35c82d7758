//! Bytes to lines and text to bytes: echo, erasing, prompts, and the faults of old hardware.
//!
//! A [`Terminal`] is a state machine with no device and no clock. Times are measured from any
//! fixed moment. Output is made only when [`Terminal::take_output`] asks for it, so echo never
//! piles up and a slow line always gets the latest state of the input row.

mod bell;
mod editor;
mod exchange;
mod input;
mod keys;
mod lamps;
mod loopback;
mod outbox;
mod screen;
mod secrecy;
mod smart;
#[cfg(test)]
mod tests;
mod trouble;

use std::time::Duration;

pub use exchange::Exchange;
pub use screen::ANSI_CLEAR;
pub use secrecy::{Secrecy, without_password};
pub use smart::SmartTerminal;
pub use trouble::{Parity, Trouble};

use crate::common::text;
use crate::contract::{MAX_LINE, Message, TermSettings, Tone};
use crate::serial::chain::Hold;
use bell::Bell;
use editor::Editor;
use input::Burst;
use keys::Keys;
use loopback::Loopback;
use outbox::{Item, Outbox};
use screen::Screen;
use trouble::Diagnosis;

/// What kind of terminal it is. The default is a fast video terminal with no flow control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// The top bit of each byte is parity, not part of a UTF-8 character.
    pub seven_bit: bool,
    /// It has no lower case.
    pub upper_case: bool,
    /// It prints on paper, so nothing can be rubbed out.
    pub printer: bool,
    /// Ctrl-S holds output until Ctrl-Q.
    pub xon_xoff: bool,
    /// How long a character takes to arrive, which is not a pause in the typing.
    pub char_time: Duration,
    /// The most characters that a row may have, if that is fewer than usual.
    pub columns: Option<usize>,
}

/// What some input amounted to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A whole line: printable ASCII, of at most [`crate::contract::MAX_LINE`] characters.
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// Something for the GM to put right.
    Trouble(Trouble),
}

/// One officer's screen and keyboard.
pub struct Terminal {
    profile: Profile,
    keys: Keys,
    burst: Burst,
    editor: Editor,
    diagnosis: Diagnosis,
    loopback: Loopback,
    outbox: Outbox,
    screen: Screen,
    bell: Bell,
    /// What the TERM command last set. The screen has the settings that are in force.
    term: TermSettings,
    echo_forbidden: bool,
    prompt: String,
    /// Whether the input row is shown. It is hidden from Enter until the next prompt or key.
    prompting: bool,
    secrecy: Secrecy,
    hold: Hold<Duration>,
    /// Whether the screen is to be cleared before anything more is shown.
    wipe_due: bool,
}

impl Terminal {
    /// A terminal with nothing on it.
    pub fn new(profile: Profile) -> Self {
        Self {
            profile,
            keys: Keys::default(),
            burst: Burst::default(),
            editor: Editor::default(),
            diagnosis: Diagnosis::default(),
            loopback: Loopback::default(),
            outbox: Outbox::default(),
            screen: Screen::new(profile),
            bell: Bell::default(),
            term: TermSettings::default(),
            echo_forbidden: false,
            prompt: String::new(),
            prompting: false,
            secrecy: Secrecy::default(),
            hold: Hold::Free,
            wipe_due: false,
        }
    }

    /// A program's own standard output: an ANSI screen, or else a file, which is like paper.
    pub fn standard(is_screen: bool) -> Self {
        let mut terminal = Self::new(Profile {
            printer: !is_screen,
            ..Profile::default()
        });
        terminal.keys.is_ansi = is_screen;
        terminal.bell.is_missing = !is_screen;
        terminal
    }

    /// What kind of terminal it is.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// Erases every trace of the previous user: history, typing, queued text and screen.
    pub fn wipe(&mut self) {
        self.forget_typing();
        self.loopback = Loopback::default();
        self.outbox = Outbox::default();
        self.screen.cancel();
        self.wipe_due = true;
    }

    /// Starts afresh on a link that has just opened. The half-typed line and any waiting text
    /// are dropped; the history and TERM settings stay.
    pub fn restart(&mut self) {
        self.keys.reset();
        self.burst = Burst::default();
        self.editor.take();
        self.secrecy = Secrecy::default();
        self.diagnosis.forget();
        self.loopback.reset();
        self.outbox.drop_all();
        let cut_off = self.screen.wire.drain(..).filter(|&byte| byte == b'\n');
        self.outbox.add_lost(cut_off.count().saturating_sub(1));
        // The cursor's position is unknown.
        self.screen.new_line();
        (self.prompting, self.hold) = (false, Hold::Free);
    }

    /// Queues a message. It appears above whatever is being typed.
    pub fn say(&mut self, message: &Message, now: Duration) {
        self.outbox.say(message, now);
    }

    /// Queues a line of printable ASCII just as it is, behind the replies that are waiting.
    pub fn print(&mut self, line: String, now: Duration) {
        let item = Item::Text(Tone::Reply, vec![line]);
        self.outbox.push(item, Tone::Reply, now);
    }

    /// Tells the officer that some lines were dropped before they reached [`Terminal::say`].
    pub fn report_lost(&mut self, lines: usize) {
        self.outbox.add_lost(lines);
    }

    /// Shows a prompt once the waiting text has gone.
    pub fn prompt(&mut self, prompt: &str) {
        if self.secrecy.prompt(false) {
            self.discard_line();
        }
        self.prompt = text::printable(prompt);
        self.prompting = true;
    }

    /// Like `prompt`, for a line that is neither shown nor kept in the history.
    pub fn prompt_for_secret(&mut self, prompt: &str) {
        self.secrecy.prompt(true);
        (self.prompt, self.prompting) = (text::printable(prompt), true);
    }

    /// Applies the TERM command's settings.
    pub fn set_term(&mut self, term: TermSettings) {
        self.term = term;
        self.screen.term = TermSettings {
            echo: term.echo && !self.echo_forbidden,
            ..term
        };
    }

    /// Stops the echo whatever TERM says, or allows it again.
    pub fn forbid_echo(&mut self, forbidden: bool) {
        self.echo_forbidden = forbidden;
        self.set_term(self.term);
    }

    /// Takes the prompt and typing off the screen until [`Terminal::prompt`] or the next key.
    pub fn hide_prompt(&mut self) {
        self.prompting = false;
    }

    /// Returns bytes that clear the input row, so that other output, such as the log, can go there.
    /// The input row comes back with the next output.
    pub fn make_way(&mut self) -> Vec<u8> {
        self.screen.vacate();
        self.screen.wire.drain(..).collect()
    }

    /// Whether the terminal has sent XOFF and not yet XON.
    pub fn is_held(&self) -> bool {
        self.hold.is_held()
    }

    /// Drops any XOFF.
    pub fn release(&mut self) {
        self.hold = Hold::Free;
    }

    /// When [`Terminal::tick`] must next be called.
    pub fn next_tick(&self) -> Option<Duration> {
        self.hold.ends_at()
    }

    /// Clears an XOFF whose timeout, started by a key press, has expired.
    pub fn tick(&mut self, now: Duration) {
        self.hold.tick(now);
    }

    /// Whether [`Terminal::take_output`] has anything to do.
    pub fn has_output(&self) -> bool {
        let done = self.screen.wire.is_empty()
            && !self.wipe_due
            && self.outbox.is_empty()
            && self.screen.shows(&self.input_row());
        !self.is_held() && !done
    }

    /// The next bytes for the wire, at most `room` of them.
    pub fn take_output(&mut self, room: usize, now: Duration) -> Vec<u8> {
        if self.is_held() {
            return Vec::new();
        }
        if std::mem::take(&mut self.wipe_due) {
            self.screen.clear(self.keys.is_ansi);
        }
        while self.screen.wire.len() < room {
            let Some(item) = self.outbox.pop(now) else {
                self.screen.show(&self.input_row());
                break;
            };
            self.render(item, now);
        }
        let count = room.min(self.screen.wire.len());
        if count > 0 {
            self.loopback.note_output(now);
        }
        self.screen.wire.drain(..count).collect()
    }

    fn render(&mut self, item: Item, now: Duration) {
        match item {
            Item::Entered(row) => {
                if let Some(row) = row {
                    self.screen.show(&row);
                }
                self.screen.new_line();
            }
            Item::Exposed(width) => self.screen.conceal(width, self.keys.is_ansi),
            Item::Text(tone, lines) => {
                let is_wanted = tone == Tone::Alarm && self.term.bell && !self.loopback.is_looped();
                if is_wanted && self.bell.strike(now) {
                    self.screen.ring();
                }
                let columns = self.screen.columns;
                for row in lines.iter().flat_map(|line| screen::rows(line, columns)) {
                    self.loopback.remember(&self.screen.print(&row));
                }
            }
        }
    }

    /// What the bottom row should show.
    fn input_row(&self) -> String {
        match (self.prompting, self.screen.term.echo) {
            (false, _) => String::new(),
            (true, false) => self.prompt.clone(),
            (true, true) => self.prompt.clone() + self.secrecy.shown(self.trusted_line().text()),
        }
    }

    fn refuse(&mut self, text: String, now: Duration) {
        self.say(&Message::new(Tone::Refusal, text), now);
        self.prompting = true;
    }
}

fn too_long() -> String {
    format!("That line is too long: the limit is {MAX_LINE} characters. Nothing was done.")
}
