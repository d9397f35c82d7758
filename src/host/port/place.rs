//! One terminal on a link, dumb or smart.

use std::time::{Duration, Instant};

use crate::host::channels::{Report, Show};
use crate::terminal::{Event, SmartTerminal, Terminal};

const HEARD_EVERY: Duration = Duration::from_secs(1);

/// A line discipline.
pub(super) enum Face {
    Dumb(Box<Terminal>),
    Smart(Box<SmartTerminal>),
}

/// A terminal, and what has been reported of it.
pub(super) struct Place {
    pub face: Face,
    /// Whether the sim thread knows of it, so that what it is shown is meant for it.
    pub is_known: bool,
    /// The moment from which its discipline measures time.
    started: Instant,
    heard_at: Option<Instant>,
    stalled: bool,
}

impl Place {
    pub fn new(face: Face, now: Instant) -> Self {
        Self {
            face,
            is_known: true,
            started: now,
            heard_at: None,
            stalled: false,
        }
    }

    /// Drops what a dumb terminal holds, because its link has just opened.
    pub fn restart(&mut self) {
        self.stalled = false;
        if let Face::Dumb(terminal) = &mut self.face {
            terminal.restart();
        }
    }

    /// Takes keys. `shown` is whether the far end has already shown them to its user.
    pub fn receive(&mut self, keys: &[u8], shown: bool, now: Instant) -> Vec<Event> {
        let now = now - self.started;
        match &mut self.face {
            Face::Dumb(terminal) if shown => terminal.receive_shown(keys, now),
            Face::Dumb(terminal) => terminal.receive(keys, now),
            Face::Smart(terminal) => terminal.receive(keys, now),
        }
    }

    pub fn show(&mut self, show: Show, now: Instant) {
        let now = now - self.started;
        match (&mut self.face, show) {
            (_, Show::Begin) => self.is_known = true,
            _ if !self.is_known => {}
            (Face::Dumb(terminal), show) => show.on(terminal, now),
            (Face::Smart(terminal), Show::Message(message)) => terminal.say(&message, now),
            (Face::Smart(terminal), Show::Prompt(prompt)) => terminal.prompt(&prompt),
            (Face::Smart(terminal), Show::SecretPrompt(prompt)) => {
                terminal.prompt_for_secret(&prompt)
            }
            (Face::Smart(terminal), Show::Lost(lines)) => terminal.report_lost(lines),
            // It echoes and erases for itself.
            (Face::Smart(_), Show::Term(_) | Show::Wipe) => {}
        }
    }

    pub fn take_output(&mut self, room: usize, now: Instant) -> Vec<u8> {
        match &mut self.face {
            Face::Dumb(terminal) => terminal.take_output(room, now - self.started),
            Face::Smart(terminal) => terminal.take_output(room, now - self.started),
        }
    }

    /// Notes that it has sent something, and gives a report if one is due.
    pub fn note_heard(&mut self, now: Instant) -> Option<Report> {
        let due = self.heard_at.is_none_or(|at| now >= at + HEARD_EVERY);
        due.then(|| {
            self.heard_at = Some(now);
            Report::Heard
        })
    }

    /// Notes whether its way is blocked, and gives a report if that or its own XOFF is news.
    pub fn note_blocked(&mut self, blocked: bool) -> Option<Report> {
        let held = matches!(&self.face, Face::Dumb(terminal) if terminal.is_held());
        let stalled = held || blocked;
        (std::mem::replace(&mut self.stalled, stalled) != stalled)
            .then_some(Report::Stalled(stalled))
    }
}
