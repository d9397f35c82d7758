//! The byte strings of a terminal type: what its keys send, and the codes that work its screen.

use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use serde::Deserialize;

const MAX_LENGTH: usize = 128;
const MAX_PADDING_MS: u64 = 1000;
/// In a key's sequence, this stands for any one byte.
const ANY: &str = "{any}";

/// A sequence that a terminal sends, or a list of characters. `None` matches any byte.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Bytes(Vec<Option<u8>>);

impl Bytes {
    /// How many bytes it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One of its bytes, unless that may be any.
    pub fn byte(&self, index: usize) -> Option<u8> {
        *self.0.get(index)?
    }

    /// Where a byte first comes in it.
    pub fn position(&self, byte: u8) -> Option<usize> {
        self.0.iter().position(|&own| own == Some(byte))
    }

    /// Whether `bytes` are the same as far as both go.
    pub fn agrees_with(&self, bytes: &[u8]) -> bool {
        (self.0.iter().zip(bytes)).all(|(own, byte)| own.is_none_or(|own| own == *byte))
    }

    /// Whether `bytes` start with all of it.
    pub fn is_start_of(&self, bytes: &[u8]) -> bool {
        self.len() <= bytes.len() && self.agrees_with(bytes)
    }
}

impl TryFrom<String> for Bytes {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let parts = text
            .split(ANY)
            .map(|part| Ok(latin1(part)?.into_iter().map(Some).collect()));
        let parts: Vec<Vec<_>> = parts.collect::<Result<_>>()?;
        ensure!(
            parts.len() <= MAX_LENGTH,
            "a sequence has at most {MAX_LENGTH} bytes"
        );
        Ok(Self(parts.join(&None)))
    }
}

fn latin1(text: &str) -> Result<Vec<u8>> {
    let bytes = text
        .chars()
        .map(|c| u8::try_from(c).ok())
        .collect::<Option<Vec<_>>>();
    let bytes = bytes.context("each character must be one byte, from \\x00 to \\xff")?;
    ensure!(
        bytes.len() <= MAX_LENGTH,
        "a sequence has at most {MAX_LENGTH} bytes"
    );
    Ok(bytes)
}

/// Something to send. `%d` takes a number in digits and `%c` as one byte, and `$<5>` at the end is the
/// milliseconds that the terminal needs to obey. It is empty if the terminal has no such code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Code {
    template: Vec<u8>,
    delay: Duration,
}

impl Code {
    /// A code that needs no time.
    pub fn of(template: &str) -> Self {
        Self {
            template: template.into(),
            delay: Duration::ZERO,
        }
    }

    /// Whether the terminal lacks it.
    pub fn is_empty(&self) -> bool {
        self.template.is_empty()
    }

    /// How long the terminal needs to obey it.
    pub fn delay(&self) -> Duration {
        self.delay
    }

    /// Its bytes with these numbers, then enough NULs to cover its delay if each lasts `pad_time`.
    pub fn fill(&self, numbers: &[usize], pad_time: Duration) -> Vec<u8> {
        let (mut bytes, mut numbers, mut rest) = (Vec::new(), numbers, &self.template[..]);
        while let [first, tail @ ..] = rest {
            rest = tail;
            match (first, tail, numbers) {
                (b'%', [form @ (b'c' | b'd'), tail @ ..], [number, others @ ..]) => {
                    match form {
                        b'c' => bytes.push(*number as u8),
                        _ => bytes.extend(number.to_string().bytes()),
                    }
                    (rest, numbers) = (tail, others);
                }
                _ => bytes.push(*first),
            }
        }
        if !pad_time.is_zero() {
            let nuls = self.delay.as_nanos().div_ceil(pad_time.as_nanos());
            bytes.resize(bytes.len() + nuls as usize, 0);
        }
        bytes
    }

    fn numbers(&self) -> usize {
        self.template
            .windows(2)
            .filter(|pair| matches!(*pair, b"%c" | b"%d"))
            .count()
    }
}

impl TryFrom<String> for Code {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let padded = text
            .strip_suffix('>')
            .and_then(|text| text.rsplit_once("$<"));
        let (template, millis) = padded.unwrap_or((&text, "0"));
        let millis = millis
            .parse()
            .ok()
            .filter(|&millis| millis <= MAX_PADDING_MS);
        let millis = millis.with_context(|| {
            format!("padding is written $<5>, in milliseconds up to {MAX_PADDING_MS}")
        })?;
        ensure!(
            !template.to_ascii_lowercase().contains("\\e"),
            "write Escape as \\e within double quotes, not single ones"
        );
        Ok(Self {
            template: latin1(template)?,
            delay: Duration::from_millis(millis),
        })
    }
}

/// The codes that work a screen.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Codes {
    /// What `move` and `region` call the top row and the left column.
    pub origin: u8,
    /// Prepares the terminal, whenever it connects.
    pub start: Code,
    /// Goes to the start of the next row.
    pub new_line: Code,
    /// Goes to the start of this row.
    pub r#return: Code,
    /// Erases the character before the cursor.
    pub rub_out: Code,
    /// Rings.
    pub bell: Code,
    /// Clears the screen, and goes to the top.
    pub clear: Code,
    /// Goes to a row and column.
    pub r#move: Code,
    /// Goes up a row.
    pub up: Code,
    /// Goes down a row.
    pub down: Code,
    /// Goes left a column.
    pub left: Code,
    /// Goes left so many columns.
    pub left_by: Code,
    /// Goes right a column.
    pub right: Code,
    /// Goes right so many columns.
    pub right_by: Code,
    /// Erases the rest of the row.
    pub erase_line: Code,
    /// Removes the row, and moves those below it up.
    pub delete_line: Code,
    /// Confines scrolling to a first and last row.
    pub region: Code,
    /// Lets the whole screen scroll.
    pub no_region: Code,
    /// Remembers the cursor's place and attributes.
    pub save: Code,
    /// Goes back to them.
    pub restore: Code,
    /// Turns all attributes off.
    pub plain: Code,
    /// Turns bold on.
    pub bold: Code,
    /// Turns reverse video on.
    pub reverse: Code,
    /// Picks a colour by its ANSI number.
    pub colour: Code,
}

impl Default for Codes {
    fn default() -> Self {
        Self {
            origin: 0,
            start: Code::default(),
            new_line: Code::of("\r\n"),
            r#return: Code::of("\r"),
            rub_out: Code::of("\x08 \x08"),
            bell: Code::of("\x07"),
            clear: Code::default(),
            r#move: Code::default(),
            up: Code::default(),
            down: Code::default(),
            left: Code::default(),
            left_by: Code::default(),
            right: Code::default(),
            right_by: Code::default(),
            erase_line: Code::default(),

            delete_line: Code::default(),
            region: Code::default(),
            no_region: Code::default(),
            save: Code::default(),
            restore: Code::default(),
            plain: Code::default(),
            bold: Code::default(),
            reverse: Code::default(),
            colour: Code::default(),
        }
    }
}

impl Codes {
    pub(super) fn check(&self) -> Result<()> {
        for (name, code, count) in [
            ("move", &self.r#move, 2),
            ("region", &self.region, 2),
            ("left_by", &self.left_by, 1),
            ("right_by", &self.right_by, 1),
            ("colour", &self.colour, 1),
        ] {
            ensure!(
                code.is_empty() || code.numbers() == count,
                "{name} needs {count} of %d or %c"
            );
        }
        for (name, code, needed, other) in [
            ("region", &self.region, "no_region", &self.no_region),
            ("save", &self.save, "restore", &self.restore),
            ("bold", &self.bold, "plain", &self.plain),
            ("reverse", &self.reverse, "plain", &self.plain),
            ("colour", &self.colour, "plain", &self.plain),
        ] {
            ensure!(
                code.is_empty() || !other.is_empty(),
                "{name} needs {needed} too"
            );
        }
        ensure!(
            !self.new_line.is_empty() && !self.rub_out.is_empty(),
            "new_line and rub_out cannot be empty"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_padding_are_filled_in() {
        let code = Code::try_from("<%d;%c%$<5>".to_owned()).unwrap();
        assert_eq!(code.fill(&[12, 65], Duration::ZERO), b"<12;A%");
        assert_eq!(
            code.fill(&[1, 66], Duration::from_millis(2)),
            b"<1;B%\0\0\0"
        );
    }
}
