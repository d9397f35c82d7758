//! The game as one crew may know it.
//!
//! A player's report and the main console are built from a [`CrewView`] and nothing else. Its game
//! is private to this folder, so code that reaches past it for the truth does not compile.

mod sight;

pub(super) use sight::{Depth, SeenMissile};

use super::Bridge;
use super::crew::{Crew, CrewId};
use super::seats::Seats;
use super::story::Standing;
use super::turn::Clock;
use crate::contract::scene::Phase;
use crate::contract::{SeatId, Station};
use crate::starship::sim::{Band, Ship, ShipId, Side, SideId, Star, Stardate, Zone};

/// What one crew knows. This file has its own ship and what is public, and `sight` has other ships.
#[derive(Clone, Copy)]
pub(super) struct CrewView<'a> {
    game: &'a Bridge,
    crew: CrewId,
}

impl Bridge {
    pub(super) fn view_of(&self, crew: CrewId) -> CrewView<'_> {
        CrewView { game: self, crew }
    }

    /// The view of the crew whose command or news is being handled.
    pub(super) fn view(&self) -> CrewView<'_> {
        self.view_of(self.serving)
    }
}

impl<'a> CrewView<'a> {
    pub fn crew(self) -> &'a Crew {
        &self.game.crews[self.crew.0]
    }

    /// The crew's own ship.
    pub fn ship(self) -> &'a Ship {
        &self.game.universe[self.crew().ship]
    }

    /// The energy that its ship needs each turn at a speed.
    pub fn speed_cost(self, speed: u32) -> u32 {
        self.game.universe.speed_cost(self.crew().ship, speed)
    }

    /// How large its ship looks to a sensor.
    pub fn echo(self, band: Band) -> u32 {
        self.ship()
            .echo(band, self.game.universe.settings.dist_speed)
    }

    /// The id of a ship that the crew has heard of, such as one that a weapon is locked on.
    pub fn id_of(self, ship: ShipId) -> &'a str {
        &self.game.universe[ship].id
    }

    pub fn title(self) -> &'a str {
        &self.game.story.title
    }

    pub fn turns(self) -> u64 {
        self.game.universe.turns
    }

    pub fn stardate(self) -> Stardate {
        self.game.universe.stardate
    }

    pub fn stars(self) -> &'a [Star] {
        &self.game.universe.stars
    }

    pub fn zones(self) -> &'a [Zone] {
        &self.game.universe.zones
    }

    pub fn side(self, side: SideId) -> &'a Side {
        &self.game.universe[side]
    }

    pub fn phase(self) -> Phase {
        match &self.game.clock {
            Clock::Lobby => Phase::Lobby,
            Clock::Running => Phase::Running,
            Clock::Frozen => Phase::Frozen,
            Clock::Over { winner, text } => Phase::Over {
                won: *winner == Some(self.crew),
                drawn: self.game.is_drawn(*winner, text),
                text: text.clone(),
            },
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self.game.clock, Clock::Over { .. })
    }

    /// Each objective that the crew has been given. Only the first crew has any.
    pub fn objectives(self) -> impl Iterator<Item = (&'a str, &'a Standing)> {
        let given = self
            .game
            .progress
            .objectives
            .iter()
            .filter(move |_| self.crew == CrewId::FIRST);
        given.filter_map(move |(&index, standing)| {
            Some((
                self.game.story.plot.objectives.get(index)?.text.as_str(),
                standing,
            ))
        })
    }

    /// Who sits where, which PORT tells anyone.
    pub fn seats(self) -> &'a Seats {
        &self.game.seats
    }

    /// Whether a seat is another crew's, and so none of this one's business.
    pub fn is_rival(self, id: SeatId) -> bool {
        (self.seats().all.get(&id)).is_some_and(|seat| seat.crew != self.crew && !seat.is_visitor())
    }

    /// The seat that holds one of the crew's stations.
    pub fn holder(self, station: Station) -> Option<SeatId> {
        self.seats()
            .such(|seat| seat.crew == self.crew && seat.stations.contains(&station))
            .pop()
    }

    /// Who holds a station, as others are told it.
    pub fn describe_holder(self, station: Station) -> String {
        match self.holder(station) {
            Some(seat) => self.seats().describe(seat),
            None if self.crew().officers.holds(station) => "an automatic officer".to_owned(),
            None => "nobody".to_owned(),
        }
    }
}
