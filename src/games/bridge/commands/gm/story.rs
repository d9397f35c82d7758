//! The GM's control of the plot.

use std::sync::Arc;

use anyhow::ensure;

use super::saves::file_name;
use crate::cells;
use crate::common::document::Document;
use crate::common::document::{Table, left, remark};
use crate::common::files;
use crate::contract::{Job, Request};
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm, gm_or_plot};
use crate::games::bridge::seats::Waiting;
use crate::games::bridge::{Bridge, reports};
use crate::shell::abbreviates;
use crate::starship::scenario::complication::{self, Listing};
use crate::starship::scenario::{MAX_COUNT, SCORE};
use crate::store;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm_or_plot("COUNT [counter number]", count)
        .help("Lists the counters, or sets one, or with + or - changes it. Every mission has SCORE.")
        .example("COUNT SCORE +10"),
    gm("DEBRIEF", |line| line.end()?.report(reports::debrief))
        .help("Shows the crew's debrief as it stands."),
    gm_or_plot("DRAW flag flag...", draw)
        .help("Turns on one of the flags, at random, and turns off the rest. Name a flag twice to \
            double its chance.")
        .example("DRAW LUCKY UNLUCKY"),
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
    gm("TROUBLE [complication|station]", trouble)
        .help("Lists the complications, or drops one into the mission: by its name or file, or \
            one that gives a station work.")
        .example("TROUBLE storm"),
];

/// The most flags in a DRAW.
const MOST_DRAWN: usize = 20;

fn count(mut line: Line) -> Done {
    let plot = Arc::clone(&line.game().story.plot);
    let names: Vec<_> = plot
        .counters
        .iter()
        .map(|counter| counter.name.as_str())
        .chain([SCORE])
        .collect();
    let show =
        |game: &Bridge, name: &str| format!("{name} is {}.", game.count(name).unwrap_or_default());
    let Some(counter) = line.maybe(|line| line.part("counter", &names))? else {
        return line
            .end()?
            .reveal(|game| Document::from_iter(names.iter().map(|name| show(game, name))));
    };
    let (name, word) = (names[counter], line.word("a number")?);
    // The sign is read apart, since a counter's value in an effect may bring one of its own.
    let (sign, digits) = word.split_at(usize::from(word.starts_with(['+', '-'])));
    let number = digits
        .parse()
        .ok()
        .filter(|number| (-MAX_COUNT..=MAX_COUNT).contains(number));
    let number: i64 =
        number.ok_or_else(|| line.mistake(format!("{word} is not a number up to {MAX_COUNT}.")))?;
    let mut call = line.end()?;
    let change = match sign {
        "+" => number,
        "-" => -number,
        _ => number.saturating_sub(call.game.count(name).unwrap_or_default()),
    };
    call.game.add_to(name, change);
    let reply = show(&call.game, name);
    call.staged(reply)
}

fn draw(mut line: Line) -> Done {
    let mut flags = Vec::new();
    while flags.len() < 2 || (!line.is_empty() && flags.len() < MOST_DRAWN) {
        flags.push(line.name("a flag's name", 24)?);
    }
    let mut call = line.end()?;
    let drawn = &flags[call.game.universe.dice.below(flags.len() as u32) as usize];
    call.game
        .progress
        .flags
        .retain(|flag| !flags.contains(flag));
    call.game.progress.flags.insert(drawn.clone());
    call.reply(format!("{drawn} is drawn."))
}

fn trouble(mut line: Line) -> Done {
    let all = complication::shipped();
    let Some(typed) = line.maybe(|line| line.text("a name"))? else {
        let row = |it: &Listing| {
            let stations: Vec<_> = it.stations.iter().map(|station| station.code()).collect();
            Document::labelled(
                format!("{:9}", it.name),
                format!("{} For {}.", it.summary, stations.join(" ")),
            )
        };
        return line.end()?.reply(Document::from_iter(all.iter().map(row)));
    };
    let suits = |it: &&Listing| {
        it.name.eq_ignore_ascii_case(typed)
            || it
                .stations
                .iter()
                .any(|station| abbreviates(typed, station.code()))
    };
    let uses = |it: &&Listing| {
        line.game()
            .progress
            .complications
            .iter()
            .filter(|used| *used == it.name)
            .count()
    };
    if let Some(name) = all.iter().filter(suits).min_by_key(uses).map(|it| it.name) {
        let mut call = line.end()?;
        let seat = call.seat()?;
        call.game
            .start_trouble(seat, name, complication::text_of(name).unwrap_or_default());
        return Ok(());
    }
    let file = file_name(&line, typed, "toml")?;
    let (job, receipt) = Job::returning(move |data| {
        let path = store::find(&file, &data.join("complications"), "toml");
        ensure!(
            path.is_file(),
            "There is no complication {file}. TROUBLE lists them, and yours go in the data folder's complications"
        );
        Ok((
            file.to_string(),
            files::read_text(&path, complication::MAX_BYTES)?,
        ))
    });
    line.end()?
        .wait_for(Request::Job(job), Waiting::Trouble(receipt))
}

fn end(mut line: Line) -> Done {
    let won = line.keyword(&[("WON", true), ("LOST", false)])?;
    let text = line.text("a sentence on how it ended")?;
    let mut call = line.end()?;
    let winner = call.game.winner(won);
    call.game.progress.outcome = None;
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
        cells![event.name, state, format!("{:.42}", event.gist())]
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
