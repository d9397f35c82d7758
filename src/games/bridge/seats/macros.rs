//! An officer's ten macros.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::contract::MAX_LINE;

/// Commands recalled by a digit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Macros(pub BTreeMap<u8, String>);

/// The macro that a line recalls, and the rest of the line.
pub(crate) fn recall(line: &str) -> Option<(u8, &str)> {
    let number = line.chars().next()?.to_digit(10)?;
    let rest = &line[1..];
    // 900 is a mistake for COURSE 900, not macro 9 with an argument.
    (!rest.starts_with(|c: char| c.is_ascii_digit() || c == '.')).then_some((number as u8, rest))
}

impl Macros {
    /// The command that `line` stands for: itself, unless it recalls a macro.
    pub(crate) fn expand(&self, line: &str) -> Result<String, String> {
        let Some((number, rest)) = recall(line) else {
            return Ok(line.to_owned());
        };
        let text = (self.0.get(&number))
            .ok_or_else(|| format!("Macro {number} is not set. To set it: MACRO {number} RECON"))?;
        let words: Vec<_> = [&line[..1]]
            .into_iter()
            .chain(rest.split_whitespace())
            .collect();
        let mut pieces = text.split('%');
        let mut command = pieces.next().unwrap_or_default().to_owned();
        let mut used = 0;
        for piece in pieces {
            let Some(index) = piece.chars().next().and_then(|c| c.to_digit(10)) else {
                command = command + "%" + piece;
                continue;
            };
            let missing = || format!("Macro {number} needs a word for %{index}: it is {text}");
            command = command + words.get(index as usize).ok_or_else(missing)? + &piece[1..];
            used = used.max(index as usize);
        }
        if let Some(extra) = words.get(used + 1) {
            Err(format!(
                "Macro {number} has no use for {extra}: it is {text}"
            ))
        } else if recall(&command).is_some() {
            Err(NESTED.to_owned())
        } else if command.len() > MAX_LINE {
            Err(format!(
                "Macro {number} came to over {MAX_LINE} characters, so it was not run."
            ))
        } else {
            Ok(command)
        }
    }
}

/// The refusal for a macro that starts with a digit.
pub(crate) const NESTED: &str = "A macro cannot call a macro. Give it the command itself.";

/// The MACLIST report.
impl fmt::Display for Macros {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("You have no macros. To set one: MACRO 1 RECON");
        }
        (self.0.iter()).try_for_each(|(number, text)| writeln!(f, "{number} {text}"))
    }
}
