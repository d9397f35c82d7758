//! Reads the files that users write: scenarios, wiring and scripts.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::common::text;

/// Reads a UTF-8 text file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    read_from(&name, file, limit)
}

/// Reads UTF-8 text of at most `limit` bytes, and strips the byte-order mark that Notepad adds.
pub fn read_from(name: &str, source: impl Read, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    let size = read.with_context(|| format!("cannot read {name}"))?;
    ensure!(
        size as u64 <= limit,
        "{name} is larger than the limit of {} KB",
        limit / 1024
    );
    let text = String::from_utf8(bytes)
        .with_context(|| format!("{name} is not UTF-8 text: save it again as UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// Parses TOML whose keys may be in any letter case. An error names the file and line.
pub fn parse_toml<T: DeserializeOwned>(name: &str, text: &str) -> Result<T> {
    interpret(name, text, table(name, text)?)
}

/// Parses each top-level key, and each `[[entry]]`, as if it were alone in the file.
/// This finds every error, whereas [`parse_toml`] stops at the first.
pub fn parse_toml_entries<T: DeserializeOwned>(
    name: &str,
    text: &str,
) -> Result<impl Iterator<Item = Result<T>>> {
    let mut entries = Vec::new();
    for (key, value) in table(name, text)?.into_inner() {
        let span = value.span();
        match value.into_inner() {
            DeValue::Array(items) => entries.extend(items.into_iter().map(|item| {
                (
                    key.clone(),
                    Spanned::new(item.span(), DeValue::Array([item].into_iter().collect())),
                )
            })),
            other => entries.push((key, Spanned::new(span, other))),
        }
    }
    entries.sort_by_key(|(_, value)| value.span().start);
    Ok(entries.into_iter().map(move |entry| {
        interpret(
            name,
            text,
            Spanned::new(entry.1.span(), [entry].into_iter().collect()),
        )
    }))
}

fn table<'a>(name: &str, text: &'a str) -> Result<Spanned<DeTable<'a>>> {
    let mut table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        fault(
            name,
            text,
            offset,
            pasting_slip(text, offset).unwrap_or(error.message()),
        )
    })?;
    lower_keys(table.get_mut()).map_err(|key| {
        let message = format!("`{}` is given twice", key.get_ref());
        fault(name, text, key.span().start, message)
    })?;
    Ok(table)
}

/// The likely cause of a syntax error at `offset`, if it is a hard-to-see effect of copy and paste.
fn pasting_slip(text: &str, offset: usize) -> Option<&'static str> {
    let (before, after) = text.split_at_checked(offset)?;
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let end = after.find('\n').map_or(text.len(), |end| offset + end);
    let line = text[start..end].trim_end();
    // Only check up to the first ASCII quote or `#`: strings and comments may hold any character.
    let syntax = line.split(['"', '\'', '#']).next()?;
    if line.contains('\r') {
        Some("its lines end in CR alone: save it with Unix or Windows line ends")
    } else if syntax.starts_with("```") {
        Some("this line is a Markdown fence: delete it, and the one at the end")
    } else if syntax.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) {
        Some("these quotes are curly: retype them as plain ones")
    } else if syntax.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        Some("this line has a no-break space: retype its spaces")
    } else {
        None
    }
}

fn interpret<T: DeserializeOwned>(name: &str, text: &str, table: Spanned<DeTable>) -> Result<T> {
    T::deserialize(Deserializer::from(table)).map_err(|error| located(name, text, &error))
}

fn located(name: &str, text: &str, error: &toml::de::Error) -> anyhow::Error {
    let offset = error.span().map_or(0, |span| span.start);
    let message = error.message();
    // Serde's message has the unknown key in backticks, followed by each valid key.
    let mut quoted = message.split('`').skip(1).step_by(2);
    let unknown = quoted
        .next()
        .filter(|_| message.starts_with("unknown field"));
    match unknown.and_then(|key| Some((key, text::nearest(key, quoted)?))) {
        Some((key, likely)) => fault(
            name,
            text,
            offset,
            format!("unknown field `{key}`: did you mean `{likely}`?"),
        ),
        None => fault(name, text, offset, message),
    }
}

/// An error at byte `offset` of a file's text, as `file:line: message` above the line itself.
pub fn fault(name: &str, source: &str, offset: usize, message: impl Display) -> anyhow::Error {
    let breaks = source.bytes().take(offset).filter(|&byte| byte == b'\n');
    let line = breaks.count();
    let quoted = source.lines().nth(line).unwrap_or_default().trim();
    let quoted: String = quoted.chars().take(120).collect();
    // An untrusted file must not put control codes on the host's screen.
    let (message, quoted) = (
        text::printable(&message.to_string()),
        text::printable(&quoted),
    );
    anyhow!("{name}:{}: {message}\n    {quoted}", line + 1)
}

/// Lower-cases every key, or returns the first key that then collides with another.
fn lower_keys(table: &mut DeTable) -> Result<(), Spanned<String>> {
    for (key, mut value) in std::mem::take(table) {
        lower_keys_within(value.get_mut())?;
        let (span, lower) = (key.span(), key.get_ref().to_lowercase());
        let key = Spanned::new(span.clone(), lower.clone().into());
        if table.insert(key, value).is_some() {
            return Err(Spanned::new(span, lower));
        }
    }
    Ok(())
}

fn lower_keys_within(value: &mut DeValue) -> Result<(), Spanned<String>> {
    match value {
        DeValue::Table(table) => lower_keys(table),
        DeValue::Array(items) => {
            (items.iter_mut()).try_for_each(|i| lower_keys_within(i.get_mut()))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    type Table = BTreeMap<String, u32>;

    #[test]
    fn notepads_mark_and_line_ends_and_capitals_change_nothing() {
        let text = read_from("f", "\u{feff}Speed = 4\r\n".as_bytes(), 100).unwrap();
        assert_eq!(parse_toml::<Table>("f", &text).unwrap()["speed"], 4);
    }

    #[test]
    fn an_error_names_the_file_and_line() {
        let error = parse_toml::<Table>("f.toml", "a = 1\nb = \"x\"").unwrap_err();
        assert!(error.to_string().starts_with("f.toml:2: "), "{error}");
    }

    #[test]
    fn what_pasting_does_to_a_file_is_named() {
        for (text, cause) in [
            ("a = 1\nb\u{a0}= 2", "f:2: this line has a no-break space"),
            ("a = \u{201c}x\u{201d}\r\n", "f:1: these quotes are curly"),
            ("```toml\na = 1\n```", "f:1: this line is a Markdown fence"),
            ("a = 1\rb = 2\r", "f:1: its lines end in CR alone"),
        ] {
            let error = parse_toml::<Table>("f", text).unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }

    #[test]
    fn a_key_in_two_cases_is_refused() {
        let error = parse_toml::<Table>("f", "A = 1\na = 2").unwrap_err();
        assert!(error.to_string().contains("`a` is given twice"), "{error}");
    }

    #[test]
    fn an_endless_file_is_refused_at_the_limit() {
        let error = read_from("f", std::io::repeat(b'x'), 2048).unwrap_err();
        assert_eq!(error.to_string(), "f is larger than the limit of 2 KB");
    }
}
