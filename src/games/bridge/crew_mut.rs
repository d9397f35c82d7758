//! [`CrewMut`]: mutable access to the game on behalf of one crew.

use std::ops::{Deref, DerefMut};

use super::Bridge;
use super::crew::{Crew, CrewId};
use super::view::CrewView;
use crate::common::document::Document;
use crate::contract::{SeatId, Station, Tone};
use crate::starship::sim::{Ship, ShipId};

/// The game, plus the crew that a command or notice is for. Code that depends on a crew is a method of
/// this or of [`CrewView`], so every caller has to say which crew.
pub(crate) struct CrewMut<'a> {
    game: &'a mut Bridge,
    aboard: Aboard<'a>,
    /// Whether a scenario's event is acting, and not a person.
    pub is_plot: bool,
}

enum Aboard<'a> {
    Players(CrewId),
    /// A ship with no players, for commands such as the GM's AS. The stand-in lasts for one command.
    Nobody(&'a mut Crew),
}

impl Bridge {
    pub(super) fn for_crew(&mut self, crew: CrewId) -> CrewMut<'_> {
        CrewMut {
            game: self,
            aboard: Aboard::Players(crew),
            is_plot: false,
        }
    }

    pub(super) fn for_each_crew(&mut self, mut work: impl FnMut(&mut CrewMut)) {
        for crew in self.crew_ids() {
            work(&mut self.for_crew(crew));
        }
    }

    /// Runs `work` for the crew that a seat belongs to, if the seat exists.
    pub(super) fn for_seat(&mut self, seat: SeatId, work: impl FnOnce(&mut CrewMut)) {
        if let Some(seat) = self.seats.all.get(&seat) {
            work(&mut self.for_crew(seat.crew));
        }
    }
}

impl CrewMut<'_> {
    /// Runs `work` for a ship's crew, or for a stand-in crew if the ship has no players.
    pub(crate) fn for_ship<T>(&mut self, ship: ShipId, work: impl FnOnce(&mut CrewMut) -> T) -> T {
        let mut blank = None;
        let aboard = match self.crew_of(ship) {
            Some(crew) => Aboard::Players(crew),
            None => Aboard::Nobody(blank.insert(Crew::blank(ship, &self.universe))),
        };
        work(&mut CrewMut {
            game: self.game,
            aboard,
            is_plot: self.is_plot,
        })
    }

    pub(crate) fn reborrow(&mut self) -> CrewMut<'_> {
        let aboard = match &mut self.aboard {
            Aboard::Players(crew) => Aboard::Players(*crew),
            Aboard::Nobody(blank) => Aboard::Nobody(blank),
        };
        CrewMut {
            game: self.game,
            aboard,
            is_plot: self.is_plot,
        }
    }

    /// The crew's id, or `None` if the ship has no players.
    pub(crate) fn id(&self) -> Option<CrewId> {
        match self.aboard {
            Aboard::Players(crew) => Some(crew),
            Aboard::Nobody(_) => None,
        }
    }

    pub(crate) fn crew(&self) -> &Crew {
        match &self.aboard {
            Aboard::Players(crew) => &self.game.crews[crew.0],
            Aboard::Nobody(blank) => blank,
        }
    }

    pub(crate) fn crew_mut(&mut self) -> &mut Crew {
        match &mut self.aboard {
            Aboard::Players(crew) => &mut self.game.crews[crew.0],
            Aboard::Nobody(blank) => blank,
        }
    }

    pub(crate) fn ship(&self) -> &Ship {
        &self.universe[self.crew().ship]
    }

    pub(crate) fn view(&self) -> CrewView<'_> {
        CrewView::new(self.game, self.crew())
    }

    /// Tells whoever holds any of `stations`, once each.
    pub(crate) fn tell(&mut self, stations: &[Station], tone: Tone, text: &str) {
        let seats = self.audience(stations, tone);
        self.say_to_each(seats, tone, text);
    }

    pub(crate) fn tell_all(&mut self, tone: Tone, text: impl Into<Document>) {
        let seats = self.aboard();
        self.say_to_each(seats, tone, text);
    }
}

impl Deref for CrewMut<'_> {
    type Target = Bridge;

    fn deref(&self) -> &Bridge {
        self.game
    }
}

impl DerefMut for CrewMut<'_> {
    fn deref_mut(&mut self) -> &mut Bridge {
        self.game
    }
}
