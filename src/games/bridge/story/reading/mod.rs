//! Reads a message: whether it has a scenario's words, and whether it means them.
//!
//! It knows only clauses and the word lists in `vocabulary`. When unsure it doubts the message, because
//! asking again costs a turn but a wrong ending spoils the evening.

mod clauses;
mod vocabulary;

use clauses::{Clause, Message, Span, contains};
use vocabulary::*;

/// What a message does with the wanted words, from the surest to the most contrary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sense {
    /// "We forgive you."
    #[default]
    Plain,
    /// "Only the stars forgive you." No known word denies or doubts, but an unknown one might.
    Stated,
    /// "Where is the base?"
    Inquired,
    /// "Shall we forgive you?"
    Asked,
    /// "We might forgive you."
    Doubted,
    /// "We will never forgive you."
    Denied,
}

/// How a message uses the wanted words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub sense: Sense,
    /// The wanted words that the message has, in lower case.
    pub words: Vec<String>,
}

impl Reading {
    /// Both readings' words, in the less sure sense.
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.sense = self.sense.max(other.sense);
        self.words.extend(other.words);
        self
    }
}

/// Reads `text`, if it has every one of `wanted`. `yes|aye` is a word that may be either.
pub(crate) fn read(text: &str, wanted: &[String]) -> Option<Reading> {
    let message = Message::new(text);
    let found: Vec<_> = wanted.iter().map(|word| message.find(word)).collect();
    if found.iter().any(Vec::is_empty) {
        return None;
    }
    let reader = Reader::new(&message, found.concat());
    let senses = found.iter().map(|spans| match reader.sense_of_all(spans) {
        Sense::Stated if spans.iter().any(|span| reader.is_plain(span)) => Sense::Plain,
        sense => sense,
    });
    let choices = wanted.iter().flat_map(|word| word.split('|'));
    let had = choices.filter(|choice| !message.find(choice).is_empty());
    Some(Reading {
        sense: senses.max().unwrap_or_default(),
        words: had.map(|choice| choice.trim().to_lowercase()).collect(),
    })
}

/// Whether a scenario's words make a choice, as "forgive" does and a password does not.
pub(super) fn is_decision(wanted: &[String]) -> bool {
    !Message::new(&wanted.join(" ")).find(DECISIONS).is_empty()
}

/// A message, and where its wanted words are.
struct Reader<'a> {
    message: &'a Message,
    wanted: Vec<Span>,
    harmless: Vec<Span>,
    denials: Vec<Span>,
    hedges: Vec<Span>,
}

impl<'a> Reader<'a> {
    fn new(message: &'a Message, wanted: Vec<Span>) -> Self {
        let mut reader = Self {
            message,
            wanted,
            harmless: message.find_unbroken(HARMLESS),
            denials: Vec::new(),
            hedges: Vec::new(),
        };
        reader.denials = [reader.marks(DENIALS), reader.marks(SCORN)].concat();
        reader.hedges = reader.marks(HEDGES);
        reader
    }

    /// Where `phrases` occur, except inside the wanted words or a harmless phrase.
    fn marks(&self, phrases: &str) -> Vec<Span> {
        let mut spans = self.message.find(phrases);
        let excused = || self.wanted.iter().chain(&self.harmless);
        spans.retain(|span| !excused().any(|excuse| contains(excuse, span)));
        spans
    }

    /// Whether the wanted words themselves contain one of `phrases`.
    fn wants(&self, phrases: &str) -> bool {
        let spans = self.message.find(phrases);
        (spans.iter()).any(|span| self.wanted.iter().any(|wanted| contains(wanted, span)))
    }

    /// The sense of a word that may come several times.
    fn sense_of_all(&self, spans: &[Span]) -> Sense {
        let senses: Vec<_> = spans.iter().map(|span| self.sense(span)).collect();
        let worst = senses.iter().copied().max().unwrap_or(Sense::Stated);
        match worst {
            // "Forgive you? We forgive you."
            Sense::Inquired | Sense::Asked if senses.ends_with(&[Sense::Stated]) => Sense::Stated,
            Sense::Denied if senses.contains(&Sense::Stated) => Sense::Doubted,
            _ => worst,
        }
    }

    fn sense(&self, span: &Span) -> Sense {
        let at = self.message.clause_at(span.start);
        let clause = &self.message.clauses[at];
        // If the wanted words are themselves negative, further denials only agree with them.
        let negative = self.wants(DENIALS) || self.wants(SCORN);
        let denied = if negative {
            self.is_no_denied(span, at)
        } else {
            self.reaches(&self.denials, at)
        };
        let doubted = !self.wants(HEDGES) && self.is_doubted(span, at);
        let asked =
            self.is_question(clause) && !self.wants(QUESTION_WORDS) && !self.wants(QUESTIONS);
        if !negative && self.is_refused(span, at) {
            Sense::Denied
        } else if self.is_address(span, clause) {
            Sense::Stated
        } else if asked && !denied && !doubted && self.is_inquiry(span, clause) {
            Sense::Inquired
        } else if asked {
            Sense::Asked
        } else if doubted {
            Sense::Doubted
        } else if denied {
            Sense::Denied
        } else {
            Sense::Stated
        }
    }

    /// Whether the words are plainly meant. No list can hold every way to say no, so this checks
    /// instead that every word of the clause is known to be safe, and that no clause makes a threat.
    fn is_plain(&self, span: &Span) -> bool {
        let message = self.message;
        let clause = &message.clauses[message.clause_at(span.start)];
        // Wanted words that are already a denial or a question have no positive meaning to reverse.
        if [DENIALS, SCORN, QUESTION_WORDS, QUESTIONS]
            .iter()
            .any(|phrases| self.wants(phrases))
        {
            return true;
        }
        let is_safe = |place: usize| {
            let is_name = place + 1 == clause.span.end
                && place > span.end
                && message.is_at(place - 1, "you|u")
                && !message.words[place].ends_with("ly");
            is_name
                || self
                    .wanted
                    .iter()
                    .chain(&self.harmless)
                    .any(|span| span.contains(&place))
                || message.is_at(place, PLAIN)
                || message.is_at(place, LEAD_INS)
        };
        let threats = self.marks(THREATS);
        let threatens = |other: &Clause| {
            self.has(other, &threats)
                && !self.has(other, &self.denials)
                && !self.has(other, &self.harmless)
        };
        clause.span.clone().all(is_safe) && !message.clauses.iter().any(threatens)
    }

    fn has(&self, clause: &Clause, marks: &[Span]) -> bool {
        marks.iter().any(|mark| clause.span.contains(&mark.start))
    }

    /// Whether a clause has no subject matter of its own, as "I don't think so" has none.
    fn is_bare(&self, clause: &Clause) -> bool {
        clause.span.clone().all(|place| {
            let mut marks = self.denials.iter().chain(&self.hedges);
            marks.any(|mark| mark.contains(&place))
                || self.message.is_at(place, FILLER)
                || self.message.is_at(place, LEAD_INS)
        })
    }

    /// Whether one of `marks` is in clause `at`, or in an earlier clause that `at` continues.
    fn reaches(&self, marks: &[Span], at: usize) -> bool {
        let (earlier, clause) = (&self.message.clauses[..at], &self.message.clauses[at]);
        let continues = |other: &Clause| {
            self.has(other, marks) && (other.sentence == clause.sentence || self.is_bare(other))
        };
        self.has(clause, marks)
            || (!self.message.opens_with(clause, SUBJECTS) && earlier.iter().any(continues))
    }

    /// Whether the rest of the message rejects the words: "Forgive you? Never."
    fn is_refused(&self, span: &Span, at: usize) -> bool {
        let message = self.message;
        let (clause, later) = (&message.clauses[at], &message.clauses[at + 1..]);
        let echoed = later.first().is_some_and(|next| {
            message.opening(&clause.span) == span.start
                && self.has(next, &self.denials)
                && (message.is_at(span.end, "you") || message.opens_with(next, "no|not|never"))
        });
        echoed
            || !self.marks(SCORN).is_empty()
            || (later.iter()).any(|other| self.has(other, &self.denials) && self.is_bare(other))
    }

    /// Whether wanted words that are negative are themselves denied: "We do not refuse."
    fn is_no_denied(&self, span: &Span, at: usize) -> bool {
        let message = self.message;
        let clause = &message.clauses[at];
        let undoes = |mark: &Span| {
            let own = &message.clauses[message.clause_at(mark.start)].span;
            let trails = mark.end == own.end && [own.start, span.end].contains(&mark.start);
            (clause.span.start <= mark.start && mark.end <= span.start)
                || (trails && message.is_at(mark.start, "not"))
        };
        // In "We will not fire. We surrender", the "not" is about something else.
        let (near, far): (Vec<_>, Vec<_>) =
            (self.wanted.iter()).partition(|other| clause.span.contains(&other.start));
        let astray = message.is_at(span.start, "not|never")
            && near.len() == 1
            && far.iter().any(|far| !message.is_at(far.start, DENIALS))
            && !self.is_bare_but_for(span, clause);
        astray || self.denials.iter().any(undoes)
    }

    fn is_bare_but_for(&self, span: &Span, clause: &Clause) -> bool {
        let mut rest = clause.span.clone().filter(|place| !span.contains(place));
        rest.all(|place| self.message.is_at(place, FILLER))
    }

    /// Whether the words are hedged, made conditional or taken back.
    fn is_doubted(&self, span: &Span, at: usize) -> bool {
        let message = self.message;
        let clause = &message.clauses[at];
        let conditional = self.marks(CONDITIONS).iter().any(|mark| {
            let own = &message.clauses[message.clause_at(mark.start)];
            let opens = message.opening(&own.span) == mark.start;
            // "When is the convoy due?" sets no condition.
            let asks = opens && message.is_at(mark.start + 1, QUESTION_OPENERS);
            !asks && (opens || clause.span.contains(&mark.start))
        });
        // "Pay up and we forgive you."
        let bargain = at.checked_sub(1).is_some_and(|before| {
            let before = &message.clauses[before];
            message.is_at(clause.span.start, "and|then")
                && message.opening(&before.span) < before.span.end
                && !message.opens_with(before, "we|i|it|that|they|he|she|the")
        });
        // "We forgive you, but you must pay."
        let reserved = self
            .marks("but")
            .iter()
            .any(|but| but.start > clause.span.start && !message.is_at(but.end, PROHIBITIONS));
        // "We forgive you. Or do we?"
        let aside = message.clauses.iter().enumerate().any(|(place, other)| {
            let questions = place > at && self.is_question(other);
            (self.is_bare(other) && (self.has(other, &self.hedges) || questions))
                || (questions && span.start == clause.span.start && message.is_at(span.end, "you"))
        });
        // "No problem" is not a no.
        let idiom = message.is_at(span.start, DENIALS)
            && (self.harmless.iter()).any(|idiom| idiom != span && contains(idiom, span));
        let uncommitted = span.start >= 2
            && message.is_at(span.start - 1, "to")
            && message.is_at(span.end, "you|u|your|him|her|them")
            && !message.is_at(span.start - 2, COMMITMENTS);
        (conditional || bargain || reserved || aside || idiom || uncommitted)
            || self.reaches(&self.hedges, at)
            || !self.marks(SECOND_THOUGHTS).is_empty()
    }

    fn is_question(&self, clause: &Clause) -> bool {
        let opening = self.message.opening(&clause.span);
        let excused = |span: &Span| span.contains(&opening);
        let opens = |phrases| self.message.opens_with(clause, phrases);
        clause.queried
            || self.has(clause, &self.message.find_unbroken(QUESTIONS))
            || ((opens(QUESTION_WORDS) || opens(QUESTION_OPENERS))
                && !self.harmless.iter().chain(&self.wanted).any(excused))
    }

    /// Whether a question asks for a fact about the words, and does not propose them.
    fn is_inquiry(&self, span: &Span, clause: &Clause) -> bool {
        let message = self.message;
        let after = |phrases| span.start > 0 && message.is_at(span.start - 1, phrases);
        let seeks = message.opens_with(clause, QUESTION_WORDS)
            || self.has(clause, &message.find_unbroken(INQUIRIES));
        seeks
            && !after(BEFORE_A_VERB)
            && !message.is_at(span.end, "you")
            && !message.opens_with(clause, "how about|what about")
    }

    /// Whether a clause is only a title, as in "Your Serenity, may we speak?"
    fn is_address(&self, span: &Span, clause: &Clause) -> bool {
        let opening = self.message.opening(&clause.span);
        self.message.is_at(opening, "your")
            && (opening + 1..clause.span.end) == *span
            && (self.message.clauses.iter())
                .any(|other| other.sentence == clause.sentence && other.span != clause.span)
    }
}
