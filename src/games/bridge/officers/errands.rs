//! The commands that a mission's objectives give automatic officers to try.

use std::sync::Arc;

use crate::contract::Station;
use crate::games::bridge::CrewMut;
use crate::games::bridge::commands::{self, Access};
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::ending::Officer;
use crate::games::bridge::story::{Deed, Standing};
use crate::shell::first_word;

/// Turns before a command that has worked is given again. ENG's transporter needs no rest.
const REST: u64 = 30;

/// The station whose automatic officer would give a command.
pub(crate) fn station_for(line: &str) -> Option<Station> {
    match commands::find(first_word(line).0)?.access() {
        Access::Stations(stations) => stations.first().copied(),
        _ => None,
    }
}

impl CrewMut<'_> {
    /// Gives the first of a station's commands that works, among those of the open objectives.
    pub(super) fn run_errand(&mut self, station: Station) -> Option<String> {
        let (plot, now) = (Arc::clone(&self.story.plot), self.universe.turns);
        let open = self.progress.objectives.iter().filter(|&(_, &standing)| {
            standing == Standing::Open && self.id() == Some(CrewId::FIRST)
        });
        let lines = open
            .filter_map(|(&index, _)| plot.objectives.get(index))
            .flat_map(|objective| &objective.auto);
        let is_due = |line: &&str| {
            let last = self.crew().officers.errands.get(*line);
            station_for(line) == Some(station)
                && (station == Station::Eng || last.is_none_or(|last| now >= last + REST))
        };
        let due: Vec<_> = lines
            .map(|line| line.value.as_str())
            .filter(is_due)
            .collect();
        let line = due
            .into_iter()
            .find(|line| self.execute(None, line, true).is_ok())?;
        let (verb, arguments) = first_word(line);
        let name = commands::find(verb)?.name;
        self.note(Deed::Command(format!("{name} {arguments}")));
        let crew = self.crew_mut();
        crew.service.count(Officer::Automatic(station), name);
        crew.officers.errands.insert(line.to_owned(), now);
        Some(format!("{line}."))
    }
}
