//! Problems in a file that do not stop it from being played.

use std::fmt::Display;

use anyhow::{Result, ensure};

/// How many faults, or warnings, `check` lists at once.
const LISTED: usize = 20;

/// How many faults the GM is told of as a game starts.
const TOLD: usize = 3;

/// Problems in a playable file. Each entry starts with its `file:line`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// Parts that can never work.
    pub faults: Vec<String>,
    /// Parts that look like mistakes, but may be deliberate.
    pub warnings: Vec<String>,
}

impl Findings {
    pub(crate) fn fault(&mut self, place: &str, why: impl Display) {
        self.faults.push(format!("{place}: {why}"));
    }

    /// Records a fault for something that can never happen in play.
    pub(crate) fn never(&mut self, place: &str, why: &str) {
        self.fault(place, format_args!("this can never happen: {why}"));
    }

    pub(crate) fn warn(&mut self, place: &str, why: impl Display) {
        self.warnings.push(format!("{place}: warning: {why}"));
    }

    /// An error that lists the faults, if there are any.
    pub fn ensure_sound(&self) -> Result<()> {
        ensure!(
            self.faults.is_empty(),
            "{}",
            list(&self.faults, LISTED).trim_end()
        );
        Ok(())
    }

    /// The warnings, as whole lines.
    pub fn list_warnings(&self) -> String {
        list(&self.warnings, LISTED)
    }

    /// The first few faults, or an empty string. Faults give the plot away, so only the GM sees them.
    pub fn for_gm(&self) -> String {
        if self.faults.is_empty() {
            return String::new();
        }
        let faults = list(&self.faults, TOLD);
        format!("It can be played, but `bridgecrew check` finds parts that cannot work:\n{faults}")
    }
}

fn list(entries: &[String], most: usize) -> String {
    let more = entries.len().saturating_sub(most);
    let rest = (more > 0).then(|| format!("and {more} more"));
    let lines = entries.iter().take(most).chain(&rest);
    lines.map(|line| format!("{line}\n")).collect()
}
