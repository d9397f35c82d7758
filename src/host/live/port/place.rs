//! One terminal on a link, dumb or smart.

use std::time::{Duration, Instant};

use crate::host::live::channels::{Report, Show};
use crate::serial::terminal::{Event, SmartTerminal, Terminal, Trouble};

const HEARD_EVERY: Duration = Duration::from_secs(1);

/// The GM is told of a terminal that has taken no text for this long.
const LONG_STALL: Duration = Duration::from_secs(10);

/// A line discipline.
pub(super) enum Face {
    Dumb(Box<Terminal>),
    Smart(Box<SmartTerminal>),
}

/// A terminal, and what has been reported of it.
pub(super) struct Place {
    pub face: Face,
    /// Whether the sim thread has acknowledged this terminal. Until then, text is for the previous one.
    pub is_known: bool,
    /// The origin of the times that are passed to its line discipline.
    started: Instant,
    heard_at: Option<Instant>,
    stall: Option<Stall>,
}

/// A period in which a terminal accepts no text.
struct Stall {
    /// When to tell the GM, unless that has been done.
    tell_at: Option<Instant>,
}

impl Place {
    pub(super) fn new(face: Face, now: Instant) -> Self {
        Self {
            face,
            is_known: true,
            started: now,
            heard_at: None,
            stall: None,
        }
    }

    /// Resets a dumb terminal's buffers, because its link has just opened.
    pub(super) fn restart(&mut self) {
        self.stall = None;
        if let Face::Dumb(terminal) = &mut self.face {
            terminal.restart();
        }
    }

    /// Takes keys. `shown` is whether the far end has already shown them to its user.
    pub(super) fn receive(&mut self, keys: &[u8], shown: bool, now: Instant) -> Vec<Event> {
        let now = now - self.started;
        match &mut self.face {
            Face::Dumb(terminal) if shown => terminal.receive_shown(keys, now),
            Face::Dumb(terminal) => terminal.receive(keys, now),
            Face::Smart(terminal) => terminal.receive(keys, now),
        }
    }

    pub(super) fn show(&mut self, show: Show, now: Instant) {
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
            (Face::Smart(terminal), Show::Wipe) => terminal.wipe(),
            (Face::Smart(terminal), Show::Setup(setup)) => terminal.set_up(*setup),
            (Face::Smart(terminal), Show::Panel(panel)) => terminal.set_panel(panel),
            (Face::Smart(terminal), Show::Lamps(lit)) => terminal.set_lamps(lit),
        }
    }

    pub(super) fn take_output(&mut self, room: usize, panel_room: usize, now: Instant) -> Vec<u8> {
        match &mut self.face {
            Face::Dumb(terminal) => terminal.take_rationed(room, panel_room, now - self.started),
            Face::Smart(terminal) => terminal.take_rationed(room, panel_room, now - self.started),
        }
    }

    /// Records that the terminal sent input. Returns a report at most once every `HEARD_EVERY`.
    pub(super) fn note_heard(&mut self, now: Instant) -> Option<Report> {
        let due = self.heard_at.is_none_or(|at| now >= at + HEARD_EVERY);
        due.then(|| {
            self.heard_at = Some(now);
            Report::Heard
        })
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if let Face::Dumb(terminal) = &mut self.face {
            terminal.tick(now - self.started);
        }
    }

    /// When its next timer expires.
    pub(super) fn next_timer(&self) -> Option<Instant> {
        let tick = match &self.face {
            Face::Dumb(terminal) => terminal.next_tick().map(|at| self.started + at),
            Face::Smart(_) => None,
        };
        let tell_at = self.stall.as_ref().and_then(|stall| stall.tell_at);
        tick.into_iter().chain(tell_at).min()
    }

    /// Whether it has sent XOFF and not yet XON.
    pub(super) fn is_held(&self) -> bool {
        matches!(&self.face, Face::Dumb(terminal) if terminal.is_held())
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    /// Updates the stall state from the terminal's XOFF and from `since`, the time its link or chain
    /// became blocked. Returns a report when a stall starts, ends, or reaches `LONG_STALL`.
    pub(super) fn note_blocked(&mut self, since: Option<Instant>, now: Instant) -> Option<Report> {
        let Some(since) = since.or(self.is_held().then_some(now)) else {
            return self.stall.take().map(|_| Report::Stalled(false));
        };
        let Some(stall) = &mut self.stall else {
            let tell_at = Some(since + LONG_STALL);
            self.stall = Some(Stall { tell_at });
            return Some(Report::Stalled(true));
        };
        let due = stall.tell_at.take_if(|at| *at <= now);
        due.map(|_| Report::Trouble(Trouble::Held))
    }
}
