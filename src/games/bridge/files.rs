//! The jobs that keep a crew's log, macros and debriefs in the data folder.

use super::commands::call::Call;
use super::commands::line::Done;
use super::seats::Waiting;
use super::seats::macros::Macros;
use super::{Bridge, CrewMut};
use crate::contract::{Job, Request, SeatId, Tone};
use crate::store::{macros, ships_log};

impl CrewMut<'_> {
    /// Whose log the crew writes in. Opposing crews have one each, to keep their secrets.
    fn log_owner(&self) -> Option<String> {
        match self.crews.len() {
            1 => self.embedded_for.clone(),
            _ => Some(self.ship().id.clone()),
        }
    }

    pub(super) fn log_entry(&self, writer: &str, text: &str) -> String {
        format!("{} {writer}: {text}", self.universe.stardate)
    }

    pub(super) fn append_to_log(&self, entry: String) -> Job {
        let owner = self.log_owner();
        Job::replying(move |data| {
            ships_log::append(data, owner.as_deref(), &entry)?;
            Ok("Logged.".to_owned())
        })
    }

    pub(super) fn read_log(&self) -> Job {
        let owner = self.log_owner();
        Job::replying(move |data| {
            let entries = ships_log::latest(data, owner.as_deref())?;
            Ok(match entries.is_empty() {
                true => "The log is empty. LOG with some text makes an entry.".to_owned(),
                false => entries.join("\n"),
            })
        })
    }
}

impl Call<'_> {
    /// Fetches an officer's macro file as it was `age` saves ago; 0 is the current file.
    pub(super) fn get_macros(&mut self, officer: String, file: u8, age: u32) -> Done {
        let (job, receipt) =
            Job::returning(move |data| macros::get(data, &officer, file, age).map(Macros));
        self.wait_for(Request::Job(job), Waiting::Macros(receipt))
    }
}

impl Bridge {
    pub(super) fn restore_macros(&mut self, id: SeatId, macros: Macros) {
        self.say(id, Tone::Reply, format!("Macros restored.\n{macros}"));
        self.seats.all.entry(id).or_default().macros = macros;
    }
}
