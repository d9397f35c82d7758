//! Finds entries that are valid, but that play would never use.

use std::collections::BTreeSet;

use super::format::ShipEntry;
use super::source::Source;
use super::values::Prose;
use super::{CrewPlan, Findings};
use crate::contract::MAX_LINE;
use crate::starship::sim::Universe;

/// Only this many of a ship's replies are checked for hiding a later reply.
const COMPARED: usize = 50;

pub(super) fn find(main: &Source, universe: &Universe, crews: &[CrewPlan]) -> Findings {
    let mut findings = Findings::default();
    for (ship, entry) in universe.ships.iter().zip(&main.file.ship) {
        let (place, id) = (main.place(&entry.id), &ship.id);
        if entry.known && !ship.active {
            let why =
                format!("`known` does nothing while {id} is inactive: an event can REVEAL it.");
            findings.warn(&place, why);
        }
        if ship.manned && entry.difficulty.names().next().is_some() {
            findings.warn(&place, "a crew's ship is there at every `difficulty`.");
        }
        replies(main, entry, &mut findings);
    }
    for entry in &main.file.record {
        let is_crews = |id: &String| crews.iter().any(|crew| universe[crew.ship].id == *id);
        if let Some(ship) = entry
            .ship
            .as_ref()
            .filter(|ship| !is_crews(&ship.get_ref().0))
        {
            let why = format!(
                "nobody can read this: no crew starts aboard {}",
                ship.get_ref().0
            );
            findings.fault(&main.place(ship), why);
        }
    }
    findings
}

fn replies(main: &Source, ship: &ShipEntry, findings: &mut Findings) {
    let mut earlier: Vec<BTreeSet<String>> = Vec::new();
    for (index, reply) in ship.replies.iter().enumerate() {
        let words = Vec::from_iter(reply.get_ref().words.iter().map(Prose::line));
        let own: BTreeSet<_> = words.iter().map(|word| word.to_ascii_uppercase()).collect();
        let first = earlier.iter().position(|other| other.is_subset(&own));
        let hidden = first.map(|first| {
            format!(
                "reply {} answers all the same messages, and is tried first",
                first + 1
            )
        });
        earlier.extend((index < COMPARED).then_some(own));
        if let Some(why) = unsayable(&words).or(hidden) {
            let (number, id) = (index + 1, &ship.id.get_ref().0);
            findings.fault(
                &main.place(reply),
                format!("{id} never gives reply {number}: {why}"),
            );
        }
    }
}

/// The reason that no message could contain all of `words`, or `None` if one could.
pub(crate) fn unsayable(words: &[String]) -> Option<String> {
    words.iter().find_map(|word| {
        let letters = |choice: &str| choice.chars().filter(|c| c.is_alphanumeric()).count();
        match word
            .split('|')
            .map(letters)
            .filter(|&count| count > 0)
            .min()
        {
            None => Some(format!(
                "`{word:.20}` has no letter or digit, and only those are matched"
            )),
            Some(count) if count > MAX_LINE => {
                Some(format!("`{word:.20}...` is longer than a line"))
            }
            Some(_) => None,
        }
    })
}
