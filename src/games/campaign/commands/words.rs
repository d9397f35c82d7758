//! Reads a command's arguments. A name that a side has never known gets the same answer as one
//! that does not exist.

use std::ops::{Deref, DerefMut};

use crate::games::campaign::war::{Good, PlanetId, Role, Spot, Unit, UnitId, View};
use crate::shell::{Args, suggest};
use crate::starship::sim::Position;

/// A reply, or a refusal that says what is wrong and how to fix it.
pub(crate) type Reply<T = String> = Result<T, String>;

/// What is left of a line. It adds the campaign's own kinds of argument to [`Args`].
pub(crate) struct Words<'a>(pub Args<'a>);

impl<'a> Deref for Words<'a> {
    type Target = Args<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Words<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a> Words<'a> {
    /// Takes every word that is left.
    pub(crate) fn all(&mut self) -> Vec<&'a str> {
        std::iter::from_fn(|| self.next_word()).collect()
    }

    /// Reads something if any word is left.
    pub(crate) fn maybe<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Reply<T>,
    ) -> Reply<Option<T>> {
        self.peek().map(|_| read(self)).transpose()
    }

    /// A number, or ALL.
    pub(crate) fn amount(&mut self) -> Reply<u32> {
        if self.skip("ALL") {
            Ok(u32::MAX)
        } else {
            self.number("ALL or an amount", 1..=100_000)
        }
    }

    pub(crate) fn good(&mut self) -> Reply<Good> {
        self.keyword(&Good::ALL)
    }

    pub(crate) fn star(&mut self, view: View) -> Reply<PlanetId> {
        let word = self.word("a star")?;
        star_named(view, word).ok_or_else(|| {
            format!(
                "There is no star {word:.20}.{} STARS lists them.",
                guess(view, word)
            )
        })
    }

    pub(crate) fn colony(&mut self, view: View) -> Reply<PlanetId> {
        let star = self.star(view)?;
        let ours = view.colony(star).map(|_| star);
        ours.ok_or_else(|| {
            format!(
                "{} is not ours. COLONIES lists those that are.",
                view.place(view.spot(star))
            )
        })
    }

    /// A star, `x.y`, one of our units, or where an enemy was last seen.
    pub(crate) fn place(&mut self, view: View) -> Reply<Spot> {
        let word = self.word("a place")?;
        let seen = || {
            view.side
                .intel
                .sightings
                .iter()
                .find(|seen| view.tag(seen.unit).eq_ignore_ascii_case(word))
        };
        (Position::parse(word).map(Spot::near))
            .or_else(|| star_named(view, word).map(|star| view.spot(star)))
            .or_else(|| unit_named(view, word).map(|unit| unit.at))
            .or_else(|| seen().map(|seen| seen.at))
            .ok_or_else(|| {
                format!(
                    "{word:.20} is no star, known unit or x.y location.{}",
                    guess(view, word)
                )
            })
    }

    pub(crate) fn unit(&mut self, view: View) -> Reply<UnitId> {
        our_unit(view, self.word("one of our units")?)
    }

    /// Whether the next word names a unit or a squadron of ours.
    pub(crate) fn has_unit(&self, view: View) -> bool {
        self.peek()
            .is_some_and(|word| unit_named(view, word.trim_end_matches('+')).is_some())
    }

    /// One or more ships, leaving at least `spare` words. `F1+` is F1 and the warships with it.
    pub(crate) fn ships(&mut self, view: View, spare: usize) -> Reply<Vec<UnitId>> {
        let mut ships = Vec::new();
        while ships.is_empty()
            || (self.has_unit(view) && self.rest().split_whitespace().count() > spare)
        {
            let word = self.word("one of our units")?;
            let leader = word.strip_suffix('+');
            let id = our_ship(view, leader.unwrap_or(word))?;
            ships.extend((view.with_company(id)).filter(|&ship| leader.is_some() || ship == id));
        }
        ships.sort_unstable();
        ships.dedup();
        Ok(ships)
    }

    /// One of our units that is neither a starbase nor aboard a transport.
    pub(crate) fn ship(&mut self, view: View) -> Reply<UnitId> {
        our_ship(view, self.word("one of our units")?)
    }
}

fn our_unit(view: View, word: &str) -> Reply<UnitId> {
    let unit = unit_named(view, word).map(|unit| unit.id);
    unit.ok_or_else(|| format!("We have no unit {word:.20}. UNITS lists ours."))
}

fn our_ship(view: View, word: &str) -> Reply<UnitId> {
    let id = our_unit(view, word)?;
    let (unit, tag) = (&view.side.units[&id.number], view.tag(id));
    match unit.aboard {
        Some(transport) => Err(format!(
            "{tag} is aboard {}. DROP {tag} sets it free.",
            view.tag(transport)
        )),
        None if view.design(unit).role == Role::Base => {
            Err(format!("{tag} is a starbase. That needs a ship."))
        }
        None => Ok(id),
    }
}

fn unit_named<'a>(view: View<'a>, word: &str) -> Option<&'a Unit> {
    view.units()
        .find(|unit| view.tag(unit.id).eq_ignore_ascii_case(word))
}

fn star_named(view: View, word: &str) -> Option<PlanetId> {
    view.stars()
        .find(|(_, name, _)| name.eq_ignore_ascii_case(word))
        .map(|(id, ..)| id)
}

fn guess(view: View, word: &str) -> String {
    suggest(word, view.stars().map(|(_, name, _)| name))
}
