//! The objectives, and the debrief at the end of a mission.

use crate::common::text;
use crate::contract::scene::minutes;
use crate::games::bridge::ending::Officer;
use crate::games::bridge::explain::count;
use crate::games::bridge::story::Standing;
use crate::games::bridge::turn::SECONDS_A_TURN;
use crate::games::bridge::view::CrewView;
use crate::starship::captain;

/// How many of an officer's commands are named.
const FAVOURITES: usize = 4;

fn objective_lines(view: CrewView<'_>) -> Vec<(&'static str, &str)> {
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

pub(super) fn objectives(view: CrewView) -> String {
    let lines = objective_lines(view)
        .into_iter()
        .flat_map(|(mark, text)| text::wrap(&format!("{mark:7}"), text));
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
        .flat_map(|(seconds, text)| text::wrap(&format!("{:7}", minutes(seconds)), &text));
    match lines.chain(countdowns).collect::<Vec<_>>() {
        none if none.is_empty() => {
            "No objectives have been set. GET 0 may hold our orders.".to_owned()
        }
        lines => lines.join("\n"),
    }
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

pub(crate) fn debrief(view: CrewView) -> String {
    let (ship, service) = (view.ship(), &view.crew().service);
    let [beams, missiles] = service
        .dealt
        .map(|(hits, damage)| format!("{damage} in {}", count(hits, "hit")));
    let mut lines = vec![format!(
        "DEBRIEF  {}: {} {}",
        view.title(),
        ship.id,
        ship.name
    )];
    lines.push(format!(
        "Time     {}, to stardate {}",
        time(view),
        view.stardate()
    ));
    let marked = objective_lines(view).into_iter();
    lines.extend(marked.flat_map(|(mark, text)| text::wrap(&format!("{mark:9}"), text)));
    lines.push(format!("Dealt    beams {beams}, missiles {missiles}"));
    let state = match ship.destroyed {
        true => "Ship destroyed".to_owned(),
        false => format!("Hull {}%", 100 - captain::damage(ship)),
    };
    lines.push(format!(
        "Taken    {}, of which {} got through. {state}, casualties {}",
        service.taken.0,
        service.taken.1,
        view.ship().casualties()
    ));
    let rescues = service.deaths.saturating_sub(u32::from(ship.destroyed));
    if rescues > 0 {
        lines.push(format!(
            "Rescued  {}, after losing the ship",
            count(rescues, "time")
        ));
    }
    let wrecks: Vec<_> = service
        .wrecks
        .iter()
        .map(|&wreck| view.id_of(wreck))
        .collect();
    lines.extend(text::wrap("Wrecks   ", &wrecks.join(" ")));
    for (officer, commands) in &service.commands {
        let who = match officer {
            Officer::Seat(seat) => view.seats().describe(*seat),
            Officer::Automatic(station) => format!("automatic {station}"),
        };
        let mut most: Vec<_> = commands.iter().collect();
        most.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        let named: Vec<_> = most
            .iter()
            .take(FAVOURITES)
            .map(|(name, times)| format!("{name} {times}"))
            .collect();
        let total = count(commands.values().sum(), "command");
        lines.extend(text::wrap(
            "Officer  ",
            &format!("{who}, {total}: {}", named.join(", ")),
        ));
    }
    lines.extend(
        service
            .log
            .iter()
            .flat_map(|entry| text::wrap("Log      ", entry)),
    );
    lines.join("\n")
}
