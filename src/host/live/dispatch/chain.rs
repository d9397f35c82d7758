//! Terminals joining and leaving a daisy chain.

use std::time::Instant;

use super::Dispatcher;
use crate::contract::{Input, PortKind, SeatId, SeatPlan, TermSettings};
use crate::host::live::channels::{Show, TerminalId};
use crate::host::live::listener;
use crate::serial::chain::{Greeting, Screen};

impl Dispatcher {
    /// Gives a terminal on a chain the next free number.
    pub(super) fn seat_chained(&mut self, terminal: TerminalId) {
        let Some(kind) = self.board.kind_of(terminal.link) else {
            return;
        };
        let is_network = kind == PortKind::Network;
        // Seat the earlier hops too, so that numbers follow the cable whichever terminal is heard first.
        let first = if is_network { terminal.hop } else { 1 };
        for hop in first..=terminal.hop {
            if let Some(seat) = self.board.branch(TerminalId { hop, ..terminal }) {
                let plan = SeatPlan {
                    rejoin_code: is_network.then(listener::rejoin_code),
                    ..SeatPlan::default()
                };
                self.inputs.push_back(Input::Seated(seat, plan));
                if !is_network {
                    self.recall(seat);
                }
            }
        }
    }

    pub(super) fn joined(&mut self, seat: SeatId, greeting: Greeting) {
        let Some(connection) = self.board.get_mut(seat) else {
            return;
        };
        connection.stalled = false;
        connection.preferences.greeting = Some(greeting);
        connection.preferences.found = TermSettings::default();
        connection.was_offered_panel = false;
        let screen = greeting.screen;
        if screen == Screen::Smart {
            connection.heard_at = Some(Instant::now());
        }
        // An unplugged cable looks like a dumb terminal. If a relay was here before, a broken chain is
        // more likely, so the seat stays down until somebody types a line there.
        if screen == Screen::Smart || connection.screen != Some(Screen::Smart) {
            self.found(seat, screen);
        }
        self.show(seat, Show::Begin);
        self.attach(seat);
    }

    /// Records that a terminal of this kind is known to be at `seat`.
    pub(super) fn found(&mut self, seat: SeatId, screen: Screen) {
        let is_alone = self.board.chain_place(seat).is_none();
        let Some(connection) = self.board.get_mut(seat) else {
            return;
        };
        connection.screen = Some(screen);
        // For a chain of several terminals, the game reports the whole chain instead.
        if std::mem::take(&mut connection.cut_off) && is_alone {
            let text = format!("{} is back.", connection.title(seat));
            self.tell_gm(text);
        }
        self.publish();
    }
}
