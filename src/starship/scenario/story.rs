//! The words of a mission: what the ship's computer holds, and what ships say.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Plot};
use crate::contract::Art;

/// The highest record number in the ship's computer.
pub const MAX_RECORD: u32 = 199;

/// A mission's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// Its name, for the banner and the console.
    pub title: String,
    /// One line for `bridgecrew scenarios`.
    pub summary: String,
    /// What each ship says, in the universe's order.
    pub voices: Vec<Voice>,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// What happens, and when.
    pub plot: Arc<Plot>,
    /// Its own silhouettes and portraits.
    #[serde(default)]
    pub art: Arc<Art>,
    /// The shipped scenario's name, or the file's full path, for loading it again.
    #[serde(default)]
    pub origin: Option<String>,
}

/// A multi-line message in the ship's computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// What GET takes.
    pub number: u32,
    /// Its heading, whose words are keys too.
    pub title: String,
    /// Words that SEARCH finds it by.
    pub keys: Vec<String>,
    /// What it says.
    pub text: String,
    /// Whether the crew is denied it.
    pub locked: bool,
}

impl Record {
    /// Whether it is open to the crew and has every one of `keys`.
    pub fn matches(&self, keys: &[&str]) -> bool {
        let own = || self.keys.iter().chain([&self.title]);
        let has = |key: &str| own().any(|text| mentions(text, key));
        !self.locked && keys.iter().all(|key| has(key))
    }
}

/// What one ship says when it is hailed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Voice {
    /// Its purpose, as DETAIL and QUERY give it until it is ordered to do something else.
    pub purpose: Option<String>,
    /// Its answer to QUERY from someone who does not command it.
    pub cover: Option<String>,
    /// Its answer to HELLO.
    pub hello: Option<String>,
    /// Its answer to NEWS.
    pub news: Option<String>,
    /// Its answers to other messages.
    pub replies: Vec<Reply>,
    /// The name of whoever speaks for it.
    #[serde(default)]
    pub speaker: Option<String>,
    /// Their face.
    #[serde(default)]
    pub portrait: Option<String>,
}

/// An answer that the scenario has ready.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The words that a message must contain, all of them, to get this answer.
    pub words: Vec<String>,
    /// The answer.
    pub text: String,
}

/// How a message must use a condition's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counts {
    /// The message has the words, plus only words known not to change their meaning: "We forgive you."
    Plain,
    /// As `Plain`, or any statement that neither denies nor doubts the words: "M1 stole the rattle."
    Statement,
    /// As `Statement`, or a request for a fact about the words: "Where is the base?"
    Inquiry,
    /// As `Inquiry`, or any question about the words: "Will you surrender?"
    Question,
    /// Any message that contains the words, even to deny them.
    Mention,
}

impl Counts {
    /// Each variant, with its name in scenario files.
    pub(super) const NAMED: [(&str, Self); 5] = [
        ("plain", Self::Plain),
        ("statement", Self::Statement),
        ("inquiry", Self::Inquiry),
        ("question", Self::Question),
        ("mention", Self::Mention),
    ];
}

/// Whether `text` has the whole word or phrase `wanted`, whatever the case and punctuation.
fn mentions(text: &str, wanted: &str) -> bool {
    let words = |text: &str| -> String {
        let words = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|w| !w.is_empty());
        words
            .map(|word| format!(" {} ", word.to_uppercase()))
            .collect()
    };
    let wanted = words(wanted);
    !wanted.is_empty() && words(text).contains(&wanted)
}
