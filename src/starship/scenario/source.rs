//! One parsed file, and the faults that can be found in it.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Error, Result};
use toml::Spanned;

use super::format::File;
use super::values::{Many, Name};
use super::{Cited, LIBRARIES, MAX_BYTES, embedded, faults};
use crate::common::files;
use crate::common::text;

const MAX_LIBRARIES: usize = 16;

/// Where a file names a library.
struct Use {
    name: String,
    text: Arc<str>,
    offset: usize,
}

/// A scenario or library file.
pub(crate) struct Source {
    name: String,
    text: Arc<str>,
    /// For a built-in library, which users cannot edit, the `use` at which its faults are reported.
    used: Option<Use>,
    line_starts: Vec<usize>,
    pub(super) file: File,
}

impl Source {
    pub(crate) fn parse(name: &str, text: String) -> Result<Self> {
        let file =
            files::parse_toml(name, &text).map_err(|first| faults::of_form(name, &text, first))?;
        Ok(Self::new(name, file, text))
    }

    /// A source for a file that is not a scenario, such as a campaign, but has a `use` list.
    pub(crate) fn using(name: &str, text: &str, libraries: Vec<Spanned<String>>) -> Self {
        Self::new(
            name,
            File {
                libraries,
                ..File::default()
            },
            text.to_owned(),
        )
    }

    fn new(name: &str, file: File, text: String) -> Self {
        let name = name.to_owned();
        let line_starts = [0]
            .into_iter()
            .chain(text.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        Self {
            name,
            text: text.into(),
            used: None,
            line_starts,
            file,
        }
    }

    /// The libraries that this scenario uses, in order.
    pub(crate) fn libraries(&self, folder: Option<&Path>) -> Result<Vec<Self>> {
        let used = &self.file.libraries;
        self.at_most(used.iter(), MAX_LIBRARIES, "libraries")?;
        used.iter().map(|name| self.library(name, folder)).collect()
    }

    fn library(&self, used: &Spanned<String>, folder: Option<&Path>) -> Result<Self> {
        let name = used.get_ref();
        let library = match (embedded(&LIBRARIES, name), folder) {
            (Some(text), _) => Self {
                used: Some(Use {
                    name: self.name.clone(),
                    text: Arc::clone(&self.text),
                    offset: used.span().start,
                }),
                ..Self::parse(name, text.to_owned())?
            },
            (None, Some(folder)) if super::is_beside(name) => {
                let path = folder.join(name);
                let text = files::read_text(&path, MAX_BYTES);
                let text = text.map_err(|error| self.fault(used, format!("{error:#}")))?;
                Self::parse(&path.display().to_string(), text)?
            }
            _ => {
                let shipped = LIBRARIES.map(|(name, _)| name).join(", ");
                let cure = format!("use {shipped}, or a .toml file in the scenario's own folder");
                return Err(self.fault(used, format!("there is no library `{name}`: {cure}")));
            }
        };
        let message = "a library holds only classes, nations, captains, sides, stars, zones, records, silhouettes and portraits";
        self.ensure(library.file.is_library(), used, message)?;
        Ok(library)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// A fault at a value's line, or for a built-in library at the line that uses it.
    pub(crate) fn fault<T>(&self, at: &Spanned<T>, message: impl Display) -> Error {
        match &self.used {
            Some(Use { name, text, offset }) => {
                let value = self.text.get(at.span()).unwrap_or_default();
                let message = format!("{value:.40} in the library `{}`: {message}", self.name);
                files::fault(name, text, *offset, message)
            }
            None => files::fault(&self.name, &self.text, at.span().start, message),
        }
    }

    /// A value, with the file and line that it came from.
    pub(crate) fn cite<T, U>(&self, at: &Spanned<T>, value: U) -> Cited<U> {
        let place = self.place(at);
        Cited { value, place }
    }

    /// A value's `file:line`.
    pub(crate) fn place<T>(&self, at: &Spanned<T>) -> String {
        let line = self
            .line_starts
            .partition_point(|&start| start <= at.span().start);
        text::printable(&format!("{}:{line}", self.name))
    }

    /// The value paired with each of `names` in `choices`.
    pub(super) fn choose_each<T: Copy>(
        &self,
        names: &Many,
        what: &str,
        choices: &[(&str, T)],
    ) -> Result<Vec<T>> {
        names
            .names()
            .map(|name| self.choose(&name, what, choices))
            .collect()
    }

    /// A fault in the file as a whole.
    pub(crate) fn lacks(&self, message: &str) -> Error {
        anyhow::anyhow!("{}: {message}", self.name)
    }

    /// Fails with a fault at a value's line unless `well` is true.
    pub(crate) fn ensure<T>(
        &self,
        well: bool,
        at: &Spanned<T>,
        message: impl Display,
    ) -> Result<()> {
        if well {
            Ok(())
        } else {
            Err(self.fault(at, message))
        }
    }

    /// A fault at the first of `items` past the limit.
    pub(crate) fn at_most<'a, T: 'a>(
        &self,
        mut items: impl Iterator<Item = &'a Spanned<T>>,
        limit: usize,
        what: &str,
    ) -> Result<()> {
        match items.nth(limit) {
            Some(extra) => Err(self.fault(extra, format!("the limit is {limit} {what}"))),
            None => Ok(()),
        }
    }

    /// Checks that names are short enough for the reports' columns, and all different.
    pub(crate) fn distinct<'a>(
        &self,
        names: impl Iterator<Item = &'a Name>,
        longest: usize,
        what: &str,
    ) -> Result<()> {
        let mut seen = BTreeSet::new();
        for name in names {
            let word = &name.get_ref().0;
            let too_long = format_args!("a {what}'s name has at most {longest} characters");
            self.ensure(word.len() <= longest, name, too_long)?;
            let twice = format_args!("there is already a {what} called {word}");
            self.ensure(seen.insert(word), name, twice)?;
        }
        Ok(())
    }

    /// The index of `name` in `choices`, or a fault that suggests the closest match.
    pub(crate) fn find<'a>(
        &self,
        name: &Name,
        what: &str,
        choices: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize> {
        self.find_text(name, &name.get_ref().0, what, choices)
    }

    /// Like `find`, but looks up `word`, and uses `name` only for the fault's location.
    pub(crate) fn find_text<'a, T>(
        &self,
        name: &Spanned<T>,
        word: &str,
        what: &str,
        choices: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize> {
        if let Some(index) = choices.clone().position(|c| c.eq_ignore_ascii_case(word)) {
            return Ok(index);
        }
        let cure = match text::nearest(word, choices.clone()) {
            Some(likely) => format!("did you mean {likely}?"),
            None => match choices.take(20).collect::<Vec<_>>() {
                none if none.is_empty() => "define it, or `use` a library that does".to_owned(),
                some => format!("choose from {}", some.join(", ")),
            },
        };
        Err(self.fault(name, format!("there is no {what} {word}: {cure}")))
    }

    /// The value paired with `name` in `choices`.
    pub(crate) fn choose<T: Copy>(
        &self,
        name: &Name,
        what: &str,
        choices: &[(&str, T)],
    ) -> Result<T> {
        let index = self.find(name, what, choices.iter().map(|choice| choice.0))?;
        Ok(choices[index].1)
    }
}
