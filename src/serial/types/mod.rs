//! Kinds of terminal, as data: their keys, characters, size and codes. `wiring/terminals.md` has the format.

mod code;
mod letters;

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use toml::{Table, Value};

pub use code::{Bytes, Code, Codes};
pub use letters::Letters;

use crate::common::{files, text};

/// The type of a terminal that nobody has described.
pub const DUMB: &str = "dumb";
/// Stands for whatever type the terminal gives when it is asked.
pub const AUTO: &str = "auto";
const MAX_TYPES: usize = 64;
const MAX_NAME: usize = 16;
const SIZES: std::ops::RangeInclusive<usize> = 4..=255;

static SHIPPED: LazyLock<Types> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        r#type: Vec<Table>,
    }
    let text = include_str!("../../../wiring/terminal-types.toml");
    let file: File = files::parse_toml("terminal-types.toml", text).expect("it is tested");
    let mut types = Types(Arc::default());
    for entry in file.r#type {
        types.add(entry).expect("it is tested");
    }
    types
});

/// One kind of terminal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TerminalType {
    /// What TERM TYPE calls it, in lower case.
    pub name: String,
    /// The starts of other names for it, such as a telnet client may give.
    pub also: Vec<String>,
    /// The starts of what it sends when it is asked what it is.
    pub answers: Vec<Bytes>,
    /// Its width.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
    /// Whether a character in the last column starts a new row.
    pub wraps: bool,
    /// Whether it prints on paper.
    pub paper: bool,
    /// Whether it means Ctrl-S and Ctrl-Q as flow control.
    pub xon_xoff: bool,
    /// How it codes the alphabet.
    pub letters: Letters,
    /// ASCII characters that it cannot show.
    pub lacks: Bytes,
    /// What is sent for each of those.
    pub instead: Bytes,
    /// What its keys send.
    pub keys: KeyMap,
    /// What it must be sent.
    pub codes: Codes,
}

impl Default for TerminalType {
    fn default() -> Self {
        Self {
            name: String::new(),
            also: Vec::new(),
            answers: Vec::new(),
            columns: 80,
            rows: 24,
            wraps: true,
            paper: false,
            xon_xoff: true,
            letters: Letters::Ascii,
            lacks: Bytes::default(),
            instead: Bytes::default(),
            keys: KeyMap::default(),
            codes: Codes::default(),
        }
    }
}

/// The sequences that a type's keys send, beyond those that every terminal may use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeyMap {
    /// Ends the line.
    pub enter: Vec<Bytes>,
    /// Erases a character.
    pub erase: Vec<Bytes>,
    /// Erases the line.
    pub erase_line: Vec<Bytes>,
    /// Recalls an older line.
    pub up: Vec<Bytes>,
    /// Recalls a newer line.
    pub down: Vec<Bytes>,
    /// Turns the panel's page.
    pub next_page: Vec<Bytes>,
    /// Draws the screen again.
    pub redraw: Vec<Bytes>,
    /// Does nothing.
    pub ignored: Vec<Bytes>,
}

impl KeyMap {
    /// Each list, in the order of the fields.
    pub fn lists(&self) -> [&[Bytes]; 8] {
        [
            &self.enter,
            &self.erase,
            &self.erase_line,
            &self.up,
            &self.down,
            &self.next_page,
            &self.redraw,
            &self.ignored,
        ]
    }
}

impl TerminalType {
    /// Whether its cursor can be put anywhere on a cleared screen.
    pub fn moves_cursor(&self) -> bool {
        !self.codes.r#move.is_empty() && !self.codes.clear.is_empty()
    }

    fn check(&self) -> Result<()> {
        ensure!(
            text::is_name(&self.name) && self.name.len() <= MAX_NAME && self.name != AUTO,
            "a type needs a name of up to {MAX_NAME} letters and digits, other than {AUTO}"
        );
        ensure!(
            SIZES.contains(&self.columns) && SIZES.contains(&self.rows),
            "columns and rows must be from {} to {}",
            SIZES.start(),
            SIZES.end()
        );
        ensure!(
            self.lacks.len() == self.instead.len(),
            "lacks and instead must be the same length"
        );
        let is_key = |sequence: &Bytes| {
            sequence
                .byte(0)
                .is_some_and(|first| !first.is_ascii_alphanumeric() && first != b' ')
        };
        ensure!(
            self.keys.lists().into_iter().flatten().all(is_key),
            "a key cannot be empty, or start with a letter, digit or space; write Escape as \\e, within double quotes"
        );
        self.codes.check()
    }
}

/// Every type that a host knows. The default is those that ship with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Types(Arc<Vec<(Arc<TerminalType>, Table)>>);

impl Default for Types {
    fn default() -> Self {
        SHIPPED.clone()
    }
}

impl Types {
    /// Adds a file's `[[type]]`, in place of any with the same name.
    pub fn add(&mut self, mut entry: Table) -> Result<()> {
        if let Some(like) = entry.remove("like") {
            let like = self.find(like.as_str().unwrap_or_default())?;
            let base = self.0.iter().find(|(kind, _)| kind.name == like.name);
            entry = inherit(
                base.map(|(_, base)| base.clone()).unwrap_or_default(),
                entry,
            );
        }
        let mut kind: TerminalType =
            (entry.clone().try_into()).map_err(|error| anyhow::anyhow!("{}", error.message()))?;
        kind.name = kind.name.trim().to_ascii_lowercase();
        kind.check()?;

        let all = Arc::make_mut(&mut self.0);
        all.retain(|(other, _)| other.name != kind.name);
        ensure!(
            all.len() < MAX_TYPES,
            "there can be at most {MAX_TYPES} terminal types"
        );
        all.push((Arc::new(kind), entry));
        Ok(())
    }

    /// Each type, in the order that they were added.
    pub fn all(&self) -> impl Iterator<Item = &Arc<TerminalType>> {
        self.0.iter().map(|(kind, _)| kind)
    }

    /// The type that goes by this name, in any letter case. The error lists them all.
    pub fn find(&self, name: &str) -> Result<&Arc<TerminalType>> {
        let name = name.trim().to_ascii_lowercase();
        let fit = |kind: &TerminalType| {
            let names = kind.also.iter().chain([&kind.name]);
            let starts = names.filter(|start| name.starts_with(&start.to_ascii_lowercase()));
            starts
                .map(|start| start.len() + usize::from(kind.name == name))
                .max()
        };
        self.best(fit).with_context(|| {
            format!(
                "there is no terminal type {:.20}; they are {}",
                text::printable(&name),
                self.names()
            )
        })
    }

    /// The type that gives this answer when it is asked what it is.
    pub fn answering(&self, answer: &[u8]) -> Option<&Arc<TerminalType>> {
        self.best(|kind| {
            let starts = kind
                .answers
                .iter()
                .filter(|start| start.is_start_of(answer));
            starts.map(Bytes::len).max()
        })
    }

    /// The types' names, for a message.
    pub fn names(&self) -> String {
        Vec::from_iter(self.all().map(|kind| kind.name.as_str())).join(" ")
    }

    fn best(&self, fit: impl Fn(&TerminalType) -> Option<usize>) -> Option<&Arc<TerminalType>> {
        let fits = self.all().filter_map(|kind| Some((fit(kind)?, kind)));
        fits.max_by_key(|&(fit, _)| fit).map(|(_, kind)| kind)
    }
}

/// `entry`, with whatever it leaves out taken from `base`, apart from what identifies that.
fn inherit(mut base: Table, entry: Table) -> Table {
    base.retain(|key, _| !["name", "also", "answers"].contains(&key));
    for (key, value) in entry {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(old)), Value::Table(new)) => old.extend(new),
            (_, value) => drop(base.insert(key, value)),
        }
    }
    base
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_telnet_finds_the_nearest_type() {
        let types = Types::default();
        let found = ["VT52", "vt520", "XTERM-256COLOR", "wy60", "minitel1b"]
            .map(|name| &*types.find(name).unwrap().name);
        assert_eq!(found, ["vt52", "vt100", "ansi", "wyse50", "minitel"]);
        assert!(
            types
                .find("hp2621")
                .unwrap_err()
                .to_string()
                .contains("dumb vt52 vt100")
        );
    }

    #[test]
    fn an_answer_finds_its_type() {
        let types = Types::default();
        let found = [&b"\x1b/K"[..], b"\x1b[?1;2c", b"\x1b[?64;1;22c"]
            .map(|answer| &*types.answering(answer).unwrap().name);
        assert_eq!(found, ["vt52", "vt100", "ansi"]);
    }
}
