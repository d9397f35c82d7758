//! Flags that are set and never read, or read and never set. Either may be meant for the GM.

use std::collections::{BTreeMap, BTreeSet};

use super::cast::Cast;
use crate::shell::suggest;
use crate::starship::scenario::{Findings, When};

/// How many unread flags get a spelling suggestion, which is slow to find.
const GUESSED: usize = 20;

pub(super) fn vet(cast: &Cast, findings: &mut Findings) {
    let mut read = BTreeMap::new();
    for when in cast.plot.conditions() {
        for part in when.value.parts() {
            if let When::Flag(flag) = part {
                read.entry(flag.as_str()).or_insert(&when.place);
            }
        }
    }
    let drawn = cast
        .plot
        .draws
        .iter()
        .flatten()
        .chain(&cast.plot.remembers.flags)
        .map(String::as_str);
    let raised = cast.all_effects().flat_map(|effect| effect.turns("ON"));
    let set: BTreeSet<_> = drawn.chain(raised).collect();
    let mut unread = BTreeSet::new();
    for effect in cast.all_effects() {
        // A DRAW needs flags that nothing reads, for the times when nothing is to happen.
        if let Some(flag) = effect
            .turns("ON")
            .chain(effect.turns("OFF"))
            .next()
            .filter(|_| effect.verb == "FLAG")
            && !read.contains_key(flag)
            && !cast.plot.remembers.flags.iter().any(|kept| kept == flag)
            && unread.insert(flag)
        {
            let guess = match unread.len() {
                ..=GUESSED => suggest(flag, read.keys().copied()),
                _ => String::new(),
            };
            let why = format!("no condition reads the flag {flag}.{guess}");
            findings.warn(&effect.written.place, why);
        }
    }
    for (flag, place) in read.iter().filter(|(flag, _)| !set.contains(*flag)) {
        findings.warn(place, format!("nothing turns the flag {flag} on."));
    }
}
