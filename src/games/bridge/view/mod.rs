//! The game as one crew may know it.
//!
//! A player's report and the main console are built from a [`CrewView`] and nothing else. Its `game`
//! field is private to this folder, so other code cannot use it to reach the true state.

mod gear;
mod sight;
mod story;

pub(super) use sight::{Depth, SeenMissile};
pub(super) use story::OpenQuestion;

use std::borrow::Cow;

use super::Bridge;
use super::crew::{Crew, CrewId};
use super::seats::Seats;
use super::story::Standing;
use super::turn::Clock;
use crate::contract::Art;
use crate::contract::scene::Phase;
use crate::contract::{SeatId, Station};
use crate::starship::sim::{Band, Ship, ShipId, Side, SideId, Star, Stardate, Zone};

/// What one crew knows. This file covers its own ship and public facts; `sight` covers other ships.
#[derive(Clone, Copy)]
pub(crate) struct CrewView<'a> {
    game: &'a Bridge,
    crew: &'a Crew,
}

impl Bridge {
    pub(super) fn view_of(&self, crew: CrewId) -> CrewView<'_> {
        CrewView::new(self, &self.crews[crew.0])
    }
}

impl<'a> CrewView<'a> {
    pub(crate) fn new(game: &'a Bridge, crew: &'a Crew) -> Self {
        Self { game, crew }
    }

    pub(crate) fn crew(self) -> &'a Crew {
        self.crew
    }

    /// The crew's id, or `None` if the ship has no players.
    fn id(self) -> Option<CrewId> {
        self.game.crew_of(self.crew.ship)
    }

    pub(crate) fn ship(self) -> &'a Ship {
        &self.game.universe[self.crew().ship]
    }

    /// The energy that the crew's ship needs each turn at a speed.
    pub(crate) fn speed_cost(self, speed: u32) -> u32 {
        self.game.universe.speed_cost(self.crew().ship, speed)
    }

    /// How large the crew's ship looks to a sensor.
    pub(crate) fn echo(self, band: Band) -> u32 {
        self.ship()
            .echo(band, self.game.universe.settings.dist_speed)
    }

    /// The id of a ship that the crew has heard of, such as one that a weapon is locked on.
    pub(crate) fn id_of(self, ship: ShipId) -> &'a str {
        &self.game.universe[ship].id
    }

    pub(crate) fn title(self) -> &'a str {
        &self.game.story.title
    }

    pub(crate) fn art(self) -> &'a Art {
        &self.game.story.art
    }

    pub(crate) fn turns(self) -> u64 {
        self.game.universe.turns
    }

    pub(crate) fn stardate(self) -> Stardate {
        self.game.universe.stardate
    }

    pub(crate) fn stars(self) -> &'a [Star] {
        &self.game.universe.stars
    }

    pub(crate) fn zones(self) -> &'a [Zone] {
        &self.game.universe.zones
    }

    pub(crate) fn side(self, side: SideId) -> &'a Side {
        &self.game.universe[side]
    }

    pub(crate) fn phase(self) -> Phase {
        match &self.game.clock {
            Clock::Lobby => Phase::Lobby,
            Clock::Running => Phase::Running,
            Clock::Frozen => Phase::Frozen,
            Clock::Over { winner, text } => Phase::Over {
                won: winner.is_some() && *winner == self.id(),
                drawn: self.game.is_drawn(*winner, text),
                text: text.clone(),
            },
        }
    }

    /// The state of the clock, or how the mission ended.
    pub(crate) fn clock_state(self) -> String {
        match self.phase() {
            Phase::Lobby | Phase::Frozen => {
                "The game is frozen until the GM types RESUME.".to_owned()
            }
            Phase::Running => format!("The clock is running. Stardate {}.", self.stardate()),
            Phase::Over {
                won: true, text, ..
            } => format!("MISSION WON. {text}"),
            Phase::Over {
                drawn: true, text, ..
            } => format!("MISSION DRAWN. {text}"),
            Phase::Over { text, .. } => format!("MISSION LOST. {text}"),
        }
    }

    pub(crate) fn is_over(self) -> bool {
        matches!(self.game.clock, Clock::Over { .. })
    }

    /// Each objective that the crew has been given. Only the first crew has any.
    pub(crate) fn objectives(self) -> impl Iterator<Item = (Cow<'a, str>, &'a Standing)> {
        let given = self
            .game
            .progress
            .objectives
            .iter()
            .filter(move |_| self.id() == Some(CrewId::FIRST));
        given.filter_map(move |(&index, standing)| {
            Some((
                self.fill(&self.game.story.plot.objectives.get(index)?.text),
                standing,
            ))
        })
    }

    /// Who sits where. This is no secret, since PORT shows it to any officer.
    pub(crate) fn seats(self) -> &'a Seats {
        &self.game.seats
    }

    /// Whether a seat belongs to another crew.
    pub(crate) fn is_rival(self, id: SeatId) -> bool {
        (self.seats().all.get(&id))
            .is_some_and(|seat| Some(seat.crew) != self.id() && !seat.is_visitor())
    }

    pub(crate) fn holder(self, station: Station) -> Option<SeatId> {
        self.seats()
            .such(|seat| Some(seat.crew) == self.id() && seat.stations.contains(&station))
            .pop()
    }

    /// Who holds a station, as others are told it.
    pub(crate) fn describe_holder(self, station: Station) -> String {
        match self.holder(station) {
            Some(seat) => self.seats().describe(seat),
            None if self.crew().officers.holds(station) => "an automatic officer".to_owned(),
            None => "nobody".to_owned(),
        }
    }
}
