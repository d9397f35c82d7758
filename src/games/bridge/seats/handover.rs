//! A terminal that changes crew, or loses the desk, is wiped before it is shown anything else.
//!
//! `Bridge::say` calls [`Bridge::keep_terminal_current`], so no command has to remember to.

use super::Seat;
use crate::contract::{Message, Output, SeatId, Tone};
use crate::games::bridge::Bridge;
use crate::games::bridge::crew::CrewId;

/// Whose secrets a terminal has been shown since it was last wiped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shown {
    pub crew: Option<CrewId>,
    desk: bool,
}

impl Shown {
    /// What a seat is entitled to see now.
    pub(crate) fn to(seat: &Seat) -> Self {
        Self {
            crew: (!seat.is_visitor()).then_some(seat.crew),
            desk: seat.desk,
        }
    }
}

impl Bridge {
    /// Wipes a seat's terminal if it shows secrets that the seat may no longer see. Returns whether the
    /// seat now needs its crew's briefing.
    pub(crate) fn hand_over(&mut self, id: SeatId) -> bool {
        let (SeatId::Port(_), Some(seat)) = (id, self.seats.all.get_mut(&id)) else {
            return false;
        };
        let (before, now) = (seat.shown, Shown::to(seat));
        let has_changed_crew = (before.crew.zip(now.crew)).is_some_and(|(old, new)| old != new);
        let is_removed = seat.kicked && before.crew.is_some() && now.crew.is_none();
        let wipe = has_changed_crew || is_removed || (before.desk && !now.desk);

        // Losing every station needs no wipe, since the same person is still at the terminal.
        let kept = before.crew.filter(|_| !wipe);
        seat.shown = Shown {
            crew: now.crew.or(kept),
            desk: now.desk,
        };
        if wipe {
            self.out.push(Output::Wipe(id));
        }
        now.crew.is_some() && now.crew != before.crew
    }

    /// Wipes and briefs a seat's terminal, if either is due.
    pub(crate) fn keep_terminal_current(&mut self, id: SeatId) {
        let before = self.seats.all.get(&id).and_then(|seat| seat.shown.crew);
        if !self.hand_over(id) {
            return;
        }
        let mut news = self.view_of(self.seats.all[&id].crew).briefing();
        let seat = self.seats.all.entry(id).or_default();
        // Clear both: macros can reveal the old crew's plans, and the name would fetch its saved macros.
        if before.is_some() && self.universe.turns > 0 {
            (seat.name, seat.macros) = Default::default();
            news.insert_str(
                0,
                "This terminal has changed crew, so it has no name or macros.\n",
            );
        }
        if !news.is_empty() {
            self.out
                .push(Output::Say(id, Message::new(Tone::Notice, news)));
        }
    }
}
