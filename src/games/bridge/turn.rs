//! The clock, and the steps of a turn, from commands to notices.

use serde::{Deserialize, Serialize};

use super::commands::call::refuse;
use super::commands::line::Done;
use super::console::cues;
use super::console::cues::Cue;
use super::crew::CrewId;
use super::{Bridge, CrewMut};
use crate::starship::captain::{self, Decisions};
use crate::starship::sim::{Contact, Event, GearEvent, ShipId, Universe};

/// The length of a turn, as players are told of time.
pub(crate) const SECONDS_A_TURN: u64 = 2;

/// Whether turns move the universe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Clock {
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
    pub(super) fn is_running(&self) -> bool {
        *self == Self::Running
    }
}

impl Bridge {
    pub(super) fn tick(&mut self) {
        self.announce_chains();
        self.age_alert();
        self.tend_tour();
        self.seats.limits.tick();
        for seat in self.seats.such(|_| true) {
            self.serve(seat, true);
        }

        if self.clock.is_running() && self.is_staged {
            self.settle();
        }
        let running = self.clock.is_running();
        if running {
            self.play_turn();
        }
        self.hurry_on(running);
    }

    fn play_turn(&mut self) {
        for crew in &self.crews {
            self.minds[crew.ship.0].at_peace = !crew.is_alert();
        }
        let Decisions { dispatches, advice } =
            captain::command(&mut self.minds, &mut self.universe);
        self.for_each_crew(|game| game.work_officers(&advice));
        self.for_each_crew(|game| game.remember_places());
        self.note_true_places();
        let news = self.advance(Universe::turn);
        self.for_each_crew(|game| {
            for &(ship, dispatch) in &dispatches {
                game.relay(ship, dispatch);
            }
            game.update_positions();
            game.age_screen();
            game.frame_fight();
        });
        self.advance_plot(&news);
        self.raise_alarms();
    }

    /// Refuses to start the clock while a crew is dead.
    pub(super) fn can_play_on(&self) -> Done {
        match self
            .crews
            .iter()
            .map(|crew| &self.universe[crew.ship])
            .find(|ship| ship.destroyed)
        {
            Some(wreck) => refuse(format!(
                "{0} is destroyed. First REWIND, EXHUME {0}, or BOARD another ship.",
                wreck.id
            )),
            None => Ok(()),
        }
    }

    pub(super) fn advance(
        &mut self,
        step: fn(&mut Universe) -> Vec<(ShipId, Event)>,
    ) -> Vec<(ShipId, Event)> {
        let contacts = self
            .crews
            .iter()
            .map(|crew| self.universe[crew.ship].contacts.clone());
        let seen: Vec<_> = contacts.collect();
        let events = step(&mut self.universe);
        for (ship, event) in &events {
            if let Event::Gear(GearEvent::Surrendered(_) | GearEvent::Captured(_)) = event {
                self.enlist(*ship);
            }
        }
        let cues = cues::of(&self.universe, &events);
        for (crew, before) in self.crew_ids().zip(&seen) {
            let mut game = self.for_crew(crew);
            game.show(&cues, before);
            game.announce(&events, before);
            game.watch_contacts(before);
            game.watch_countdowns();
            game.watch_probes();
            game.watch_gear();
            game.watch_hazards(&events);
            game.deliver();
        }
        self.truth.cues.extend(cues);
        events
    }
}

impl CrewMut<'_> {
    /// Puts the cues that the crew perceived on its main console.
    fn show(&mut self, cues: &[Cue], before: &[Contact]) {
        let view = self.view();
        let seen = cues.iter().filter(|&&cue| view.perceives(cue, before));
        let effects: Vec<_> = seen
            .map(|cue| cue.effect(|ship| view.stance(ship)))
            .collect();
        self.crew_mut().effects.extend(effects);
    }

    fn remember_places(&mut self) {
        let seen = self.ship().contacts.iter().map(|contact| contact.ship());
        let place = |id: ShipId| (id, (self.universe[id].position, self.universe[id].heading));
        self.crew_mut().earlier = seen.chain([self.crew().ship]).map(place).collect();
        self.crew_mut().effects.clear();
        self.crew_mut().service.last_harm = None;
    }
}
