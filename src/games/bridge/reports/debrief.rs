//! The objectives, and the debrief at the end of a mission.

use std::borrow::Cow;

use crate::common::document::Document;
use crate::contract::scene::minutes;
use crate::games::bridge::ending::Officer;
use crate::games::bridge::explain::count;
use crate::games::bridge::story::Standing;
use crate::games::bridge::turn::SECONDS_A_TURN;
use crate::games::bridge::view::CrewView;
use crate::starship::captain;

/// How many of an officer's commands are named.
const FAVOURITES: usize = 4;

fn objective_lines(view: CrewView<'_>) -> Vec<(&'static str, Cow<'_, str>)> {
    let mark = |standing: &Standing| match standing {
        Standing::Open if view.is_over() => "Unmet",
        Standing::Open => "Open",
        Standing::Done => "Done",
        Standing::Failed => "FAILED",
    };
    view.objectives()
        .map(|(text, standing)| (mark(standing), text))
        .collect()
}

pub(super) fn objectives(view: CrewView) -> Document {
    let lines = objective_lines(view)
        .into_iter()
        .map(|(mark, text)| Document::labelled(format!("{mark:7}"), text.as_ref()));
    let questions = view.questions().filter_map(|question| {
        Some((
            question.seconds?,
            format!("Answer {}", view.id_of(question.from)),
        ))
    });
    let deadlines = view
        .deadlines()
        .into_iter()
        .map(|deadline| (deadline.seconds, deadline.text));
    let countdowns = questions
        .chain(deadlines)
        .map(|(seconds, text)| Document::labelled(format!("{:7}", minutes(seconds)), text));
    let tallies = view
        .tallies()
        .into_iter()
        .map(|(label, value)| Document::labelled(format!("{value:<6} "), label));
    Document::from_iter(lines.chain(countdowns).chain(tallies))
        .or("No objectives have been set. GET 0 may hold our orders.")
}

fn time(view: CrewView) -> String {
    let seconds = view.turns() * SECONDS_A_TURN;
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

/// The debrief in a few short lines, for the main console.
pub(crate) fn debrief_summary(view: CrewView) -> Vec<String> {
    let service = &view.crew().service;
    let mut lines: Vec<_> = objective_lines(view)
        .into_iter()
        .map(|(mark, text)| format!("{mark}: {text}"))
        .collect();
    let tallies = Vec::from_iter(
        view.tallies()
            .into_iter()
            .rev()
            .map(|(label, value)| format!("{label} {value}")),
    );
    lines.splice(..0, tallies.chunks(2).map(|pair| pair.join("  ")));
    lines.push(format!(
        "Time {}  Casualties {}",
        time(view),
        view.ship().casualties()
    ));
    lines.push(format!(
        "Damage dealt {}  taken {}",
        service.dealt[0].1 + service.dealt[1].1,
        service.taken.0
    ));
    let parts = service
        .commands
        .iter()
        .filter_map(|(officer, commands)| match officer {
            Officer::Seat(seat) => Some(format!(
                "{}: {}",
                view.seats().describe(*seat),
                count(commands.values().sum(), "command")
            )),
            Officer::Automatic(_) => None,
        });
    lines.extend(parts);
    lines
}

pub(crate) fn debrief(view: CrewView) -> Document {
    let (ship, service) = (view.ship(), &view.crew().service);
    let [beams, missiles] = service
        .dealt
        .map(|(hits, damage)| format!("{damage} in {}", count(hits, "hit")));
    let mut entries = vec![
        ("DEBRIEF", format!("{}: {}", view.title(), ship.title())),
        (
            "Time",
            format!("{}, to stardate {}", time(view), view.stardate()),
        ),
    ];
    entries.extend(
        objective_lines(view)
            .into_iter()
            .map(|(mark, text)| (mark, text.into_owned())),
    );
    entries.extend(
        view.counters()
            .map(|(label, value)| ("Count", format!("{label}: {value}"))),
    );
    entries.extend(view.score().map(|(score, sheet)| {
        let parts = sheet
            .iter()
            .map(|(what, points)| format!(", {what} {points:+}"));
        (
            "Score",
            format!("{score}{}", String::from_iter(parts).replacen(',', ":", 1)),
        )
    }));
    entries.push(("Dealt", format!("beams {beams}, missiles {missiles}")));

    let state = match ship.destroyed {
        true => "Ship destroyed".to_owned(),
        false => format!("Hull {}%", 100 - captain::damage(ship)),
    };
    let ((taken, through), casualties) = (service.taken, ship.casualties());
    entries.push((
        "Taken",
        format!("{taken}, of which {through} got through. {state}, casualties {casualties}"),
    ));
    let rescues = service.deaths.saturating_sub(u32::from(ship.destroyed));
    if rescues > 0 {
        entries.push((
            "Rescued",
            format!("{}, after losing the ship", count(rescues, "time")),
        ));
    }
    let wrecks: Vec<_> = service
        .wrecks
        .iter()
        .map(|&wreck| view.id_of(wreck))
        .collect();
    entries.push(("Wrecks", wrecks.join(" ")));

    for (officer, commands) in &service.commands {
        let who = match officer {
            Officer::Seat(seat) => view.seats().describe(*seat),
            Officer::Automatic(station) => format!("automatic {station}"),
        };
        let mut most: Vec<_> = commands.iter().collect();
        most.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        let named = most
            .iter()
            .take(FAVOURITES)
            .map(|(name, times)| format!("{name} {times}"));
        let total = count(commands.values().sum(), "command");
        entries.push((
            "Officer",
            format!("{who}, {total}: {}", Vec::from_iter(named).join(", ")),
        ));
    }
    entries.extend(service.log.iter().map(|entry| ("Log", entry.clone())));
    let entries = entries.into_iter();
    entries
        .map(|(label, text)| Document::labelled(format!("{label:9}"), text))
        .collect()
}
