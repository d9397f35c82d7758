//! Who sits where when one game takes the place of another, or a new host takes up an old game.

use std::collections::BTreeSet;

use super::Bridge;
use super::crew::CrewId;
use super::seats::{Seat, Seats};
use crate::game::{SeatId, Station};

impl Bridge {
    /// Brings over the people of the game that this one replaces, each in the seat they had.
    /// If nobody had sat down there yet, they sit as this game remembers them.
    pub(super) fn reseat(&mut self, before: Self) {
        let is_unclaimed = before.universe.turns == 0 && before.seats.are_unclaimed();
        let saved = std::mem::replace(&mut self.seats, before.seats);
        for seat in self.seats.all.values_mut() {
            if seat.crew.0 >= self.crews.len() {
                seat.crew = CrewId::FIRST;
                seat.stations.clear();
            }
        }
        // A crew that comes back gets back those of its people who have taken no other post.
        for (id, was) in saved
            .all
            .iter()
            .filter(|(_, was)| was.crew.0 >= before.crews.len())
        {
            let is_idle =
                |seat: &Seat| seat.stations.is_empty() && seat.rejoin_code == was.rejoin_code;
            if self.seats.all.get(id).is_some_and(is_idle) {
                self.deal(*id, was);
            }
        }
        self.for_each_crew(|game| {
            let crew = before.crews.get(game.serving.0);
            for station in Station::ALL {
                let was_automatic = crew.is_some_and(|crew| crew.officers.holds(station));
                if was_automatic || (is_unclaimed && game.crew().officers.holds(station)) {
                    game.give_auto(station);
                } else if game.holder(station).is_some() {
                    game.crew_mut().officers.relieve(station);
                }
            }
        });
        if is_unclaimed {
            saved
                .all
                .into_iter()
                .for_each(|(id, was)| self.seat_as(id, was));
        }
    }

    /// A network seat's number says nothing of who is at it, so only wired seats are matched.
    fn seat_as(&mut self, id: SeatId, was: Seat) {
        let seat = self.seats.all.get_mut(&id);
        let Some(seat) =
            seat.filter(|seat| seat.rejoin_code.is_none() && was.rejoin_code.is_none())
        else {
            return;
        };
        (seat.name, seat.macros) = (was.name.clone(), was.macros.clone());
        self.deal(id, &was);
    }

    fn deal(&mut self, id: SeatId, was: &Seat) {
        for &station in &was.stations {
            self.for_crew(was.crew, |game| game.give(station, id));
        }
    }
}

impl Seats {
    /// Whether nobody has given a name, set a macro or been dealt a station yet.
    fn are_unclaimed(&self) -> bool {
        let is_personal = |seat: &Seat| seat.name.is_some() || !seat.macros.0.is_empty();
        self.such(is_personal).is_empty() && self.such(|seat| !seat.stations.is_empty()).len() <= 1
    }

    /// Renumbers any network seat whose number a cable has taken. Its code still brings it back.
    pub(super) fn make_room_for(&mut self, wired: &BTreeSet<SeatId>) {
        for old in self.such(|seat| seat.rejoin_code.is_some()) {
            let is_free = |id: &SeatId| !wired.contains(id) && !self.all.contains_key(id);
            if wired.contains(&old)
                && let Some(new) = (0..=u16::MAX).map(SeatId::Port).find(is_free)
                && let Some(seat) = self.all.remove(&old)
            {
                self.all.insert(new, seat);
                let ports = self.ports.iter_mut().filter(|port| port.seat == old);
                ports.for_each(|port| port.seat = new);
            }
        }
        // A number that the host does not hold back could be given to a stranger.
        let ports = &self.ports;
        (self.all).retain(|id, _| wired.contains(id) || ports.iter().any(|port| port.seat == *id));
    }
}
