//! Reads a command's arguments. A name that a side has never known gets the same answer as one
//! that does not exist.

use std::ops::RangeInclusive;

use crate::common::text;
use crate::games::campaign::war::{Good, PlanetId, Role, Spot, Unit, UnitId, View};
use crate::starship::sim::Position;

/// A reply, or a refusal that names the cause and the cure.
pub type Reply<T = String> = Result<T, String>;

/// Whether a typed word means `name`: all of it, or its first four letters or more.
pub fn means(word: &str, name: &str) -> bool {
    word.len() >= name.len().min(4) && name.starts_with(&word.to_ascii_uppercase())
}

/// What is left of a line.
pub struct Words<'a> {
    rest: Vec<&'a str>,
    usage: String,
}

impl<'a> Words<'a> {
    pub fn new(arguments: &'a str, usage: String) -> Self {
        Self {
            rest: arguments
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .rev()
                .collect(),
            usage,
        }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.rest.last().copied()
    }

    pub fn word(&mut self, what: &str) -> Reply<&'a str> {
        self.rest
            .pop()
            .ok_or_else(|| format!("That needs {what}. Type {}", self.usage))
    }

    /// Every word that is left.
    pub fn rest(&mut self) -> Vec<&'a str> {
        self.rest.drain(..).rev().collect()
    }

    pub fn end(&self) -> Reply<()> {
        self.peek().map_or(Ok(()), |extra| {
            Err(format!(
                "{extra:.20} is a word too many. Type {}",
                self.usage
            ))
        })
    }

    /// Reads something if any word is left.
    pub fn maybe<T>(&mut self, read: impl FnOnce(&mut Self) -> Reply<T>) -> Reply<Option<T>> {
        self.peek().map(|_| read(self)).transpose()
    }

    /// Takes the next word if it is this keyword.
    pub fn take(&mut self, keyword: &str) -> bool {
        self.rest.pop_if(|word| means(word, keyword)).is_some()
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Reply<u32> {
        let number = self
            .word(what)?
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!(
                "That needs {what} from {} to {}. Type {}",
                range.start(),
                range.end(),
                self.usage
            )
        })
    }

    /// A number, or ALL.
    pub fn amount(&mut self) -> Reply<u32> {
        if self.take("ALL") {
            Ok(u32::MAX)
        } else {
            self.number("ALL or an amount", 1..=100_000)
        }
    }

    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Reply<T> {
        let what = format!(
            "one of {}",
            choices
                .iter()
                .map(|choice| choice.0)
                .collect::<Vec<_>>()
                .join(", ")
        );
        let word = self.word(&what)?;
        let chosen = choices.iter().find(|choice| means(word, choice.0));
        chosen
            .map(|choice| choice.1)
            .ok_or_else(|| format!("That needs {what}. Type {}", self.usage))
    }

    pub fn good(&mut self) -> Reply<Good> {
        self.choice(&Good::ALL)
    }

    pub fn star(&mut self, view: View) -> Reply<PlanetId> {
        let word = self.word("a star")?;
        star_named(view, word).ok_or_else(|| {
            format!(
                "There is no star {word:.20}.{} STARS lists them.",
                guess(view, word)
            )
        })
    }

    pub fn colony(&mut self, view: View) -> Reply<PlanetId> {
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
    pub fn place(&mut self, view: View) -> Reply<Spot> {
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

    pub fn unit(&mut self, view: View) -> Reply<UnitId> {
        let word = self.word("one of our units")?;
        unit_named(view, word)
            .map(|unit| unit.id)
            .ok_or_else(|| format!("We have no unit {word:.20}. UNITS lists ours."))
    }

    /// Whether the next word names a unit or a squadron of ours.
    pub fn has_unit(&self, view: View) -> bool {
        self.peek()
            .is_some_and(|word| unit_named(view, word.trim_end_matches('+')).is_some())
    }

    /// One or more ships, leaving at least `spare` words. `F1+` is F1 and the warships with it.
    pub fn ships(&mut self, view: View, spare: usize) -> Reply<Vec<UnitId>> {
        let mut ships = Vec::new();
        while ships.is_empty() || (self.rest.len() > spare && self.has_unit(view)) {
            let squadron = self.peek().and_then(|word| word.strip_suffix('+'));
            if let Some(leader) = squadron {
                self.rest.pop();
                self.rest.push(leader);
            }
            let id = self.ship(view)?;
            ships.extend((view.with_company(id)).filter(|&ship| squadron.is_some() || ship == id));
        }
        ships.sort_unstable();
        ships.dedup();
        Ok(ships)
    }

    /// A unit that can take a ship's orders.
    pub fn ship(&mut self, view: View) -> Reply<UnitId> {
        let id = self.unit(view)?;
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
    let likely = text::nearest(word, view.stars().map(|(_, name, _)| name));
    likely
        .map(|name| format!(" Did you mean {name}?"))
        .unwrap_or_default()
}
