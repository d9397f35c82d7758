//! Gives each terminal that wants them its seat's instruments.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Dispatcher;
use crate::contract::{Answer, SeatId, Tone};
use crate::host::live::channels::Show;

/// The least time between two looks at the game.
const LOOK_EVERY: Duration = Duration::from_millis(50);
const OFFER: &str = "This terminal can show live instruments: type PANEL ON.";

/// When the panels were last brought up to date, and whether the game may have changed since.
pub(super) struct Panels {
    looked_at: Instant,
    is_stale: bool,
}

impl Panels {
    pub(super) fn new() -> Self {
        Self {
            looked_at: Instant::now(),
            is_stale: false,
        }
    }
}

impl Dispatcher {
    pub(super) fn stir_panels(&mut self) {
        self.panels.is_stale = true;
    }

    /// Brings all panels up to date if that is due, and returns when it next will be.
    pub(super) fn tend_panels(&mut self) -> Option<Instant> {
        let due = self
            .panels
            .is_stale
            .then(|| self.panels.looked_at + LOOK_EVERY)?;
        if due > Instant::now() {
            return Some(due);
        }
        self.panels = Panels::new();
        self.board
            .with_panels()
            .into_iter()
            .for_each(|seat| self.send_panel(seat));
        self.board.flush();
        None
    }

    pub(super) fn turn_page(&mut self, seat: SeatId) {
        if let Some(connection) = self.board.get_mut(seat) {
            connection.page = connection.page.wrapping_add(1);
            self.stir_panels();
        }
    }

    /// PANEL ALLOW or PANEL FORBID.
    pub(super) fn allow_panels(&mut self, asker: SeatId, allowed: bool) {
        (self.remembered.forbids_panels, self.has_unsaved_settings) = (!allowed, true);
        let word = if allowed { "allowed" } else { "forbidden" };
        for seat in self
            .board
            .with_panels()
            .into_iter()
            .filter(|&seat| seat != asker)
        {
            self.say(
                seat,
                Tone::Notice,
                &format!("The GM has {word} instruments."),
            );
        }
        self.answer(asker, Answer::Done(format!("Instruments are {word}.")));
    }

    /// Tells a terminal, once, that it could have a panel.
    pub(super) fn offer_panel(&mut self, seat: SeatId) {
        let is_player = matches!(seat, SeatId::Port(_)) || self.board.statuses().len() == 1;
        let is_on_offer = is_player && self.game.has_panels() && !self.remembered.forbids_panels;
        if let Some(connection) = self.board.get_mut(seat).filter(|_| is_on_offer)
            && connection.preferences.wants_panel().is_none()
            && connection.preferences.why_no_panel(&self.types).is_none()
            && !std::mem::replace(&mut connection.was_offered_panel, true)
        {
            self.say(seat, Tone::Reply, OFFER);
        }
    }

    fn send_panel(&mut self, seat: SeatId) {
        let Some(connection) = self.board.get_mut(seat) else {
            return;
        };
        let preferences = &connection.preferences;
        let is_on = preferences.wants_panel() == Some(true)
            && !self.remembered.forbids_panels
            && preferences.why_no_panel(&self.types).is_none();
        let columns = preferences.setup(&self.types).columns;
        let panel = is_on
            .then(|| self.game.panel(seat, columns, connection.page))
            .flatten();
        connection.has_panel = panel.is_some();
        self.show(seat, Show::Panel(panel.map(Arc::new)));
    }
}
