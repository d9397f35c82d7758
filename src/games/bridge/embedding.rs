//! For a game that holds a battle of its own on the bridge, and decides who may come aboard.

use super::Bridge;
use super::crew::CrewId;
use super::seats::Seat;
use crate::contract::{SeatId, SeatPlan, Station};
use crate::starship::captain::Mind;

impl Bridge {
    /// Makes it a campaign's battle. `side` names the log of a crew that has no rival in it.
    pub fn embed(&mut self, side: &str) {
        self.embedded_for = Some(side.to_owned());
    }

    /// Seats a terminal with a crew, or at the GM's desk. An officer takes the plan's stations, and
    /// any that nobody holds.
    pub fn board(&mut self, id: SeatId, plan: &SeatPlan, crew: usize, desk: bool) {
        let seat = Seat {
            crew: CrewId(crew),
            term: plan.term,
            desk,
            ..Seat::default()
        };
        self.sit_down(id, seat, &plan.stations, !desk);
    }

    /// Forgets a seat, and leaves its stations vacant.
    pub fn disembark(&mut self, id: SeatId) {
        self.seats.all.remove(&id);
    }

    /// Takes over the names, macros and stations that the seats now aboard had in an earlier battle,
    /// and its automatic officers. `crews` pairs each crew here with the same crew there.
    pub fn carry_on_from(&mut self, earlier: &Self, crews: &[(usize, usize)]) {
        for &(now, then) in crews {
            let mut game = self.for_crew(CrewId(now));
            for id in game.aboard() {
                let was = earlier
                    .seats
                    .all
                    .get(&id)
                    .filter(|was| was.crew == CrewId(then));
                let (Some(was), Some(seat)) = (was, game.seats.all.get_mut(&id)) else {
                    continue;
                };
                (seat.name, seat.macros) = (was.name.clone(), was.macros.clone());
                was.stations
                    .iter()
                    .for_each(|&station| game.give(station, id));
            }
            let automatic = Station::ALL
                .into_iter()
                .filter(|&station| earlier.crews[then].officers.holds(station));
            automatic.for_each(|station| game.give_auto(station));
        }
    }

    /// The names of a crew's officers.
    pub fn officers_names(&self, crew: usize) -> impl Iterator<Item = &str> {
        let seats = self.seats.all.values();
        seats
            .filter(move |seat| seat.crew == CrewId(crew))
            .filter_map(|seat| seat.name.as_deref())
    }

    /// Keeps these names from ME, since a name opens its owner's macro files.
    pub fn reserve_names(&mut self, names: &[String]) {
        self.seats.rivals_names = names.iter().map(|name| name.to_ascii_uppercase()).collect();
    }

    /// Each ship's standing orders, in the universe's order.
    pub fn minds(&self) -> &[Mind] {
        &self.minds
    }
}
