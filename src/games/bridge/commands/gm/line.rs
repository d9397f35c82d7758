//! The arguments that only the GM's commands take. They may name things that no crew knows of.

use crate::common::text;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::shell::suggest;
use crate::starship::captain::Place;
use crate::starship::sim::{Position, ShipId, SideId};

impl Line<'_> {
    /// Any ship, even one that is unknown to the crew or destroyed.
    pub(crate) fn any_ship(&mut self) -> Done<ShipId> {
        let word = self.word("a ship's id")?;
        let universe = &self.game().universe;
        universe.ship_named(word).ok_or_else(|| {
            let guess = suggest(
                word,
                universe
                    .ships
                    .iter()
                    .filter(|ship| !ship.is_awaited)
                    .map(|ship| ship.id.as_str()),
            );
            Stop::Unparsed(format!("There is no ship {word}.{guess}"))
        })
    }

    /// Any ship that is not destroyed.
    pub(crate) fn whole_ship(&mut self) -> Done<ShipId> {
        let id = self.any_ship()?;
        let ship = &self.game().universe[id];
        if ship.destroyed {
            return Err(Stop::Unparsed(format!("{} has been destroyed.", ship.id)));
        }
        Ok(id)
    }

    /// Any place, even a ship that is unknown to the crew.
    pub(crate) fn any_place(&mut self) -> Done<Place> {
        let word = self.word("a location: x.y, a ship's id or a star")?;
        Place::named(word, &self.game().universe, |_| true).ok_or_else(|| self.off_the_map(word))
    }

    /// Where any place really is.
    pub(crate) fn true_location(&mut self) -> Done<Position> {
        let place = self.any_place()?;
        Ok(place.position(&self.game().universe))
    }

    /// A place, moved by `AT angle distance` if that comes next.
    pub(crate) fn offset_from(&mut self, origin: Position) -> Done<Position> {
        if !self.skip("AT") {
            return Ok(origin);
        }
        Ok(origin
            .moved(
                self.heading()?,
                self.number("a distance", 0..=Position::EDGE)?,
            )
            .inside())
    }

    pub(crate) fn side(&mut self) -> Done<SideId> {
        let names: Vec<_> = self
            .game()
            .universe
            .sides
            .iter()
            .map(|side| side.name.clone())
            .collect();
        self.part("side", &names).map(SideId)
    }

    pub(crate) fn captain(&mut self) -> Done<u32> {
        let number = self.number("a captain's number", 0..=999)?;
        let roster = &self.game().roster;
        if !roster.has(number) {
            return Err(self.mistake(format!(
                "There is no captain {number}. Choose from {}.",
                roster.numbers()
            )));
        }
        Ok(number)
    }

    /// A new name for something, converted to capitals.
    pub(crate) fn name(&mut self, what: &str, longest: usize) -> Done<String> {
        let word = self.word(what)?.to_ascii_uppercase();
        if !text::is_name(&word) || word.len() > longest {
            return Err(self.mistake(format!(
                "{word} will not do: use a letter, then letters and digits, {longest} in all."
            )));
        }
        Ok(word)
    }
}
