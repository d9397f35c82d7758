//! What the campaign needs to run one of its battles as a `Bridge`, and to seat the players itself.

use super::Bridge;
use super::crew::CrewId;
use super::seats::Seat;
use super::tour::Tour;
use crate::contract::Output;
use crate::contract::{SeatId, SeatPlan, Station};
use crate::starship::captain::Mind;
use serde::{Deserialize, Serialize};

/// A tour's officers and their records, as they serve in a war.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Company(Box<Tour>);

impl Company {
    /// Adds those of another company's officers who are not in this one.
    pub fn take_on(&mut self, other: Self) {
        let recruits = other
            .0
            .officers
            .into_iter()
            .filter(|officer| self.0.officer(&officer.name).is_none());
        let recruits = Vec::from_iter(recruits);
        self.0.officers.extend(recruits);
    }
}

impl Bridge {
    /// The officers, if this game has any.
    pub fn company(&self) -> Option<Company> {
        self.tour.clone().map(Company)
    }

    /// Has a company serve in this battle, as its first crew.
    pub fn bring_aboard(&mut self, Company(mut tour): Company) {
        tour.go_to_war(&self.story.title);
        self.tour = Some(tour);
    }

    /// Turns a flag on, and lets the objectives and endings answer to it at once.
    pub fn declare(&mut self, flag: &str) -> Vec<Output> {
        if self.outcome().is_none() {
            self.progress.flags.insert(flag.to_owned());
            self.mark_objectives(&[]);
            self.check_endings(&[]);
        }
        std::mem::take(&mut self.out)
    }

    /// The flags that this mission hands on: those that it remembers and has on, and those of its ending.
    pub fn lasting_flags(&self) -> impl Iterator<Item = &String> {
        let plot = &self.story.plot;
        let ending = self
            .progress
            .outcome
            .and_then(|index| plot.endings.get(index));
        let raised = plot
            .remembers
            .flags
            .iter()
            .filter(|flag| self.progress.flags.contains(*flag));
        raised.chain(ending.into_iter().flat_map(|ending| &ending.remember))
    }

    /// Marks this game as a campaign's battle. If there is only one crew, `side` names its log.
    pub fn embed(&mut self, side: &str) {
        self.embedded_for = Some(side.to_owned());
    }

    /// Seats a terminal with a crew, or at the GM's desk. An officer takes the plan's stations, and
    /// any that nobody holds.
    pub fn board(&mut self, id: SeatId, plan: &SeatPlan, crew: usize, desk: bool) {
        let seat = Seat {
            crew: CrewId(crew),

            desk,
            ..Seat::default()
        };
        self.sit_down(id, seat, &plan.stations, !desk);
    }

    /// Forgets a seat, and leaves its stations vacant.
    pub fn disembark(&mut self, id: SeatId) {
        self.seats.all.remove(&id);
    }

    /// Copies the seats' names, macros and stations, and the automatic officers, from an earlier
    /// battle. `crews` pairs each crew's index in this battle with its index in the earlier one.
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

    /// Makes ME refuse these names, since a name gives access to its owner's macro files.
    pub fn reserve_names(&mut self, names: &[String]) {
        self.seats.rivals_names = names.iter().map(|name| name.to_ascii_uppercase()).collect();
    }

    /// Each ship's standing orders, in the universe's order.
    pub fn minds(&self) -> &[Mind] {
        &self.minds
    }
}
