//! A command's arguments, as its handler reads them.
//!
//! A handler can only read until it calls [`Line::end`], and can only act afterwards. So a line is
//! checked the moment it is typed, a mistake costs no turn, and nothing runs before its turn.

use std::ops::{Deref, DerefMut};

use super::Command;
use super::call::{Call, seat_of};
use crate::contract::SeatId;
use crate::games::bridge::seats::Seat;
use crate::games::bridge::{CrewMut, explain};
use crate::shell::{Args, suggest};
use crate::starship::captain::Place;
use crate::starship::sim::{FunctionId, Heading, OrderError, Position, Ship, ShipId};

/// Why a handler did not finish.
pub(crate) enum Stop {
    /// The line does not parse. This costs no turn.
    Unparsed(String),
    /// The line parses, but it is not yet the seat's turn.
    Later,
    /// The command was tried and could not be done.
    Refused(String),
}

/// The result of a handler, or of one of its steps.
pub(crate) type Done<T = ()> = Result<T, Stop>;

impl From<String> for Stop {
    fn from(why: String) -> Self {
        Self::Unparsed(why)
    }
}

/// The unread part of a command line. It adds the game's own kinds of argument to [`Args`].
pub(crate) struct Line<'a> {
    game: CrewMut<'a>,
    caller: Option<SeatId>,
    args: Args<'a, Stop>,
    may_run: bool,
}

impl<'a> Deref for Line<'a> {
    type Target = Args<'a, Stop>;

    fn deref(&self) -> &Self::Target {
        &self.args
    }
}

impl DerefMut for Line<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.args
    }
}

impl<'a> Line<'a> {
    pub(crate) fn new(
        game: CrewMut<'a>,
        caller: Option<SeatId>,
        command: &Command,
        arguments: &'a str,
        may_run: bool,
    ) -> Self {
        Self {
            game,
            caller,
            args: command.args(arguments),
            may_run,
        }
    }

    pub(crate) fn game(&self) -> &CrewMut<'a> {
        &self.game
    }

    pub(crate) fn seat(&self) -> Done<SeatId> {
        seat_of(self.caller)
    }

    pub(crate) fn own_seat(&self) -> Done<&Seat> {
        Ok(&self.game.seats.all[&self.seat()?])
    }

    /// Whether the caller has the GM's powers, as a scenario's events do.
    pub(crate) fn is_gm(&self) -> bool {
        self.caller.is_none_or(|id| self.game.seats.all[&id].desk)
    }

    /// Finishes parsing, and gives access to the game if the command may run now.
    pub(crate) fn end(self) -> Done<Call<'a>> {
        self.args.end()?;
        if !self.may_run {
            return Err(Stop::Later);
        }
        Ok(Call {
            game: self.game,
            caller: self.caller,
        })
    }

    /// Gives up the game, the caller and `may_run`, so that AS can run another command with them.
    pub(crate) fn delegate(self) -> (CrewMut<'a>, Option<SeatId>, bool) {
        (self.game, self.caller, self.may_run)
    }

    /// Reads something only if there is anything left to read.
    pub(crate) fn maybe<T>(&mut self, read: impl FnOnce(&mut Self) -> Done<T>) -> Done<Option<T>> {
        if self.is_empty() {
            Ok(None)
        } else {
            read(self).map(Some)
        }
    }

    /// The rest of the line, as somebody's name.
    pub(crate) fn person(&mut self) -> Done<String> {
        const MAX_NAME: usize = 24;
        let name = self
            .text("a name")?
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if name.len() > MAX_NAME {
            return Err(self.mistake(format!("A name has at most {MAX_NAME} characters.")));
        }
        Ok(name)
    }

    pub(crate) fn heading(&mut self) -> Done<Heading> {
        let tenths = self.number("an angle in tenths of a degree,", 0..=Heading::CIRCLE - 1)?;
        Ok(Heading::new(tenths))
    }

    /// Reads one of `names`, typed in full, and returns its index.
    pub(crate) fn part(&mut self, what: &str, names: &[impl AsRef<str>]) -> Done<usize> {
        let names: Vec<_> = names.iter().map(AsRef::as_ref).collect();
        if names.is_empty() {
            return Err(Stop::Unparsed(format!("This ship has no {what}.")));
        }
        let listed = names.join(" ");
        let word = self.word(format_args!("a {what}: {listed}"))?;
        let found = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(word));
        found.ok_or_else(|| {
            let guess = suggest(word, names);
            Stop::Unparsed(format!(
                "There is no {what} {word}.{guess} Choose from: {listed}"
            ))
        })
    }

    /// One or more parts, each once; ALL means every one.
    pub(crate) fn parts(&mut self, what: &str, names: &[impl AsRef<str>]) -> Done<Vec<usize>> {
        if !names.is_empty() && self.skip("ALL") {
            return Ok((0..names.len()).collect());
        }
        let mut parts = vec![self.part(what, names)?];
        while let Some(part) = self.maybe(|line| line.part(what, names))? {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        Ok(parts)
    }

    /// The same, but none means every one.
    pub(crate) fn weapons(&mut self, what: &str, names: &[String]) -> Done<Vec<usize>> {
        match self.is_empty() && !names.is_empty() {
            true => Ok((0..names.len()).collect()),
            false => self.parts(what, names),
        }
    }

    /// The names of one kind of part on the crew's ship, for [`Line::part`] and [`Line::parts`].
    pub(crate) fn names<T>(&self, parts: fn(&Ship) -> &[T], name: fn(&T) -> &str) -> Vec<String> {
        parts(self.game.ship())
            .iter()
            .map(|part| name(part).to_owned())
            .collect()
    }

    pub(crate) fn function_of(&mut self, ship: ShipId) -> Done<FunctionId> {
        let class = std::sync::Arc::clone(&self.game.universe[ship].class);
        let names: Vec<_> = class.functions.iter().map(|spec| &spec.name).collect();
        self.part("function", &names).map(FunctionId)
    }

    /// A function of another ship, if the crew may know its functions. The refusal for a wrong name lists them.
    pub(crate) fn function_aboard(&mut self, ship: ShipId) -> Done<FunctionId> {
        let view = self.game.view();
        if view.seen(ship).is_none() && view.marines_aboard(ship).is_none() {
            return Err(explain::unseen(view, OrderError::NotDetected(ship)).into());
        }
        self.function_of(ship)
    }

    pub(crate) fn function(&mut self) -> Done<FunctionId> {
        self.function_of(self.game.crew().ship)
    }

    /// A ship that the crew knows of. An unknown ship and a non-existent one get the same refusal,
    /// which therefore gives nothing away.
    pub(crate) fn ship(&mut self) -> Done<ShipId> {
        let word = self.word("a ship's id")?;
        let ship = self.game.universe.ship_named(word);
        let ship = ship.filter(|&ship| self.game.view().fix(ship).is_some());
        self.still_there(ship.ok_or_else(|| self.unknown(word, "THINGS lists the ships."))?)
    }

    /// Co-ordinates, a star, or a ship that the crew knows of.
    pub(crate) fn place(&mut self) -> Done<Place> {
        let word = self.word("a location: x.y, a ship's id or a star")?;
        let known = |ship| self.game.view().fix(ship).is_some();
        match Place::named(word, &self.game.universe, known) {
            Some(Place::Ship(ship)) => self.still_there(ship).map(Place::Ship),
            Some(place) => Ok(place),
            None if word.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                Err(self.unknown(word, "THINGS lists the ships and SYSTEMS the stars."))
            }
            None => Err(self.off_the_map(word)),
        }
    }

    /// Where a place was last known to be.
    pub(crate) fn location(&mut self) -> Done<Position> {
        self.place().map(|place| self.game.view().locate(place))
    }

    /// The number of a port that exists.
    pub(crate) fn port(&mut self) -> Done<SeatId> {
        let word = self.word("a port number")?;
        let port = word.parse().ok().map(SeatId::Port);
        let port = port.filter(|port| self.game.seats.all.contains_key(port));
        port.ok_or_else(|| self.mistake(format!("There is no port {word}; PORT lists them.")))
    }

    /// A port that is not the other crew's. The GM may name any port.
    pub(crate) fn own_port(&mut self) -> Done<SeatId> {
        let port = self.port()?;
        if self.game.view().is_rival(port) && !self.is_gm() {
            return Err(Stop::Unparsed(format!(
                "Port {port} is the other crew's. Ask the GM."
            )));
        }
        Ok(port)
    }

    fn still_there(&self, ship: ShipId) -> Done<ShipId> {
        if self.game.view().is_gone(ship) && ship != self.game.crew().ship {
            let id = &self.game.universe[ship].id;
            return Err(Stop::Unparsed(format!("{id} has been destroyed.")));
        }
        Ok(ship)
    }

    fn unknown(&self, word: &str, cure: &str) -> Stop {
        let stars = self
            .game
            .universe
            .stars
            .iter()
            .map(|star| star.name.as_str());
        let (word, guess) = (
            word.to_uppercase(),
            suggest(word, stars.filter(|_| word.len() > 3)),
        );
        Stop::Unparsed(format!("Nothing is known of {word}.{guess} {cure}"))
    }

    pub(crate) fn off_the_map(&self, word: &str) -> Stop {
        let edge = Position::EDGE;
        self.mistake(format!(
            "{word} is not a ship, a star, or x.y with each from 1 to {edge}."
        ))
    }
}
