//! An entry in a game's table of commands.

use super::{Args, abbreviates};

/// One command. Parsing, HELP and the reference all read its entry.
pub(crate) struct Command<P> {
    pub name: &'static str,
    /// Its name and arguments, as HELP shows them.
    pub usage: &'static str,
    /// Another name for it.
    pub alias: Option<&'static str>,
    pub help: &'static str,
    pub example: &'static str,
    /// Game-specific data: the handler, and who may use the command.
    pub policy: P,
}

impl<P> Command<P> {
    /// A command whose name is the first word of `usage`.
    pub(crate) const fn new(usage: &'static str, policy: P) -> Self {
        let mut length = 0;
        while length < usage.len() && usage.as_bytes()[length] != b' ' {
            length += 1;
        }
        let name = usage.split_at(length).0;
        Self {
            name,
            usage,
            alias: None,
            help: "",
            example: name,
            policy,
        }
    }

    pub(crate) const fn help(mut self, help: &'static str) -> Self {
        self.help = help;
        self
    }

    /// Replaces the default example, which is the bare name.
    pub(crate) const fn example(mut self, example: &'static str) -> Self {
        self.example = example;
        self
    }

    pub(crate) const fn alias(mut self, alias: &'static str) -> Self {
        self.alias = Some(alias);
        self
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> + use<P> {
        [self.name].into_iter().chain(self.alias)
    }

    /// Whether a typed word means this command.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        self.names().any(|name| abbreviates(word, name))
    }

    /// The help text, followed by any alias.
    pub(crate) fn about(&self) -> String {
        let alias = self.alias.map(|alias| format!(" Also called {alias}."));
        format!("{}{}", self.help, alias.unwrap_or_default())
    }

    /// The start of its row in a Markdown table.
    pub(crate) fn row(&self) -> String {
        let [usage, about] = [self.usage, &self.about()].map(|cell| cell.replace('|', "\\|"));
        format!("| `{usage}` | {about} |")
    }

    /// A reader for what was typed after its name.
    pub(crate) fn args<'a, E: From<String>>(&self, typed: &'a str) -> Args<'a, E> {
        Args::new(self.name, self.usage, typed)
    }
}

pub(crate) fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}
