//! Recordings for `bridgecrew replay`: one of each side's battles in an evening, and one of the whole war when it ends.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Campaign, projector};
use crate::common::fault::contain;
use crate::contract::scene::{Console, Frame};
use crate::contract::{Answer, Job, Output};
use crate::games::campaign::war::SideId;
use crate::store::{GameRecording, Saveable, Store};

/// Each side has a recording of its own, since two may be fighting at once.
pub(super) type Recordings = Arc<Mutex<BTreeMap<SideId, GameRecording>>>;

impl Campaign {
    /// Adds a fight's present turn. A failure is only logged: the autosave reports a failing disk.
    pub(super) fn record_fight(&mut self, place: usize) {
        let (fight, recordings) = (&self.fights[place], Arc::clone(&self.recordings));
        let (side, bridge) = (fight.crews[0], fight.bridge.clone());
        self.out.push(Output::Job(Job::new(move |data| {
            let mut recordings = recordings.lock().unwrap_or_else(PoisonError::into_inner);
            let (recording, store) = (
                recordings.entry(side).or_default(),
                Store::new(data.to_owned()),
            );
            if let Err(why) =
                contain(|| bridge.clone().frame()).and_then(|frame| recording.add(&store, [frame]))
            {
                log::info!("The battle is not being recorded: {why:#}");
            }
            Answer::Done(String::new())
        })));
    }

    /// Writes the war that has just ended, a frame to a turn.
    pub(super) fn record_war(&mut self) {
        let war = self.war.clone();
        self.out.push(Output::Job(Job::new(move |data| {
            let frames = war.history().iter().map(|moment| {
                let chart = projector::revealed(&war, moment);
                let truth = Console { title: war.title.clone(), turn: moment.turn.into(), notices: moment.headlines.clone(), ..Console::default() };
                Frame { crews: Vec::new(), truth, spectacle: Some(chart.into()) }
            });
            match GameRecording::default().add(&Store::new(data.to_owned()), frames) {
                Ok(game) => Answer::News(format!("`bridgecrew replay {}` shows the whole war, and REPLAY shows a turn of it here.", game.number)),
                Err(why) => Answer::Failed(format!("The war's replay could not be written: {why:#}.")),
            }
        })));
    }
}
