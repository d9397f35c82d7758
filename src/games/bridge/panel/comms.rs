//! COMMS's queue, and who is waiting for an answer.

use super::Instruments;
use super::TILE_ROWS;
use super::line::{Line, at_most, gear, hanging, inked, label, or_else, tile};
use crate::contract::panel::{Ink, Panel};
use crate::contract::scene::minutes;
use crate::games::bridge::queue::QUEUE_LENGTH;
use crate::games::bridge::view::{CrewView, OpenQuestion};

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [queue, calls],
    digest,
};

/// The newest first. Only the start of each shows, as in QUEUE, so the rest still takes a READ.
fn messages(view: CrewView) -> Vec<Line> {
    let rows = view.crew().queue.held.iter().rev().map(|signal| {
        let number = format!("{:3}", signal.number);
        let start = match signal.read {
            true => label(number + " "),
            false => Line::default().lamp(Ink::Caution, number + "*"),
        };
        start.plain(format!(" {:6} {:.27}", signal.from, signal.text))
    });
    rows.collect()
}

fn tally(view: CrewView) -> Line {
    let queue = &view.crew().queue;
    let unread = queue.held.iter().filter(|signal| !signal.read).count();
    let line = match view.ship().can_talk() {
        true => inked(
            if unread > 0 { Ink::Caution } else { Ink::Plain },
            format!("{unread} unread"),
        ),
        false => Line::default().lamp(Ink::Danger, "COMMS IS OUT"),
    };
    line.label(format!("  {} of {QUEUE_LENGTH} places", queue.held.len()))
}

fn queue(view: CrewView) -> Panel {
    tile(
        [
            vec![tally(view)],
            at_most(TILE_ROWS - 1, or_else(messages(view), "No messages.")),
        ]
        .concat(),
    )
}

fn waiting(view: CrewView, question: &OpenQuestion) -> Line {
    let time = question.seconds.map(minutes).unwrap_or_default();
    Line::default()
        .lamp(
            Ink::Caution,
            format!("{} wants an ANSWER", view.id_of(question.from)),
        )
        .plain(format!(" {time}"))
}

fn calls(view: CrewView) -> Panel {
    let questions = view.questions().flat_map(|question| {
        let answers = question
            .answers
            .iter()
            .flat_map(|(number, text)| hanging(&format!("{number:2} "), Ink::Plain, text));
        Vec::from_iter([waiting(view, &question)].into_iter().chain(answers))
    });
    let lines = [
        gear(view, &["Jammer"]),
        or_else(questions, "Nobody is waiting for an answer."),
    ];
    tile(at_most(TILE_ROWS, lines.concat()))
}

fn digest(view: CrewView) -> Vec<Line> {
    let questions = view.questions().map(|question| waiting(view, &question));
    questions
        .chain([tally(view)])
        .chain(messages(view))
        .collect()
}
