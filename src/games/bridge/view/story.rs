//! The deadlines, questions and counters that a crew has been told of.

use std::borrow::Cow;

use super::CrewView;
use crate::contract::scene::Deadline;
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::story::Standing;
use crate::games::bridge::turn::SECONDS_A_TURN;
use crate::starship::scenario::SCORE;
use crate::starship::scenario::{Talk, When};
use crate::starship::sim::ShipId;

/// What a countdown says if the scenario gives it no words.
const UNSAID: &str = "Time runs out";

/// A question that is waiting for a crew's answer.
pub(crate) struct OpenQuestion<'a> {
    /// The index of the event that asked it.
    pub index: usize,
    pub from: ShipId,
    pub text: Cow<'a, str>,
    /// The answers on offer, each with its number.
    pub answers: Vec<(u32, Cow<'a, str>)>,
    pub seconds: Option<u64>,
}

impl OpenQuestion<'_> {
    /// Its answers, one a line.
    pub(crate) fn list(&self) -> String {
        let lines = self
            .answers
            .iter()
            .map(|(number, text)| format!("{number}  {text}"));
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl<'a> CrewView<'a> {
    /// The questions that the crew can answer now. None gets through while its COMMS is damaged.
    pub(crate) fn questions(self) -> impl Iterator<Item = OpenQuestion<'a>> {
        let (game, events) = (self.game, &self.game.story.plot.events);
        let open = game
            .progress
            .questions
            .iter()
            .filter(move |_| self.ship().can_talk() && !self.is_over());
        open.filter_map(move |&index| {
            let question = events[index]
                .question()
                .filter(|it| Some(game.crew_addressed_as(it.to)) == self.id())?;
            let answers = (1..)
                .zip(&game.progress.offers)
                .filter_map(|(number, &event)| match &events[event].talk {
                    Some(Talk::Answers { question, text, .. }) if *question == index => {
                        Some((number, self.fill(text)))
                    }
                    _ => None,
                });
            let silence = events
                .iter()
                .find(|event| event.talk == Some(Talk::Silence(index)));
            Some(OpenQuestion {
                index,
                from: question.from,
                text: self.fill(&question.text),
                answers: answers.collect(),
                seconds: silence.and_then(|event| self.seconds_until(&event.when.as_ref()?.value)),
            })
        })
    }

    /// Every deadline but those of questions, the nearest first.
    pub(crate) fn deadlines(self) -> Vec<Deadline> {
        let (game, plot) = (self.game, &self.game.story.plot);
        let is_first = self.id() == Some(CrewId::FIRST);
        let events = plot
            .events
            .iter()
            .filter(|event| event.countdown.is_some() && game.is_rested(event));
        let events = events
            .filter_map(|event| Some((event.countdown.as_deref()?, &event.when.as_ref()?.value)));
        let endings = plot
            .endings
            .iter()
            .enumerate()
            .filter(|(index, _)| !game.progress.ended.contains(index));
        let endings = endings.filter_map(|(_, ending)| {
            let unsaid = (!ending.won && self.is_public(&ending.when.value)).then_some(UNSAID);
            Some((ending.countdown.as_deref().or(unsaid)?, &ending.when.value))
        });
        let open = game
            .progress
            .objectives
            .iter()
            .filter(|&(_, &standing)| is_first && standing == Standing::Open);
        let objectives = open.filter_map(|(&index, _)| {
            let objective = plot.objectives.get(index)?;
            let fails = objective
                .fails
                .as_ref()
                .filter(|fails| self.is_public(&fails.value))?;
            Some((objective.text.as_str(), &fails.value))
        });
        // The plot is about the first crew, so others see only what cannot tell them how it is doing.
        let coming = events
            .chain(endings)
            .map(|(text, when)| (format!("until: {text}"), when));
        let all = coming
            .chain(objectives.map(|(text, when)| (text.to_owned(), when)))
            .filter(|(_, when)| !self.is_over() && (is_first || self.is_public(when)));
        let deadline = |(text, when): (String, _)| {
            Some(Deadline {
                seconds: self.seconds_until(when)?,
                text: self.fill(&text).into_owned(),
            })
        };
        let mut deadlines: Vec<_> = all.filter_map(deadline).collect();
        deadlines.sort_by_key(|deadline| (deadline.seconds, deadline.text.ends_with(UNSAID)));
        deadlines.dedup_by(|later, first| {
            later.seconds == first.seconds && later.text.ends_with(UNSAID)
        });
        deadlines
    }

    /// The scenario's own text, with the values of the counters that it quotes.
    pub(crate) fn fill(self, text: &str) -> Cow<'_, str> {
        self.game.fill(text)
    }

    /// What every officer is told on sitting down.
    pub(crate) fn briefing(self) -> String {
        self.fill(&self.crew.briefing).into_owned()
    }

    /// The counters that have a label, with their values. Only the first crew has any.
    pub(crate) fn counters(self) -> impl Iterator<Item = (&'a str, i64)> {
        let all = self
            .game
            .story
            .plot
            .counters
            .iter()
            .filter(move |_| self.id() == Some(CrewId::FIRST));
        all.filter_map(move |counter| {
            Some((counter.label.as_deref()?, self.game.value_of(counter)))
        })
    }

    /// The score and what it is made of, if the crew has one.
    pub(crate) fn score(self) -> Option<(i64, Vec<(&'a str, i64)>)> {
        let score = self
            .game
            .count(SCORE)
            .filter(|_| self.game.is_scored() && self.id() == Some(CrewId::FIRST))?;
        Some((score, self.game.score_sheet()))
    }

    /// The counters, and then the score.
    pub(crate) fn tallies(self) -> Vec<(String, i64)> {
        let all = self
            .counters()
            .chain(self.score().map(|(score, _)| ("Score", score)));
        all.map(|(label, value)| (label.to_owned(), value))
            .collect()
    }

    fn seconds_until(self, when: &When) -> Option<u64> {
        Some(self.game.turns_until(when)? * SECONDS_A_TURN)
    }

    /// Whether a condition rests only on the time and the crew's own objectives, so that a countdown
    /// to it gives nothing away.
    fn is_public(self, when: &When) -> bool {
        let objectives = &self.game.story.plot.objectives;
        when.parts().all(|part| match part {
            When::All(_)
            | When::AtLeast(..)
            | When::Not(_)
            | When::Turn(_)
            | When::Difficulty(_) => true,
            When::After(name, _) => {
                self.id() == Some(CrewId::FIRST)
                    && objectives.iter().any(|objective| objective.name == *name)
            }
            _ => false,
        })
    }
}
