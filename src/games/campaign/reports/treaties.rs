//! How a side stands with the others, and what they have sent it.

use crate::common::document::Document;
use crate::games::campaign::war::{Letter, View};

pub(crate) fn letter(view: View, letter: &Letter) -> String {
    format!("From {}: {}", view.side_name(letter.from), letter.text)
}

pub(crate) fn treaties(view: View) -> Document {
    let standings = view.others().map(|side| {
        let (treaty, ours) = (view.treaty(side), view.side.offers.get(&side).copied());
        let state = treaty.map_or("At war.".to_owned(), |treaty| match treaty.until {
            None if ours.is_some() => format!(
                "We have had {} since turn {}.",
                treaty.pact.name(),
                treaty.signed
            ),
            _ => format!("We have {} until this turn ends.", treaty.pact.name()),
        });
        let ours = ours
            .filter(|_| ours > treaty.map(|treaty| treaty.pact))
            .map(|pact| format!(" We offer {}.", pact.name()));
        let theirs = view
            .offer_from(side)
            .map(|pact| format!(" They offer {}.", pact.name()));
        Document::labelled(
            format!("{:9} ", view.side_name(side)),
            String::from_iter([Some(state), ours, theirs].into_iter().flatten()),
        )
    });
    let mail = view
        .side
        .mail
        .iter()
        .map(|mail| Document::labelled(format!("Turn {:<4} ", mail.turn), letter(view, mail)));
    standings.chain(mail).collect()
}
