//! Text on its way to a terminal.

use crate::common::text;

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
    pub text: String,
}

impl Message {
    /// A message in the given tone.
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { tone, text }
    }

    /// The message as a terminal shows it: marked, printable and wrapped.
    pub fn lines(&self) -> Vec<String> {
        let mark = match self.tone {
            Tone::Reply => "",
            Tone::Refusal => "? ",
            Tone::Notice | Tone::Alert | Tone::Alarm => "* ",
        };
        text::wrap(mark, &self.text)
    }
}
