//! The GM's control of the plot.

use std::sync::Arc;

use crate::cells;
use crate::common::document::{Table, left, remark};
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm, gm_or_plot};
use crate::games::bridge::{Bridge, reports};
use crate::starship::scenario::{Question, Talk};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm("DEBRIEF", |line| line.end()?.report(reports::debrief))
        .help("Shows the crew's debrief as it stands."),
    gm("END WON|LOST text", end)
        .help("Ends the mission, with a debrief.")
        .example("END WON The convoy is safe"),
    gm("EVENT [name]", event)
        .help("Lists the scenario's events, or fires one now."),
    gm_or_plot("FLAG [name ON|OFF]", flag)
        .help("Lists the flags that are on, or sets one. Events can wait for them.")
        .example("FLAG TRUCE ON"),
    gm("NOTES", |line| line.end()?.reveal(notes))
        .help("Shows the scenario's notes for the GM."),
];

fn end(mut line: Line) -> Done {
    let won = line.keyword(&[("WON", true), ("LOST", false)])?;
    let text = line.text("a sentence on how it ended")?;
    let mut call = line.end()?;
    let winner = call.game.winner(won);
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
    let event = line.part("event", &names)?;
    let mut call = line.end()?;
    call.reply(format!("Firing {}.", names[event]))?;
    call.game.fire(event);
    call.game.settle();
    Ok(())
}

fn events(game: &Bridge) -> Table {
    let rows = game.story.plot.events.iter().map(|event| {
        let state = match (game.progress.marks.get(&event.name), &event.when) {
            (Some(turn), _) => format!("turn {turn}"),
            (None, Some(_)) => "waiting".to_owned(),
            (None, None) => "by hand".to_owned(),
        };
        let first = match &event.talk {
            Some(Talk::Asks(Question { text, .. }) | Talk::Answers { text, .. }) => text,
            _ => event.effects.first().map_or("", |effect| &effect.value),
        };
        cells![event.name, state, format!("{first:.42}")]
    });
    Table::new(
        &[left("Event", 24), left("Fired", 11), remark("First effect")],
        rows,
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
