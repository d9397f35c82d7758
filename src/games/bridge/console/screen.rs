//! "On screen!": the messages that COMMS puts on the main console.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::contract::scene::{Deadline, Story, Transmission};
use crate::games::bridge::CrewMut;
use crate::games::bridge::queue::{Signal, Speaker};
use crate::games::bridge::story::Standing;
use crate::games::bridge::view::CrewView;

/// The characters that a room reads in a turn.
const READING: usize = 24;
/// Turns for which a message stays after it has been read, if no other is waiting.
const LINGER: usize = 10;
/// How many may wait for the screen. Past that the oldest is dropped, though COMMS still has it.
const MOST: usize = 5;

/// The message that is on screen, followed by those that wait for it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Screen {
    messages: VecDeque<Signal>,
    /// Turns for which the first has been shown.
    shown_for: usize,
}

impl Screen {
    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Shows a message once those before it have been read.
    pub(crate) fn add(&mut self, signal: Signal) {
        if self.messages.len() == MOST {
            self.next();
        }
        self.messages.push_back(signal);
    }

    fn next(&mut self) {
        self.messages.pop_front();
        self.shown_for = 0;
    }
}

fn reading_turns(text: &str) -> usize {
    2 + text.len() / READING
}

impl CrewMut<'_> {
    /// Counts a turn of the message on screen, and moves on once it has had its time.
    pub(crate) fn age_screen(&mut self) {
        let screen = &mut self.crew_mut().screen;
        if let Some(signal) = screen.messages.front() {
            screen.shown_for += 1;
            let linger = if screen.messages.len() == 1 {
                LINGER
            } else {
                0
            };
            if screen.shown_for > reading_turns(&signal.text) + linger {
                screen.next();
            }
        }
    }
}

pub(super) fn story(view: CrewView) -> Story {
    let open = view
        .objectives()
        .filter(|(_, standing)| **standing == Standing::Open && !view.is_over());
    let (message, mut deadlines) = (transmission(view), view.deadlines());
    // A question that is not on screen still runs out of time.
    let is_shown = |text: &str| message.as_ref().is_some_and(|shown| shown.text == text);
    for question in view
        .questions()
        .filter(|question| !is_shown(&question.text))
    {
        let text = format!("Answer {}", view.id_of(question.from));
        deadlines.extend(question.seconds.map(|seconds| Deadline { text, seconds }));
    }
    deadlines.sort_by_key(|deadline| deadline.seconds);
    Story {
        objectives: open.map(|(text, _)| text.into_owned()).collect(),
        deadlines,
        message,
        tallies: view.tallies(),
        hails: view.crew().queue.delivered(),
    }
}

/// A message gets its time to be read. Otherwise the most urgent question comes first, and the briefing last.
fn transmission(view: CrewView) -> Option<Transmission> {
    let screen = &view.crew().screen;
    let question = view
        .questions()
        .min_by_key(|question| question.seconds.unwrap_or(u64::MAX));
    let signal = screen.messages.front().filter(|signal| {
        question.as_ref().is_none_or(|question| {
            question.text != signal.text && screen.shown_for <= reading_turns(&signal.text)
        })
    });
    let briefing = &view.briefing();
    if view.is_over() {
        None
    } else if let Some(signal) = signal {
        Some(from(&signal.from, signal.speaker.clone(), &signal.text))
    } else if let Some(question) = question {
        Some(Transmission {
            answers: question
                .answers
                .iter()
                .map(|(number, text)| (*number, text.to_string()))
                .collect(),
            seconds: question.seconds,
            ..from(
                view.id_of(question.from),
                view.speaker(question.from),
                &question.text,
            )
        })
    } else {
        let is_fresh = !briefing.is_empty() && view.turns() <= reading_turns(briefing) as u64;
        is_fresh.then(|| Transmission {
            speaker: "BRIEFING".to_owned(),
            portrait: view.speaker(view.crew().ship).portrait,
            text: briefing.clone(),
            ..Transmission::default()
        })
    }
}

fn from(id: &str, speaker: Speaker, text: &str) -> Transmission {
    Transmission {
        speaker: speaker
            .name
            .filter(|name| name != id)
            .map_or(id.to_owned(), |name| format!("{id} {name}")),
        portrait: speaker.portrait,
        text: text.to_owned(),
        ..Transmission::default()
    }
}
