//! Gathers each match's frames and logs, and hands them to the disk a batch at a time.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Arena, ShipNumber};
use crate::contract::scene::{Console, Frame};
use crate::contract::{Answer, Job, JobId, Output};
use crate::store::{ArenaFiles, LogLines, ResultsFile, Store};

/// Rounds are not hurried while this many frames wait for the disk, and past four times as many they are dropped.
const BACKLOG: usize = 256;
/// An arena that is left running keeps only its first so many matches.
const MOST_MATCHES: u32 = 2500;

pub(super) struct Archive {
    files: Arc<Mutex<ArenaFiles>>,
    results: Option<Arc<ResultsFile>>,
    frames: Vec<Frame>,
    /// By match and ship.
    logs: BTreeMap<(u32, ShipNumber), String>,
    is_writing: bool,
    is_failing: bool,
}

impl Archive {
    pub(super) fn has_room(&self) -> bool {
        self.frames.len() < BACKLOG
    }

    fn batch(&mut self) -> Option<Job> {
        if self.frames.is_empty() && self.logs.is_empty() {
            return None;
        }
        let logs = std::mem::take(&mut self.logs)
            .into_iter()
            .map(|((bout, ship), text)| LogLines {
                bout,
                ship: ship.0,
                text,
            });
        let (batch, files) = (
            Mutex::new((std::mem::take(&mut self.frames), Vec::from_iter(logs))),
            Arc::clone(&self.files),
        );
        Some(Job::new(move |_| {
            let (frames, logs) =
                std::mem::take(&mut *batch.lock().unwrap_or_else(PoisonError::into_inner));
            match files
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .add(frames, &logs)
            {
                Ok(Some(game)) => Answer::News(format!(
                    "Matches and logs are kept in the data folder's games/{game:04}."
                )),
                Ok(None) => Answer::Done(String::new()),
                Err(why) => Answer::Failed(format!(
                    "Matches cannot be recorded: {why:#}. Play goes on."
                )),
            }
        }))
    }
}

impl Arena {
    /// Records its matches in a data folder, and any tournament in `results`.
    pub fn keep_in(&mut self, store: Store, results: Option<ResultsFile>) {
        self.archive = Some(Archive {
            files: Arc::new(Mutex::new(ArenaFiles::new(store))),
            results: results.map(Arc::new),
            frames: Vec::new(),
            logs: BTreeMap::new(),
            is_writing: false,
            is_failing: false,
        });
    }

    fn open_archive(&mut self) -> Option<&mut Archive> {
        let is_wanted = self.bout.is_contested() && self.number <= MOST_MATCHES;
        self.archive
            .as_mut()
            .filter(|archive| is_wanted && archive.frames.len() < 4 * BACKLOG)
    }

    /// Adds a line to a ship's log of this match.
    pub(super) fn log(&mut self, ship: ShipNumber, line: impl FnOnce() -> String) {
        let (number, round, is_fighting) = (self.number, self.bout.round, self.is_fighting());
        let heading = (round <= 1).then(|| self.title(ship));
        if let Some(archive) = self.open_archive().filter(|_| is_fighting) {
            let log = archive.logs.entry((number, ship)).or_default();
            log.extend(
                heading
                    .filter(|_| log.is_empty())
                    .map(|title| format!("Match {number}, ship {title}\n")),
            );
            *log += &format!("{round:5} {}\n", line());
        }
    }

    /// Adds the picture as it is now to the recording.
    pub(super) fn record(&mut self) {
        if self.open_archive().is_none() {
            return;
        }
        let contest = self.contest();
        let (title, turn, notices) = (
            self.billing(),
            self.bout.round.into(),
            contest.notices.clone(),
        );
        let truth = Console {
            title,
            turn,
            notices,
            phase: contest.phase.clone(),
            ..Console::default()
        };
        let frame = Frame {
            crews: Vec::new(),
            truth,
            spectacle: Some(contest.into()),
        };
        if let Some(archive) = self.open_archive() {
            archive.frames.push(frame);
        }
    }

    /// Starts writing what has gathered, unless a batch is being written.
    pub(super) fn tend_archive(&mut self) {
        if let Some(archive) = self.archive.as_mut().filter(|archive| !archive.is_writing)
            && let Some(job) = archive.batch()
        {
            archive.is_writing = true;
            self.outputs.push(Output::Ask(JobId(0), job));
        }
    }

    /// Tells the organisers where the files are, or once that they cannot be written.
    pub(super) fn finish_writing(&mut self, answer: Answer) {
        let Some(archive) = &mut self.archive else {
            return;
        };
        let was_failing =
            std::mem::replace(&mut archive.is_failing, matches!(answer, Answer::Failed(_)));
        archive.is_writing = false;
        match answer {
            Answer::News(text) => self.tell_organisers(text),
            Answer::Failed(why) if !was_failing => self.tell_organisers(why),
            _ => {}
        }
    }

    /// A job that writes the tournament as it stands, once it has begun.
    pub(super) fn save_tournament(&self) -> Option<Output> {
        let file = Arc::clone(self.archive.as_ref()?.results.as_ref()?);
        let tournament = self.drawn_tournament()?.clone();
        Some(Output::Job(Job::replying(move |_| {
            let written = file.write(&tournament.report().to_string(), &tournament);
            written
                .map(|()| String::new())
                .map_err(|why| why.context("The tournament's results cannot be saved"))
        })))
    }

    pub(super) fn last_jobs(&mut self) -> Vec<Output> {
        let archive = self.archive.as_mut().filter(|archive| !archive.is_failing);
        let batch = archive.and_then(Archive::batch).map(Output::Job);
        self.save_tournament().into_iter().chain(batch).collect()
    }
}
