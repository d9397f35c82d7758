//! Steering the ship.

use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::games::bridge::explain::degrees;
use crate::starship::sim::Order;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Helm], "COURSE angle|location", course)
        .help("Sets the course, in tenths of a degree: 0 is north, 900 east, 1800 south, 2700 \
               west. A ship or a place gives its present heading from us.")
        .example("COURSE 900"),
    station(&[Station::Helm], "SPEED speed", speed)
        .help("Sets the speed in TSU a turn; 10 is warp 1. Above the safe speed the engines heat.")
        .example("SPEED 40"),
];

fn course(mut line: Line) -> Done {
    // 90.5 is more likely to be degrees than a place in the corner of the universe.
    let is_place = line.rest().starts_with(|c: char| c.is_ascii_alphabetic())
        || line
            .rest()
            .split_once('.')
            .is_some_and(|(x, _)| x.len() > 3);
    let goal = is_place.then(|| line.place()).transpose()?;
    let course = match goal {
        Some(goal) => line
            .game()
            .ship()
            .position
            .bearing(line.game().view().locate(goal)),
        None => line.heading()?,
    };
    let mut call = line.end()?;
    call.game.crew_mut().goal = goal.or(call.game.crew().goal);
    call.order(Order::Course(course))?;
    call.confirm(format!("Course {course} ({}).", degrees(course.tenths())))
}

fn speed(mut line: Line) -> Done {
    let wanted = line.number("a speed", 0..=999_999)?;
    let mut call = line.end()?;
    call.order(Order::Speed(wanted))?;
    let (speed, safe) = (call.ship().speed, call.ship().safe_speed());
    let mut text = format!("Speed {speed}.");
    if speed < wanted {
        text += &format!(" That is our maximum; we cannot make {wanted}.");
    }
    if speed > safe && call.game.universe.settings.overheating {
        text += &format!(" The engines heat above {safe}.");
    }
    call.confirm(text)
}
