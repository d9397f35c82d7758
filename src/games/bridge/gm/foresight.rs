//! Predicts from a script's lines whether it could REWIND, and so needs autosaves.

use crate::contract::SeatId;
use crate::games::bridge::commands;
use crate::games::bridge::seats::macros;

/// Whether these lines, typed in order, could give a REWIND. It may say yes wrongly, but never no.
///
/// Only a line at the GM's desk can rewind; a scenario's events cannot.
pub fn may_rewind(lines: &[(SeatId, String)]) -> bool {
    let mut is_lent = false;
    lines.iter().any(|(seat, line)| {
        let at_desk = is_lent || matches!(seat, SeatId::Gm(_));
        is_lent |= at_desk && may_give(line, "GMGM");
        at_desk && may_give(line, "REWIND")
    })
}

/// Whether a line could run `command`. Any macro could, since its text may come from a file.
fn may_give(line: &str, command: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let is = |place: usize, name: &str| {
        let found = words.get(place).and_then(|word| commands::find(word));
        found.is_some_and(|found| found.name == name)
    };
    macros::recall(line.trim()).is_some() || is(0, command) || (is(0, "AS") && is(2, command))
}
