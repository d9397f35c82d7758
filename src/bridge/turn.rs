//! The clock: a turn from commands to notices, and the end of the mission.

use serde::{Deserialize, Serialize};

use super::Bridge;
use super::crew::CrewId;
use crate::captain::{self, Decisions};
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
        winner: Option<CrewId>,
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
        for crew in &self.crews {
            self.minds[crew.ship.0].at_peace = !crew.is_alert();
        }
        let Decisions { dispatches, advice } =
            captain::command(&mut self.minds, &mut self.universe);
        self.for_each_crew(|game| game.work_officers(&advice));
        self.for_each_crew(Self::remember_places);
        self.advance(Universe::turn);
        self.for_each_crew(|game| {
            for &(ship, dispatch) in &dispatches {
                game.relay(ship, dispatch);
            }
            game.update_positions();
        });
    }

    /// Shows the crews what the GM has just changed, without passing time.
    pub(super) fn settle(&mut self) {
        self.advance(Universe::settle);
    }

    fn advance(&mut self, step: fn(&mut Universe) -> Vec<(ShipId, Event)>) {
        for crew in &mut self.crews {
            crew.seen_before
                .clone_from(&self.universe[crew.ship].contacts);
        }
        let events = step(&mut self.universe);
        self.for_each_crew(|game| {
            let before = std::mem::take(&mut game.crew_mut().seen_before);
            game.announce(&events, &before);
            game.watch_contacts(&before);
            game.watch_countdowns();
            game.watch_probes();
            game.deliver();
        });
        self.check_endings(&events);
    }

    fn remember_places(&mut self) {
        let seen = self.ship().contacts.iter().map(|contact| contact.ship);
        let place = |id: ShipId| (id, (self.universe[id].position, self.universe[id].heading));
        self.crew_mut().earlier = seen.chain([self.crew().ship]).map(place).collect();
        self.crew_mut().effects.clear();
    }

    fn check_endings(&mut self, events: &[(ShipId, Event)]) {
        let lost = self
            .crews
            .iter()
            .find(|crew| events.contains(&(crew.ship, Event::Destroyed)));
        let afloat = |crew: &CrewId| !self.universe[self.crews[crew.0].ship].destroyed;
        // Each ending comes once, so that the GM can let the crew play on. No win survives the crew.
        let come = (self.story.endings).extract_if(.., |ending| ending.holds(&self.universe));
        let come: Vec<_> = come
            .filter(|ending| !(ending.won && lost.is_some()))
            .collect();
        let (winner, text) = match (come.into_iter().next(), lost) {
            (Some(ending), _) => (
                self.crew_ids().nth(usize::from(!ending.won)).filter(afloat),
                ending.text,
            ),
            (None, Some(crew)) => (
                self.crew_ids().find(afloat),
                format!("{} has been destroyed.", self.universe[crew.ship].name),
            ),
            (None, None) => return,
        };
        self.clock = Clock::Over { winner, text };
        self.for_each_crew(|game| {
            game.say_to_each(game.aboard(), Tone::Alert, &game.clock_state())
        });
    }

    pub(super) fn clock_state(&self) -> String {
        match &self.clock {
            Clock::Lobby | Clock::Frozen => {
                "The game is frozen until the GM types RESUME.".to_owned()
            }
            Clock::Running => format!("The clock is running. Stardate {}.", self.universe.stardate),
            Clock::Over { winner, text } if *winner == Some(self.serving) => {
                format!("MISSION WON. {text}")
            }
            Clock::Over { text, .. } => format!("MISSION LOST. {text}"),
        }
    }
}
