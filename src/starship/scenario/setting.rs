//! Loads libraries without a scenario, for the campaign, which supplies its own ships.

use std::path::Path;

use anyhow::Result;

use super::art;
use super::source::Source;
use super::{CAPTAINS, Catalogue, build, roster};
use crate::contract::Art;
use crate::starship::captain::Roster;
use crate::starship::sim::Universe;

/// A galaxy with no ships, and the classes and captains that are available for it.
pub(crate) struct Setting {
    pub universe: Universe,
    pub classes: Catalogue,
    pub roster: Roster,
    pub art: Art,
}

impl Setting {
    /// Reads the library text `first`, and then the libraries that `main` uses.
    pub(crate) fn load(first: &str, main: &Source, folder: Option<&Path>) -> Result<Self> {
        let mut sources = vec![
            Source::parse("captains", CAPTAINS.to_owned())?,
            Source::parse("built-in", first.to_owned())?,
        ];
        sources.extend(main.libraries(folder)?);
        let art = art::build(&sources)?;
        Ok(Self {
            universe: build::empty_universe(&sources)?,
            classes: build::classes(&sources, &art)?,
            roster: roster::build(&sources, &art)?,
            art,
        })
    }
}
