//! Slows down guessing at passwords and rejoin codes, without slowing other users.

use super::Allowance;
use crate::contract::SeatId;

/// Attempts are delayed but never refused, so a guesser cannot lock the real owner out.
///
/// Attempts are counted per terminal, and also per [origin](crate::contract::origin_of), since a guesser
/// can reconnect. The per-terminal limit is lower, so one guesser cannot use up the allowance of others
/// at the same address.
#[derive(Clone, Debug, Default)]
pub(crate) struct LoginThrottle {
    terminals: Allowance<SeatId, 5, 3>,
    origins: Allowance<String, 10, 1>,
    /// The seats waiting for their origin's allowance, oldest first.
    queue: Vec<Waiting>,
    /// Limits warnings to the GM to one per origin in five minutes.
    warnings: Allowance<String, 1, 150>,
}

#[derive(Clone, Debug)]
struct Waiting {
    seat: SeatId,
    origin: String,
    /// Whether the seat has called `may_try` since the last tick. If not, it loses its place.
    is_fresh: bool,
}

impl LoginThrottle {
    /// Call this at each tick, and then let each waiting seat ask again.
    pub(crate) fn tick(&mut self) {
        self.terminals.tick();
        self.origins.tick();
        self.warnings.tick();
        (self.queue).retain_mut(|waiting| std::mem::take(&mut waiting.is_fresh));
    }

    /// Counts an attempt if one is allowed now. Otherwise the seat must retry each tick to stay queued.
    pub(crate) fn may_try(&mut self, seat: SeatId, origin: &String) -> bool {
        if !self.terminals.allows(&seat) {
            return false;
        }
        let first = self.queue.iter().find(|waiting| waiting.origin == *origin);
        if first.is_none_or(|first| first.seat == seat) && self.origins.take(origin) {
            self.queue.retain(|waiting| waiting.seat != seat);
            return self.terminals.take(&seat);
        }
        match self.queue.iter_mut().find(|waiting| waiting.seat == seat) {
            Some(waiting) => waiting.is_fresh = true,
            None => self.queue.push(Waiting {
                seat,
                origin: origin.clone(),
                is_fresh: true,
            }),
        }
        false
    }

    /// Refunds the attempt, because correct answers do not count towards the limit.
    pub(crate) fn was_right(&mut self, seat: SeatId, origin: &String) {
        self.terminals.refund(&seat);
        self.origins.refund(origin);
    }

    /// After a wrong answer: whether it is time to tell the GM.
    pub(crate) fn should_warn(&mut self, seat: SeatId, origin: &String) -> bool {
        let is_slowed = !self.terminals.allows(&seat) || !self.origins.allows(origin);
        is_slowed && self.warnings.take(origin)
    }

    /// Clears a released seat's record, so that the next user of its number is not slowed.
    pub(crate) fn forget(&mut self, seat: SeatId) {
        self.terminals.forget(&seat);
        self.queue.retain(|waiting| waiting.seat != seat);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWNER: SeatId = SeatId::Port(9);
    const GUESSER: SeatId = SeatId::Port(0);

    #[test]
    fn one_guesser_does_not_slow_an_owner_at_the_same_address() {
        let (mut throttle, here) = (LoginThrottle::default(), &"here".to_owned());
        for _ in 0..100 {
            while throttle.may_try(GUESSER, here) {}
            assert!(throttle.may_try(OWNER, here));
            throttle.was_right(OWNER, here);
            throttle.tick();
        }
    }

    #[test]
    fn a_guesser_who_keeps_reconnecting_gets_one_try_a_tick_and_cannot_jump_the_queue() {
        let (mut throttle, here) = (LoginThrottle::default(), &"here".to_owned());
        let guess = |throttle: &mut LoginThrottle| {
            let again = |_: &_| {
                throttle.forget(GUESSER);
                throttle.may_try(GUESSER, here)
            };
            (0..1000).take_while(again).count()
        };
        assert_eq!(guess(&mut throttle), 10);
        throttle.tick();
        assert_eq!(guess(&mut throttle), 1);
        assert!(throttle.may_try(SeatId::Port(1), &"elsewhere".to_owned()));

        assert!(!throttle.may_try(OWNER, here));
        throttle.tick();
        assert_eq!(guess(&mut throttle), 0);
        assert!(throttle.may_try(OWNER, here));
    }
}
