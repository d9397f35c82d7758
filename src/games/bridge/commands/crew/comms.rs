//! Messages to and from other ships.

use crate::contract::Station;
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, officer, station};
use crate::games::bridge::queue::QUEUE_LENGTH;
use crate::starship::sim::ShipId;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Comms], "DELETE message_number", delete)
        .help("Removes a message from the queue, which holds twenty.")
        .example("DELETE 1"),
    station(&[Station::Comms], "QUEUE", queue)
        .help("Lists the messages received, and which have been read."),
    officer("READ message_number", read)
        .help("Shows a message from the queue.")
        .example("READ 1"),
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
        let mut lines = vec!["Number From    Stardate Status Message".to_owned()];
        lines.extend(queue.held.iter().map(|signal| {
            let status = if signal.read { "Read" } else { "Unread" };
            format!(
                "{:6} {:6} {:>9} {status:6} {:.44}",
                signal.number, signal.from, signal.stardate, signal.text
            )
        }));
        let mut total = format!("{} of {QUEUE_LENGTH} places used", queue.held.len());
        if !queue.waiting.is_empty() {
            total += &format!("; {} more waiting", queue.waiting.len());
        }
        lines.push(total + ".");
        lines.join("\n")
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
        refuse("Our COMMS is damaged, and can send nothing until DC has restored it.")
    } else {
        Ok(())
    }
}
