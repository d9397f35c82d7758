//! When typing must be neither shown nor remembered.
//!
//! A password may be pasted, or typed ahead, before its prompt has come. So hiding starts with the
//! command that leads to the prompt, and the terminal does not wait to be told.

use crate::game::SECRET_COMMANDS;

/// Follows the lines and prompts of one terminal.
#[derive(Clone, Copy, Debug)]
pub struct Secrecy {
    /// The prompts that are still to come: one for each line that has not been answered.
    owed: usize,
    /// How many of them must come before typing is shown again.
    hidden_for: usize,
    /// Whether the line being typed answers a secret prompt.
    asked: bool,
}

impl Default for Secrecy {
    /// For a terminal that is yet to be greeted.
    fn default() -> Self {
        Self {
            owed: 1,
            hidden_for: 0,
            asked: false,
        }
    }
}

impl Secrecy {
    /// Whether typing is hidden now.
    pub fn hides(self) -> bool {
        self.hidden_for > 0
    }

    /// Notes a line that goes to the game, and says whether it may be remembered.
    pub fn enter(&mut self, line: &str) -> bool {
        (self.owed, self.asked) = (self.owed.saturating_add(1), false);
        let start = line.trim_start().get(..4).unwrap_or_default();
        if SECRET_COMMANDS
            .iter()
            .any(|name| name.eq_ignore_ascii_case(start))
        {
            self.hidden_for = self.owed;
        }
        !self.hides()
    }

    /// Notes Ctrl-C. The lines that it throws away get one prompt between them.
    pub fn interrupt(&mut self) {
        (self.owed, self.hidden_for) = (1, self.hidden_for.min(1));
    }

    /// Notes a prompt, and says whether the half-typed line is part of a secret that is no longer
    /// wanted, and so must be thrown away.
    pub fn prompt(&mut self, secret: bool) -> bool {
        self.owed = self.owed.saturating_sub(1);
        self.hidden_for = self.hidden_for.saturating_sub(1).max(secret.into());
        std::mem::replace(&mut self.asked, secret && self.owed == 0) && !secret
    }
}
