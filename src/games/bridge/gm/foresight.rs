//! What lines can come to, known before any is typed.

use crate::contract::SeatId;
use crate::games::bridge::commands;
use crate::games::bridge::seats::macros;

/// Whether typing these lines, in this order, could give a REWIND. It errs only toward yes.
///
/// Nothing but a line at the GM's desk can: a scenario's events have no such power.
pub fn may_rewind(lines: &[(SeatId, String)]) -> bool {
    let mut is_lent = false;
    lines.iter().any(|(seat, line)| {
        let at_desk = is_lent || matches!(seat, SeatId::Gm(_));
        is_lent |= at_desk && may_give(line, "GMGM");
        at_desk && may_give(line, "REWIND")
    })
}

/// A macro may hold any command, since it can come from a file.
fn may_give(line: &str, command: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let is = |place: usize, name: &str| {
        let found = words.get(place).and_then(|word| commands::find(word));
        found.is_some_and(|found| found.name == name)
    };
    macros::recall(line.trim()).is_some() || is(0, command) || (is(0, "AS") && is(2, command))
}
