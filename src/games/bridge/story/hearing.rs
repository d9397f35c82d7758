//! How the plot reacts to a crew's message: which branch it takes, or why it takes none.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::reading::{Reading, Sense, read};
use super::{Deed, MAX_DEEDS, Standing};
use crate::games::bridge::{Bridge, CrewMut, commands};
use crate::starship::scenario::{Cited, Counts, Incident, Plot, When};
use crate::starship::sim::ShipId;

/// What the plot will do about a message.
pub(crate) enum Hearing {
    /// No event or ending will answer it.
    Ignored,
    /// An event or ending will answer its words.
    Taken,
    /// Only an event that takes any message will answer.
    CaughtAll,
    /// The plot will not act on it. The text asks the crew for a plainer message.
    Unclear(String),
}

/// A condition of an event, objective or ending that has yet to hold.
struct Step<'a> {
    when: &'a When,
    /// How a message must use the words, unless the condition has its own `counts`.
    counts: Counts,
    /// Whether the step replaces the ship's own answer. An objective does not.
    answers: bool,
}

/// A step whose words are in the message.
struct Branch<'a> {
    step: Step<'a>,
    reading: Reading,
}

impl Branch<'_> {
    fn only_talks(&self) -> bool {
        self.step.counts == Counts::Question
    }

    fn is_worded(&self) -> bool {
        !self.reading.words.is_empty()
    }

    /// Whether two branches conflict: each has a word that the other lacks.
    fn rivals(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|branch| {
            let words = branch.reading.words.iter();
            BTreeSet::from_iter(words.flat_map(|phrase| phrase.split(' ')))
        });
        !ours.is_subset(&theirs) && !theirs.is_subset(&ours)
    }
}

impl Counts {
    /// Whether a message that uses the words in this `sense` is accepted.
    pub(crate) fn admits(self, sense: Sense) -> bool {
        sense
            <= match self {
                Self::Plain => Sense::Plain,
                Self::Statement => Sense::Stated,
                Self::Inquiry => Sense::Inquired,
                Self::Question => Sense::Asked,
                Self::Mention => Sense::Denied,
            }
    }
}

/// Each event's default `Counts`. One that only talks accepts any question, since it changes nothing.
pub(super) fn counts_of_events(plot: &Plot) -> Vec<Counts> {
    let mut awaited = BTreeSet::new();
    for part in plot.conditions().flat_map(|when| when.value.parts()) {
        if let When::After(name, _) = part {
            awaited.insert(name);
        }
    }
    let tells = |effect: &str| {
        let command = effect.split(' ').next().and_then(commands::find);
        command.is_some_and(|command| command.policy.only_informs)
    };
    let counts = |event: &Incident| {
        let mut parts = event.when.iter().flat_map(|when| when.value.parts());
        let only_talks = !awaited.contains(&event.name)
            && event.effects.iter().all(|effect| tells(&effect.value))
            && !parts.any(|part| {
                matches!(
                    part,
                    When::Message(_, _, Some(Counts::Plain | Counts::Statement))
                )
            });
        if event.settles().is_some() {
            Counts::Plain
        } else if only_talks && event.talk.is_none() {
            Counts::Question
        } else {
            Counts::Inquiry
        }
    };
    plot.events.iter().map(counts).collect()
}

/// A ship's answer to a message that has the plot's words but does not plainly mean them.
pub(crate) fn ask_again(reading: &Reading) -> String {
    let words = quoted(reading.words.iter());
    match reading.sense {
        Sense::Denied => format!(
            "Say again? That sounded like a no to {words}, so nothing is settled. Tell us what \
             you do want, in one plain sentence."
        ),
        Sense::Inquired | Sense::Asked => format!(
            "Say again? That sounded like a question about {words}. If you mean it, do not ask: \
             tell us, in one plain sentence."
        ),
        Sense::Plain | Sense::Stated => format!(
            "Say again? Much hangs on this, so we must be sure. If you mean {words}, send that and \
             nothing more."
        ),
        Sense::Doubted => format!(
            "Say again? We cannot tell whether you mean {words}. If you do, tell us in one plain \
             sentence, with no ifs or maybes."
        ),
    }
}

fn ask_which(branches: &[&Branch]) -> String {
    let words = quoted(branches.iter().flat_map(|branch| &branch.reading.words));
    format!("Say again? We heard {words}. Tell us one thing at a time.")
}

/// Quotes the words in alphabetical order, since the plot's order could give something away.
fn quoted<'a>(words: impl Iterator<Item = &'a String>) -> String {
    let words = BTreeSet::from_iter(words.map(|word| format!("\"{}\"", word.to_uppercase())));
    Vec::from_iter(words).join(" and ")
}

/// Decides the outcome. The message satisfies `taken`, and only mentions the words of `missed`.
fn judge(taken: &[Branch], missed: &[Branch]) -> Hearing {
    let decides = |branch: &&Branch| branch.is_worded() && !branch.only_talks();
    let chosen: Vec<_> = taken.iter().filter(decides).collect();
    let undenied = (missed.iter().filter(decides)).filter(|b| b.reading.sense != Sense::Denied);
    let live: Vec<_> = chosen.iter().copied().chain(undenied).collect();
    if (chosen.iter()).any(|branch| live.iter().any(|other| branch.rivals(other))) {
        return Hearing::Unclear(ask_which(&live));
    }
    let chats = taken.iter().any(Branch::is_worded) && taken.iter().all(Branch::only_talks);
    let unclear = missed.iter().map(|branch| branch.reading.clone());
    if let Some(reading) = unclear.reduce(Reading::and)
        && chosen.is_empty()
        && !chats
    {
        return Hearing::Unclear(ask_again(&reading));
    }
    let answering = taken.iter().filter(|branch| branch.step.answers);
    match answering.map(Branch::is_worded).max() {
        Some(true) => Hearing::Taken,
        Some(false) => Hearing::CaughtAll,
        None => Hearing::Ignored,
    }
}

impl Bridge {
    /// Whether the plot has a message to this ship to act on.
    pub(crate) fn has_message_for(&self, ship: ShipId) -> bool {
        let to_it = |deed: &Deed| matches!(deed, Deed::Message(to, _) if *to == ship);
        self.progress.deeds.iter().any(to_it)
    }

    fn waiting_steps<'a>(&self, plot: &'a Plot) -> Vec<Step<'a>> {
        let mut steps = Vec::new();
        let mut add = |when: Option<&'a Cited<When>>, counts, answers| {
            steps.extend(when.map(|when| Step {
                when: &when.value,
                counts,
                answers,
            }));
        };
        for (event, counts) in plot.events.iter().zip(counts_of_events(plot)) {
            add(
                event.when.as_ref().filter(|_| self.is_rested(event)),
                counts,
                true,
            );
        }
        for (index, objective) in plot.objectives.iter().enumerate() {
            match self.progress.objectives.get(&index) {
                None => add(objective.given.as_ref(), Counts::Inquiry, false),
                Some(Standing::Open) => {
                    add(Some(&objective.when), Counts::Inquiry, false);
                    add(objective.fails.as_ref(), Counts::Plain, false);
                }
                Some(_) => {}
            }
        }
        for (index, ending) in plot.endings.iter().enumerate() {
            let to_come = !self.progress.ended.contains(&index);
            add(to_come.then_some(&ending.when), Counts::Plain, true);
        }
        steps
    }

    /// The words of a message that make a condition hold.
    fn reading_for(&self, when: &When, counts: Counts, text: &str) -> Reading {
        match when {
            When::Message(_, words, _) => read(text, words).unwrap_or_default(),
            When::All(parts) | When::AtLeast(_, parts) => (parts.iter())
                .filter(|part| self.holds(part, counts, &[]))
                .map(|part| self.reading_for(part, counts, text))
                .fold(Reading::default(), Reading::and),
            _ => Reading::default(),
        }
    }
}

impl CrewMut<'_> {
    /// Gives a message to the plot, which acts on it after this turn unless it is unclear.
    pub(crate) fn hear(&mut self, to: ShipId, text: &str) -> Hearing {
        let plot = Arc::clone(&self.story.plot);
        // Set aside this turn's earlier messages, which may have made the same event due already.
        let earlier = std::mem::take(&mut self.progress.deeds);
        let mut steps = self.waiting_steps(&plot);
        steps.retain(|step| !self.holds(step.when, step.counts, &[]));
        self.note(Deed::Message(to, text.to_owned()));
        let branch = |step, counts| {
            let Step { when, .. } = step;
            let reading = self.reading_for(when, counts, text);
            Branch { step, reading }
        };
        let (mut taken, mut missed) = (Vec::new(), Vec::new());
        for step in steps {
            let counts = step.counts;
            if self.holds(step.when, counts, &[]) {
                taken.push(branch(step, counts));
            } else if self.holds(step.when, Counts::Mention, &[]) {
                missed.push(branch(step, Counts::Mention));
            }
        }
        let hearing = judge(&taken, &missed);
        if let Hearing::Unclear(_) = hearing {
            self.progress.deeds.clear();
        }
        (self.progress.deeds).splice(..0, earlier.into_iter().take(MAX_DEEDS));
        hearing
    }
}
