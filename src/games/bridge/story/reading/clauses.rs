//! Splits a message into words and clauses, and finds phrases in it.

use std::ops::Range;

use super::vocabulary::{CONJUNCTIONS, DENIALS, LEAD_INS, PROHIBITIONS, SUBJECTS};

/// A run of words, by their indices in the message.
pub(super) type Span = Range<usize>;

pub(super) fn contains(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The words between two stops or pauses.
pub(super) struct Clause {
    pub span: Span,
    pub sentence: usize,
    /// Whether its sentence ends in a question mark.
    pub queried: bool,
}

/// A message in lower-case words, and its clauses.
pub(super) struct Message {
    pub words: Vec<String>,
    pub clauses: Vec<Clause>,
}

/// Each word of `text`, with the punctuation that follows it.
fn split(mut text: &str) -> impl Iterator<Item = (String, &str)> {
    std::iter::from_fn(move || {
        let rest = &text[text.find(char::is_alphanumeric)?..];
        let after = rest.trim_start_matches(char::is_alphanumeric);
        text = after.trim_start_matches(|c: char| !c.is_alphanumeric());
        let word = rest[..rest.len() - after.len()].to_lowercase();
        Some((word, &after[..after.len() - text.len()]))
    })
}

impl Message {
    pub(super) fn new(text: &str) -> Self {
        let (words, gaps): (Vec<_>, Vec<_>) = split(text).unzip();
        let mut message = Self {
            words,
            clauses: Vec::new(),
        };
        let (mut start, mut sentence) = (0, 0);
        for (place, gap) in gaps.iter().enumerate() {
            let end = place + 1;
            let stop = gap.contains(['?', '!']) || gap.matches('.').count() == 1;
            let pause = gap.contains([',', ';', ':', '.', '(', ')']) || gap.contains("- ");
            if stop || pause || end == gaps.len() || message.runs_on(start, end) {
                message.clauses.push(Clause {
                    span: start..end,
                    sentence,
                    queried: false,
                });
                start = end;
            }
            if gap.contains('?') {
                let own = message.clauses.iter_mut().rev();
                own.take_while(|clause| clause.sentence == sentence)
                    .for_each(|clause| clause.queried = true);
            }
            sentence += usize::from(stop);
        }
        message
    }

    /// Whether the clause begun at `start` gives way to a new one at `place`, without punctuation.
    fn runs_on(&self, start: usize, place: usize) -> bool {
        if self.is_at(place, CONJUNCTIONS) {
            let denies = self.is_at(place + 1, DENIALS) || self.is_at(place + 2, "t");
            return denies || self.is_at(place + 1, SUBJECTS) || self.is_at(place + 1, "do not");
        }
        let opening = self.opening(&(start..place));
        self.is_at(place, PROHIBITIONS)
            && self.is_at(opening, SUBJECTS)
            && self.is_at(place - 1, "you")
            && place - opening >= 3
    }

    /// Every occurrence of any of `phrases`, ignoring case and punctuation.
    pub(super) fn find(&self, phrases: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        for phrase in phrases.split('|') {
            let phrase: Vec<_> = split(phrase).map(|(word, _)| word).collect();
            let starts = (0..self.words.len())
                .filter(|&start| !phrase.is_empty() && self.words[start..].starts_with(&phrase));
            spans.extend(starts.map(|start| start..start + phrase.len()));
        }
        spans.sort_by_key(|span| span.start);
        spans
    }

    /// Whether one of the vocabulary's phrases begins at `place`.
    pub(super) fn is_at(&self, place: usize, phrases: &str) -> bool {
        phrases.split('|').any(|phrase| {
            (phrase.split(' ').zip(place..))
                .all(|(word, place)| self.words.get(place).is_some_and(|own| own == word))
        })
    }

    /// The index of a clause's first word that is not a lead-in, or else the clause's end.
    pub(super) fn opening(&self, clause: &Span) -> usize {
        let first = clause.clone().find(|&place| !self.is_at(place, LEAD_INS));
        first.unwrap_or(clause.end)
    }

    /// Whether a clause begins with one of some phrases, after any lead-ins.
    pub(super) fn opens_with(&self, clause: &Clause, phrases: &str) -> bool {
        let opening = self.opening(&clause.span);
        opening < clause.span.end && self.is_at(opening, phrases)
    }

    pub(super) fn clause_at(&self, place: usize) -> usize {
        (self.clauses).partition_point(|clause| clause.span.end <= place)
    }

    /// Like `find`, but a phrase must not reach from one clause into the next.
    pub(super) fn find_unbroken(&self, phrases: &str) -> Vec<Span> {
        let mut spans = self.find(phrases);
        spans.retain(|span| self.clause_at(span.start) == self.clause_at(span.end - 1));
        spans
    }
}
