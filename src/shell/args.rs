//! A command's arguments, read a word at a time.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{abbreviates, pick, suggest};
use crate::common::resolution;

/// The unread part of a command line. Each error gives the cause and the command's usage, converted to
/// the game's own error type, `E`.
pub(crate) struct Args<'a, E = String> {
    name: &'static str,
    usage: &'static str,
    rest: &'a str,
    error: PhantomData<E>,
}

impl<'a, E: From<String>> Args<'a, E> {
    pub(super) fn new(name: &'static str, usage: &'static str, typed: &'a str) -> Self {
        Self {
            name,
            usage,
            rest: typed.trim(),
            error: PhantomData,
        }
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next word, which is left unread.
    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.rest.split(' ').next().filter(|word| !word.is_empty())
    }

    pub(crate) fn next_word(&mut self) -> Option<&'a str> {
        let word = self.peek()?;
        self.rest = self.rest[word.len()..].trim_start();
        Some(word)
    }

    /// A refusal that shows the command's usage.
    pub(crate) fn mistake(&self, why: impl Display) -> E {
        format!("{why} Usage: {}", self.usage).into()
    }

    /// Refuses any word that is left over.
    pub(crate) fn end(&self) -> Result<(), E> {
        self.peek().map_or(Ok(()), |extra| {
            Err(self.mistake(format!("{} has no use for {extra}.", self.name)))
        })
    }

    /// Takes the next word only if it is this keyword.
    pub(crate) fn skip(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| abbreviates(word, keyword)) && self.next_word().is_some()
    }

    /// The next word. `what` says what it should be, as in `a ship's id`.
    pub(crate) fn word(&mut self, what: impl Display) -> Result<&'a str, E> {
        (self.next_word()).ok_or_else(|| self.mistake(format!("{} needs {what}.", self.name)))
    }

    /// The rest of the line, as typed. Fails if nothing is left.
    pub(crate) fn text(&mut self, what: &str) -> Result<&'a str, E> {
        let text = self.rest;
        self.word(what)?;
        self.rest = "";
        Ok(text)
    }

    pub(crate) fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, E>
    where
        T: FromStr + PartialOrd + Display,
    {
        let wanted = format!("{what} from {} to {}", range.start(), range.end());
        let word = self.word(&wanted)?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.mistake(format!("{word} is not {wanted}.")))
    }

    /// The value of whichever keyword comes next.
    pub(crate) fn keyword<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, E> {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        let wanted = format!("one of {}", names.join(" "));
        let word = self.word(&wanted)?;
        match pick(word, choices) {
            Some(&(_, value)) => Ok(value),
            None => Err(self.mistake(format!("{word} is not {wanted}.{}", suggest(word, names)))),
        }
    }

    pub(crate) fn switch(&mut self) -> Result<bool, E> {
        self.keyword(&[("ON", true), ("OFF", false)])
    }

    pub(crate) fn png_name(&mut self) -> Result<&'a str, E> {
        let name = self.word("a file's name")?;
        match name.to_ascii_lowercase().ends_with(".png") {
            true => Ok(name),
            false => Err(self.mistake("The file's name must end in .png.")),
        }
    }

    /// A picture's size, or 640x480 if none is given.
    pub(crate) fn picture_size(&mut self) -> Result<(u32, u32), E> {
        let Some(word) = self.next_word().map(str::to_ascii_lowercase) else {
            return Ok(resolution::VGA);
        };
        resolution::parse(&word)
            .ok_or_else(|| self.mistake(format!("{word} is not a size such as 1280x960.")))
    }
}
