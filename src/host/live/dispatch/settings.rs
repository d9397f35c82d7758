//! Each terminal's settings: changing them, sending them to its thread, and keeping them for `--resume`.

use std::path::Path;

use super::Dispatcher;
use crate::contract::{Answer, Job, Output, PortKind, SeatId, TermSettings, address_in};
use crate::host::live::channels::Show;
use crate::host::live::switchboard::Connection;
use crate::store::terminals::{self, Remembered};

impl Dispatcher {
    /// Sends a terminal its settings, and has its panel brought up to date.
    pub(super) fn set_up(&mut self, seat: SeatId) {
        if let Some(connection) = self.board.get(seat) {
            let setup = connection.preferences.setup(&self.types);
            self.show(seat, Show::Setup(Box::new(setup)));
            self.stir_panels();
        }
    }

    /// TERM, or PANEL ON or OFF.
    pub(super) fn change_settings(&mut self, seat: SeatId, change: TermSettings) {
        let answer = match self.board.get_mut(seat) {
            _ if change.panel == Some(true) && self.remembered.forbids_panels => {
                Answer::Failed("The GM has forbidden instruments.".to_owned())
            }
            Some(connection) => connection.preferences.change(change, &self.types),
            None => Answer::Failed("That terminal has hung up.".to_owned()),
        };
        self.remember(seat);
        self.set_up(seat);
        self.answer(seat, answer);
        self.offers_due.push(seat);
    }

    pub(super) fn learn(&mut self, seat: SeatId, found: TermSettings) {
        if let Some(connection) = self.board.get_mut(seat) {
            connection.preferences.learn(found, &self.types);
            self.set_up(seat);
            self.offers_due.push(seat);
        }
    }

    /// Gives a terminal what was typed at its seat before, if it is on the same device or address.
    pub(super) fn recall(&mut self, seat: SeatId) {
        let Some(connection) = self.board.get_mut(seat) else {
            return;
        };
        let is_its = |old: &&Remembered| {
            old.seat == seat && (old.device.is_none() || old.device == device_of(connection))
        };
        if let Some(old) = self.remembered.all.iter().find(is_its) {
            let typed = &mut connection.preferences.typed;
            *typed = typed.clone().or(&old.settings);
        }
        self.remember(seat);
    }

    pub(super) fn forget(&mut self, seat: SeatId) {
        let before = self.remembered.all.len();
        self.remembered.all.retain(|old| old.seat != seat);
        self.has_unsaved_settings |= self.remembered.all.len() != before;
    }

    /// Writes the settings, if they have changed. It is called once a turn.
    pub(super) fn save_settings(&mut self) {
        if std::mem::take(&mut self.has_unsaved_settings) {
            let remembered = self.remembered.clone();
            let write =
                move |data: &Path| terminals::write(data, &remembered).map(|()| String::new());
            self.carry_out(Output::Job(Job::replying(write)));
        }
    }

    fn remember(&mut self, seat: SeatId) {
        self.forget(seat);
        let connection = self
            .board
            .get(seat)
            .filter(|connection| connection.preferences.typed != TermSettings::default());
        if let Some(connection) = connection {
            let (device, settings) = (device_of(connection), connection.preferences.typed.clone());
            self.remembered.all.push(Remembered {
                seat,
                device,
                settings,
            });
            self.has_unsaved_settings = true;
        }
    }
}

/// What a terminal is known by. A virtual port has another name each time.
fn device_of(connection: &Connection) -> Option<String> {
    match connection.kind {
        PortKind::Serial => Some(connection.device.clone()),
        PortKind::Network => Some(address_in(&connection.device).to_owned()),
        PortKind::Pty | PortKind::Console => None,
    }
}
