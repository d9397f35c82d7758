//! Messages, truces and alliances.

use super::{
    Command, Reply,
    Run::{Late, Order, Report},
    Words, command,
};
use crate::common::text;
use crate::games::campaign::reports;
use crate::games::campaign::war::{MAX_LETTERS, Pact, SideId, View, War};

const LONGEST_MESSAGE: usize = 200;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("SEND side text", Late(send)).taking_text()
        .help("Sends another side a message, which it gets at once. The computer heeds only TRUCE and ALLY."),
    command("TRUCE side", Order(|war, side, words| offer(war, side, words, Pact::Truce)))
        .help("Offers a truce, or accepts one. It starts before the next move, once both have said so."),
    command("ALLY side", Order(|war, side, words| offer(war, side, words, Pact::Alliance)))
        .help("The same for an alliance, in which both see what either sees, and fight side by side."),
    command("BREAK side", Order(break_off))
        .help("Takes back an offer, or ends a treaty. They are told as this turn ends, and it is war from the next."),
    command("TREATIES", Report(|view, _| Ok(reports::treaties(view))))
        .help("Says how we stand with each side, and repeats the last five turns' messages."),
];

fn other_side(view: View, words: &mut Words) -> Reply<SideId> {
    words.keyword(&Vec::from_iter(
        view.others().map(|side| (view.side_name(side), side)),
    ))
}

fn post(war: &mut War, from: SideId, to: SideId, text: String) -> Reply<()> {
    // Counted by the sender's turn, since the reader's would show whether it is in a battle.
    let turn = war.turn_of(from);
    war[from].sent.retain(|&(when, _)| when == turn);
    if war[from].sent.iter().filter(|sent| sent.1 == to).count() >= MAX_LETTERS {
        return Err(format!(
            "The limit is {MAX_LETTERS} messages and offers to one side in a turn."
        ));
    }
    war[from].sent.push((turn, to));
    war.post(from, to, text);
    Ok(())
}

fn send(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let (to, text) = (
        other_side(war.view(side), words)?,
        text::printable(words.text("a message")?),
    );
    if text.len() > LONGEST_MESSAGE {
        return Err(format!(
            "A message has at most {LONGEST_MESSAGE} characters."
        ));
    }
    post(war, side, to, format!("\"{text}\""))?;
    Ok(match war[to].human {
        true => format!("Sent to {}.", war[to].name),
        false => format!(
            "Sent, but the computer plays {0}, and heeds only TRUCE {0} and ALLY {0}.",
            war[to].name
        ),
    })
}

fn offer(war: &mut War, side: SideId, words: &mut Words, pact: Pact) -> Reply {
    let view = war.view(side);
    let other = other_side(view, words)?;
    let (name, ours) = (view.side_name(other).to_owned(), &view.side.name);
    let (letter, reply) = match (view.treaty(other), view.offer_from(other)) {
        (Some(treaty), _)
            if treaty.pact == pact
                && treaty.until.is_none()
                && view.side.offers.get(&other) == Some(&pact) =>
        {
            return Err(format!("We have {} with {name} already.", pact.name()));
        }
        (_, theirs) if theirs >= Some(pact) => (
            format!("We accept {}.", pact.name()),
            format!("We have accepted {} with {name}.", pact.name()),
        ),
        _ => (
            format!(
                "We offer {}. {} {ours} accepts.",
                pact.name(),
                pact.command()
            ),
            format!("We have offered {name} {}.", pact.name()),
        ),
    };
    post(war, side, other, letter)?;
    war.offer(side, other, Some(pact));
    Ok(reply)
}

fn break_off(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let view = war.view(side);
    let other = other_side(view, words)?;
    let name = view.side_name(other);
    let reply = match view.treaty(other) {
        _ if !view.side.offers.contains_key(&other) => {
            return Err(format!(
                "We have no treaty with {name}, and have offered none."
            ));
        }
        Some(_) => format!(
            "We will be at war with {name} from turn {}.",
            view.turn() + 1
        ),
        None => format!("Our offer to {name} is taken back."),
    };
    war.offer(side, other, None);
    Ok(reply)
}
