//! Messages to and from other ships.

use crate::cells;
use crate::common::document::{Document, Table, left, remark, right};
use crate::contract::Station;
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, officer, station};
use crate::games::bridge::queue::QUEUE_LENGTH;
use crate::games::bridge::view::OpenQuestion;
use crate::starship::sim::ShipId;

const SILENCED: &str = "Our COMMS is damaged, and can send nothing until DC has restored it.";
const UNASKED: &str = "Nobody is waiting for an answer. SEND says anything to any ship.";

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Comms], "ANSWER [number]", answer)
        .help("Gives the captain's answer to a ship's question, or lists the answers. With an \
               automatic COMMS, any officer may.")
        .example("ANSWER").personal().for_the_captain(),
    station(&[Station::Comms], "DELETE message_number", delete)
        .help("Removes a message from the queue, which holds twenty.")
        .example("DELETE 1"),
    station(&[Station::Comms], "QUEUE", queue)
        .help("Lists the messages received, and which have been read."),
    officer("READ message_number", read)
        .help("Shows a message from the queue.")
        .example("READ 1"),
    station(&[Station::Comms], "SCREEN [message_number|OFF]", screen)
        .help("Puts a message, or else the latest, on the main console for the captain.")
        .example("SCREEN 1"),
    station(&[Station::Comms], "SEND ship_id message", send)
        .help("Sends one line to a ship. ID, HELLO, QUERY, NEWS and STATUS are answered at once; \
               the rest may take the GM a moment.")
        .example("SEND F1 STATUS"),
];

/// Reads a message's number, and returns its index in the queue.
fn message(line: &mut Line) -> Done<usize> {
    let number = line.number("a message's number", 0..=999_999)?;
    let place = line
        .game()
        .crew()
        .queue
        .held
        .iter()
        .position(|signal| signal.number == number);
    place.ok_or_else(|| {
        Stop::Unparsed(format!(
            "There is no message {number}. COMMS can list them with QUEUE."
        ))
    })
}

fn read(mut line: Line) -> Done {
    let place = message(&mut line)?;
    let mut call = line.end()?;
    let signal = &mut call.game.crew_mut().queue.held[place];
    signal.read = true;
    let text = format!(
        "Message {} from {}, stardate {}\n{}",
        signal.number, signal.from, signal.stardate, signal.text
    );
    call.reply(text)
}

fn answer(mut line: Line) -> Done {
    let number = line.maybe(|line| line.number("an answer's number", 1..=999))?;
    let view = line.game().view();
    let questions: Vec<_> = view.questions().collect();
    let list = |question: &OpenQuestion| {
        format!(
            "{}: {}\n{}",
            view.id_of(question.from),
            question.text,
            question.list()
        )
    };
    let listed = Vec::from_iter(questions.iter().map(list)).join("\n");
    let chosen = questions.iter().find_map(|question| {
        let (number, text) = question
            .answers
            .iter()
            .find(|answer| Some(answer.0) == number)?;
        Some((question.from, *number, text.to_string()))
    });
    let is_unasked = questions.is_empty();
    drop(questions);
    match (number, chosen) {
        _ if !view.ship().can_talk() => Err(Stop::Unparsed(SILENCED.to_owned())),
        (None, _) if is_unasked => line.end()?.reply(UNASKED),
        (None, _) => line.end()?.reply(listed),
        (_, None) if is_unasked => Err(Stop::Unparsed(UNASKED.to_owned())),
        (Some(number), None) => Err(Stop::Unparsed(format!(
            "There is no answer {number}.\n{listed}"
        ))),
        (_, Some((to, number, text))) => {
            let mut call = line.end()?;
            call.reply(format!("Sent to {}: {text}", call.game.universe[to].id))?;
            call.game.answer(to, number, &text);
            Ok(())
        }
    }
}

fn screen(mut line: Line) -> Done {
    let is_off = line.skip("OFF");
    let place = match is_off {
        true => None,
        false => line
            .maybe(message)?
            .or(line.game().crew().queue.held.len().checked_sub(1)),
    };
    let mut call = line.end()?;
    let crew = call.game.crew_mut();
    crew.screen.clear();
    let Some(signal) = place.map(|place| &mut crew.queue.held[place]) else {
        return call.reply(if is_off {
            "The message is off the screen."
        } else {
            "The queue is empty."
        });
    };
    signal.read = true;
    crew.screen.add(signal.clone());
    let reply = format!(
        "Message {} from {} is on screen.\n{}",
        signal.number, signal.from, signal.text
    );
    call.reply(reply)
}

fn delete(mut line: Line) -> Done {
    let place = message(&mut line)?;
    let mut call = line.end()?;
    let signal = call.game.crew_mut().queue.held.remove(place);
    call.reply(format!("Message {} deleted.", signal.number))?;
    call.game.deliver();
    Ok(())
}

fn queue(line: Line) -> Done {
    line.end()?.report(|view| {
        let queue = &view.crew().queue;
        let rows = queue.held.iter().map(|signal| {
            let status = if signal.read { "Read" } else { "Unread" };
            cells![
                signal.number,
                signal.from,
                signal.stardate,
                status,
                format!("{:.44}", signal.text)
            ]
        });
        let columns = [
            right("Number", 6),
            left("From", 6),
            right("Stardate", 9),
            left("Status", 6),
            remark("Message"),
        ];
        let mut total = format!("{} of {QUEUE_LENGTH} places used", queue.held.len());
        if !queue.waiting.is_empty() {
            total += &format!("; {} more waiting", queue.waiting.len());
        }
        Document::from(Table::new(&columns, rows)) + (total + ".")
    })
}

fn send(mut line: Line) -> Done {
    let ship = line.ship()?;
    let message = line.text("a message")?;
    let mut call = line.end()?;
    can_call(&call, ship)?;
    call.reply(format!("Message sent to {}.", call.game.universe[ship].id))?;
    call.game.hail(ship, message);
    Ok(())
}

pub(super) fn can_call(call: &Call, ship: ShipId) -> Done {
    if ship == call.game.crew().ship {
        refuse(format!("{} is our own ship. Name another.", call.ship().id))
    } else if !call.ship().can_talk() {
        refuse(SILENCED)
    } else {
        Ok(())
    }
}
