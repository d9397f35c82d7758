//! Runs a mission's plot: fires its events and marks its objectives.

mod conditions;
mod conversation;
mod counters;
mod hearing;
mod reading;
mod vet;

pub(super) use hearing::{Hearing, ask_again};
pub(super) use reading::read;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::commands::line::Stop;
use super::crew::CrewId;
use super::{Bridge, CrewMut};

use crate::common::dice::Dice;
use crate::contract::Tone;
use crate::starship::scenario::{Cited, Counts, Incident, Plot, When};
use crate::starship::sim::{Event, ShipId};

/// How many deeds are kept for the next turn. Only a frozen game gathers more than a few.
const MAX_DEEDS: usize = 256;

/// Something that a crew has done, which conditions can notice for one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deed {
    Message(ShipId, String),
    Scanned(ShipId),
    Read(u32),
    /// A command's full name, then its arguments.
    Command(String),
}

/// How an objective stands, once it has been given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Standing {
    Open,
    Done,
    Failed,
}

/// How far the plot has got.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub flags: BTreeSet<String>,
    /// The turn in which each event last fired, and each objective was done.
    pub marks: BTreeMap<String, u64>,
    /// Each objective that has been given, by its index in the plot.
    pub objectives: BTreeMap<usize, Standing>,
    /// The endings that have happened. Each happens once, so that the GM can let the crew play on.
    pub ended: BTreeSet<usize>,
    /// The text set by the GM's NEWS, which replaces every ship's own news.
    pub news: Option<String>,
    deeds: Vec<Deed>,
    /// The questions that are waiting for an answer, by the indexes of the events that asked them.
    #[serde(default)]
    pub questions: BTreeSet<usize>,
    /// The event of each answer that has been offered to them, in the order of ANSWER's numbers.
    #[serde(default)]
    pub offers: Vec<usize>,
    /// The counters that have changed.
    #[serde(default)]
    pub counters: BTreeMap<String, i64>,
    /// The index of the ending that last ended the mission.
    #[serde(default)]
    pub outcome: Option<usize>,
    /// The ships that the plot has spawned, the latest last.
    #[serde(default)]
    pub spawned: Vec<ShipId>,
    /// The name of each complication so far.
    #[serde(default)]
    pub complications: Vec<String>,
}

impl Progress {
    pub(super) fn new(plot: &Plot, dice: &mut Dice) -> Self {
        let drawn = plot
            .draws
            .iter()
            .filter_map(|group| group.get(dice.below(group.len() as u32) as usize).cloned());
        let given = plot
            .objectives
            .iter()
            .enumerate()
            .filter(|(_, objective)| objective.given.is_none());
        Self {
            flags: drawn.collect(),
            objectives: given.map(|(index, _)| (index, Standing::Open)).collect(),
            ..Self::default()
        }
    }
}

impl Bridge {
    /// Whether an event has yet to fire, or may fire again.
    pub(super) fn is_rested(&self, event: &Incident) -> bool {
        if let Some(question) = event.settles() {
            return self.progress.questions.contains(&question);
        }
        match (self.progress.marks.get(&event.name), event.repeat) {
            (None, _) => true,
            (Some(&last), Some(turns)) => self.universe.turns >= last + u64::from(turns),
            (Some(_), None) => false,
        }
    }

    fn maybe_holds(
        &self,
        when: &Option<Cited<When>>,
        counts: Counts,
        news: &[(ShipId, Event)],
    ) -> bool {
        when.as_ref()
            .is_some_and(|when| self.holds(&when.value, counts, news))
    }

    /// Moves the plot on after a turn in which `news` happened.
    pub(super) fn advance_plot(&mut self, news: &[(ShipId, Event)]) {
        let plot = Arc::clone(&self.story.plot);
        self.mark_objectives(news);
        // `Counts` applies only to messages, so it is not worked out in a turn with none.
        let spoken = (self.progress.deeds.iter()).any(|deed| matches!(deed, Deed::Message(..)));
        let counts = spoken.then(|| hearing::counts_of_events(&plot));
        for (index, event) in plot.events.iter().enumerate() {
            let counts = counts.as_ref().map_or(Counts::Statement, |all| all[index]);
            if self.is_rested(event) && self.maybe_holds(&event.when, counts, news) {
                self.fire(index);
            }
        }
        self.tend_questions(news);
        self.mark_objectives(news);
        self.check_endings(news);
        self.progress.deeds.clear();
    }

    pub(super) fn fire(&mut self, index: usize) {
        let plot = Arc::clone(&self.story.plot);
        let event = &plot.events[index];
        let earlier = self
            .progress
            .marks
            .insert(event.name.clone(), self.universe.turns);
        let is_news = earlier.is_none() || event.repeat.is_none();
        if is_news {
            let repeats = if event.repeat.is_some() {
                " It will repeat quietly."
            } else {
                ""
            };
            self.tell_referee(&format!("Event {}.{repeats}", event.name));
        }
        if let Some(question) = event.settles() {
            self.close_question(question);
        }
        for effect in &event.effects {
            // A plot cannot know which ships will survive, so a failure on a wreck is not reported.
            let mut named = effect
                .value
                .split(' ')
                .take(2)
                .filter_map(|word| self.universe.ship_named(word));
            let wrecked = named.any(|ship| self.universe[ship].destroyed);
            if let Err(why) = self.narrate(&effect.value, true)
                && !wrecked
                && is_news
            {
                self.tell_referee(&format!("{} was passed over: {why}", effect.place));
            }
        }
        if event.question().is_some() {
            self.ask(index);
        }
        if !event.effects.is_empty() {
            self.look_round();
            self.stir("An event has fired");
        }
    }

    /// Runs one effect, or only parses it if `may_run` is false.
    pub(super) fn narrate(&mut self, effect: &str, may_run: bool) -> Result<(), String> {
        let effect = &self.fill(effect);
        let mut game = self.for_crew(CrewId::FIRST);
        game.is_plot = true;
        match game.execute(None, effect, may_run) {
            Ok(()) | Err(Stop::Later) => Ok(()),
            Err(Stop::Unparsed(why) | Stop::Refused(why)) => Err(why),
        }
    }

    pub(super) fn mark_objectives(&mut self, news: &[(ShipId, Event)]) {
        let plot = Arc::clone(&self.story.plot);
        for (index, objective) in plot.objectives.iter().enumerate() {
            let (standing, what) = match self.progress.objectives.get(&index) {
                None if self.maybe_holds(&objective.given, Counts::Inquiry, news) => {
                    (Standing::Open, "New objective")
                }
                Some(Standing::Open) if self.maybe_holds(&objective.fails, Counts::Plain, news) => {
                    (Standing::Failed, "Objective failed")
                }
                Some(Standing::Open)
                    if self.holds(&objective.when.value, Counts::Inquiry, news) =>
                {
                    (Standing::Done, "Objective done")
                }
                _ => continue,
            };
            self.progress.objectives.insert(index, standing);
            if standing == Standing::Done {
                self.progress
                    .marks
                    .insert(objective.name.clone(), self.universe.turns);
            }
            let mut game = self.for_crew(CrewId::FIRST);
            let news = format!("{what}: {}", game.fill(&objective.text));
            game.tell_all(Tone::Alert, &news);
            game.headline(news);
        }
    }
}

impl CrewMut<'_> {
    /// Lets the plot know what a crew has done.
    pub(super) fn note(&mut self, deed: Deed) {
        if self.ship().manned && !self.is_plot && self.progress.deeds.len() < MAX_DEEDS {
            self.progress.deeds.push(deed);
        }
    }
}
