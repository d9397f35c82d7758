//! When typing must be neither shown nor remembered.
//!
//! A password may be pasted, or typed ahead, before its prompt has come. So hiding starts with the
//! command that leads to the prompt, and the terminal does not wait to be told.

/// How the commands start that are answered with a secret prompt. `term` has no game to ask.
const SECRET_COMMANDS: [&str; 2] = ["OPEN", "PASS"];

/// Follows the lines and prompts of one terminal.
#[derive(Clone, Copy, Debug)]
pub struct Secrecy {
    /// The prompts that are still to come: one for each line that has not been answered.
    owed: usize,
    /// How many of them must come before typing is shown again.
    hidden_for: usize,
    /// Whether the line being typed answers a secret prompt.
    asked: bool,
    /// Whether the prompts that are owed answer lines, rather than a greeting or Ctrl-C.
    entered: bool,
}

impl Default for Secrecy {
    /// For a terminal that is yet to be greeted.
    fn default() -> Self {
        Self {
            owed: 1,
            hidden_for: 0,
            asked: false,
            entered: false,
        }
    }
}

impl Secrecy {
    /// Whether typing is hidden now.
    pub fn hides(self) -> bool {
        self.hidden_for > 0
    }

    /// The start of a line that may be shown. People put a password after OPEN and the side, or
    /// after PASSWORD, before they learn that it is asked for.
    pub fn shown(self, line: &str) -> &str {
        match self.hides() {
            true => "",
            false => without_password(line),
        }
    }

    /// Whether the line being typed follows one that is still to be answered. A wipe that comes
    /// now is taken for part of that answer, so this typing is the next user's.
    pub fn is_ahead(self) -> bool {
        self.entered && self.owed > 0
    }

    /// Notes a line that goes to the game, and says whether it may be remembered.
    pub fn enter(&mut self, line: &str) -> bool {
        (self.owed, self.asked) = (self.owed.saturating_add(1), false);
        self.entered = true;
        if is_secret_command(line) {
            self.hidden_for = self.owed;
        }
        !self.hides()
    }

    /// Notes Ctrl-C. The lines that it throws away get one prompt between them.
    pub fn interrupt(&mut self) {
        (self.owed, self.hidden_for) = (1, self.hidden_for.min(1));
        self.entered = false;
    }

    /// Notes a prompt, and says whether the half-typed line is part of a secret that is no longer
    /// wanted, and so must be thrown away.
    pub fn prompt(&mut self, secret: bool) -> bool {
        self.owed = self.owed.saturating_sub(1);
        self.hidden_for = self.hidden_for.saturating_sub(1).max(secret.into());
        std::mem::replace(&mut self.asked, secret && self.owed == 0) && !secret
    }
}

/// A line up to where a password could begin in it.
pub fn without_password(line: &str) -> &str {
    let public_words = if starts_with(line, "OPEN") { 2 } else { 1 };
    let starts_word = |&at: &usize| {
        let bytes = line.as_bytes();
        bytes[at] != b' ' && (at == 0 || bytes[at - 1] == b' ')
    };
    let extra = (0..line.len()).filter(starts_word).nth(public_words);
    extra
        .filter(|_| is_secret_command(line))
        .map_or(line, |at| &line[..at])
}

fn is_secret_command(line: &str) -> bool {
    SECRET_COMMANDS.iter().any(|name| starts_with(line, name))
}

fn starts_with(line: &str, name: &str) -> bool {
    let start = line.trim_start().get(..name.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(name))
}
