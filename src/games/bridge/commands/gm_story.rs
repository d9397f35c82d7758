//! The GM's control of the plot.

use std::sync::Arc;

use super::{Access, Command};
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::line::{Done, Line};
use crate::games::bridge::{Bridge, reports};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "DEBRIEF",
        access: Access::Gm,
        syntax: "",
        help: "Shows the crew's debrief as it stands.",
        example: "DEBRIEF",
        run: |line| line.end()?.report(reports::debrief),
        ..Command::USUAL
    },
    Command {
        name: "END",
        access: Access::Gm,
        syntax: "WON|LOST text",
        help: "Ends the mission, with a debrief.",
        example: "END WON The convoy is safe",
        run: end,
        ..Command::USUAL
    },
    Command {
        name: "EVENT",
        access: Access::Gm,
        syntax: "[name]",
        help: "Lists the scenario's events, or fires one now.",
        example: "EVENT",
        run: event,
        ..Command::USUAL
    },
    Command {
        name: "FLAG",
        access: Access::GmOrPlot,
        syntax: "[name ON|OFF]",
        help: "Lists the flags that are on, or sets one. Events can wait for them.",
        example: "FLAG TRUCE ON",
        run: flag,
        ..Command::USUAL
    },
    Command {
        name: "NOTES",
        access: Access::Gm,
        syntax: "",
        help: "Shows the scenario's notes for the GM.",
        example: "NOTES",
        run: |line| line.end()?.reveal(notes),
        ..Command::USUAL
    },
];

fn end(mut line: Line) -> Done {
    let place = line.keyword(&[("WON", 0), ("LOST", 1)])?;
    let text = line.text("a sentence on how it ended")?;
    let call = line.end()?;
    let winner: Option<CrewId> = call.game.crew_ids().nth(place);
    call.game.end(winner, text.to_owned());
    Ok(())
}

fn event(mut line: Line) -> Done {
    let plot = Arc::clone(&line.game().story.plot);
    if line.is_empty() || plot.events.is_empty() {
        line.maybe(|line| line.text("a name"))?;
        return line.end()?.reveal(events);
    }
    let names: Vec<_> = plot.events.iter().map(|event| &event.name).collect();
    let event = &plot.events[line.part("event", &names)?];
    let mut call = line.end()?;
    call.reply(format!("Firing {}.", event.name))?;
    call.game.fire(event);
    call.game.settle();
    Ok(())
}

fn events(game: &Bridge) -> String {
    let rows = game.story.plot.events.iter().map(|event| {
        let state = match (game.progress.marks.get(&event.name), &event.when) {
            (Some(turn), _) => format!("turn {turn}"),
            (None, Some(_)) => "waiting".to_owned(),
            (None, None) => "by hand".to_owned(),
        };
        let first = event.effects.first().map_or("", |effect| &effect.value);
        format!("\n{:24} {state:11} {first:.42}", event.name)
    });
    format!(
        "Event                    Fired       First effect{}",
        rows.collect::<String>()
    )
}

fn flag(mut line: Line) -> Done {
    let change = line.maybe(|line| Ok((line.name("a flag's name", 24)?, line.switch()?)))?;
    let mut call = line.end()?;
    let flags = &mut call.game.progress.flags;
    match change {
        Some((name, true)) => drop(flags.insert(name)),
        Some((name, false)) => drop(flags.remove(&name)),
        None => {}
    }
    let on: Vec<_> = flags.iter().map(String::as_str).collect();
    let reply = if on.is_empty() {
        "No flag is on.".to_owned()
    } else {
        format!("Flags on: {}", on.join(" "))
    };
    call.reply(reply)
}

fn notes(game: &Bridge) -> String {
    match game.story.plot.notes.as_str() {
        "" => "This scenario has no notes.".to_owned(),
        notes => notes.to_owned(),
    }
}
