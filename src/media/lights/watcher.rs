//! Follows one crew's console, and decides what its lights show and for how long.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Flash, Lamps};
use crate::contract::scene::{Condition, Console, Effect};

/// The least time for which the lamps stay as they are. Three flashes a second can bring on a seizure,
/// and this allows only three changes.
const HOLD: Duration = Duration::from_millis(400);

/// A hail is longer, so that it can be told from a hit on a lamp of one colour.
const HAIL_HOLD: Duration = Duration::from_millis(800);

/// The part of a console that the lights depend on.
#[derive(Clone, Copy)]
struct Reading {
    turn: u64,
    condition: Condition,
    hits: usize,
    hails: u32,
}

/// One crew's lights.
#[derive(Default)]
pub struct Watcher {
    last: Option<Reading>,
    /// Flashes that have yet to be shown, at most one of each kind.
    waiting: VecDeque<Flash>,
    shown: Lamps,
    held_until: Duration,
}

impl Watcher {
    /// Takes the latest console. The first flashes nothing, since its news may be old.
    pub fn watch(&mut self, console: &Console) {
        let hits = console.effects.iter().filter_map(|effect| match effect {
            Effect::Hit { penetrated, .. } => Some(*penetrated),
            _ => None,
        });
        let now = Reading {
            turn: console.turn,
            condition: console.panel.condition,
            hits: hits.clone().count(),
            hails: console.story.hails,
        };
        // An earlier turn means that the game was rewound.
        let Some(last) = self.last.replace(now).filter(|last| last.turn <= now.turn) else {
            return;
        };
        let known = if last.turn == now.turn { last.hits } else { 0 };
        let hit = hits.skip(known).max().map(|penetrated| match penetrated {
            true => Flash::Damage,
            false => Flash::Hit,
        });
        let hail = (now.hails > last.hails).then_some(Flash::Hail);
        for flash in hit.into_iter().chain(hail) {
            if !self.waiting.contains(&flash) {
                self.waiting.push_back(flash);
            }
        }
    }

    /// What the lights show now.
    pub fn lamps(&mut self, now: Duration) -> Lamps {
        if self.next_change().is_some_and(|at| at <= now) {
            // The plain condition comes between two flashes, or they would look like one.
            let flash = match self.shown.flash {
                Some(_) => None,
                None => self.waiting.pop_front(),
            };
            let condition = self.condition();
            self.shown = Lamps { condition, flash };
            self.held_until = now
                + if flash == Some(Flash::Hail) {
                    HAIL_HOLD
                } else {
                    HOLD
                };
        }
        self.shown
    }

    /// When the lights will next change, even if the console does not.
    pub fn next_change(&self) -> Option<Duration> {
        let is_settled = self.shown.flash.is_none()
            && self.waiting.is_empty()
            && self.shown.condition == self.condition();
        (!is_settled).then_some(self.held_until)
    }

    fn condition(&self) -> Option<Condition> {
        self.last.map(|reading| reading.condition)
    }
}
