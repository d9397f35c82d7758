//! When typing must be neither shown nor remembered.
//!
//! A password may be pasted or typed ahead before its prompt arrives. So hiding starts as soon as a
//! command that asks for one is entered, without waiting for the prompt.

/// Prefixes of the commands that ask for a password. Hard-coded, because `term` has no game to ask.
const SECRET_COMMANDS: [&str; 2] = ["OPEN", "PASS"];

/// Tracks one terminal's lines and prompts, to decide when to hide its typing.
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
    /// A new terminal is owed one prompt, which follows the banner.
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

    /// The part of a line that may be shown. New users often type the password on the command's own
    /// line, after `OPEN side` or `PASSWORD`, so that part is hidden.
    pub fn shown(self, line: &str) -> &str {
        match self.hides() {
            true => "",
            false => without_password(line),
        }
    }

    /// Whether an earlier line is still unanswered. A wipe that arrives now was probably caused by that
    /// line, so the current typing is the next user's and is kept.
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

    /// Notes Ctrl-C. The lines that it discards are answered by a single prompt.
    pub fn interrupt(&mut self) {
        (self.owed, self.hidden_for) = (1, self.hidden_for.min(1));
        self.entered = false;
    }

    /// Notes a prompt. Returns true if the half-typed line is a password that is no longer being asked
    /// for, which the caller must discard.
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
