//! How the bytes on a game's ports become lines, and its text bytes.

/// Who is at a game's ports. A GM's terminal is always a person's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discipline {
    /// People at terminals: echo, erasing, prompts, notices, telnet and daisy chains.
    #[default]
    People,
    /// Programs. Each line gets one [`Tone::Reply`](super::Tone::Reply), sent just as it is, and
    /// the next line is not read until that has gone. Nothing else is ever sent. A line is not
    /// checked: it may hold any characters, and one that was cut is over [`super::MAX_LINE`].
    Programs,
}
