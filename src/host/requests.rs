//! Turns what a game asks for into work, in the same way for the live host and for scripts.

use std::path::Path;

use anyhow::ensure;

use crate::contract::scene::Scene;
use crate::contract::{
    Answer, FileName, Game, Input, Job, JobId, Output, Request, SaveRequest, SeatId,
};
use crate::media::display;
use crate::store;

/// Who receives a job's result.
#[derive(Clone, Copy)]
pub(super) enum Asker {
    Seat(SeatId),
    Game(JobId),
    Nobody,
}

impl Asker {
    /// The input that reports `answer` to the game. If nobody is waiting, plain success is not reported.
    pub(super) fn input(self, answer: Answer) -> Option<Input> {
        match (self, answer) {
            (Self::Seat(seat), answer) => Some(Input::Answer(seat, answer)),
            (Self::Game(id), answer) => Some(Input::Finished(id, answer)),
            (Self::Nobody, Answer::Failed(text) | Answer::News(text)) => Some(Input::Trouble(text)),
            (Self::Nobody, _) => None,
        }
    }
}

/// How the host must handle an output.
pub(super) enum Work {
    Disk(Asker, Job),
    /// A CPU-heavy job, which must not delay disk jobs.
    Compute(Asker, Job),
    /// An output about terminals or the window, which the live host and script mode handle differently.
    Own(Output),
}

/// Builds the reply to SNAP, from the name that was typed and the path that was written.
pub(super) type SnapReply = fn(&FileName, &Path) -> String;

pub(super) fn work_for(output: Output, game: &dyn Game, snap_reply: SnapReply) -> Work {
    let (seat, job) = match output {
        Output::Job(job) => return Work::Disk(Asker::Nobody, job),
        Output::Ask(id, job) => return Work::Disk(Asker::Game(id), job),
        Output::Request(seat, Request::Compute(job)) => {
            return Work::Compute(Asker::Seat(seat), job);
        }
        Output::Request(seat, Request::Job(job)) => (seat, job),
        // Reached only if the game has no `Autosaver`, which would have turned this into a job.
        Output::Request(seat, Request::Saves(request)) => (
            seat,
            Job::replying(move |_| {
                ensure!(
                    request == SaveRequest::Flush,
                    "This game cannot be saved, rewound or changed for another"
                );
                Ok(String::new())
            }),
        ),
        Output::Request(
            seat,
            Request::Snap {
                file,
                size,
                console,
            },
        ) => {
            let scene = match console {
                Some(console) => game.scenes().into_iter().nth(console),
                None => game.overview().map(Scene::from),
            };
            let scene = scene.unwrap_or_default();
            let snap = move |data: &Path| {
                let (path, note) = store::picture(data, &file, &display::snapshot(&scene, size)?)?;
                Ok(snap_reply(&file, &path) + &note)
            };
            (seat, Job::replying(snap))
        }
        own => return Work::Own(own),
    };
    Work::Disk(Asker::Seat(seat), job)
}
