//! Line disciplines: how a port's bytes become lines, and how a game's text becomes bytes.

/// Whether people or programs use a game's ports. A GM's terminal always uses `People`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discipline {
    /// People at terminals: echo, erasing, prompts, notices, telnet and daisy chains.
    #[default]
    People,
    /// Programs. Each line gets one [`Tone::Reply`](super::Tone::Reply), sent unchanged, and the next
    /// line is read only after that. Nothing else is sent. Lines are not validated: they may hold any
    /// characters, and a truncated line is still longer than [`super::MAX_LINE`].
    Programs,
}
