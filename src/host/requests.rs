//! Turns what a game asks for into work, in the same way for the live host and for scripts.

use std::path::Path;

use crate::contract::{
    Answer, FileName, FileRequest, Game, Input, Job, JobId, Output, Request, SeatId,
};
use crate::media::display;
use crate::store::Store;

/// Who hears how a job turned out.
#[derive(Clone, Copy)]
pub enum Asker {
    Seat(SeatId),
    Game(JobId),
    Nobody,
}

impl Asker {
    /// What the game is told. If nobody is waiting, that is only a failure or other news.
    pub fn input(self, answer: Answer) -> Option<Input> {
        match (self, answer) {
            (Self::Seat(seat), answer) => Some(Input::Answer(seat, answer)),
            (Self::Game(id), answer) => Some(Input::Finished(id, answer)),
            (Self::Nobody, Answer::Failed(text) | Answer::News(text)) => Some(Input::Trouble(text)),
            (Self::Nobody, _) => None,
        }
    }
}

/// What an output comes to.
pub enum Work {
    Disk(Asker, Job),
    /// A long job for the processor, which must not hold up the disk's.
    Compute(Asker, Job),
    /// It is about terminals or the window, which each kind of host has its own of.
    Own(Output),
}

/// Words the reply to SNAP, from the name that was typed and the path that was written.
pub type SnapReply = fn(&FileName, &Path) -> String;

pub fn work_for(output: Output, game: &mut dyn Game, store: &Store, snap_reply: SnapReply) -> Work {
    let on_files = |request: FileRequest| {
        let store = store.clone();
        Job::new(move || store.serve(request.clone()))
    };
    let (seat, job) = match output {
        Output::Log(entry) => {
            return Work::Disk(Asker::Nobody, on_files(FileRequest::AppendLog(entry)));
        }
        Output::Debrief(text) => {
            return Work::Disk(Asker::Nobody, on_files(FileRequest::KeepDebrief(text)));
        }
        Output::Job(job) => return Work::Disk(Asker::Nobody, job),
        Output::Ask(id, job) => return Work::Disk(Asker::Game(id), job),
        Output::Request(seat, Request::Compute(job)) => {
            return Work::Compute(Asker::Seat(seat), job);
        }
        Output::Request(seat, Request::Job(job)) => (seat, job),
        Output::Request(seat, Request::File(request)) => (seat, on_files(request)),
        Output::Request(seat, Request::Saves(request)) => {
            (seat, Job::new(move || Answer::no_saves(&request)))
        }
        Output::Request(
            seat,
            Request::Snap {
                file,
                size,
                console,
            },
        ) => {
            let (scene, store) = (
                game.scenes().into_iter().nth(console).unwrap_or_default(),
                store.clone(),
            );
            let snap = move || match display::snapshot(&scene, size)
                .and_then(|png| store.picture(&file, &png))
            {
                Ok((path, note)) => Answer::Done(snap_reply(&file, &path) + &note),
                Err(error) => Answer::Failed(format!("{error:#}.")),
            };
            (seat, Job::new(snap))
        }
        own => return Work::Own(own),
    };
    Work::Disk(Asker::Seat(seat), job)
}
