//! Lock step: each round is played as soon as every program has sent its command.

use super::Arena;
use super::entrant::Pilot;

/// In lock step, the host's clock must tick this many times in a program's time limit.
pub const TICKS_A_LIMIT: u32 = 10;
/// A program that has missed this many slots in a row is not waited for until it sends a command.
const GIVEN_UP: u32 = 3;

impl Arena {
    /// Whether the next round can be played at once.
    pub(super) fn is_due(&self) -> bool {
        let is_ready = |number| match &self.entrants[number].pilot {
            Pilot::Program(program) => program.waiting.is_some() || program.missed >= GIVEN_UP,
            Pilot::Bot(_) | Pilot::Gone => true,
        };
        // A lone bot, or programs that have all fallen silent, must not keep the host spinning.
        let has_life =
            self.bout.is_contested() || self.entrants.values().any(|entrant| entrant.has_spoken());
        self.settings.is_lock_step
            && self.is_fighting()
            && !self.frozen
            && self.grace == 0
            && has_life
            && self.bout.records.keys().all(is_ready)
    }

    /// Counts a tick of the clock, and says whether a round is to be played in it.
    pub(super) fn takes_tick(&mut self) -> bool {
        if self.grace > 0 {
            self.grace -= 1;
            return false;
        }
        if !self.settings.is_lock_step || self.is_due() || self.waited >= TICKS_A_LIMIT {
            self.waited = 0;
            return true;
        }
        self.waited += 1;
        false
    }
}
