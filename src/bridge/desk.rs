//! What comes to the GM's desk: alerts, and the players' messages.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::Bridge;
use super::explain::count;
use crate::game::{SeatId, Tone};
use crate::sim::ShipId;

/// How many unanswered messages are kept. Past that, the oldest is dropped.
const INBOX: usize = 100;

/// Ticks of the clock for which an alert's repeats are only counted.
const QUIET: u32 = 15;

/// A crew's message that is the GM's to answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Letter {
    pub number: u32,
    pub from: ShipId,
    pub to: ShipId,
    pub text: String,
    /// How many times it has been sent.
    pub times: u32,
}

/// The latest alert, while its repeats are being counted.
#[derive(Clone, Debug)]
struct Alert {
    text: String,
    repeats: u32,
    age: u32,
}

/// The GM's side of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Desk {
    pub inbox: VecDeque<Letter>,
    issued: u32,
    /// The ships that only the GM speaks for.
    pub voiced: BTreeSet<ShipId>,
    #[serde(skip)]
    alert: Option<Alert>,
}

impl Bridge {
    /// Alerts the GM. An alert that is only a repeat of the last is counted instead.
    pub(super) fn tell_gm(&mut self, text: &str) {
        if let Some(alert) = self.desk.alert.as_mut().filter(|alert| alert.text == text) {
            alert.repeats += 1;
            return;
        }
        self.close_alert();
        self.desk.alert = Some(Alert {
            text: text.to_owned(),
            repeats: 0,
            age: 0,
        });
        self.say_to_each(self.seats.desks(), Tone::Notice, text);
    }

    /// Tells the GM something that would spoil the game, unless the GM is its only player.
    pub(super) fn tell_referee(&mut self, text: &str) {
        if self
            .seats
            .all
            .keys()
            .any(|seat| matches!(seat, SeatId::Port(_)))
        {
            self.tell_gm(text);
        }
    }

    pub(super) fn age_alert(&mut self) {
        if let Some(alert) = &mut self.desk.alert {
            alert.age += 1;
            if alert.age >= QUIET {
                self.close_alert();
            }
        }
    }

    fn close_alert(&mut self) {
        if let Some(Alert {
            text,
            repeats: repeats @ 1..,
            ..
        }) = self.desk.alert.take()
        {
            let start = text.lines().next().unwrap_or_default();
            let summary = format!("Repeated {}: {start:.50}", count(repeats, "more time"));
            self.say_to_each(self.seats.desks(), Tone::Notice, &summary);
        }
    }

    /// Puts the crew's message in the inbox.
    pub(super) fn pass_to_gm(&mut self, to: ShipId, text: &str) {
        let (from, desk) = (self.crew().ship, &mut self.desk);
        let same = |letter: &&mut Letter| {
            (letter.from, letter.to) == (from, to) && letter.text.eq_ignore_ascii_case(text)
        };
        if let Some(letter) = desk.inbox.iter_mut().find(same) {
            letter.times += 1;
            return;
        }
        desk.issued += 1;
        let number = desk.issued;
        desk.inbox.push_back(Letter {
            number,
            from,
            to,
            text: text.to_owned(),
            times: 1,
        });
        if desk.inbox.len() > INBOX {
            desk.inbox.pop_front();
        }
        let (from, to) = (&self.universe[from].id, &self.universe[to]);
        let deaf = if to.can_talk() {
            ""
        } else {
            " It cannot hear this."
        };
        self.tell_gm(&format!(
            "{from} to {}: {text}\nTo answer: REPLY {number} text{deaf}",
            to.id
        ));
        self.stir("There is a message for you");
    }
}
