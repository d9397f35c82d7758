//! The GM's voice: other ships' messages, the news, and the ship's computer.

use crate::common::document::Document;
use crate::contract::{Station, Tone};
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, gm, gm_or_plot};
use crate::games::bridge::gm::desk::Handled;
use crate::games::bridge::{Bridge, reports};
use crate::starship::scenario::{MAX_RECORD, Record};
use crate::starship::sim::ShipId;

const MAX_LINES: usize = 99;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("ALLOW number [text]", allow)
        .help("Lets the script answer a message in the inbox, and act on it. With text, the \
               script hears that instead.")
        .example("ALLOW 1"),
    gm_or_plot("COMP record [line text | LOCK | UNLOCK | KEYS words]", computer)
        .help("Shows a computer record, writes one of its lines (0 is the title), locks or \
               unlocks it, or sets its search keys.")
        .example("COMP 3 UNLOCK").informing(),
    gm_or_plot("IMIT from to message", imitate)
        .help("Sends a crew's ship a message from another ship.")
        .example("IMIT K1 F0 Turn back now").informing(),
    gm("INBOX", |line| line.end()?.reveal(inbox))
        .help("Lists the players' messages that have had no answer, only a stock one, or were \
               asked again."),
    gm_or_plot("NEWS text", news)
        .help("Sets what every ship answers to NEWS, and tells COMMS that there is some.")
        .example("NEWS The clans are gathering at Menkent"),
    gm_or_plot("NOTIFY station|ALL|CONSOLE text", notify)
        .help("Tells one officer, everybody, or the main console something directly.")
        .example("NOTIFY ENG The port engine smells of burning").informing(),
    gm("REPLY number [text]", reply)
        .help("Answers a message in the inbox as the ship that it was sent to. With no text, \
               drops it.")
        .example("REPLY 1 We will think about it"),
    gm("VOICE ship ON|OFF", voice)
        .help("Takes over a ship's voice: all messages to it come to the inbox and not to the \
               script, and only you hear what it would have said.")
        .example("VOICE K1 ON"),
];

enum Edit<'a> {
    Line(usize, &'a str),
    Lock(bool),
    Keys(&'a str),
}

fn computer(mut line: Line) -> Done {
    let number = line.number("a record's number", 0..=MAX_RECORD)?;
    let edit = line.maybe(|line| {
        Ok(if line.skip("LOCK") {
            Edit::Lock(true)
        } else if line.skip("UNLOCK") {
            Edit::Lock(false)
        } else if line.skip("KEYS") {
            Edit::Keys(line.text("some keys")?)
        } else {
            let place = line.number("LOCK, UNLOCK, KEYS or a line's number", 0..=MAX_LINES)?;
            Edit::Line(
                place,
                line.maybe(|line| line.text("text"))?.unwrap_or_default(),
            )
        })
    })?;
    let mut call = line.end()?;
    let records = &mut call.game.crew_mut().records;
    let place = match (
        records.binary_search_by_key(&number, |record| record.number),
        &edit,
    ) {
        (Ok(place), _) => place,
        (Err(place), Some(Edit::Line(..))) => {
            let (title, keys, text) = ("Untitled".to_owned(), Vec::new(), String::new());
            records.insert(
                place,
                Record {
                    number,
                    title,
                    keys,
                    text,
                    locked: false,
                },
            );
            place
        }
        (Err(_), _) => {
            return refuse(format!(
                "There is no record {number}. To start it: COMP {number} 0 title"
            ));
        }
    };
    let record = &mut records[place];
    let was_locked = record.locked;
    match edit {
        Some(Edit::Line(0, title)) => record.title = title.to_owned(),
        Some(Edit::Line(place, text)) => {
            let mut lines: Vec<_> = record.text.lines().collect();
            lines.resize(lines.len().max(place), "");
            lines[place - 1] = text;
            record.text = lines.join("\n");
        }
        Some(Edit::Lock(locked)) => record.locked = locked,
        Some(Edit::Keys(keys)) => {
            record.keys = keys.split_whitespace().map(str::to_owned).collect()
        }
        None => {}
    }
    let shown = format!(
        "{}{}",
        if record.locked { "LOCKED " } else { "" },
        reports::record(record)
    );
    if was_locked && !record.locked {
        call.game.tell(
            &[Station::Comp],
            Tone::Alert,
            &format!("Record {number} has been unlocked. GET {number} shows it."),
        );
    }
    call.reply(shown)
}

fn imitate(mut line: Line) -> Done {
    let (from, to) = (line.any_ship()?, line.any_ship()?);
    if !line.game().universe[to].manned && !line.game().is_plot {
        return Err(line.mistake(format!(
            "Only a crew's ship, such as {}, has anyone to read it.",
            line.game().ship().id
        )));
    }
    let message = line.text("a message")?;
    let mut call = line.end()?;
    if !call.game.is_plot {
        return speak(call, from, to, message);
    }
    if !call.game.universe[from].destroyed {
        let ship = call.game.crews[call.game.crew_addressed_as(to).0].ship;
        call.game.for_ship(ship, |game| game.voice(from, message));
    }
    Ok(())
}

/// Sends the GM's own words.
fn speak(mut call: Call, from: ShipId, to: ShipId, message: &str) -> Done {
    let crew = call.game.crew_addressed_as(to);
    call.reply(format!("Sent, from {}.", call.game.universe[from].id))?;
    call.game.for_crew(crew).post(from, message);
    Ok(())
}

fn inbox(game: &Bridge) -> Document {
    let lines = game.desk.inbox.iter().map(|letter| {
        let [from, to] = [letter.from, letter.to].map(|ship| &game.universe[ship].id);
        let times = (letter.times > 1).then(|| format!("{} times", letter.times));
        let remarks = times.as_deref().into_iter().chain(letter.handled.remark());
        let remarks: String = remarks.map(|remark| format!(" ({remark})")).collect();
        Document::labelled(
            format!("{:4} ", letter.number),
            format!("{from} to {to}{remarks}: {}", letter.text),
        )
    });
    Document::from_iter(lines).or("The inbox is empty.")
}

/// Reads a message's number, and returns its index in the inbox.
fn letter(line: &mut Line) -> Done<usize> {
    let number = line.number("a message's number", 0..=999_999)?;
    let place = line
        .game()
        .desk
        .inbox
        .iter()
        .position(|letter| letter.number == number);
    place.ok_or_else(|| Stop::Unparsed(format!("There is no message {number}. INBOX lists them.")))
}

fn allow(mut line: Line) -> Done {
    let place = letter(&mut line)?;
    let text = line.maybe(|line| line.text("a message"))?;
    let mut call = line.end()?;
    let game = &mut call.game;
    let letter = game.desk.inbox[place].clone();
    let number = letter.number;
    let (crew, text) = (
        game.crew_addressed_as(letter.from),
        text.unwrap_or(&letter.text),
    );
    if let Some((answer, text)) = game.for_crew(crew).answer_in(letter.to, text) {
        game.desk.inbox.remove(place);
        game.for_crew(crew).answer(letter.to, answer, &text);
        return call.reply(format!("Message {number} is taken as answer {answer}."));
    }
    let reply = match game.for_crew(crew).respond(letter.to, text) {
        (_, Handled::Not) => {
            return refuse(format!(
                "The script has nothing to say to that. To answer: REPLY {number} text"
            ));
        }
        (Some(_), _) if game.universe[letter.to].manned => {
            return refuse(format!(
                "The script cannot act on that. To put it plainly: ALLOW {number} text"
            ));
        }
        (Some(answer), _) => {
            game.for_crew(crew).post(letter.to, &answer);
            game.said(letter.to, letter.from, &answer)
        }
        (None, _) => format!("The script has message {number}, and acts on it at the next turn."),
    };
    game.desk.inbox.remove(place);
    call.reply(reply)
}

fn reply(mut line: Line) -> Done {
    let place = letter(&mut line)?;
    let number = line.game().desk.inbox[place].number;
    let text = line.maybe(|line| line.text("a message"))?;
    let mut call = line.end()?;
    match (call.game.desk.inbox.remove(place), text) {
        (Some(letter), Some(text)) => speak(call, letter.to, letter.from, text),
        _ => call.reply(format!("Message {number} dropped.")),
    }
}

fn news(mut line: Line) -> Done {
    let text = line.text("the news")?;
    let mut call = line.end()?;
    call.game.progress.news = Some(text.to_owned());
    call.game.for_each_crew(|game| {
        game.tell(
            &[Station::Comms],
            Tone::Notice,
            "There is fresh news on the air. SEND any ship NEWS to hear it.",
        )
    });
    call.reply("That is now the news.")
}

#[derive(Clone, Copy)]
enum Hearer {
    Officer(Station),
    Everybody,
    Console,
}

fn notify(mut line: Line) -> Done {
    let officers = Station::ALL.map(|station| (station.code(), Hearer::Officer(station)));
    let hearer = line.keyword(
        &[
            &officers[..],
            &[("ALL", Hearer::Everybody), ("CONSOLE", Hearer::Console)],
        ]
        .concat(),
    )?;
    let text = line.text("some text")?;
    let mut call = line.end()?;
    match hearer {
        Hearer::Officer(station) => call.game.tell(&[station], Tone::Alert, text),
        Hearer::Everybody => {
            call.tell_others(call.game.aboard(), Tone::Alert, text);
            call.game.headline(text);
        }
        Hearer::Console => call.game.headline(text),
    }
    call.reply("Told.")
}

fn voice(mut line: Line) -> Done {
    let (ship, on) = (line.any_ship()?, line.switch()?);
    let mut call = line.end()?;
    let id = &call.game.universe[ship].id;
    let reply = match on {
        true => {
            format!("You speak for {id}, with REPLY and IMIT. ALLOW hands a message to the script.")
        }
        false => format!("{id} speaks for itself."),
    };
    if on {
        call.game.desk.voiced.insert(ship)
    } else {
        call.game.desk.voiced.remove(&ship)
    };
    call.reply(reply)
}
