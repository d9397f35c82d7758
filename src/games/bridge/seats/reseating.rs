//! Who sits where when one game replaces another, or a new host resumes a saved game.

use std::collections::BTreeSet;

use super::{Seat, Seats};
use crate::contract::{SeatId, Station};
use crate::games::bridge::Bridge;
use crate::games::bridge::crew::CrewId;

impl Bridge {
    /// Keeps the players of `before`, the game that this one replaces, in the seats they had. If nobody
    /// had sat down there yet, this game's saved seating is used. Returns the seats whose crew or
    /// stations have changed.
    pub(crate) fn reseat(&mut self, before: Self) -> Vec<SeatId> {
        let is_unclaimed = before.universe.turns == 0 && before.seats.are_unclaimed();
        let saved = std::mem::replace(&mut self.seats, before.seats.clone());
        for seat in self.seats.all.values_mut() {
            if seat.crew.0 >= self.crews.len() {
                seat.join(CrewId::FIRST);
            }
        }
        if self.crews.len() > before.crews.len() {
            self.part_crews(&saved);
        }
        self.for_each_crew(|game| {
            let crew = game.id().and_then(|crew| before.crews.get(crew.0));
            for station in Station::ALL {
                let was_automatic = crew.is_some_and(|crew| crew.officers.holds(station));
                if was_automatic || (is_unclaimed && game.crew().officers.holds(station)) {
                    game.give_auto(station);
                } else if game.view().holder(station).is_some() {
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

        let has_moved = |(id, seat): &(&SeatId, &Seat)| {
            let was = &before.seats.all[id];
            (seat.crew, &seat.stations) != (was.crew, &was.stations)
        };
        self.seats
            .all
            .iter()
            .filter(has_moved)
            .map(|(&id, _)| id)
            .collect()
    }

    /// Splits one crew into opposing crews. Anyone who has played this game before returns to the same
    /// crew and stations, since they know that crew's secrets.
    fn part_crews(&mut self, saved: &Seats) {
        let players = self.seats.such(|seat| !seat.stations.is_empty());
        let mut ports = self.seats.such(|seat| !seat.is_visitor());
        ports.retain(|port| matches!(port, SeatId::Port(_)));
        self.deal_crews(&ports);

        for id in &ports {
            let code = &self.seats.all[id].rejoin_code;
            if let Some(was) = saved.all.get(id).filter(|was| was.rejoin_code == *code) {
                self.seats
                    .all
                    .entry(*id)
                    .and_modify(|seat| seat.join(was.crew));
                self.deal(*id, was);
            }
        }

        self.for_each_crew(|game| {
            if !Station::ALL.iter().all(|&station| game.is_vacant(station)) {
                return;
            }
            let mut own = ports.clone();
            own.retain(|port| Some(game.seats.all[port].crew) == game.id());
            let mut hands: Vec<_> = own
                .iter()
                .copied()
                .filter(|port| players.contains(port))
                .collect();
            if hands.is_empty() {
                hands.extend(own.into_iter().find(|&port| !game.seats.is_down(port)));
            }
            game.deal_stations(&hands);
        });
    }

    /// Restores a saved seat. Only wired seats are matched: a network seat's number may be anybody's.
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
            self.for_crew(was.crew).give(station, id);
        }
    }
}

impl Seats {
    /// Whether nobody has given a name, set a macro or been dealt a station yet.
    fn are_unclaimed(&self) -> bool {
        let is_personal = |seat: &Seat| seat.name.is_some() || !seat.macros.0.is_empty();
        self.such(is_personal).is_empty() && self.such(|seat| !seat.stations.is_empty()).len() <= 1
    }

    /// Renumbers any network seat whose number now belongs to a cable. Its REJOIN code still works.
    pub(crate) fn make_room_for(&mut self, wired: &BTreeSet<SeatId>) {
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
        // Drop seats with no port: the host does not reserve their numbers, so a stranger may get one.
        let ports = &self.ports;
        (self.all).retain(|id, _| wired.contains(id) || ports.iter().any(|port| port.seat == *id));
    }
}
