//! The clock: a turn from commands to notices, and the end of the mission.

use serde::{Deserialize, Serialize};

use super::Bridge;
use crate::captain;
use crate::game::Tone;
use crate::sim::{Event, ShipId, Universe};

/// Whether turns move the universe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Clock {
    /// The GM has not started the game.
    Lobby,
    Running,
    Frozen,
    /// The mission has ended.
    Over {
        won: bool,
        text: String,
    },
}

impl Clock {
    pub fn is_running(&self) -> bool {
        *self == Self::Running
    }
}

impl Bridge {
    pub(super) fn tick(&mut self) {
        self.announce_chains();
        for seat in self.seats.such(|_| true) {
            self.serve(seat, true);
        }
        if !self.clock.is_running() {
            return;
        }
        let dispatches = captain::command(&mut self.minds, &mut self.universe);
        self.remember_places();
        self.advance(Universe::turn);
        for (ship, dispatch) in dispatches {
            self.relay(ship, dispatch);
        }
        self.update_positions();
    }

    /// Shows the crew what the GM has just changed, without passing time.
    pub(super) fn settle(&mut self) {
        self.crew.earlier.clear();
        self.advance(Universe::settle);
    }

    fn advance(&mut self, step: fn(&mut Universe) -> Vec<(ShipId, Event)>) {
        let contacts = self.ship().contacts.clone();
        let events = step(&mut self.universe);
        self.announce(&events, &contacts);
        self.watch_contacts(&contacts);
        self.deliver();
        self.check_endings(&events);
    }

    fn remember_places(&mut self) {
        let seen = self.ship().contacts.iter().map(|contact| contact.ship);
        let place = |id: ShipId| (id, (self.universe[id].position, self.universe[id].heading));
        self.crew.earlier = seen.chain([self.crew.ship]).map(place).collect();
    }

    fn check_endings(&mut self, events: &[(ShipId, Event)]) {
        let lost = events.contains(&(self.crew.ship, Event::Destroyed));
        // Each ending comes once, so that the GM can let the crew play on. No win survives the crew.
        let come = (self.story.endings).extract_if(.., |ending| ending.holds(&self.universe));
        let come: Vec<_> = come.filter(|ending| !(ending.won && lost)).collect();
        let (won, text) = match come.into_iter().next() {
            Some(ending) => (ending.won, ending.text),
            None if lost => (false, format!("{} has been destroyed.", self.ship().name)),
            None => return,
        };
        self.clock = Clock::Over { won, text };
        self.say_to_each(self.seats.aboard(), Tone::Alert, &self.clock_state());
    }

    pub(super) fn clock_state(&self) -> String {
        match &self.clock {
            Clock::Lobby | Clock::Frozen => {
                "The game is frozen until the GM types RESUME.".to_owned()
            }
            Clock::Running => format!("The clock is running. Stardate {}.", self.universe.stardate),
            Clock::Over { won: true, text } => format!("MISSION WON. {text}"),
            Clock::Over { won: false, text } => format!("MISSION LOST. {text}"),
        }
    }
}
