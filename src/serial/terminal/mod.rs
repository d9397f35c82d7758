//! Bytes to lines and text to bytes: echo, erasing, prompts, and the faults of old hardware.
//!
//! A [`Terminal`] is a state machine with no device and no clock. Times are measured from any
//! fixed moment. Output is made only when [`Terminal::take_output`] asks for it, so echo never
//! piles up and a slow line always gets the latest state of the input row.

mod bell;
mod decoding;
mod editor;
mod exchange;
mod input;
mod keys;
mod lamps;
mod loopback;
mod outbox;
mod output;
mod own_keys;
mod pager;
mod painter;
mod panel_lines;
mod rescue;
mod screen;
mod secrecy;
mod setup;
mod smart;
#[cfg(test)]
mod tests;
mod trouble;

use std::sync::Arc;
use std::time::Duration;

pub use exchange::Exchange;
pub use screen::ANSI_CLEAR;
pub use secrecy::{Secrecy, without_password};
pub use setup::Setup;
pub use smart::SmartTerminal;
pub use trouble::Trouble;

use crate::common::text;
use crate::contract::panel::Panel;
use crate::contract::{MAX_LINE, Message, TermSettings, Tone};
use crate::serial::chain::Hold;
use bell::Bell;
use editor::Editor;
use input::Burst;
use keys::Keys;
use loopback::Loopback;
use outbox::{Item, Outbox};
use own_keys::OwnKeys;
use pager::Pager;
use rescue::Rescue;
use screen::Screen;
use trouble::Diagnosis;

/// How long a terminal has to answer the question that a VT52 understands, before it is asked in ANSI.
const ANSWER_WAIT: Duration = Duration::from_secs(1);

/// What the wiring says of a terminal and its line. The default is a fast screen with no flow control.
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
}

/// What some input amounted to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A whole line: printable ASCII, of at most [`crate::contract::MAX_LINE`] characters.
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// The officer wants the panel's next page.
    NextPage,
    /// The terminal has shown what some of its settings should be.
    Found(TermSettings),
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
    own_keys: OwnKeys,
    rescue: Rescue,
    pager: Pager,
    /// Whether a parity bit has been seen.
    sends_parity: bool,
    /// Whether the last line ended in a Return with no line feed.
    ends_lines_with_return: bool,
    has_explained_down: bool,
    /// When to ask again what the terminal is.
    ask_at: Option<Duration>,
    /// What TERM ECHO last said. The screen has the setting that is in force.
    wants_echo: bool,
    echo_forbidden: bool,
    prompt: String,
    /// Whether the input row is shown. It is hidden from Enter until the next prompt or key.
    prompting: bool,
    secrecy: Secrecy,
    hold: Hold<Duration>,
    /// Whether the screen is to be cleared before anything more is shown.
    wipe_due: bool,
    redraw_due: bool,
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
            own_keys: OwnKeys::default(),
            rescue: Rescue::default(),
            pager: Pager::default(),
            sends_parity: false,
            ends_lines_with_return: false,
            has_explained_down: false,
            ask_at: None,
            wants_echo: true,
            echo_forbidden: false,
            prompt: String::new(),
            prompting: false,
            secrecy: Secrecy::default(),
            hold: Hold::Free,
            wipe_due: false,
            redraw_due: false,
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
        (self.outbox, self.pager, self.rescue) = Default::default();
        self.screen.cancel();
        self.wipe_due = true;
    }

    /// Starts afresh on a link that has just opened. The half-typed line and any waiting text
    /// are dropped; the history and TERM settings stay.
    pub fn restart(&mut self) {
        self.keys.reset();
        (self.own_keys, self.rescue, self.pager) = Default::default();
        (self.sends_parity, self.ends_lines_with_return) = (false, false);
        self.burst = Burst::default();
        self.editor.take();
        self.secrecy = Secrecy::default();
        self.diagnosis.forget();
        self.loopback.reset();
        self.outbox.drop_all();
        let cut_off = self.screen.wire.drain(..).filter(|&byte| byte == b'\n');
        self.outbox.add_lost(cut_off.count().saturating_sub(1));
        self.screen.restart();
        // Asks again, in case it is another terminal.
        self.screen.setup.asks = false;
        (self.prompting, self.hold) = (false, Hold::Free);
    }

    /// Queues a message. It appears above whatever is being typed.
    pub fn say(&mut self, message: &Message, now: Duration) {
        self.outbox.say(message, self.screen.setup.columns, now);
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

    /// Applies new settings.
    pub fn set_up(&mut self, setup: Setup, now: Duration) {
        let is_to_be_asked = setup.asks && !self.screen.setup.asks;
        self.ask_at = self.ask_at.filter(|_| setup.asks);
        self.wants_echo = setup.echo;
        let echo = setup.echo && !self.echo_forbidden;
        self.screen.set_up(Setup { echo, ..setup });
        if is_to_be_asked {
            self.screen.emit(b"\x1bZ");
            self.ask_at = Some(now + ANSWER_WAIT);
        }
    }

    /// Shows a panel above the text, if the terminal can, or takes it away.
    pub fn set_panel(&mut self, panel: Option<Arc<Panel>>) {
        self.screen.set_panel(panel);
    }

    /// Stops the echo whatever TERM says, or allows it again.
    pub fn forbid_echo(&mut self, forbidden: bool) {
        self.echo_forbidden = forbidden;
        self.screen.setup.echo = self.wants_echo && !forbidden;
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

    /// Prepares for the host to stop: takes away the prompt and the panel, and ends any pause.
    pub fn take_leave(&mut self) {
        self.hide_prompt();
        self.set_panel(None);
        self.pager.is_hurried = true;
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
        self.hold.ends_at().into_iter().chain(self.ask_at).min()
    }

    /// Clears an XOFF whose timeout has expired, and repeats a question that has had no answer.
    pub fn tick(&mut self, now: Duration) {
        self.hold.tick(now);
        if self.ask_at.take_if(|at| *at <= now).is_some() {
            self.screen.emit(b"\x1b[c");
        }
    }

    fn obeys_xoff(&self) -> bool {
        self.profile.xon_xoff && self.screen.setup.kind.xon_xoff
    }

    fn refuse(&mut self, text: String, now: Duration) {
        self.say(&Message::new(Tone::Refusal, text), now);
        self.prompting = true;
    }
}

fn too_long() -> String {
    format!("That line is too long: the limit is {MAX_LINE} characters. Nothing was done.")
}
