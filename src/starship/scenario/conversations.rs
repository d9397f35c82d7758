//! Reads a `[[conversation]]` into the events that ask it and answer it.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::events::effects;
use super::ships::ship_named;
use super::values::{Name, Prose, Whole};
use super::when::Reader;
use super::when_format::WhenEntry;
use super::{Cited, Incident, Question, Talk, When};

/// What the main console has room for at 640x480.
const MAX_ANSWERS: usize = 6;
const LONGEST_QUESTION: usize = 300;
const LONGEST_ANSWER: usize = 90;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConversationEntry {
    name: Name,
    from: Name,
    to: Option<Name>,
    when: Option<Spanned<WhenEntry>>,
    until: Option<Spanned<WhenEntry>>,
    text: Spanned<Prose>,
    #[serde(default, rename = "do")]
    effects: Vec<Spanned<Prose>>,
    time: Option<Whole<1, 1_000_000>>,
    #[serde(default)]
    answer: Vec<AnswerEntry>,
    silence: Option<Spanned<SilenceEntry>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AnswerEntry {
    name: Option<Name>,
    text: Spanned<Prose>,
    #[serde(rename = "if")]
    offered: Option<Spanned<WhenEntry>>,
    when: Option<Spanned<WhenEntry>>,
    reply: Option<Spanned<Prose>>,
    #[serde(default, rename = "do")]
    effects: Vec<Spanned<Prose>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SilenceEntry {
    name: Option<Name>,
    reply: Option<Spanned<Prose>>,
    #[serde(rename = "do")]
    effects: Vec<Spanned<Prose>>,
}

impl ConversationEntry {
    /// The names that `after` can wait for.
    pub(super) fn names(&self) -> impl Iterator<Item = &Name> + Clone {
        let answers = self.answer.iter().flat_map(|answer| &answer.name);
        let silence = self
            .silence
            .iter()
            .flat_map(|silence| &silence.get_ref().name);
        [&self.name].into_iter().chain(answers).chain(silence)
    }

    /// The effects of asking, and of every branch.
    pub(super) fn all_effects(&self) -> impl Iterator<Item = &Spanned<Prose>> {
        let answers = self.answer.iter().flat_map(|answer| &answer.effects);
        self.effects.iter().chain(answers).chain(
            self.silence
                .iter()
                .flat_map(|silence| &silence.get_ref().effects),
        )
    }

    /// Its events, of which the first will have the index `first`.
    pub(super) fn events(&self, reader: &Reader, first: usize) -> Result<Vec<Incident>> {
        let (source, name) = (reader.source, &self.name.get_ref().0);
        let maybe = |entry: &Option<Spanned<WhenEntry>>| {
            entry.as_ref().map(|entry| reader.cited(entry)).transpose()
        };
        let question = self.question(reader, maybe(&self.until)?)?;
        let [from, to] = [question.from, question.to].map(|ship| &reader.as_written(ship).id);
        // No name that a scenario can write has a dot, so these never clash.
        let branch =
            |given: &Option<Name>, suffix: &str, reply: &Option<Spanned<Prose>>, written, talk| {
                let say = |text: &Spanned<Prose>| {
                    source.cite(text, format!("IMIT {from} {to} {}", text.get_ref().line()))
                };
                anyhow::Ok(Incident {
                    name: (given.as_ref()).map_or(format!("{name}.{suffix}"), |given| {
                        given.get_ref().0.clone()
                    }),
                    when: None,
                    repeat: None,
                    effects: reply
                        .iter()
                        .map(say)
                        .chain(effects(source, written)?)
                        .collect(),
                    countdown: None,
                    talk: Some(talk),
                })
            };

        let mut branches = Vec::new();
        for (number, entry) in (1..).zip(&self.answer) {
            let offered = maybe(&entry.offered)?.map(|when| when.value);
            let chosen = When::All([When::Chosen].into_iter().chain(offered.clone()).collect());
            let ways = [chosen]
                .into_iter()
                .chain(maybe(&entry.when)?.map(|when| when.value));
            let when = vec![
                When::After(name.clone(), 0),
                When::AtLeast(1, ways.collect()),
            ];
            let text = short(reader, &entry.text, "an answer", LONGEST_ANSWER)?;
            let talk = Talk::Answers {
                question: first,
                text,
                offered,
            };
            let event = branch(
                &entry.name,
                &format!("{number}"),
                &entry.reply,
                &entry.effects,
                talk,
            )?;
            branches.push((event, source.cite(&entry.text, when)));
        }
        let nothing = SilenceEntry::default();
        if let Some(time) = self.time {
            let entry = self.silence.as_ref().map_or(&nothing, Spanned::get_ref);
            let event = branch(
                &entry.name,
                "SILENCE",
                &entry.reply,
                &entry.effects,
                Talk::Silence(first),
            )?;
            branches.push((
                event,
                source.cite(&self.name, vec![When::After(name.clone(), time.0)]),
            ));
        }

        let mut events = vec![Incident {
            name: name.clone(),
            when: maybe(&self.when)?,
            repeat: None,
            effects: effects(source, &self.effects)?,
            countdown: None,
            talk: Some(Talk::Asks(question)),
        }];
        let names: Vec<_> = branches
            .iter()
            .map(|(event, _)| event.name.clone())
            .collect();
        for (mut event, mut when) in branches {
            // Play closes a question at its first branch. This says the same to `check`.
            let others = names.iter().filter(|&other| *other != event.name);
            when.value
                .extend(others.map(|other| When::Not(Box::new(When::After(other.clone(), 0)))));
            event.when = Some(Cited {
                value: When::All(when.value),
                place: when.place,
            });
            events.push(event);
        }
        Ok(events)
    }

    fn question(&self, reader: &Reader, until: Option<Cited<When>>) -> Result<Question> {
        let Reader {
            source, universe, ..
        } = reader;
        let from = reader.ship(&self.from)?;
        source.ensure(
            !reader.as_written(from).manned,
            &self.from,
            "a crew speaks for itself: `from` must be another ship",
        )?;
        let mut to = reader.crew;
        if let Some(name) = &self.to {
            to = ship_named(source, name, universe)?;
            source.ensure(universe[to].manned, name, "`to` must be a crew's ship")?;
        }
        source.ensure(
            !self.answer.is_empty(),
            &self.name,
            "a conversation needs at least one [[conversation.answer]]",
        )?;
        let answers = self.answer.iter().map(|answer| &answer.text);
        source.at_most(answers, MAX_ANSWERS, "answers to a conversation")?;
        if let Some(silence) = &self.silence {
            source.ensure(
                self.time.is_some(),
                silence,
                "`silence` needs a `time`, the turns that the crew has to answer",
            )?;
        }
        let text = short(reader, &self.text, "a question", LONGEST_QUESTION)?;
        Ok(Question {
            from,
            to,
            text,
            until,
        })
    }
}

fn short(reader: &Reader, written: &Spanned<Prose>, what: &str, longest: usize) -> Result<String> {
    let text = written.get_ref().line();
    let why =
        format_args!("{what} has 1 to {longest} characters, so that it fits the main console");
    reader
        .source
        .ensure((1..=longest).contains(&text.len()), written, why)?;
    Ok(text)
}
