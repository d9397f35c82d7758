//! What comes to the GM's desk: alerts, and the players' messages.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::contract::{SeatId, Tone};
use crate::games::bridge::explain::count;
use crate::games::bridge::seats::Seat;
use crate::games::bridge::{Bridge, CrewMut};
use crate::starship::sim::ShipId;

/// How many messages are kept. Past that, the oldest answered one is dropped, or else the oldest.
const INBOX: usize = 100;
/// How many messages the GM's window can scroll back through.
const TALK: usize = 12;

/// Ticks of the clock for which repeats of an alert are counted and not shown.
const QUIET: u32 = 15;

/// A crew's message in the GM's inbox.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub number: u32,
    pub from: ShipId,
    pub to: ShipId,
    pub text: String,
    /// How many times it has been sent.
    pub times: u32,
    #[serde(default)]
    pub handled: Handled,
}

/// How well a crew's message has been dealt with. All but the first kind go to the inbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Handled {
    /// Its words were answered, or it was for the other crew.
    Fully,
    /// It got the ship's catch-all answer.
    BrushedOff,
    /// The crew was asked to say it again.
    Unclear,
    /// The GM has the ship's voice, so the script has not heard it.
    Held,
    /// The script has no answer.
    #[default]
    Not,
}

impl Handled {
    /// The inbox's note on a message that has had some answer.
    pub(crate) fn remark(self) -> Option<&'static str> {
        match self {
            Self::BrushedOff => Some("stock answer"),
            Self::Unclear => Some("asked again"),
            Self::Fully | Self::Held | Self::Not => None,
        }
    }
}

/// The latest alert, while its repeats are being counted.
#[derive(Clone, Debug)]
struct Alert {
    text: String,
    repeats: u32,
    age: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Desk {
    pub inbox: VecDeque<Letter>,
    issued: u32,
    /// The ships that only the GM speaks for.
    pub voiced: BTreeSet<ShipId>,
    /// The latest messages to and from the crews, oldest first.
    #[serde(default)]
    pub talk: VecDeque<String>,
    /// Each trouble that the GM has been warned of, with the last turn in which it held.
    #[serde(skip)]
    pub troubles: BTreeMap<(ShipId, String), u64>,
    #[serde(skip)]
    alert: Option<Alert>,
}

impl Desk {
    pub(crate) fn note_talk(&mut self, said: String) {
        self.talk.push_back(said);
        self.talk.drain(..self.talk.len().saturating_sub(TALK));
    }
}

impl Bridge {
    /// Alerts the GM. A repeat of the last alert is counted and not shown.
    pub(crate) fn tell_gm(&mut self, text: &str) {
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

    /// Tells the GM a spoiler, unless the GM is the only player.
    pub(crate) fn tell_referee(&mut self, text: &str) {
        let is_player = |(id, seat): (&SeatId, &Seat)| matches!(id, SeatId::Port(_)) && !seat.desk;
        if self.seats.all.iter().any(is_player) {
            self.tell_gm(text);
        }
    }

    pub(crate) fn age_alert(&mut self) {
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

    /// One message, formatted for the GM.
    pub(crate) fn said(&self, from: ShipId, to: ShipId, text: &str) -> String {
        format!(
            "{} to {}: {text}",
            self.universe[from].id, self.universe[to].id
        )
    }
}

impl CrewMut<'_> {
    /// Shows the GM the crew's message and its answer, and files it unless it was fully answered.
    pub(crate) fn show_exchange(
        &mut self,
        to: ShipId,
        text: &str,
        answer: Option<&str>,
        handled: Handled,
    ) {
        let from = self.crew().ship;
        let mut lines = vec![self.said(from, to, text)];
        if !self.universe[to].manned {
            self.desk.note_talk(lines[0].clone());
        }
        lines.extend(answer.map(|answer| self.said(to, from, answer)));
        if !self.universe[to].can_talk() {
            lines.push("It cannot hear this.".to_owned());
        }
        let number = self.file(to, text, handled);
        lines.extend(number.map(|number| match handled {
            Handled::Held => {
                format!("To answer: REPLY {number} text. ALLOW {number} lets the script answer.")
            }
            Handled::Unclear => format!(
                "To answer: REPLY {number} text. ALLOW {number} text gives the script plainer words."
            ),
            _ => format!("To answer: REPLY {number} text"),
        }));
        if let Handled::Held | Handled::Not = handled {
            self.tell_gm(&lines.join("\n"));
            self.stir("There is a message for you");
        } else {
            self.tell_referee(&lines.join("\n"));
        }
    }

    /// Puts the crew's message in the inbox if it belongs there, and gives its number if it is new.
    fn file(&mut self, to: ShipId, text: &str, handled: Handled) -> Option<u32> {
        if handled == Handled::Fully {
            return None;
        }
        let (from, desk) = (self.crew().ship, &mut self.desk);
        let same = |letter: &&mut Letter| {
            (letter.from, letter.to, letter.handled) == (from, to, handled)
                && letter.text.eq_ignore_ascii_case(text)
        };
        if let Some(letter) = desk.inbox.iter_mut().find(same) {
            letter.times += 1;
            return None;
        }
        desk.issued += 1;
        desk.inbox.push_back(Letter {
            number: desk.issued,
            from,
            to,
            text: text.to_owned(),
            times: 1,
            handled,
        });
        if desk.inbox.len() > INBOX {
            let answered = |letter: &Letter| letter.handled.remark().is_some();
            let oldest = desk.inbox.range(..INBOX).position(answered);
            desk.inbox.remove(oldest.unwrap_or(0));
        }
        Some(desk.issued)
    }
}
