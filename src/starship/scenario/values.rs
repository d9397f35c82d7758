//! Values that check themselves as they are read, so that a fault is reported at its own line.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, Visitor};
use toml::Spanned;

use crate::common::text;
use crate::starship::sim::{Heading, Position, Stardate};

/// A whole number from `LOW` to `HIGH`. The limits also keep the rules' arithmetic from overflowing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Whole<const LOW: u32, const HIGH: u32>(pub u32);

/// EU.
pub(super) type Energy = Whole<0, 1_000_000>;
/// DV, or hit points.
pub(super) type Points = Whole<0, 100_000>;
/// TSU.
pub(super) type Distance = Whole<0, 999_999>;
/// TSU a turn.
pub(super) type Speed = Whole<0, 1000>;
/// People.
pub(super) type Count = Whole<0, 5000>;
pub(super) type Turns = Whole<0, 1000>;
/// An echo, or a change in one.
pub(super) type Echo = Whole<0, 1000>;
pub(crate) type Percent = Whole<0, 100>;
/// Tenths of a degree.
pub(super) type Angle = Whole<0, 3599>;

impl<const LOW: u32, const HIGH: u32> Default for Whole<LOW, HIGH> {
    fn default() -> Self {
        Self(LOW)
    }
}

impl Angle {
    pub(crate) fn heading(self) -> Heading {
        Heading::new(self.0 as i32)
    }
}

impl<'de, const LOW: u32, const HIGH: u32> Deserialize<'de> for Whole<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self::default())
    }
}

impl<const LOW: u32, const HIGH: u32> Visitor<'_> for Whole<LOW, HIGH> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {LOW} to {HIGH}")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self, E> {
        let fitting = u32::try_from(value)
            .ok()
            .filter(|v| (LOW..=HIGH).contains(v));
        (fitting.map(Self)).ok_or_else(|| E::invalid_value(de::Unexpected::Signed(value), &self))
    }
}

/// The number given, or else `default`.
pub(crate) fn or<const LOW: u32, const HIGH: u32>(
    value: Option<Whole<LOW, HIGH>>,
    default: u32,
) -> u32 {
    value.map_or(default, |whole| whole.0)
}

/// A number from 0 to 100, kept in hundredths.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Hundredths(pub u32);

impl TryFrom<f64> for Hundredths {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        if value == 0.0 || (0.01..=100.0).contains(&value) {
            return Ok(Self((value * 100.0).round() as u32));
        }
        Err("expected 0, or a number from 0.01 to 100")
    }
}

/// A word that officers type or that names something, in ASCII capitals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Word(pub String);

/// A [`Word`], with its place in the file.
pub(crate) type Name = Spanned<Word>;

impl TryFrom<String> for Word {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let word = text::printable(&typed).trim().to_ascii_uppercase();
        if text::is_name(&word) {
            return Ok(Self(word));
        }
        Err(format!(
            "`{typed}` cannot be typed as a name: start with a letter, and use only letters, \
             digits, _ and -"
        ))
    }
}

/// Text for a terminal, in ASCII, with its line breaks.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Prose(pub String);

impl Prose {
    /// The length limit, which is several screens. More would tie up a slow terminal for minutes.
    const MAX: usize = 8000;

    /// The text on one line.
    pub(crate) fn line(&self) -> String {
        self.0.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Prose {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let lines: Vec<_> = typed.trim_end().lines().map(text::printable).collect();
        let text = lines.join("\n");
        if text.len() > Self::MAX {
            return Err(format!("text is limited to {} characters", Self::MAX));
        }
        Ok(Self(text))
    }
}

/// `"x.y"`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Location(pub Position);

impl<'de> Deserialize<'de> for Location {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "a location in quotes, from \"1.1\" to \"999999.999999\"";
        let quoted = Quoted(expected, Position::parse);
        deserializer.deserialize_str(quoted).map(Self)
    }
}

/// `"days.thousandths"`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Date(pub Stardate);

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let quoted = Quoted(
            "a stardate in quotes, such as \"2741.500\"",
            Stardate::parse,
        );
        deserializer.deserialize_str(quoted).map(Self)
    }
}

/// Reads a string that looks like a number. If the quotes are missing, the error asks for them.
struct Quoted<T>(&'static str, fn(&str) -> Option<T>);

impl<T> Visitor<'_> for Quoted<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.1(text.trim()).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

/// One name, or a list of them.
#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Many(Option<Spanned<Words>>);

#[derive(Debug)]
struct Words(Vec<Word>);

impl Many {
    /// Each name, with the whole list's location in the file.
    pub(super) fn names(&self) -> impl Iterator<Item = Name> {
        let lists = self.0.iter();
        lists.flat_map(|list| {
            list.get_ref()
                .0
                .iter()
                .map(|word| Spanned::new(list.span(), word.clone()))
        })
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Words {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name in quotes, or a list of them")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self(vec![
            Word::try_from(text.to_owned()).map_err(E::custom)?,
        ]))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Self)
    }
}
