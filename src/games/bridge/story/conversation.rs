//! Questions that ships put to a crew, from asking to the one branch that settles each.

use std::sync::Arc;

use crate::contract::scene::minutes;
use crate::contract::{Station, Tone};
use crate::games::bridge::{Bridge, CrewMut};
use crate::starship::scenario::{Counts, Question, Talk};
use crate::starship::sim::{Event, ShipId};

impl Bridge {
    /// Opens the question of the event at this index, and tells its crew.
    pub(super) fn ask(&mut self, index: usize) {
        let plot = Arc::clone(&self.story.plot);
        let Some(question) = plot.events[index]
            .question()
            .filter(|it| self.stands(it, &[]))
        else {
            return;
        };
        // The GM's EVENT can ask again, and then every branch is open again.
        for branch in plot
            .events
            .iter()
            .filter(|event| event.settles() == Some(index))
        {
            self.progress.marks.remove(&branch.name);
        }
        self.progress.questions.insert(index);
        self.offer_answers(&[]);
        let mut game = self.for_crew(self.crew_addressed_as(question.to));
        let text = game.fill(&question.text);
        let said = game.said(question.from, game.crew().ship, &text);
        game.tell_referee(&said);
        game.post(question.from, &text);
        game.crew_mut().screen.clear();
        game.list_answers(index);
    }

    fn stands(&self, question: &Question, news: &[(ShipId, Event)]) -> bool {
        !self.universe[question.from].destroyed
            && !self.maybe_holds(&question.until, Counts::Statement, news)
    }

    pub(super) fn close_question(&mut self, index: usize) {
        self.progress.questions.remove(&index);
        // Numbers start again only when no question is open, so that one never changes its meaning.
        if self.progress.questions.is_empty() {
            self.progress.offers.clear();
        }
    }

    /// Withdraws the questions that no longer stand, and offers the answers that a crew has earned.
    pub(super) fn tend_questions(&mut self, news: &[(ShipId, Event)]) {
        let plot = Arc::clone(&self.story.plot);
        for index in self.progress.questions.clone() {
            let stands = plot.events[index]
                .question()
                .is_some_and(|it| self.stands(it, news));
            if !stands {
                self.close_question(index);
            }
        }
        for index in self.offer_answers(news) {
            self.for_each_crew(|game| game.list_answers(index));
        }
    }

    /// Numbers each answer that is newly on offer, and returns the questions that have gained one.
    /// An answer stays on offer, and one that is not on offer leaves no gap to give it away.
    fn offer_answers(&mut self, news: &[(ShipId, Event)]) -> Vec<usize> {
        let (plot, mut grown) = (Arc::clone(&self.story.plot), Vec::new());
        for (index, event) in plot.events.iter().enumerate() {
            if let Some(Talk::Answers {
                question, offered, ..
            }) = &event.talk
                && self.progress.questions.contains(question)
                && !self.progress.offers.contains(&index)
                && offered
                    .as_ref()
                    .is_none_or(|when| self.holds(when, Counts::Statement, news))
            {
                self.progress.offers.push(index);
                grown.push(*question);
            }
        }
        grown.dedup();
        grown
    }
}

impl CrewMut<'_> {
    /// Tells COMMS the answers to a question, if it is this crew's. With an automatic COMMS, anyone may answer.
    fn list_answers(&mut self, index: usize) {
        let Some(question) = self
            .view()
            .questions()
            .find(|question| question.index == index)
        else {
            return;
        };
        let within = question
            .seconds
            .map(|seconds| format!(" within {}", minutes(seconds)));
        let text = format!(
            "{} wants the captain's answer{}. ANSWER with its number gives it.\n{}",
            self.view().id_of(question.from),
            within.unwrap_or_default(),
            question.list()
        );
        match self.crew().officers.holds(Station::Comms) {
            true => self.tell_all(Tone::Notice, &text),
            false => self.tell(&[Station::Comms], Tone::Notice, &text),
        }
    }

    /// Gives the answer that has this number, which must be on offer.
    pub(crate) fn answer(&mut self, to: ShipId, number: u32, text: &str) {
        let said = self.said(self.crew().ship, to, text);
        self.desk.note_talk(said.clone());
        self.tell_referee(&said);
        self.crew_mut().screen.clear();
        self.headline(format!("We answered: {text}"));
        let event = self.progress.offers[number as usize - 1];
        let heard = self.crew().queue.held.last().map(|signal| signal.number);
        self.fire(event);
        self.settle();
        // The captain who chose the answer sees how it was taken.
        let (from, crew) = (self.universe[to].id.clone(), self.crew_mut());
        for reply in crew
            .queue
            .held
            .iter_mut()
            .filter(|it| Some(it.number) > heard && it.from == from)
        {
            reply.read = true;
            crew.screen.add(reply.clone());
        }
    }
}
