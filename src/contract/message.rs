//! Text on its way to a terminal.

use crate::common::document::Document;
use crate::common::text::COLUMNS;

/// Why a message is being sent, which decides how it is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The answer to a command.
    Reply,
    /// A command that was not carried out; starts with `? `.
    Refusal,
    /// News that nobody asked for; starts with `* `.
    Notice,
    /// An urgent notice, which a smart terminal highlights and sounds.
    Alert,
    /// An alert that rings a plain terminal's bell too: a hit, or an incoming message.
    Alarm,
}

/// One whole reply, report or notice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Why it is being sent.
    pub tone: Tone,
    /// Any text, of any length. [`Message::lines`] makes it safe to show.
    pub text: Document,
}

impl Message {
    /// A message in the given tone.
    pub fn new(tone: Tone, text: impl Into<Document>) -> Self {
        let text = text.into();
        Self { tone, text }
    }

    /// The message as a terminal of the usual width shows it.
    pub fn lines(&self) -> Vec<String> {
        self.lines_in(COLUMNS)
    }

    /// The message marked, printable and laid out in so many columns.
    pub fn lines_in(&self, columns: usize) -> Vec<String> {
        let mark = match self.tone {
            Tone::Reply => "",
            Tone::Refusal => "? ",
            Tone::Notice | Tone::Alert | Tone::Alarm => "* ",
        };
        self.text.lines(mark, columns)
    }
}
