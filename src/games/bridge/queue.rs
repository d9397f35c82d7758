//! The queue of messages from other ships.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::CrewMut;
use crate::contract::{Output, Station, Tone};
use crate::starship::sim::{ShipId, Stardate};

pub(super) const QUEUE_LENGTH: usize = 20;

/// How many more may wait for room. Any beyond that go to the ship's log.
const WAITING_ROOM: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Signal {
    /// The number given to READ and DELETE. It never changes and is never reused.
    pub number: u32,
    pub from: String,
    pub stardate: Stardate,
    pub text: String,
    pub read: bool,
    #[serde(default)]
    pub speaker: Speaker,
}

/// Whoever sent a message, as far as the crew could tell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Speaker {
    pub name: Option<String>,
    pub portrait: Option<String>,
}

/// The messages that COMMS can read, and those waiting for room.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Queue {
    pub held: Vec<Signal>,
    pub waiting: VecDeque<Signal>,
    issued: u32,
}

impl Queue {
    /// How many messages have reached COMMS.
    pub(crate) fn delivered(&self) -> u32 {
        self.issued.saturating_sub(self.waiting.len() as u32)
    }
}

impl CrewMut<'_> {
    /// Queues a message for the crew.
    pub(super) fn post(&mut self, ship: ShipId, text: &str) {
        let (from, speaker) = (self.universe[ship].id.clone(), self.view().speaker(ship));
        let said = self.said(ship, self.crew().ship, text);
        self.desk.note_talk(said);
        if self.crew().queue.waiting.len() >= WAITING_ROOM {
            let entry = self.log_entry(&format!("From {from}, with the queue full"), text);
            let job = self.append_to_log(entry);
            return self.out.push(Output::Job(job));
        }
        let stardate = self.universe.stardate;
        let queue = &mut self.crew_mut().queue;
        queue.issued += 1;
        queue.waiting.push_back(Signal {
            number: queue.issued,
            from,
            speaker,
            stardate,
            text: text.to_owned(),
            read: false,
        });
        self.deliver();
        if self.crew().queue.waiting.len() == WAITING_ROOM {
            let warning = "No more messages can wait. Further ones go to the ship's log.";
            self.tell(&[Station::Comms], Tone::Alert, warning);
        }
    }

    /// Moves waiting messages into the queue, while there is room and COMMS works.
    pub(super) fn deliver(&mut self) {
        while self.ship().can_talk()
            && self.crew().queue.held.len() < QUEUE_LENGTH
            && let Some(signal) = self.crew_mut().queue.waiting.pop_front()
        {
            let (number, from) = (signal.number, signal.from.clone());
            self.crew_mut().queue.held.push(signal);
            let mut notice = format!("Message {number} from {from}. READ {number} shows it.");
            if self.crew().queue.held.len() == QUEUE_LENGTH {
                notice += "\nThe queue is full: new messages wait until you DELETE some.";
            }
            self.tell(&[Station::Comms], Tone::Alarm, &notice);
            self.headline(format!("Message from {from}"));
        }
    }
}
