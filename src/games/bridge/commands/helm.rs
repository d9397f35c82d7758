//! Steering the ship.

use super::{Access, Command};
use crate::contract::Station;
use crate::games::bridge::explain::degrees;
use crate::games::bridge::line::{Done, Line};
use crate::starship::sim::Order;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "COURSE",
        access: Access::Stations(&[Station::Helm]),
        syntax: "angle",
        help: "Sets the course, in tenths of a degree: 0 is north, 900 east, 1800 south, 2700 \
               west.",
        example: "COURSE 900",
        run: course,
        ..Command::USUAL
    },
    Command {
        name: "SPEED",
        access: Access::Stations(&[Station::Helm]),
        syntax: "speed",
        help: "Sets the speed in TSU a turn; 10 is warp 1. Above the safe speed the engines heat.",
        example: "SPEED 40",
        run: speed,
        ..Command::USUAL
    },
];

fn course(mut line: Line) -> Done {
    let course = line.heading()?;
    let mut call = line.end()?;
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
