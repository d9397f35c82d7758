//! The text that a smart terminal gets: lines, each tagged with the area that it belongs in.

/// Longer than any line that the host sends.
const MAX_LENGTH: usize = 255;

/// How many empty lines follow a wipe: enough to fill the scroll-back of both of CREWTERM's areas.
const PADDING: [(Tag, usize); 2] = [(Tag::Reply, 250), (Tag::Notice, 80)];

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tag {
    /// Part of the answer to a command.
    Reply = b'R',
    /// Part of a refusal.
    Refusal = b'F',
    /// Part of a notice.
    Notice = b'N',
    /// The first line of a notice that is worth a bell.
    Alert = b'A',
    /// The prompt: the last command has been dealt with.
    Prompt = b'P',
    /// A prompt for a line that must be neither shown nor remembered.
    Secret = b'S',
    /// The terminal changes hands, and must keep nothing of its last user.
    Wipe = b'W',
    /// How many rows the panel has from now on, all blank.
    View = b'V',
    /// Changes to the panel.
    Instruments = b'I',
}

/// One line for a smart terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it is.
    pub tag: Tag,
    /// Printable ASCII, marked as it would be on a dumb terminal.
    pub text: String,
}

impl Line {
    /// A line with the given tag.
    pub fn new(tag: Tag, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { tag, text }
    }

    /// A wipe line, followed by empty lines that scroll clear a terminal which does not know that tag.
    pub fn wipe() -> impl Iterator<Item = Self> {
        let padding = PADDING.map(|(tag, count)| std::iter::repeat_n(tag, count));
        let tags = [Tag::Wipe].into_iter().chain(padding.into_iter().flatten());
        tags.map(|tag| Self::new(tag, ""))
    }

    /// The line as it is sent.
    pub fn encode(&self) -> Vec<u8> {
        [&[self.tag as u8], self.text.as_bytes(), b"\n"].concat()
    }
}

/// Puts the host's text back together into [`Line`]s.
#[derive(Debug, Default)]
pub struct LineReader {
    partial: Vec<u8>,
    /// Whether no line has had any text since the last wipe.
    in_padding: bool,
}

impl LineReader {
    /// Takes one byte, and returns the line that it completes, unless that is a wipe's padding.
    pub fn push(&mut self, byte: u8) -> Option<Line> {
        if byte != b'\n' {
            if self.partial.len() < MAX_LENGTH {
                self.partial.push(byte);
            }
            return None;
        }
        let whole = std::mem::take(&mut self.partial);
        let (&tag, text) = whole.split_first()?;
        let tag = [
            Tag::Refusal,
            Tag::Notice,
            Tag::Alert,
            Tag::Prompt,
            Tag::Secret,
            Tag::Wipe,
            Tag::View,
            Tag::Instruments,
        ]
        .into_iter()
        .find(|&known| known as u8 == tag)
        .unwrap_or(Tag::Reply);
        let is_padding = self.in_padding && text.is_empty() && tag != Tag::Wipe;
        self.in_padding = is_padding || tag == Tag::Wipe;
        (!is_padding).then(|| Line::new(tag, printable(text)))
    }
}

/// Converts received bytes to printable ASCII, so that they cannot act as control codes on a screen.
pub(super) fn printable(bytes: &[u8]) -> String {
    crate::common::text::printable(&String::from_utf8_lossy(bytes))
}
